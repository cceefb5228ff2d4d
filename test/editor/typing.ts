// Key presses in blocks, templates and the list of suggestions.
import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually } from "./eventually";
import { fence, type Tests, type Writer } from "./writer";

export const DOOR = fence("trap The cellar door", "dormant: 7", "manifest: 0", "concealment: 4");

async function typesAsItIs(writer: Writer, name: string, text: string) {
  await writer.open(name, "");
  await writer.type(text);
  assert.equal(await writer.save(name), text);
}

async function insertBlock(writer: Writer, title: string) {
  await writer.runCommand("Wardwright: Insert Block");
  await writer.choose(title);
  await writer.page.locator(".snippet-placeholder").first().waitFor();
}

export const TYPING: Tests = {
  async "the README's example is typed, explained, and mended with the light bulb"(writer) {
    assert.ok(fs.readFileSync("README.md", "utf8").includes(DOOR));
    await typesAsItIs(writer, "door.md", DOOR);
    await writer.page.locator(".squiggly-error").waitFor();
    await writer.goTo(1, 12);
    await (await writer.hover()).getByText(/Notice it waiting 25/).waitFor();
    await writer.goTo(4, 14);
    await writer.page.locator(".lightBulbWidget:visible, [class*=codicon-gutter-lightbulb]").first().waitFor();
    await writer.press("Control+.");
    await writer.page.locator(".action-widget .focused", { hasText: "Set concealment to 3.5" }).waitFor();
    await writer.press("Enter");
    await eventually(async () => assert.equal(await writer.save("door.md"), DOOR.replace(": 4", ": 3.5")));
  },

  async "the README's sentence is typed, explained and mended"(writer) {
    const sentence =
      "The lid has concealment 7 while dormant and 2 as it fires, which averages 4.5. Finding it takes Power 6 or more.";
    assert.ok(fs.readFileSync("README.md", "utf8").includes(sentence));
    await typesAsItIs(writer, "lid.md", sentence);
    await writer.page.locator(".squiggly-warning").waitFor();
    await writer.goTo(1, sentence.indexOf("7") + 1);
    await (
      await writer.hover()
    )
      .getByText(/Notice it waiting 25/)
      .first()
      .waitFor();
    await writer.chooseAction(1, sentence.indexOf("6") + 1, "Set detection power to 8");
    await eventually(async () => assert.equal(await writer.save("lid.md"), sentence.replace("6", "8")));
  },

  "a block of Age of Magic": (writer) =>
    typesAsItIs(
      writer,
      "age.md",
      fence("trap Gate", "power: 3", "area: 10 m", "duration: 10", "dormant: 6", "manifest: 1", "notes"),
    ),

  "a block of Avatar": (writer) =>
    typesAsItIs(writer, "avatar.md", fence("spell Cry", "effects: ward, lock", "range: city", "targets: 2")),

  "a block of BASIS": (writer) =>
    typesAsItIs(writer, "basis.md", fence("trap Pit", "hiding: 30", "hider skill: 55", "search modifiers: shadows")),

  "a block of fifth edition": (writer) =>
    typesAsItIs(writer, "fifth.md", fence("trap Darts", "system: 5e", "attack: +7", "save: DC 13", "damage: 7 (2d6)")),

  "an unfenced block": (writer) =>
    typesAsItIs(writer, "unfenced.md", "### Trap: Step\ndormant: 6\nmanifest: 1\nrange: touch\nnotes\n\nIt hums: so\n"),

  async "the help shows a value's table, off its line, and takes no keys"(writer) {
    const { help, page } = writer;
    await writer.open("help.md", `${"Prose.\n".repeat(8)}\n${fence("spell", "power: 2", "", "finesse: 1")}`);
    await writer.goTo(12);
    await writer.type("duration: 1 day");
    await help.filter({ hasText: /How long it lasts.*1 day.\+4/ }).waitFor();
    assert.equal(await help.locator("strong").textContent(), "1 day");
    const box = (await help.boundingBox())!;
    const cursor = (await page.locator(".monaco-editor.focused .cursor").boundingBox())!;
    assert.ok(box.y + box.height <= cursor.y + 1 || box.y >= cursor.y + cursor.height - 1);

    for (const keys of ["«ArrowUp»0", "«ArrowDown»«ArrowDown»«End»1", "\t34", "«Shift+ArrowLeft»"]) {
      await help.waitFor();
      await writer.type(keys);
    }
    await help.waitFor({ state: "hidden" });
    await writer.type("«Escape»2");
    await help.waitFor();
    await writer.type("«End»\n");
    await help.waitFor({ state: "hidden" });
    await writer.type("«Control+End»Its range: far");
    assert.equal(await help.count(), 0);
    const block = fence("spell", "power: 20", "duration: 1 day", "finesse: 11 324", "");
    assert.equal(await writer.save("help.md"), `${"Prose.\n".repeat(8)}\n${block}Its range: far`);
  },

  async "in a template, Tab keeps what was typed and moves on"(writer) {
    await writer.open("template.md", "");
    await insertBlock(writer, "Trap (Fifth edition)");
    await writer.type("Darts\t5-10\tA wire\t\tDC 12\tDC 13\t2d6\t\n\n");
    await insertBlock(writer, "Trap (BASIS)");
    await writer.type("Pit\t\t30\t55\t\t«Control+Space»");
    await writer.accept("familiar");
    await writer.type("\t\n");
    const darts = ["level: 5-10", "trigger: A wire", "notice: DC 15 Perception", "disarm: DC 12", "save: DC 13"];
    const pit = ["trigger: Someone steps on it", "hiding: 30", "hider skill: 55", "hiding modifiers: proper materials"];
    assert.equal(
      await writer.save("template.md"),
      `${fence("trap Darts", "system: 5e", ...darts, "damage: 2d6")}\n${fence("trap Pit", ...pit, "search modifiers: familiar")}`,
    );
  },

  async "a chosen value replaces the whole old one, wherever the cursor is"(writer) {
    const note = (value: string) => fence("spell", "power: 2", `duration: ${value}, autonomous # ask Sam`);
    await writer.open("choose.md", note("1 minute"));
    for (const [column, value] of [
      [11, "1 day"],
      [14, "10 years"],
      [19, "1 hour"],
    ] as const) {
      await writer.goTo(3, column);
      await writer.openList();
      await writer.accept(value);
      assert.equal(await writer.save("choose.md"), note(value));
    }
  },

  async "accepting a label opens its values, if it has any"(writer) {
    await writer.open("label.md", fence("trap Ward", "power: 2", ""));
    await writer.goTo(3);
    await writer.type("dur«Control+Space»");
    await writer.accept("duration");
    await writer.list.getByText("1 minute").waitFor();
    await writer.type("1 we");
    await writer.accept("1 week");
    await writer.type("\ntrig«Control+Space»");
    await writer.accept("trigger");
    await writer.type("War\nran«Control+Space»");
    await writer.accept("range");
    await writer.list.getByText("touch").first().waitFor();
    await writer.type("45 m\n");
    const lines = ["power: 2", "duration: 1 week", "trigger: War", "range: 45 m", ""];
    assert.equal(await writer.save("label.md"), fence("trap Ward", ...lines));
  },

  async "Insert Block goes after a fence, or says why it can't"(writer) {
    const verse = fence("text", "one", "two");
    await writer.open("verse.md", verse);
    await writer.goTo(2, 2);
    await insertBlock(writer, "Character (BASIS)");
    assert.equal(await writer.save("verse.md"), `${verse}\n${fence("character Someone", "int: 50")}`);
    await writer.open("unclosed.md", "```text\none\n");
    await writer.runCommand("Wardwright: Insert Block");
    await writer.isTold(/^The cursor is in .* never closed/);
  },

  async "the server's refusal is shown as it was written"(writer) {
    writer.makeCampaign("latin", { "wardwright.json": Buffer.from("{} // café", "latin1") });
    await writer.open("latin/note.md", DOOR);
    await writer.runCommand("Wardwright: Choose Game");
    await writer.choose("BASIS");
    await writer.isTold(/^wardwright\.json was not changed\./);
  },

  async "Recalculate says what it leaves"(writer) {
    await writer.open("dice.md", "---\nsystem: 5e\n---\n\nIt deals 12 (4d6) fire damage, then 9 (2d6) cold damage.\n");
    await writer.runCommand("Wardwright: Recalculate");
    await writer.isTold("2 dice averages are left for you");
  },
};
