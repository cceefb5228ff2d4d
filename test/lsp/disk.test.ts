import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { partyOf } from "../../server/src/analysis/party/rows";
import { analyserFor } from "../../server/src/campaign/snapshot";
import { GAMES } from "../../server/src/games";
import { folderWith, serverOn, textIn, wardwright } from "../support/disk";
import { character, fence } from "../support/notes";

const serve = (folder) => serverOn([folder], { isOwnClient: true });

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

test.each([
  ["link", "real"],
  ["real", "link"],
])("with the folder open as %s, a note that is opened through %s is in its campaign", async (folder, through) => {
  const gate = fence("trap Gate", "spell: Fire lance");
  const home = folderWith({ "real/magic.md": fence("spell Fire lance", "concealment: 2"), "real/gate.md": gate });
  fs.symlinkSync("real", path.join(home, "link"));
  const client = await serverOn([path.join(home, folder)]);
  await client.open(`../${through}/gate.md`, gate);
  expect(await client.connection.sendRequest("wardwright/checkCampaign", {})).toEqual({
    findings: 0,
    summary: expect.stringMatching(/1 spell and 1 trap in 2 notes/),
  });
  expect(await client.diagnostics(`../${through}/gate.md`)).toEqual([]);
});

test("the command and the editor both leave a campaign within a campaign out of its export, and say so", async () => {
  const folder = folderWith({ "a.md": "Horse", "side/wardwright.json": "{}", "side/b.md": "Zebra" });
  const said =
    "side was left out: it has a wardwright.json of its own, so it is another campaign. Export it by itself.";
  const client = await serverOn([folder]);
  const { messages } = await client.connection.sendRequest("wardwright/export", {
    uri: client.uriOf("a.md"),
    out: client.uriOf("one.html"),
  });
  expect(messages).toEqual([said]);
  expect(wardwright(folder, "export", "--out", "two.html").stderr).toBe(`wardwright: ${said}\n`);
  expect(textIn(folder, "two.html")).toBe(textIn(folder, "one.html"));
  expect(textIn(folder, "two.html").match(/Horse|Zebra/g)).toEqual(["Horse"]);
  wardwright(folder, "export", ".", "side", "--out", "two.html");
  expect(textIn(folder, "two.html").match(/Horse|Zebra/g)).toEqual(["Horse", "Zebra"]);
});

test("Export Module lists 5,000 messages, and counts the rest", async () => {
  const client = await serve(folderWith({ "a.md": "[[Nowhere]]\n\n".repeat(5002) }));
  const out = client.uriOf("m.html");
  const { messages } = await client.connection.sendRequest("wardwright/export", { uri: client.uriOf("a.md"), out });
  expect(messages.slice(4999)).toEqual([
    expect.stringMatching(/^a.md:9999: /),
    expect.stringMatching(/^2 more messages/),
  ]);
});
