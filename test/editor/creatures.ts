// Key presses on creatures' estimates.
import assert from "node:assert/strict";
import { eventually } from "./eventually";
import { fence, type Tests } from "./writer";

const ABBESS = `## The Abbess

**Armor Class** 17
**Hit Points** 152 (16d10 + 64)
**Challenge** 3 (700 XP)

### Actions

**Multiattack.** She makes three blade attacks.

**Blade.** Melee Weapon Attack: +9 to hit. Hit: 22 (4d8 + 4) slashing damage, and the target is frightened.
`;
const WITCH = `## Reed Witch Creature 2

**Perception** +15

**AC** 22; **Fort** +9, **Ref** +12, **Will** +15

**HP** 75

**Melee** sickle +15, **Damage** 2d8+7 slashing
`;

export const CREATURES: Tests = {
  async "creatures: a boss is typed, says what it fights like, and is scaled once its edits are seen"(writer) {
    const { page } = writer;
    await writer.open("abbess.md", "");
    await writer.type(ABBESS);
    await page.locator('.monaco-editor[data-uri$="/abbess.md"] .squiggly-info').waitFor();
    await writer.goTo(1, 9);
    await (await writer.hover()).getByText(/Fights like ≈10/).waitFor();
    await writer.picture("abbess");
    await writer.chooseAction(1, 9, "Scale it to fight like challenge 3");
    const apply = page.locator(".bulk-edit-panel .monaco-button", { hasText: "Apply" });
    await apply.waitFor();
    await page.locator(".bulk-edit-panel .monaco-list-row input").first().check();
    await writer.picture("scaling");
    await apply.click();
    await writer.open("abbess.md");
    await eventually(async () => assert.match(await writer.save("abbess.md"), /Class\*\* 13\n[^]*\+5 to hit/));
  },

  async "creatures: a fence that only shows a creature follows its new name"(writer) {
    const shown = (name: string) => fence("statblock", `monster: ${name}`);
    writer.makeCampaign("abbey", { "nave.md": shown("The Abbess") });
    await writer.open("abbey/nave.md");
    await writer.open("abbey/bestiary.md", ABBESS);
    await writer.goTo(1, 9);
    await writer.press("F2");
    await writer.page.locator(".rename-box input:focus").waitFor();
    await writer.type("Mother Rue\n");
    await writer.page.locator(".monaco-editor.focused .view-line", { hasText: /##.Mother.Rue/ }).waitFor();
    await writer.save("abbey/bestiary.md");
    await writer.open("abbey/nave.md");
    await eventually(async () => assert.equal(await writer.save("abbey/nave.md"), shown("Mother Rue")));
    await writer.picture("shown-creature");
  },

  async "creatures: a Pathfinder boss is underlined, and says what it fights like"(writer) {
    await writer.open("witch.md", "");
    await writer.type(WITCH);
    await writer.page.locator('.monaco-editor[data-uri$="/witch.md"] .squiggly-info').waitFor();
    await writer.goTo(1, 7);
    await (await writer.hover()).getByText(/Fights like ≈5/).waitFor();
    await writer.picture("witch");
    await writer.save("witch.md");
  },
};
