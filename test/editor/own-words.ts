// Key presses on spells and traps in the writer's own words.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import { fence, type Tests } from "./writer";

const VEILED = fence("trap Lid", "dormant: 7", "manifest: 0", "veil: 4");
const LID = "The lid has concealment 7 while dormant and 2 as it fires. Finding it takes Power 8 or more.\n";

export const OWN_WORDS: Tests = {
  async "own words: an unread number is given the name of a field"(writer) {
    await writer.open("veil.md", VEILED);
    await writer.page.locator(".squiggly-info").waitFor();
    await writer.chooseAction(4, 7, "Change to “concealment”");
    await writer.page.locator(".squiggly-error").waitFor();
    assert.equal(await writer.save("veil.md"), VEILED.replace("veil", "concealment"));
  },

  async "own words: a label is taught to the campaign"(writer) {
    writer.makeCampaign("taught");
    await writer.open("taught/taught.md", VEILED);
    await writer.chooseAction(4, 7, "Read “veil” as “concealment” in this campaign");
    await writer.page.locator(".squiggly-error").waitFor();
    await writer.page.locator('.monaco-editor.focused[data-uri$="/taught.md"]').waitFor();
    const saved = () => JSON.parse(fs.readFileSync(path.join(writer.folder, "taught/wardwright.json"), "utf8"));
    await eventually(() => assert.deepEqual(saved().labels, { veil: "concealment" }));
  },

  async "own words: a sentence becomes a block with the writer's values"(writer) {
    await writer.open("convert.md", LID);
    await writer.chooseAction(1, LID.indexOf("7") + 1, "Convert to block");
    const block = fence("trap", "name: The lid", "dormant: 7", "manifest: 2", "detection power: 8");
    await eventually(async () => assert.equal(await writer.save("convert.md"), `${LID}\n${block}`));
  },

  async "own words: a trap is typed in sentences, revised, mended and dismissed"(writer) {
    const { page } = writer;
    const editor = page.locator('.monaco-editor[data-uri$="/typed.md"]');
    const marked = editor.locator('.view-overlays [class*="TextEditorDecorationType"]');
    const told = "The urn has concealment 5 while dormant and 1 as it fires.\nFinding it takes Power 6 or more.\n";
    await writer.open("typed.md", "");
    await writer.type(told);
    await eventually(async () => assert.equal(await marked.count(), 3));
    await writer.picture("marks");

    await writer.goTo(1, told.indexOf("5") + 2);
    await writer.type("«Backspace»7");
    await editor.locator(".squiggly-warning").waitFor();
    await writer.chooseAction(2, 24, "Set detection power to 8");
    const revised = told.replace("5", "7").replace("6", "8");
    await eventually(async () => assert.equal(await writer.save("typed.md"), revised));

    await writer.chooseAction(1, told.indexOf("5") + 1, "Stop reading this as a trap");
    await eventually(async () => assert.equal(await writer.save("typed.md"), `<!-- wardwright-ignore -->\n${revised}`));
    await eventually(async () => assert.equal(await marked.count(), 0));
  },

  async "own words: one action brings a fence, its sentences and an appendix up to date"(writer) {
    const { page } = writer;
    const gate = (dormant: number, notice: number, power: number) =>
      `${fence("trap The Porter's Door", `dormant: ${dormant}`, "manifest: 0", `detection power: ${power}`)}
It takes Power ${power} to find it. Noticing it while it waits is difficulty ${notice}.\n`;
    const appendix = (notice: number, power: number) =>
      `| Trap | Notice | Detection power |\n|---|---|---|\n| The Porter's Door | ${notice} | ${power} |\n`;
    writer.makeCampaign("porter");
    await writer.open("porter/appendix.md", appendix(25, 8));
    await writer.open("porter/gate.md", gate(7, 25, 8));
    await writer.goTo(2, 11);
    await writer.type("«Backspace»4");
    await page.locator('.monaco-editor[data-uri$="/gate.md"] .squiggly-warning').first().waitFor();
    await writer.chooseAction(2, 11, "Update all that follows from dormant 4");

    const preview = page.locator(".bulk-edit-panel");
    for (const name of ["appendix.md", "gate.md"])
      await preview.locator(".monaco-list-row", { hasText: name }).locator(".edit-checkbox").click();
    await writer.picture("update-preview");
    await preview.locator(".monaco-button", { hasText: "Apply" }).click();
    const onDisk = async (name: string) => {
      await writer.open(`porter/${name}`);
      return writer.save(`porter/${name}`);
    };
    await eventually(async () => assert.equal(await onDisk("appendix.md"), appendix(12, 5)));
    assert.equal(await onDisk("gate.md"), gate(4, 12, 5));

    await writer.press("Control+Z");
    await eventually(async () => assert.equal(await onDisk("appendix.md"), appendix(25, 8)));
    assert.equal(await onDisk("gate.md"), gate(4, 25, 8));
  },

  async "own words: a number in a sentence is given its field"(writer) {
    const told = "The jar has concealment 7 while dormant and 2 as it fires, and a seeker needs a knack of 6.\n";
    await writer.open("knack.md", told);
    await writer.chooseAction(1, told.indexOf("6") + 1, "Say that 6 is the detection power");
    await writer.page.locator('.monaco-editor[data-uri$="/knack.md"] .squiggly-warning').waitFor();
    assert.equal(await writer.save("knack.md"), told.replace("6", "6<!-- wardwright: detection power -->"));
  },

  async "own words: a sentence is on the run sheet, with the party"(writer) {
    writer.makeCampaign("sheet");
    await writer.open("sheet/cellar.md", `${fence("character Mira", "pe: 6", "skills: Truth 4")}\n${LID}`);
    await writer.goTo(6, LID.indexOf("7") + 1);
    await (await writer.hover()).getByText(/Mira/).first().waitFor();
    await writer.picture("sentence");
    const page = await writer.exported();
    assert.match(page.slice(page.lastIndexOf("Run sheet")), /The lid[^]*Mira[^]*short by 15/);
  },
};
