import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keptForGm } from "../../server/src/export/sharing/doubts";
import { applyEdits } from "../../server/src/text/span";
import { runs } from "../support/arbitrary";
import { campaignOf } from "../support/book";
import { folderWith, textIn, wardwright } from "../support/disk";

const RECORD = "wardwright.shared.json";
const svg = (words) => `<svg xmlns="http://www.w3.org/2000/svg"><text>${words}</text></svg>`;
const NOTES = {
  "hall.md": [
    "# Hall",
    "The butler did it.",
    "> [!read-aloud] When they enter\n> Dust lies on a long table.\n> A clock ticks.[^1]",
    "## Study",
    "**Read aloud:** Books line the walls.",
    "> [!handout] A letter\n> Come at dusk. ![[song#Chorus]]\n>\n> ![a map](map.svg) and [a link][far]",
    '<div class="description">\n<p>A fire burns.</p>\n</div>',
    "[^1]: It is slow.",
    "[far]: song.md",
  ].join("\n\n"),
  "song.md": "## Chorus\n\nRow, row.\n\n## Meaning\n\nIt is a code.",
  "town.md": "---\nplayers: true\ntitle: The town\n---\nIt has a well.\n\n- An inn\n- A mill\n",
  "map.svg": svg("North"),
};

const states = (campaign) => {
  const review = campaign.review();
  return review.pieces.map((piece) => review.stateOf(piece));
};

test("after any edits to shared notes, no word that was not shared is in the page's source", () => {
  const secret = fc.stringMatching(/^q[a-z]{7}z$/);
  const SHAPES = [
    (word) => word,
    (word) => ` ${word} `,
    (word) => `\n${word}\n`,
    (word) => `\n> ${word}\n`,
    (word) => `\n\n${word}\n\n`,
    (word) => ` ![${word}](map.svg "${word}") `,
    (word) => ` [here](${word}.md) `,
    (word) => ` <b class="${word}" id="${word}" style="font-family: ${word}">it</b> `,
    (word) => `\n\n> [!handout] ${word}\n> ${word}\n\n`,
    () => " ![[song]] ",
    () => "",
  ];
  const edit = fc.record({
    name: fc.constantFrom(...Object.keys(NOTES), "hall.md", "hall.md"),
    at: fc.nat(999),
    length: fc.constantFrom(0, 0, 0, 1, 5, 40),
    shape: fc.constantFrom(...SHAPES),
    word: secret,
  });
  const sourceOf = (html) => html + (html.match(/(?<=base64,)[^"]*/g) ?? []).map(atob).join("\n");
  const wordsIn = (text) => new Set(text.match(/\p{L}+/gu));
  let [kept, waited] = [0, 0];
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const campaign = campaignOf({ ...NOTES, "z.md": "> [!recite]\n> The end." });
      campaign.share();
      const shared = wordsIn(sourceOf(campaign.book("players").html));
      for (const { name, at, length, shape, word } of edits) {
        const text = campaign.read(name);
        const offset = Math.floor((at * text.length) / 999);
        campaign.write(name, text.slice(0, offset) + shape(word) + text.slice(offset + length));
      }
      const { html, verdict } = campaign.book("players");
      const withoutImages = (text) => sourceOf(text).replace(/base64,[^"]*/g, "");
      expect([...wordsIn(withoutImages(html))].filter((word) => !shared.has(word))).toEqual([]);
      if (verdict) waited++;
      else kept++;
    }),
    runs(300),
  );
  expect(Math.min(kept, waited)).toBeGreaterThan(10);
});

describe("a shared piece", () => {
  const shared = () => {
    const campaign = campaignOf(NOTES);
    campaign.share();
    return campaign;
  };

  test("stays shared when it moves, or when what is not printed changes", () => {
    const campaign = shared();
    const hall = campaign.read("hall.md");
    campaign.write("hall.md", "Gone.");
    campaign.write(
      "part 2/cellar.md",
      `\uFEFF${hall.replace("When they enter", "Later").replace("a map", "the way").replace("Dust", "%%old%%Dust").replaceAll("\n", "\r\n")}`,
    );
    expect(states(campaign)).toEqual(Array(5).fill("shared"));
  });

  test.each([
    ["hall.md", "long table", "short table", 0],
    ["hall.md", "It is slow", "It is a bomb", 0],
    ["hall.md", "A letter", "A forgery", 2],
    ["song.md", "Row, row", "Run, run", 2],
    ["map.svg", "North", "South", 2],
    ["town.md", "The town", "The trap", 4],
  ])("waits once %s has %j changed to %j, and export says so", (name, old, now, index) => {
    const campaign = shared();
    campaign.write(name, campaign.read(name).replace(old, now));
    expect(states(campaign)).toEqual(Array(5).fill("shared").with(index, "changed"));
    expect(campaign.book("players")).toMatchObject({
      verdict: "1 piece waits to be shared.",
      messages: [expect.stringContaining("has changed since you shared it")],
    });
    campaign.share();
    expect(JSON.parse(campaign.read(RECORD)).players).toHaveLength(5);
  });

  test("can be taken back", () => {
    const campaign = shared();
    campaign.share(({ kind }) => kind !== "note", "players", false);
    expect(campaign.book("players").words).toBe("The town It has a well. An inn A mill");
  });

  test("has a sheet of its own if it is a handout, under the config's title and no other", () => {
    const campaign = shared();
    expect(campaign.book("players").html).not.toMatch(/<header|folderword/);
    campaign.write("wardwright.json", '{ "title": "The Bell" }');
    const { html } = campaign.book("players");
    expect(html).toContain("<h1>The Bell</h1>");
    expect(html.match(/<div class="sheet">(?:<div class="handout">|<h1>The town)/g)).toHaveLength(2);
  });
});

describe("a doubt", () => {
  test.each([
    ["Horse. (He is lying.)", "(He is lying.)"],
    ["Horse. *(See chapter 8.)*", "*(See chapter 8.)*"],
    ["(If they ask about your\n> brother, he lies.) Horse.", "(If they ask about your brother, he lies.)"],
    [
      "Horse. If the players search the desk,\n> they find the key.",
      "If the players search the desk, they find the key.",
    ],
    ["*Horse. It takes DC 15 to open.*", "It takes DC 15 to open."],
    ["Horse.\n> **Secret door.** Behind the clock. It sticks.", "**Secret door.** Behind the clock. It sticks."],
    ["Horse.\n>\n> - [a lie]", "[a lie]"],
  ])("in %j is pointed out, and its fix keeps those words back", (text, words) => {
    const note = `> [!recite]\n> ${text}\n`;
    const [{ doubts }] = campaignOf({ "a.md": note }).review().pieces;
    expect(doubts).toMatchObject([{ words }]);
    const fixed = applyEdits(note, keptForGm(note, doubts[0].place));
    expect(campaignOf({ "a.md": fixed }).review().pieces).toMatchObject([
      { words: expect.stringMatching(/^Horse\.(?:\n-)?$/), doubts: [] },
    ]);
  });

  test.each([
    "A [door](https://example.com/a_(b)).",
    "[[Hall|A hall]] ![a (big) map](map.png)",
    "- [x] Done",
    "A **big** door.",
    "Horse. (GM: DC 15)",
  ])("is not raised by %j", (text) =>
    expect(campaignOf({ "a.md": `> [!recite]\n> ${text}` }).review().pieces).toMatchObject([{ doubts: [] }]),
  );
});

describe("the command", () => {
  const FILES = {
    "a.md":
      "# Hall\n\n> [!recite] Later\n> Dust.\n\n> [!handout] Map\n> North.\n\n> [!recite]\n> He smiles. (He is lying.)",
  };
  const exported = (folder, ...paths) => wardwright(folder, "export", ...paths, "--for", "players", "--out", "p.html");
  const printed = (folder, ...paths) => (
    exported(folder, ...paths),
    textIn(folder, "p.html").match(/Dust|North|lying/g)
  );

  test("prints what waits in full and records nothing, and export then refuses", () => {
    const folder = folderWith(FILES);
    expect(wardwright(folder, "share").stdout).toMatch(
      /^a.md:3: read-aloud box under “Hall”, waiting\n {2}\| Dust\.\n {2}Left out .*: Later\n[^]*\| Map\n {2}\| North\.[^]*Doubtful .*: \(He is lying\.\)/,
    );
    expect(exported(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("wardwright share --yes") });
    expect(fs.readdirSync(folder)).toEqual(["a.md"]);
  });

  test("skips a doubtful piece unless it is named by itself, takes one back, and exports one alone", () => {
    const folder = folderWith(FILES);
    expect(wardwright(folder, "share", "a.md", "--yes").stdout).toContain("a.md:9 is doubtful");
    expect(printed(folder)).toEqual(["Dust", "North"]);
    wardwright(folder, "share", "a.md:10", "--yes");
    wardwright(folder, "share", "a.md:3", "--no");
    expect(printed(folder)).toEqual(["North", "lying"]);
    expect(printed(folder, "a.md:6")).toEqual(["North"]);
    expect(exported(folder, "a.md:3").status).toBe(2);
    expect(wardwright(folder, "share", "a.md:1", "--yes").status).toBe(2);
    expect(JSON.parse(textIn(folder, RECORD)).players[0]).toMatchObject({
      kind: "handout",
      note: "a.md",
      under: "Hall",
      text: "Map\nNorth.",
    });
  });

  test("a piece that has moved stays shared when the one in its old place is", () => {
    const folder = folderWith({ "a.md": "> [!recite]\n> Dust." });
    wardwright(folder, "share", "--yes");
    fs.renameSync(path.join(folder, "a.md"), path.join(folder, "b.md"));
    fs.writeFileSync(path.join(folder, "a.md"), "> [!recite]\n> North.");
    wardwright(folder, "share", "a.md", "--yes");
    expect(printed(folder)).toEqual(["North", "Dust"]);
  });

  test("keeps the record at the top of the campaign, from whatever folder it is run", () => {
    const folder = folderWith({ "wardwright.json": "{}", "rooms/a.md": FILES["a.md"] });
    wardwright(path.join(folder, "rooms"), "share", "--yes");
    expect(printed(folder)).toEqual(["Dust", "North"]);
  });

  test.each(["", "<<<<<<< ours\n{}", "[]", "null", '{ "version": 2 }', '{ "version": 1, "players": [{}] }'])(
    "a record that reads %j shares nothing, and is left as it is",
    (text) => {
      const folder = folderWith({ ...FILES, [RECORD]: text });
      for (const run of [wardwright(folder, "share", "--yes"), exported(folder)])
        expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(`${RECORD} can't be read`) });
      expect([textIn(folder, RECORD), fs.readdirSync(folder).length]).toEqual([text, 2]);
    },
  );
});

test("export refuses a line that has no piece, as share does", () => {
  const folder = folderWith({ "c.md": "> [!handout]\n> Come.\n" });
  wardwright(folder, "share", "--yes");
  const { stderr } = wardwright(folder, "export", "c.md:1", "c.md:99", "--for", "players", "--out", "a.html");
  expect(stderr).toContain("There is nothing to share at c.md:99.");
});
