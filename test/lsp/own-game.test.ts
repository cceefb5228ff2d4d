import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { analyserFor, takeSnapshot } from "../../server/src/campaign/snapshot";
import { GAMES } from "../../server/src/games";
import { checkJson, folderWith } from "../support/disk";
import { serve, throughClient } from "../support/in-process";
import { analyse, fence } from "../support/notes";

const gameWith = (formula) => JSON.stringify({ name: "Lantern", fields: { might: "" }, figures: { guard: formula } });
const OGRE = fence("trap Ogre", "might: 3 | guard: 9");
const CONFIG = JSON.stringify({ games: ["rules/lantern.game.json"] });
const FILES = { "wardwright.json": CONFIG, "rules/lantern.game.json": gameWith("2 * might"), "ogre.md": OGRE };

describe.each([
  ["file:///campaign", {}],
  ["vscode-vfs://github/sam/campaign", throughClient()],
])("at %s", (root, options) => {
  const waitFor = (client, name, ...codes) =>
    client.diagnostics(name, (all) => all.map(({ code }) => code).join() === codes.join());

  test("an open note follows its game's file, on the disk and as it is typed", async () => {
    const client = await serve(root, FILES, options);
    await client.open("ogre.md", OGRE);
    expect(await waitFor(client, "ogre.md", "mismatch")).toMatchObject([
      { message: expect.stringContaining("comes to 6") },
    ]);

    client.write("rules/lantern.game.json", gameWith("3 * might"));
    await client.changedOnDisk("rules/lantern.game.json");
    expect(await waitFor(client, "ogre.md")).toEqual([]);

    await client.open("rules/lantern.game.json", gameWith("4 * might"));
    expect(await waitFor(client, "ogre.md", "mismatch")).toMatchObject([
      { message: expect.stringContaining("comes to 12") },
    ]);
  });

  test("a slip is underlined in the file, with its fix", async () => {
    const client = await serve(root, FILES, options);
    await client.open("rules/lantern.game.json", gameWith("2 * mihgt"));
    expect(await waitFor(client, "rules/lantern.game.json", "bad-config")).toHaveLength(1);
    expect(await client.ask("codeAction", "rules/lantern.game.json", "mihgt")).toMatchObject([
      { title: "Change to “might”" },
    ]);
  });

  test("a file is read as soon as the config names it", async () => {
    const client = await serve(root, { ...FILES, "wardwright.json": "{}" }, options);
    await client.open("ogre.md", OGRE);
    await client.open("wardwright.json", CONFIG);
    expect(await waitFor(client, "ogre.md", "mismatch")).toHaveLength(1);
  });
});

test("the preview has the game too", () => {
  const { view } = analyse(OGRE, { config: CONFIG, files: FILES });
  const snapshot = JSON.parse(JSON.stringify([takeSnapshot(view)]));
  expect(analyserFor(snapshot, GAMES)("/c/1.md", OGRE).findings).toMatchObject([{ code: "mismatch" }]);
});

test("the command reports a file's slips, and follows no link out of the campaign", () => {
  const folder = folderWith({
    "outside.json": gameWith("might"),
    "c/wardwright.json": '{"games":["a.json","b.json"]}',
    "c/b.json": gameWith("might +"),
  });
  fs.symlinkSync(path.join(folder, "outside.json"), path.join(folder, "c/a.json"));
  expect(checkJson(path.join(folder, "c")).files).toMatchObject([
    { path: "wardwright.json", findings: [{ message: expect.stringContaining("leads out of this folder") }] },
    { path: "b.json", findings: [{ code: "bad-config" }] },
  ]);
});
