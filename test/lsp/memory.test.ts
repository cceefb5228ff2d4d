import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CancellationTokenSource, WorkDoneProgress } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { readNote } from "../../server/src/analysis/note";
import { Campaign } from "../../server/src/campaign/campaign";
import { serve as serveWith, throughClient } from "../support/in-process";
import { configOf, fence } from "../support/notes";

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4");
const LANCE = fence("spell Fire lance", "system: age-of-magic | nature: attack | power: 4 | finesse: 2");
const GATE = fence("trap Gate", "spell: Fire lance | dormant: 3");
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

describe.each([
  ["file:///campaign", {}],
  ["file:///c%3A/campaign", {}],
  ["file://server/share/campaign", {}],
  ["file:///picked", throughClient()],
  ["vscode-vfs://github/sam/campaign", throughClient()],
])("in memory at %s", (root, options) => {
  const serve = (root, files) => serveWith(root, files, options);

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

  test("a cancelled export writes nothing", async () => {
    // On this clock every step uses up its turn, so the server looks for messages after each, on any machine.
    let time = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (time += 1000));
    onTestFinished(() => clock.mockRestore());
    const client = await serve(root, Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`${at}.md`, DOOR])));
    const source = new CancellationTokenSource();
    client.connection.onProgress(WorkDoneProgress.type, "export", ({ message }) => {
      if (message?.startsWith("choosing the text")) source.cancel();
    });
    await expect(client.exportTo("module.html", source.token)).rejects.toMatchObject({ code: -32800 });
    expect(() => client.read("module.html")).toThrow("no such file");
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
    expect(client.read("out/module.html")).toContain(`"data:image/png;base64,${Buffer.from(map).toString("base64")}"`);
    await expect(client.exportTo("mine.html")).rejects.toThrow("did not export");
    expect(client.read("mine.html")).toBe("<p>Mine</p>");
  });
});

// 48,271 and twice that leave 71 and 42 when divided by 100.
test.each([
  [1, 72],
  [2, 43],
])("a roll takes its number from the host: seed %i gives %i", async (seed, expected) => {
  const client = await serveWith("file:///campaign", {}, { seed });
  await client.open("a.md", fence("trap Door", "hiding: self | hider skill: 50"));
  const actions = await client.ask("codeAction", "a.md", "hiding");
  const { title, edit } = actions.find(({ title }) => title.startsWith("Roll"));
  expect(title).toBe("Roll d100 and record it");
  expect(TextDocument.applyEdits(client.document("a.md"), edit.changes[client.uriOf("a.md")])).toContain(
    `roll: ${expected}\n`,
  );
});

describe("through the client", () => {
  const ROOT = "vscode-vfs://github/sam/campaign";

  test("nothing is fetched that no note needs, that is ignored, or that is above the open folder", async () => {
    const fetched = [];
    const files = {
      "a.md": "Eggs.",
      "src/b.md": "",
      "drafts/c.md": LANCE,
      "node_modules/x/d.md": "",
      "map.png": "",
      ".gitignore": "drafts",
    };
    const client = await serveWith(ROOT, files, throughClient(fetched));
    const names = () => [...new Set(fetched.map((path) => path.replace(/^[^/]*\/sam\/campaign/, "")))].sort();
    await client.open("a.md", "Eggs.");
    await client.diagnostics("a.md");
    expect(names()).toEqual(["", "/.gitignore"]);
    await client.check();
    expect(names()).toEqual(["", "/.gitignore", "/a.md", "/src", "/src/b.md"]);
  });

  test("a note's first findings are under its campaign's house rules", async () => {
    const config = '{ "findings": { "mismatch": "off" } }';
    const client = await serveWith(ROOT, { "keep/wardwright.json": config, "keep/in/a.md": DOOR }, throughClient());
    await client.open("keep/in/a.md", DOOR);
    await client.ask("hover", "keep/in/a.md", "Door");
    await client.diagnostics("keep/in/a.md");
    expect(client.pushedFor("keep/in/a.md").flat()).toEqual([]);
  });

  test("an export sees changes that nobody reported, and says what it can't follow", async () => {
    const files = { "a.md": "Old ![](maps/deep/m.png)", "b.md": "Zebra", "link.md": "Zebra", "maps/deep/m.png": "MAP" };
    const client = await serveWith(ROOT, files, throughClient());
    await client.check();
    client.write("a.md", "New ![](maps/deep/m.png)");
    client.write("more/c.md", "Horse");
    client.write("wardwright.json", '{ "ignore": ["b.md", "maps"] }');
    const { messages } = await client.exportTo("m.html");
    expect(client.read("m.html").match(/\b(?:Old|New|Zebra|Horse|TUFQ)\b/g)).toEqual(["New", "TUFQ", "Horse"]);
    expect(messages).toEqual(["link.md was left out: it is a link, and links are followed only on a disk."]);
  });
});

describe("after Check Campaign", () => {
  const WARD = `## Notes\n\nOld.\n\n${fence("spell Ward", "concealment: 2")}\n${fence("spell Other", "concealment: 1")}`;
  const LINKING = fence("trap Gate", "spell: [[Ward#Notes]] | detection power: 3");

  test.each([
    ["concealment: 2", "concealment: 5", "mismatch"],
    ["spell Ward", "spell Word", "unknown-spell"],
    ["spell Other", "spell Ward", "unknown-spell"],
    ["## Notes", "## Nuts", "unknown-spell"],
  ])("a closed note follows a change of %s to %s", async (from, to, code) => {
    const client = await serveWith("file:///c", { "Ward.md": WARD, "gate.md": LINKING });
    await client.open("Ward.md", WARD);
    expect(await client.check()).toMatchObject({ findings: 0 });
    await client.replace("Ward.md", from, to);
    expect(codes(await client.diagnostics("gate.md"))).toEqual([code]);
  });

  test("what notes share stays as it was while prose, or a block that nothing links to, changes", () => {
    const config = configOf();
    const campaign = new Campaign("/", config);
    const versionWith = (path, text) => (campaign.put(path, readNote(path, text, config)), campaign.sharedVersion);
    versionWith("/gate.md", LINKING);
    const before = versionWith("/Ward.md", WARD);
    expect(
      versionWith("/Ward.md", WARD.replace("Old.", "Longer now.").replace("concealment: 1", "concealment: 9")),
    ).toBe(before);
    expect(versionWith("/Ward.md", WARD + fence("character Ann", "pe: 3"))).not.toBe(before);
  });
});
