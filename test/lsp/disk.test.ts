import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { partyOf } from "../../server/src/analysis/party";
import { analyserFor } from "../../server/src/campaign/snapshot";
import { GAMES } from "../../server/src/games";
import { startServer } from "../support/client";
import { folderWith, textIn, wardwright } from "../support/disk";
import { character, fence } from "../support/notes";

async function serve(folder) {
  const client = await startServer([folder], [], { isOwnClient: true });
  onTestFinished(client.stop);
  return client;
}

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0");

test("Check Campaign names what it could not read, and sums up as the command does", async () => {
  const folder = folderWith({
    "wardwright.json": '{ "system": "5e" }',
    "a.md": "It deals 7 (2d6) fire damage.",
    "plain.md": "Words.",
    "old.md": Buffer.from("Café", "latin1"),
  });
  fs.symlinkSync("nowhere", path.join(folder, "dead.md"));
  const client = await serve(folder);
  const { summary } = await client.connection.sendRequest("wardwright/checkCampaign", {});
  expect(summary).toBe("Checked 1 dice average in 2 notes: 2 warnings. 2 notes were not checked.");
  expect(wardwright(folder, "check").stdout).toContain(summary);
  expect(await client.diagnostics("old.md")).toMatchObject([{ code: "not-checked" }]);
  fs.writeFileSync(path.join(folder, "old.md"), "Café");
  await client.changedOnDisk("old.md");
  expect(await client.diagnostics("old.md", (found) => found.length === 0)).toEqual([]);
});

test("Export Module leaves out a link to elsewhere, and refuses under a broken config", async () => {
  const folder = folderWith({ "a.md": "Mine." });
  fs.symlinkSync(folderWith({ "b.md": "Zebra." }), path.join(folder, "shelf"));
  const client = await serve(folder);
  const run = () =>
    client.connection.sendRequest("wardwright/export", { uri: client.uriOf("a.md"), out: client.uriOf("m.html") });
  expect((await run()).messages).toEqual([expect.stringContaining("shelf/b.md was left out")]);
  expect(textIn(folder, "m.html")).not.toContain("Zebra");
  fs.writeFileSync(path.join(folder, "wardwright.json"), "{ “ignore”: [] }");
  await expect(run()).rejects.toThrow("wardwright.json has a mistake");
});

test.each([
  ["it", "lore/party.md", "lore/heroes.md"],
  ["its folder", "lore", "tales"],
])("a note's members count once after %s is renamed under its open tab", async (_, from, to) => {
  const party = character`name: Mira | pe: 6` + DOOR;
  const folder = folderWith({ "lore/party.md": party });
  const client = await serve(folder);
  await client.open("lore/party.md", party);
  await client.open("gate.md", DOOR.replace("Door", "Gate"));
  await client.ask("definition", "gate.md", "Gate");
  fs.renameSync(path.join(folder, from), path.join(folder, to));
  await client.changedOnDisk(from, to);
  const snapshot = client.snapshot((campaign) => campaign.blocks.some((block) => block.path.includes(to)));
  await client.ask("definition", "gate.md", "Gate");
  for (const [file, name] of Object.entries({ "gate.md": "Gate", "lore/party.md": "Door" }))
    expect((await client.ask("hover", file, name)).contents.value.match(/Mira/g)).toHaveLength(1);
  const previewed = analyserFor(await snapshot, GAMES)(path.join(folder, "lore/party.md"), party);
  expect(partyOf(previewed.view)).toHaveLength(1);
});

test("the preview of an ignored draft follows its link, as the hover does", async () => {
  const draft = fence("trap Gate", "like: Door");
  const folder = folderWith({ "wardwright.json": '{ "ignore": ["drafts"] }', "a.md": DOOR, "drafts/b.md": draft });
  const client = await serve(folder);
  await client.open("drafts/b.md", draft);
  expect(analyserFor(await client.snapshot(), GAMES)(path.join(folder, "drafts/b.md"), draft).findings).toEqual([]);
});
