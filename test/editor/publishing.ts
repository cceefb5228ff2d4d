// Export and the preview, from the keyboard.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import { shareChapter } from "./sharing";
import type { Tests, Writer } from "./writer";

const HALL = `# The hall

> [!boxed]
> Dust ==everywhere==.

> [!gm]
> The butler is a mimic. See [[Cellar|below]].

- [x] Roll for it

{{note
**Light** :: dim
}}

\`\`\`statblock
name: Butler
ac: 12
stats: [17, 12, 15, 5, 13, 8]
actions:
  - name: Bite
    desc: "*Melee Weapon Attack:* +5 to hit. *Hit:* 9 (1d8 + 3) piercing damage."
\`\`\`
`;

async function openHall(writer: Writer, folder: string): Promise<void> {
  writer.makeCampaign(folder, { "wardwright.json": '{ "readAloud": ["boxed"] }' });
  await writer.open(`${folder}/${folder}.md`, HALL);
}

export const PUBLISHING: Tests = {
  async "publishing: the players' edition is chosen, and Open to Print gives its path"(writer) {
    await openHall(writer, "château");
    await writer.startExport("For players");
    await writer.isTold(/nothing here is shared with the players/);
    await writer.runCommand("Notifications: Clear All Notifications");
    await shareChapter(writer);
    const page = await writer.exported("For players");
    assert.match(page, /Dust <mark>everywhere/);
    assert.doesNotMatch(page, /butler|hall/i);
    await writer.isTold("Exported 1 read-aloud box for the players.");
    await writer.page.locator(".notification-list-item .monaco-button", { hasText: "Open to Print" }).first().click();
    await writer.isTold(/The module is at .*handouts\.html/);
    await writer.picture("exported");
    await writer.runCommand("Notifications: Clear All Notifications");
  },

  async "publishing: one chapter is exported for tonight's game"(writer) {
    await openHall(writer, "tonight");
    await writer.open("tonight/Cellar.md", "Casks, and [[tonight|the hall]].\n\n`dice: [[Casks#^what-is-in-it]]`\n");
    const page = await writer.exported("For tonight's game");
    assert.match(page, /roll on Casks › what is in it/);
    assert.doesNotMatch(page, /butler/i);
    await writer.picture("tonight");
    await writer.runCommand("Notifications: Clear All Notifications");
  },

  async "publishing: the readers' edition has no party, and says so"(writer) {
    await openHall(writer, "sold");
    await writer.press("Control+End");
    await writer.type("\n## Our heroes\n\n| Name | Level |\n|-|-|\n| Zebulon | 3 |\n");
    await writer.type("\n## The gate\n\n~~~ad-note\n| Character | Player |\n|-|-|\n| Okapi | Sam |\n~~~\n");
    await writer.type("\nZebulon leads, then Okapi.\n\nA statue of Sam.\n");
    const page = await writer.exported("For readers");
    assert.match(page, /The butler is a mimic/);
    assert.doesNotMatch(page, /Zebulon|heroes|Okapi/);
    await writer.page.locator(".notification-list-item .monaco-button", { hasText: "See What" }).first().click();
    await writer.page
      .locator(".output-view .view-line", { hasText: /was\sleft\sout/ })
      .first()
      .waitFor();
    await writer.page.locator(".output-view .view-line", { hasText: /passage\swas\sprinted/ }).waitFor();
    await writer.picture("readers");
    await writer.press("Control+J");
    await writer.open("sold/sold.md");
    await writer.save("sold/sold.md");
  },

  async "publishing: a direction is kept from the players, and readers' export says when it finds no party"(writer) {
    await openHall(writer, "told");
    await writer.press("Control+End");
    await writer.type("\n> [!recite]\n> A bell rings. (If they knock, wait.) It stops.\n");
    await writer.save("told/told.md");
    await shareChapter(writer);
    const page = await writer.exported("For players");
    assert.match(page, /A bell rings\.\s+It stops\./);
    assert.doesNotMatch(page, /knock/);
    await writer.runCommand("Notifications: Clear All Notifications");
    // VS Code shows only a few notifications in 800 ms, and two exports make four.
    await writer.page.waitForTimeout(1500);
    await writer.exported("For readers");
    await writer.isTold(/No party was found to leave out/);
    await writer.picture("no-party");
    await writer.runCommand("Notifications: Clear All Notifications");
  },

  async "publishing: a fenced block in an ad- fence is mended, and has its card"(writer) {
    await writer.open(
      "boxed.md",
      "Hall.\n\n````ad-note\n```trap Door\ndormant: 7\nmanifest: 0\nconcealment: 4\n```\n````\n",
    );
    // An open hover does not take in a finding that comes later.
    await writer.page.locator('.monaco-editor[data-uri$="/boxed.md"] .squiggly-error').waitFor();
    await writer.goTo(7, 14);
    await (await writer.hover()).getByText(/average 3\.5/).waitFor();
    await writer.picture("boxed");
    await writer.press("Escape");
    await writer.runCommand("Wardwright: Recalculate");
    await eventually(async () => assert.match(await writer.save("boxed.md"), /\nconcealment: 3\.5\n```\n````/));
    await writer.press("Control+Shift+V");
    const preview = writer.page.frameLocator("iframe.webview").frameLocator("#active-frame");
    await preview.locator(".callout .ww-card", { hasText: "Door" }).waitFor();
    await writer.picture("boxed-preview");
    await writer.page.locator(".tab.active .codicon-close").click();
  },

  async "publishing: a long export shows its progress, lets a hover through, and can be cancelled"(writer) {
    const { page, folder } = writer;
    await openHall(writer, "long");
    for (let count = 0; count < 600; count++) fs.writeFileSync(path.join(folder, `long/${count}.md`), HALL.repeat(20));

    await writer.startExport("For the GM");
    const progress = page.locator(".notification-list-item", { hasText: /Exporting the module: .* of 601/ });
    await progress.waitFor();
    await writer.goTo(18, 10);
    await (await writer.hover()).getByText(/Strength modifier/).waitFor();
    await progress.locator(".monaco-button", { hasText: "Cancel" }).click();
    await progress.waitFor({ state: "hidden" });
    // Exports take their turns, so the first is over once another is.
    await page.locator(".tab.active .codicon-close").click();
    await writer.open("first.md");
    await writer.exported("For readers");
    assert.deepEqual(
      fs.readdirSync(path.join(folder, "long")).filter((name) => /^module\.html|\.tmp$/.test(name)),
      [],
    );
    await writer.runCommand("Notifications: Clear All Notifications");
    fs.rmSync(path.join(folder, "long"), { recursive: true });
  },

  async "publishing: the extension's page needs no picture or link, and leads to the manual"(writer) {
    const { page } = writer;
    const view = page.frameLocator("iframe.webview").last().frameLocator("#active-frame");
    await writer.press("Control+Shift+X");
    await page.locator(".extension-list-item", { hasText: "Wardwright" }).first().click();
    await view.getByText("Try it in a minute").waitFor();
    assert.equal(await view.locator("img, a[href]:not(#scroll-to-top)").count(), 0);
    await writer.picture("page");
    await writer.runCommand("View: Close All Editors");
    await writer.runCommand("Wardwright: Open the Manual");
    await view.getByText("Where it runs").click();
    await view.getByText("What has been run").waitFor();
    await writer.runCommand("View: Close All Editors");
    await writer.runCommand("View: Show Explorer");
  },

  async "publishing: the preview draws boxes and stat blocks"(writer) {
    await openHall(writer, "previewed");
    await writer.press("Control+Shift+V");
    const preview = writer.page.frameLocator("iframe.webview").frameLocator("#active-frame");
    await preview.locator(".read-aloud mark").waitFor();
    await preview.locator(".gm-only a", { hasText: "below" }).waitFor();
    await preview.locator(".stat-block td", { hasText: "17 (+3)" }).waitFor();
    assert.doesNotMatch(await preview.locator("body").innerText(), /\{\{|::|\[!|\[x\]/);
    await writer.picture("preview");
    await writer.page.locator(".tab.active .codicon-close").click();
  },
};
