import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { anyNote, runs, splice } from "../support/arbitrary";
import { folderWith, serverOn } from "../support/disk";
import { fence, spell, trap } from "../support/notes";

const serve = (...folders) => serverOn(folders);

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4");
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

test.each(
  Object.entries({
    "a fence": DOOR,
    "a callout": `> [!warning]\n${DOOR.replace(/^(?=.)/gm, "> ")}`,
    CRLF: DOOR.replaceAll("\n", "\r\n"),
    "a line after emoji": "**🐉🗝️ Door** dormant 7, manifest 0, concealment 4\n",
  }),
)("the diagnostic, the hover and each fix, in %s", async (_, text) => {
  const client = await serve();
  await client.open("untitled:Untitled-1", text);
  const document = client.document("untitled:Untitled-1");
  const [diagnostic, ...others] = await client.diagnostics("untitled:Untitled-1");
  expect([document.getText(diagnostic.range), diagnostic.code, diagnostic.severity, others]).toEqual([
    "4",
    "mismatch",
    1,
    [],
  ]);
  expect(diagnostic.codeDescription.href).toMatch(/docs\/findings\.md#mismatch$/);
  expect((await client.ask("hover", document.uri, "Door")).contents.value).toMatch(/\*\*25\*\*[^]*\*\*8\*\*/);

  const actions = await client.ask("codeAction", document.uri, "4", {
    context: { diagnostics: [diagnostic], only: ["quickfix", "source"] },
  });
  expect(
    actions.map(({ title, kind, isPreferred, edit }) => [
      title,
      kind,
      isPreferred,
      TextDocument.applyEdits(document, edit.changes[document.uri]),
    ]),
  ).toEqual([
    ["Set concealment to 3.5", "quickfix", true, text.replace("4", "3.5")],
    ["Keep 4: set manifest to 1", "quickfix", undefined, text.replace("0", "1")],
    ["Keep 4: set dormant to 8", "quickfix", undefined, text.replace("7", "8")],
    ["Recalculate the figures in this note", "source.recalculate.wardwright", undefined, text.replace("4", "3.5")],
  ]);
  expect(
    await client.ask("codeAction", document.uri, "4", { context: { diagnostics: [], only: ["source.fixAll"] } }),
  ).toEqual([]);
});

test("a fix comes from the text as it is now, before any diagnostic has caught up", async () => {
  const client = await serve();
  await client.open("a.md", DOOR);
  await client.replace("a.md", "dormant: 7", "dormant: 9");
  expect((await client.ask("codeAction", "a.md", "4"))[0].title).toBe("Set concealment to 4.5");
});

test("a half-typed word is not flagged until the writer pauses", async () => {
  const client = await serve();
  const text = spell`effects: lock | range: c`;
  await client.open("a.md", text.replace(": c", ": "));
  await client.diagnostics("a.md");
  await client.edit("a.md", text.indexOf(": c") + 2, text.indexOf(": c") + 2, "c");
  expect(await client.diagnostics("a.md")).toEqual([]);
  expect(codes(await client.diagnostics("a.md", (found) => found.length > 0))).toEqual(["unreadable"]);
});

describe("a campaign", () => {
  const LANCE = fence("spell Fire lance", "nature: attack | power: 4 | finesse: 2 | range: touch");
  const GATE = fence("trap Gate", "spell: [[Magic#Fire lance|the lance]] | difficulty: 7");

  test("a link is never called unknown while the index is being built", async () => {
    const filler = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`a/${index}.md`, DOOR]));
    const client = await serve(folderWith({ ...filler, "a/z/magic.md": LANCE }));
    await client.open("gate.md", GATE.replace("7", "8"));
    await client.diagnostics("gate.md", (found) => found.length > 0);
    expect(codes(client.pushedFor("gate.md").flat())).toEqual(["mismatch"]);
  });

  test("an open buffer beats the disk, until it is closed; and the disk is followed", async () => {
    const folder = folderWith({ "magic.md": LANCE });
    const client = await serve(folder);
    const sees = (pattern) =>
      client.diagnostics("gate.md", (found) => pattern.test(found.map(({ message }) => message).join()));
    await client.open("gate.md", GATE);
    await client.open("magic.md", LANCE.replace("power: 4", "power: 5"));
    await sees(/comes to 8/);
    await client.close("magic.md");
    await sees(/^$/);
    fs.writeFileSync(
      path.join(folder, "wardwright.json"),
      '{ "values": { "age-of-magic": { "range": { "touch": 3 } } }, "x": 1 }',
    );
    await client.changedOnDisk("wardwright.json");
    await sees(/comes to 9/);
    expect(codes(await client.diagnostics("wardwright.json"))).toEqual(["bad-config"]);
    fs.writeFileSync(path.join(folder, ".gitignore"), "magic.md");
    await client.changedOnDisk(".gitignore");
    await sees(/No spell or trap/);
  });

  test("definition, references, rename and symbols reach closed notes, and stay inside each folder", async () => {
    const folder = folderWith({ "magic.md": `\uFEFF${LANCE}`, "other.md": trap`like: fire lance` });
    const client = await serve(folder, folderWith({ "twin.md": LANCE }));
    await client.open("gate.md", GATE);
    const place = ({ uri, range }) =>
      `${path.basename(uri)} ${range.start.line}:${range.start.character}-${range.end.character}`;
    expect((await client.ask("definition", "gate.md", "Fire")).map(place)).toEqual(["magic.md 0:9-19"]);
    expect(
      (await client.ask("references", "gate.md", "Fire", { context: { includeDeclaration: false } })).map(place).sort(),
    ).toEqual(["gate.md 1:15-25", "other.md 1:6-16"]);
    const { changes } = await client.ask("rename", "gate.md", "Fire", { newName: "Ice lance" });
    expect(
      Object.entries(changes)
        .map(([uri, [{ range }]]) => place({ uri, range }))
        .sort(),
    ).toEqual(["gate.md 1:15-25", "magic.md 0:9-19", "other.md 1:6-16"]);
    // The note has no such heading, so those words name only the block.
    expect(TextDocument.applyEdits(client.document("gate.md"), changes[client.uriOf("gate.md")])).toContain(
      "[[Magic#Ice lance|the lance]]",
    );
    await expect(client.ask("rename", "gate.md", "Fire", { newName: "gate" })).rejects.toThrow("already called");
    expect(
      (await client.connection.sendRequest("workspace/symbol", { query: "flan" })).map(({ location }) =>
        place(location),
      ),
    ).toEqual(["magic.md 0:9-19", "twin.md 0:9-19"]);
  });

  test("a link made on the disk does not double a note", async () => {
    const folder = folderWith({ "lore/magic.md": LANCE });
    const client = await serve(folder);
    await client.open("gate.md", GATE);
    await client.ask("definition", "gate.md", "Fire");
    fs.symlinkSync("lore", path.join(folder, "twin"));
    fs.symlinkSync("lore/magic.md", path.join(folder, "twin.md"));
    await client.changedOnDisk("twin", "twin.md");
    expect(await client.ask("definition", "gate.md", "Fire")).toHaveLength(1);
  });

  test("a suggested term offers a house value, unless the config has a mistake", async () => {
    const client = await serve(folderWith({}));
    await client.open("a.md", spell`effects: damaging | range: city`);
    const offered = async () =>
      (await client.ask("codeAction", "a.md", "city")).filter(({ title }) => title.includes("house"));
    expect(await offered()).toMatchObject([
      { edit: { documentChanges: [{ kind: "create", uri: client.uriOf("wardwright.json") }, {}] } },
    ]);
    await client.open("wardwright.json", '{ "values": [] }');
    expect(await offered()).toEqual([]);
  });

  test("with no folder open, open notes link to each other", async () => {
    const client = await serve();
    await client.open("untitled:1", GATE);
    expect(codes(await client.diagnostics("untitled:1", (found) => found.length > 0))).toEqual(["unknown-spell"]);
    await client.open("untitled:2", LANCE);
    expect(await client.diagnostics("untitled:1", (found) => found.length === 0)).toEqual([]);
  });

  test("Check Campaign keeps closed notes up to date, and can be cancelled", async () => {
    const client = await serve(
      folderWith({ "gate.md": GATE, "magic.md": LANCE, "inner/wardwright.json": "{}", "inner/door.md": DOOR }),
    );
    const cancelled = {
      isCancellationRequested: true,
      onCancellationRequested: (listener) => (listener(), { dispose() {} }),
    };
    await expect(client.connection.sendRequest("wardwright/checkCampaign", {}, cancelled)).rejects.toThrow("cancelled");
    expect(await client.connection.sendRequest("wardwright/checkCampaign", {})).toEqual({
      summary: "Checked 1 spell and 2 traps in 3 notes: 1 error.",
      findings: 1,
    });
    await client.open("magic.md", LANCE.replace("power: 4", "power: 5"));
    expect(codes(await client.diagnostics("gate.md"))).toEqual(["mismatch"]);
  });
});

test("after any edits, every request at every position answers as for a fresh note", async () => {
  const [edited, fresh] = [await serve(), await serve()];
  const answers = (client, length) => {
    const offsets = Array.from({ length: length + 1 }, (_, offset) => offset);
    const ask = (method, more) => offsets.map((offset) => client.ask(method, "a.md", offset, more));
    return Promise.all([
      client.ask("inlayHint", "a.md", 0, {
        range: { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } },
      }),
      ...["hover", "completion", "definition", "references", "prepareRename"].flatMap((method) =>
        ask(method, { context: { triggerKind: 2 } }),
      ),
      ...ask("codeAction", { context: { diagnostics: [], only: ["quickfix", "source"] } }),
    ]);
  };
  const { seed, numRuns } = runs(500);
  await fc.assert(
    fc.asyncProperty(anyNote, fc.array(splice, { maxLength: 8 }), async (start, splices) => {
      // An editor has one kind of line end in a buffer, so no edit can split a CRLF.
      await edited.open("a.md", start.replaceAll("\r", ""));
      for (const { at, length, text } of splices) {
        const offset = at % (edited.document("a.md").getText().length + 1);
        await edited.edit("a.md", offset, offset + length, text.replaceAll("\r", ""));
        await edited.ask("hover", "a.md", offset);
      }
      await edited.edit("a.md", 1e6, 1e6, "\n\n");
      const text = edited.document("a.md").getText();
      await fresh.open("a.md", text);
      expect(await answers(edited, text.length)).toEqual(await answers(fresh, text.length));
      await Promise.all([edited, fresh].map((client) => client.edit("a.md", 1e6, 1e6, "\n\n")));
      expect(await edited.diagnostics("a.md")).toEqual(await fresh.diagnostics("a.md"));
      await Promise.all([edited, fresh].map((client) => client.close("a.md")));
    }),
    { seed, numRuns: Math.ceil(numRuns / 100) },
  );
});
