// A disk that keeps each name as it was given, and answers to it in any case and with its accents in either form.
import { expect, test } from "vitest";
import { MemoryFiles } from "../../server/src/hosts/memory";
import { routed } from "../../server/src/lsp/storage";
import { serve } from "../support/in-process";
import { fence } from "../support/notes";

const LANCE = fence("spell Fire lance", "concealment: 2");
const GATE = fence("trap Gate", "spell: Fire lance");
const loose = (name) => name.normalize("NFD").toUpperCase();

async function onMac(contents) {
  let memory;
  const fill = (files) =>
    (memory = new MemoryFiles(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`/notes/${name}`, text])),
    ));
  const stored = (path) =>
    path.split("/").reduce((folder, name) => {
      const entries = memory.typeOf(folder || "/") === "folder" ? memory.list(folder || "/") : [];
      return `${folder}/${entries.find((entry) => loose(entry.name) === loose(name))?.name ?? name}`;
    });
  const disk = new Proxy(
    {},
    {
      get:
        (_, method) =>
        (path, ...rest) => {
          const answer = memory[method](stored(path), ...rest);
          return method === "realPath" ? path : answer;
        },
    },
  );
  fill(contents);
  const client = await serve("file:///notes", {}, { filesOver: () => routed(() => disk) });
  const spells = async () =>
    (await client.connection.sendRequest("workspace/symbol", { query: "Fire" })).map(({ location }) =>
      decodeURI(location.uri).slice("file:///notes/".length),
    );
  const report = (...changes) =>
    client.connection.sendNotification("workspace/didChangeWatchedFiles", {
      changes: changes.map(([name, type]) => ({ uri: client.uriOf(name), type })),
    });
  return { ...client, fill, spells, report, read: (name) => memory.read(`/notes/${name}`) };
}

test.each(["château/fée.md", "château/fée.md".normalize("NFD"), "CHÂTEAU/Fée.md"])(
  "a note that is stored with its accents apart is one note when it is opened as %s",
  async (name) => {
    const client = await onMac({ ["château/fée.md".normalize("NFD")]: LANCE, "gate.md": GATE });
    expect(await client.spells()).toEqual(["château/fée.md"]);
    await client.open(name, LANCE);
    await client.report(["château/fée.md", 2]);
    expect(await client.spells()).toEqual([name]);
    await client.replace(name, "Fire", "Ice");
    expect(await client.spells()).toEqual([]);
  },
);

test.each([
  ["lore/Magic.md", "lore/magic.md", "lore/Magic.md"],
  ["Lore/magic.md", "lore", "Lore"],
])("a note that becomes %s, by a change of case alone, is still one note", async (now, deleted, created) => {
  for (const isOpen of [false, true]) {
    const client = await onMac({ "lore/magic.md": LANCE });
    if (isOpen) await client.open("lore/magic.md", LANCE);
    await client.spells();
    client.fill({ [now]: LANCE });
    await client.report([deleted, 3], [created, 1]);
    expect(await client.spells()).toEqual([now]);
    await client.close("lore/magic.md");
    expect(await client.spells()).toEqual([now]);
  }
});

test("two tabs on one note each get their own findings, and it counts once", async () => {
  const wrong = fence("spell Fire lance", "concealment: 2 | detection power: 9");
  const client = await onMac({ "magic.md": LANCE });
  await client.open("MAGIC.md", wrong);
  await client.open("magic.md", LANCE);
  expect(await client.spells()).toEqual(["magic.md"]);
  expect(await client.diagnostics("magic.md")).toEqual([]);
  expect(await client.diagnostics("MAGIC.md")).toMatchObject([{ code: "mismatch" }]);
});

test("an image is found though its accents are stored apart, and git's patterns ignore case", async () => {
  const client = await onMac({
    "a.md": "![[fée.png]]",
    ["art/fée.png".normalize("NFD")]: "MAP",
    ".gitignore": "log*",
    "Logans-Tomb.md": "Zebra",
  });
  expect(await client.exportTo("m.html")).toMatchObject({ messages: [] });
  expect(client.read("m.html").match(/TUFQ|Zebra/g)).toEqual(["TUFQ"]);
});
