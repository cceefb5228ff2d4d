import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, serverOn } from "../support/disk";
import { fence } from "../support/notes";

const GATE = fence("trap The Porter's Door", "dormant: 4 | manifest: 0");
const APPENDIX = "The Porter's Door takes Power 8 to find.\n";

test("an update in a closed note asks to be seen first, and never rests on text that has changed unseen", async () => {
  const folder = folderWith({ "wardwright.json": "{}", "gate.md": GATE, "appendix.md": APPENDIX });
  const client = await serverOn([folder]);
  await client.open("gate.md", GATE);
  await client.ask("references", "gate.md", "Porter", { context: { includeDeclaration: false } });
  const update = async () =>
    (await client.ask("codeAction", "gate.md", "dormant")).find(({ title }) => title.startsWith("Update all"))?.edit;
  const editOn = (line) => ({
    changeAnnotations: { follows: { needsConfirmation: true } },
    documentChanges: [
      {
        textDocument: { uri: client.uriOf("appendix.md"), version: null },
        edits: [{ range: { start: { line, character: 30 } }, newText: "5", annotationId: "follows" }],
      },
    ],
  });
  expect(await update()).toMatchObject(editOn(0));

  fs.writeFileSync(path.join(folder, "appendix.md"), `Eggs.\n\n${APPENDIX}`);
  expect(await update()).toBeUndefined();
  expect(await update()).toMatchObject(editOn(2));
});

test("a fight's wrong XP is underlined once the campaign is read, with no edit", async () => {
  const folder = folderWith({ "wardwright.json": '{ "system": "5e", "party size": 4, "party level": 4 }' });
  const client = await serverOn([folder]);
  await client.open("a.md", "**Enemies:** 3 ghouls and a ghast\n**XP:** 950\n");
  const [{ message }] = await client.diagnostics("a.md", (found) => found.length > 0);
  expect(message).toContain("1,050");
});

test("fights are listed in the book's order, so that the pacing adds up as it does on the page", async () => {
  const folder = folderWith({
    "wardwright.json": '{ "system": "5e", "order": ["Start", "Finale"] }',
    "Start.md": "**Enemies:** 2 goblins\n",
    "Finale.md": "**Enemies:** 1 ogre\n",
  });
  const client = await serverOn([folder], { isOwnClient: true });
  const [{ notes }] = await client.connection.sendRequest("wardwright/overview", { everywhere: true });
  expect(notes.map(({ name }) => name)).toEqual(["Start", "Finale"]);
});
