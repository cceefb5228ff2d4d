// Key presses on the commands that change notes, or choose which notes to act on.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import { fence, type Tests } from "./writer";

export const SAFE_EDITS: Tests = {
  async "safe edits: Auto Fix mends an exact figure with its working, and leaves a sentence"(writer) {
    const note = (sum: string) =>
      `${fence("trap Door", "dormant: 7 -> 4", "manifest: 0", `concealment: ${sum}`)}\n# Lid\n\nIt has concealment 7 while dormant and 1 as it fires, which averages 3.\n`;
    await writer.open("auto.md", note("(7 + 0) / 2 = 3.5"));
    await writer.page.locator('.monaco-editor[data-uri$="/auto.md"] .squiggly-warning').waitFor();
    // Just after the cursor moves, the editor may answer that it has no fix.
    const autoFix = (line: number, column: number, outcome: string) =>
      eventually(async () => {
        await writer.press("Escape");
        await writer.goTo(line, column);
        await writer.runCommand("Auto Fix");
        await writer.page.locator(outcome).waitFor({ timeout: 3000 });
      });
    await autoFix(9, 70, '.action-widget .focused:has-text("Set concealment to 4")');
    await writer.picture("auto-fix");
    await autoFix(4, 29, ".tab.active.dirty");
    await eventually(async () => assert.equal(await writer.save("auto.md"), note("(4 + 0) / 2 = 2")));
  },

  async "safe edits: a template under a heading is filled in with Tab"(writer) {
    await writer.open("heading.md", "## Trap: Pit\n");
    await writer.chooseAction(1, 5, "Insert a template to fill in (BASIS)");
    await writer.page.locator(".snippet-placeholder").first().waitFor();
    await writer.type("A step\t30\t55");
    await writer.picture("template");
    assert.match(
      await writer.save("heading.md"),
      /^## Trap: Pit\n\n```trap\ntrigger: A step\nhiding: 30\nhider skill: 55\n/,
    );
    await writer.press("Escape");
  },

  async "safe edits: links in prose follow a spell's new name"(writer) {
    const tale = (name: string) =>
      `She casts [[${name}]], or [[${name}|the lance]], or [it](magic.md#${encodeURI(name)}).\n`;
    writer.makeCampaign("renamed", { "tale.md": tale("Fire lance") });
    await writer.open("renamed/tale.md");
    await writer.open("renamed/magic.md", fence("spell Fire lance", "power: 4", "finesse: 2"));
    await writer.goTo(1, 12);
    await writer.press("F2");
    await writer.page.locator(".rename-box input:focus").waitFor();
    await writer.type("Ice lance\n");
    await writer.page.locator(".monaco-editor.focused .view-line", { hasText: /spell.Ice.lance/ }).waitFor();
    await writer.save("renamed/magic.md");
    await writer.open("renamed/tale.md");
    await eventually(async () => assert.equal(await writer.save("renamed/tale.md"), tale("Ice lance")));
    await writer.picture("renamed");
  },

  async "safe edits: with a preview or the Output panel in focus, commands act on the last note's campaign"(writer) {
    const { page } = writer;
    writer.makeCampaign("inner");
    await writer.open("inner/crypt.md", "# The crypt\n\nBones.\n");
    await writer.press("Control+Shift+V");
    await page.frameLocator("iframe.webview").last().frameLocator("#active-frame").getByText("Bones.").waitFor();
    await writer.runCommand("Wardwright: Export Module");
    await page.locator('.quick-input-box input[placeholder^="Export “inner”"]').waitFor();
    await writer.picture("export-from-preview");
    await writer.press("Escape");
    const module = await writer.exported();
    assert.match(module, /Bones\./);
    assert.doesNotMatch(module, /Ready\./);
    // A preview takes the focus back a moment after a dialog closes, and the panel has no editor until it is drawn.
    await eventually(async () => {
      await writer.runCommand("Output: Focus on Output View");
      await page.locator(".output-view .monaco-editor.focused").waitFor({ timeout: 3000 });
    });
    await writer.runCommand("Wardwright: Set Up House Rules");
    await writer.isTold("These are the house rules of “inner”.");
    assert.match(fs.readFileSync(path.join(writer.folder, "inner/wardwright.json"), "utf8"), /"values"/);
    for (const command of [
      "View: Toggle Panel Visibility",
      "View: Close All Editors",
      "Notifications: Clear All Notifications",
    ])
      await writer.runCommand(command);
  },
};
