import { isBuiltin } from "node:module";
import { PassThrough } from "node:stream";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  WorkDoneProgress,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { memoryHost } from "../../server/src/hosts/memory";
import { pathOf } from "../../server/src/lsp/paths";
import { startServer } from "../../server/src/lsp/start";
import { editorOn } from "../support/client";
import { fence } from "../support/notes";

vi.stubGlobal("VERSION", "0.0.0");

/** The whole server, in this process, on a campaign that is on no disk. */
async function serve(root, files, seed = 1) {
  const contents = Object.entries(files).map(([name, content]) => [`${pathOf(root)}/${name}`, content]);
  const host = memoryHost(Object.fromEntries(contents), seed);
  const [up, down] = [new PassThrough(), new PassThrough()];
  startServer(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), host);
  const connection = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  onTestFinished(() => connection.dispose());
  const client = await editorOn(connection, (file) => `${root}/${file}`, {
    processId: null,
    workspaceFolders: [{ uri: root, name: "campaign" }],
  });
  return {
    ...client,
    read: (file) => host.files.read(`${pathOf(root)}/${file}`),
    write: (file, text) => host.files.replace(`${pathOf(root)}/${file}`, text),
    exportTo: (file) => connection.sendRequest("wardwright/export", { uri: root, out: `${root}/${file}` }),
  };
}

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4");
const LANCE = fence("spell Fire lance", "system: age-of-magic | nature: attack | power: 4 | finesse: 2");
const GATE = fence("trap Gate", "spell: Fire lance | dormant: 3");
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

describe.each(["file:///campaign", "file:///c%3A/campaign", "file://server/share/campaign"])(
  "in memory at %s",
  (root) => {
    test("an open note gets its findings and its hover", async () => {
      const client = await serve(root, {});
      await client.open("door.md", DOOR);
      expect(await client.diagnostics("door.md")).toMatchObject([
        { code: "mismatch", codeDescription: { href: "memory:/docs/findings.md#mismatch" } },
      ]);
      expect((await client.ask("hover", "door.md", "Door")).contents.value).toMatch(/\*\*25\*\*[^]*\*\*8\*\*/);
    });

    test("a link leads to a closed note, until that note changes", async () => {
      const client = await serve(root, { "lore/magic.md": LANCE, "gate.md": GATE });
      await client.open("gate.md", GATE);
      expect(await client.ask("definition", "gate.md", "Fire lance")).toMatchObject([{ uri: `${root}/lore/magic.md` }]);
      client.write("lore/magic.md", "No spells here.\n");
      await client.changedOnDisk("lore/magic.md");
      expect(codes(await client.diagnostics("gate.md", (all) => codes(all).includes("unknown-spell")))).toContain(
        "unknown-spell",
      );
    });

    test("a rename reaches a closed note", async () => {
      const client = await serve(root, { "magic.md": LANCE, "gate.md": GATE });
      await client.open("magic.md", LANCE);
      const { changes } = await client.ask("rename", "magic.md", "Fire lance", { newName: "Ice lance" });
      const gate = TextDocument.create("", "", 0, GATE);
      expect(TextDocument.applyEdits(gate, changes[`${root}/gate.md`])).toBe(GATE.replace("Fire", "Ice"));
    });

    test("Check Campaign finds what is wrong in a closed note, and reports its progress", async () => {
      const client = await serve(root, { "door.md": DOOR });
      const kinds = [];
      client.connection.onProgress(WorkDoneProgress.type, "check", ({ kind }) => kinds.push(kind));
      const result = await client.connection.sendRequest("wardwright/checkCampaign", { progressToken: "check" });
      expect([result.findings, kinds]).toEqual([1, ["begin", "report", "end"]]);
      expect(codes(await client.diagnostics("door.md"))).toEqual(["mismatch"]);
    });

    test("an export embeds the campaign's images, and replaces only its own page", async () => {
      const map = Uint8Array.from({ length: 100_000 }, (_, index) => index % 251);
      const client = await serve(root, {
        "parts/one.md": "# One\n\n![map](../art/old%20map.png) ![lost](lost.png)\n",
        "art/old map.png": map,
        "mine.html": "<p>Mine</p>",
      });
      await client.exportTo("out/module.html");
      expect(await client.exportTo("out/module.html")).toEqual({
        summary: "Exported 1 note. The module has 0 errors.",
        included: [],
        messages: [
          "parts/one.md:3: the image lost.png was left out: there is no such file, or it is among those that the campaign ignores.",
        ],
      });
      expect(client.read("out/module.html")).toContain(
        `"data:image/png;base64,${Buffer.from(map).toString("base64")}"`,
      );
      await expect(client.exportTo("mine.html")).rejects.toThrow("did not export");
      expect(client.read("mine.html")).toBe("<p>Mine</p>");
    });
  },
);

// 48,271 and twice that leave 71 and 42 when divided by 100.
test.each([
  [1, 72],
  [2, 43],
])("a roll takes its number from the host: seed %i gives %i", async (seed, expected) => {
  const client = await serve("file:///campaign", {}, seed);
  await client.open("a.md", fence("trap Door", "hiding: self | hider skill: 50"));
  const actions = await client.ask("codeAction", "a.md", "hiding");
  const { title, edit } = actions.find(({ title }) => title.startsWith("Roll"));
  expect(title).toBe("Roll d100 and record it");
  expect(TextDocument.applyEdits(client.document("a.md"), edit.changes[client.uriOf("a.md")])).toContain(
    `roll: ${expected}\n`,
  );
});

test("bundled for a browser, none of our own code asks for a module of Node's", async () => {
  const asksForNode = (path) => isBuiltin(path) || path.endsWith("/node");
  const { metafile } = await build({
    entryPoints: ["server/src/lsp/start.ts", "server/src/hosts/memory.ts"],
    platform: "browser",
    bundle: true,
    external: ["node:*"],
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const ours = Object.entries(metafile.inputs).filter(([file]) => file.startsWith("server/"));
  expect(ours.map(([file]) => file)).toContain("server/src/export/images.ts");
  const imports = ours.flatMap(([file, { imports }]) => imports.map(({ path, original = path }) => [file, original]));
  expect(imports.filter(([, path]) => asksForNode(path))).toEqual([]);
});
