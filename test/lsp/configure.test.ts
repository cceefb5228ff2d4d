import fs from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { withListed } from "../../server/src/campaign/house-rules";
import { TextDocument } from "vscode-languageserver-textdocument";
import { readConfig } from "../../server/src/analysis/read-config";
import { GAMES } from "../../server/src/games";
import { folderWith, serverOn, textIn } from "../support/disk";
import { configOf, figuresOf, spell } from "../support/notes";

const CONFIG = "wardwright.json";
const NOTE = spell`effects: damaging | range: city | duration: combat`;

/** A server that has read the config, if there is one. */
async function serve(config) {
  const folder = folderWith(config === undefined ? {} : { [CONFIG]: config });
  const client = await serverOn([folder]);
  await client.open("a.md", NOTE);
  await client.ask("hover", "a.md", "city");
  const applied = ({ changes }) =>
    TextDocument.applyEdits(
      client.document(CONFIG) ?? TextDocument.create("", "", 0, textIn(folder, CONFIG)),
      changes[client.uriOf(CONFIG)],
    );
  return {
    client,
    writeUnseen: (text) => fs.writeFileSync(path.join(folder, CONFIG), text),
    configure: async (system) =>
      applied(
        (await client.connection.sendRequest("wardwright/configure", { uri: client.uriOf("a.md"), system })).edit,
      ),
    houseValues: async () =>
      (await client.ask("codeAction", "a.md", "city"))
        .filter(({ title }) => title.includes("house"))
        .map(({ edit }) => applied(edit)),
  };
}

test.each([
  ["isn't UTF-8", Buffer.from('{ "ignore": ["café"] }', "latin1"), /^wardwright.json was not changed.*UTF-8/],
  ["lacks a comma", '{\n"system": "5e"\n"ignore": [] }', /^wardwright.json was not changed.*line 3.*comma/],
  ["is a list", "[]", /^wardwright.json was not changed.*curly/],
])("a config that %s gets a message and no edit", async (_, config, message) => {
  const { configure, houseValues } = await serve(config);
  await expect(configure("avatar")).rejects.toThrow(message);
  await expect(configure(undefined)).rejects.toThrow(message);
  expect(await houseValues()).toEqual([]);
});

test.each([
  ['{ "System": "5e" }', '{ "System": "avatar" }'],
  ['{ "system": "5e", "system": "basis" }', '{ "system": "5e", "system": "avatar" }'],
  ['{ "system": "gurps" }', '{ "system": "avatar" }'],
])("Choose Game changes the setting that counts in %s", async (before, after) => {
  expect(await (await serve(before)).configure("avatar")).toBe(after);
});

test.each(["// ours", '{\u00A0"ignore":\u00A0[] } // ours'])("both commands add to %s", async (before) => {
  const { configure } = await serve(before);
  const [chosen, listed] = [await configure("avatar"), await configure(undefined)];
  expect(configOf(chosen)).toMatchObject({ problems: [], system: { id: "avatar" } });
  expect(configOf(listed).problems).toEqual([]);
  expect(listed).toContain('// "city": 15');
  for (const text of [chosen, listed]) expect(text).toContain("// ours");
});

test("Set Up House Rules adds no second list of values", async () => {
  const listed = await (await serve('{ "Values": {} }')).configure(undefined);
  expect(listed.match(/"values"|\/\/ "city"/gi)).toEqual(['"Values"', '// "city"']);
});

test("a house value counts where values are given twice", async () => {
  const [config] = await (await serve('{ "values": {}, "Values": {} }')).houseValues();
  expect(figuresOf(NOTE, { config }).difficulty).toBe(30);
});

describe("an edit is made to the config as it is now", () => {
  test.each([undefined, '{ "system": "5e" }'])("after %s changed unseen", async (before) => {
    const { configure, writeUnseen } = await serve(before);
    writeUnseen('// ours\n{ "ignore": [], "system": "basis" }');
    expect(await configure("avatar")).toBe('// ours\n{ "ignore": [], "system": "avatar" }');
  });

  test("in an open buffer", async () => {
    const { client, configure } = await serve("{");
    await client.open(CONFIG, '{ "system": "5e" }');
    expect(await configure("avatar")).toBe('{ "system": "avatar" }');
  });

  test("for a house value, which never replaces the writer's own", async () => {
    const { houseValues, writeUnseen } = await serve("{}");
    writeUnseen('// ours\n{ "ignore": ["x"] }');
    expect((await houseValues()).map((text) => readConfig(text, GAMES))).toMatchObject([
      { problems: [], ignore: ["x"] },
    ]);
    writeUnseen('{ "values": { "avatar": { "range": { "city": 12 } } } }');
    expect(await houseValues()).toEqual([]);
  });
});

test("an item that is added to a list in the config leaves the list's comments", () => {
  const text = '{\n  "games": [\n    "a.game.json", // Sam\'s\n    // "old.game.json",\n  ]\n}\n';
  const changed = withListed(text, "games", "b.game.json");
  for (const kept of ['"a.game.json", // Sam\'s', '// "old.game.json",']) expect(changed).toContain(kept);
  expect(parse(changed).games.toSorted()).toEqual(["a.game.json", "b.game.json"]);
  expect(withListed(changed, "games", "b.game.json")).toBe(changed);
});
