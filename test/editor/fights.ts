// Key presses on encounters.
import assert from "node:assert/strict";
import { eventually } from "./eventually";
import type { Tests } from "./writer";

export const ONE_SHOT = `---
system: 5e
party size: 4
party level: 4
---

## The lych gate

**Enemies:** 2 ghouls
**XP:** 400

## The nave

Foes: 1d4 skeletons and an ogre zombie

## The crypt

**Enemies:** 3 ghouls and a ghast
`;

export const FIGHTS: Tests = {
  async "fights: a one-shot is typed, tuned and charted, and follows the party's level"(writer) {
    const { page } = writer;
    const hint = (text: RegExp) => page.locator(".view-line", { hasText: text }).first().waitFor();
    writer.makeCampaign("one-shot");
    await writer.open("one-shot/one-shot.md", "");
    await writer.type(ONE_SHOT);
    assert.equal(await writer.save("one-shot/one-shot.md"), ONE_SHOT);
    await hint(/1,050\sXP\s·\sdeadly/);

    await writer.chooseAction(9, 5, "Make it hard: 4 ghouls");
    await eventually(async () =>
      assert.match(await writer.save("one-shot/one-shot.md"), /4 ghouls\n\*\*XP:\*\* 800\n/),
    );

    await writer.runCommand("Wardwright: Show Pacing");
    const chart = page.frameLocator("iframe.webview").last().frameLocator("#active-frame");
    const crypt = chart.locator("tr", { hasText: "The crypt" });
    await crypt.getByText(/1,050 XP · deadly/).waitFor();
    await crypt.getByRole("link").click();
    await page.locator(".statusbar-item", { hasText: "Ln 18, Col 1" }).waitFor();

    await writer.goTo(4, 14);
    await writer.type("«Delete»5");
    await crypt.getByText(/1,050 XP · medium/).waitFor();
    await writer.picture("pacing");
    await writer.save("one-shot/one-shot.md");
    await writer.runCommand("View: Close Editors in Other Groups");
  },

  async "fights: an XP below other lines gets a remark if it is too low, and is mended"(writer) {
    const note = (xp: number) =>
      `**Enemies:** 3 ghouls\n**Terrain:** mud\n**XP:** ${xp}\n\n**Enemies:** 4 goblins\n**Terrain:** mud\n**XP:** 200\n`;
    const editor = writer.page.locator('.monaco-editor[data-uri$="/marsh.md"]');
    writer.makeCampaign("marsh", { "wardwright.json": '{ "system": "5e" }' });
    await writer.open("marsh/marsh.md", "");
    await writer.type(note(400));
    await editor.locator(".squiggly-info").waitFor();
    await writer.goTo(3, 10);
    await (await writer.hover()).getByText(/XP is 400, but it comes to 600/).waitFor();
    await writer.picture("low-xp");
    await writer.chooseAction(3, 10, "Change to 600");
    await eventually(async () => assert.equal(await writer.save("marsh/marsh.md"), note(600)));
    await editor.locator('[class*="squiggly-"]').waitFor({ state: "detached" });

    await writer.press("Control+End");
    await writer.type(
      "\ncreatures:: 2 wolves\nxp:: 175\n\n| Door | Guarded by | XP |\n|-|-|-|\n| Front | 2 ogres | 900 |\n",
    );
    await editor.locator(".squiggly-warning").waitFor();
    await editor.locator(".view-line", { hasText: /900\sXP/ }).waitFor();
    await writer.picture("other-forms");
    await writer.save("marsh/marsh.md");
  },
};
