// Key presses in a fifth-edition note with no game chosen.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import { type Tests } from "./writer";

const WARDEN = `## Bog Warden
*Medium plant, neutral*

**Armor Class** 13
**Hit Points** 26 (4d8 + 8)

| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| 16 (+3) | 8 (-1) | 15 (+2) | 6 (-2) | 12 (+1) | 10 (+0) |

**Saving Throws** Con +4
**Challenge** 2 (450 XP)
`;

export const FIFTH_EDITION: Tests = {
  async "fifth edition: a score is retyped, and one action updates what follows"(writer) {
    await writer.open("warden.md", WARDEN);
    await writer.goTo(9, 24);
    await writer.type("«Backspace»6");
    await writer.page.locator(".squiggly-warning").waitFor();
    assert.equal(await writer.help.count(), 0);
    await writer.chooseAction(9, 27, "Update all that follows from Constitution");
    const mended = WARDEN.replace("15 (+2)", "16 (+3)")
      .replace("26 (4d8 + 8)", "30 (4d8 + 12)")
      .replace("Con +4", "Con +5");
    await eventually(async () => assert.equal(await writer.save("warden.md"), mended));
  },

  async "fifth edition: a trap is typed as a sentence, and has a card"(writer) {
    const words = "The pit trap needs a DC 13 Dexterity saving throw against 11 (2d10) damage.\n";
    await writer.open("pit.md", "");
    await writer.type(words);
    assert.equal(await writer.save("pit.md"), words);
    await writer.goTo(1, 10);
    await (await writer.hover()).getByText(/Dexterity save DC 13/).waitFor();
  },

  async "fifth edition: a gap in a roll table is closed"(writer) {
    const table = "| d8 | Find |\n|---|---|\n| 1-3 | Rope |\n| 5-8 | Tar |\n";
    await writer.open("table.md", table);
    await writer.chooseAction(4, 4, "Change this row to 4–8");
    await eventually(async () => assert.equal(await writer.save("table.md"), table.replace("5-8", "4–8")));
  },

  async "fifth edition: Choose Game finds it by D&D"(writer) {
    const config = path.join(writer.folder, "chosen/wardwright.json");
    writer.makeCampaign("chosen");
    await writer.open("chosen/chosen.md", "Words.\n");
    await writer.runCommand("Wardwright: Choose Game");
    await writer.page.locator(".quick-input-list", { hasText: "BASIS" }).waitFor();
    await writer.type("D&D\n");
    await eventually(() => assert.match(fs.readFileSync(config, "utf8"), /"system": "5e"/));
  },
};
