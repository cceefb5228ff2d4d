import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { captionIn } from "../../server/src/analysis/party/rosters";
import { runs } from "../support/arbitrary";
import { book, campaignOf } from "../support/book";
import { folderWith, textIn, wardwright } from "../support/disk";
import { analyse, character, fence, prefixed, ticksFor } from "../support/notes";

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0");

describe("the readers' edition", () => {
  test.each([
    { "Party.md": "| Name | PE |\n|-|-|\n| Zebra | 6 |\n\nZebra's player is away." },
    { "b.md": "# Start\n\nHorse.\n\n## The party\n\n| Name | PE |\n|-|-|\n| Zebra | 6 |\n\nZebra snores.\n\n## End" },
    { "b.md": "Horse.\n\n> [!info] The party\n> | Name | PE |\n> |-|-|\n> | Zebra | 6 |" },
    { "b.md": `Horse.\n\n${character`name: Zebra | pe: 6`}` },
    { "Party.md": "| Name | PE |\n|-|-|\n| [[Zebra]] | 6 |", "Zebra.md": "Born in a barn." },
    { "Zebra.md": `Born in a barn.\n\n${character`name: Zebra | pe: 6`}` },
  ])("has cards and a run sheet, and nothing of the party in %j", (party) => {
    const files = { "a.md": DOOR, ...party };
    expect(book(files).words).toMatch(/Zebra.*short by/);
    const { html, words } = book(files, "readers");
    expect(html).not.toMatch(/zebra|the party|barn|This module has/i);
    expect(words).toMatch(/Notice it waiting 25.*Run sheet.*Door/);
    expect(words.includes("Horse")).toBe("b.md" in party);
  });

  const row = (tag, cells) =>
    `<tr>${cells.map((cell) => `<${tag} align="left"><b>${cell}</b></${tag}>`).join("")}</tr>`;
  const HTML_TABLE = `<table>\n${row("th", ["Name", "Level"])}\n${row("td", ["Zebra", "3"])}\n</table>`;
  const TABLE = "| Name | Level | Perception |\n|-|-|-|\n| Zebra | 3 | +2 |";
  test.each([
    `## Our heroes\n\n${TABLE}\n\nZebra snores.`,
    `## The Heroes\n\n${TABLE}`,
    `<h2>The Party</h2>\n${HTML_TABLE}\n<p>Zebra snores.</p>`,
    "<h2>The Party</h2>\n<ul><li>Zebra</li></ul>",
    `## Party levels\n\n${HTML_TABLE}`,
    "## Heroes\n\n| Name | Perception |\n|-|-|\n| Zebra | +2 |",
    "| Character | Player | XP | Location |\n|-|-|-|-|\n| Zebra | Sam | 300 | Inn |",
    "| PC | Played by | Build |\n|-|-|-|\n| Zebra | Sam | Bard |",
    "> | **PC** | Class |\n> |-|-|\n> | Zebra | Bard |",
  ])("leaves out a party that is written as %j", (party) => {
    const { html, words, messages } = book({ "a.md": `Horse.\n\n${party}\n\n<h2>Gate</h2>\n\nMule.` }, "readers");
    expect(html).not.toMatch(/zebra/i);
    expect(words).toMatch(/Horse\..*Gate Mule\./);
    expect(messages).toEqual([expect.stringMatching(/^a.md:[35]: (?:your party|this passage) was left out/)]);
  });

  test.each([TABLE, HTML_TABLE])("asks about %j, unless it is headed as strangers", (table) => {
    const under = (heading) => book({ "a.md": `## ${heading}\n\n${table}` }, "readers");
    expect(under("Inn").messages).toEqual([
      expect.stringMatching(/^a.md:3: this passage was printed.*may be your party/),
    ]);
    expect(under("NPCs")).toMatchObject({ messages: [], words: expect.stringContaining("Zebra") });
  });

  test("keeps the figures that rest on the party's level, which is no secret", () => {
    const files = {
      "a.md": fence("hazard Vent", "level: 3 | complexity: simple | stealth: DC 20"),
      "b.md": character`name: Ann | level: 2 | perception: +9 (expert)`,
    };
    expect(book(files).words).toContain("XP 12");
    expect(book(files, "readers").words).toContain("XP 12");
    expect(book(files, "readers").html).not.toMatch(/Ann|expert/);
  });

  test("a note may end on a heading's tag, in a fence that is never closed", () =>
    expect(book({ "a.md": "```ad-note\nThe party sees <h2>Horse" }, "readers").words).toContain("Horse"));

  test("keeps the pregenerated characters that nobody at the table plays", () =>
    expect(book({ "a.md": "## Pregenerated characters\n\nOdo, a monk." }, "readers").words).toContain("Odo"));

  test("says so if it finds no party", () => {
    const said = (text, edition) =>
      wardwright(folderWith({ "a.md": text }), "export", "--for", edition, "--out", "m.html").stdout;
    expect(said("Horse.\n\n## That lot\n\nZebra", "readers")).toContain("No party was found to leave out.");
    expect(said("Horse.\n\n## The party\n\nZebra", "readers")).not.toContain("No party");
    expect(said("Horse.", "gm")).not.toContain("No party");
  });

  test("keeps a chapter about a feast", () =>
    expect(book({ "a.md": "# The Party\n\nWine flows." }, "readers").words).toBe("The Party Wine flows."));
});

test("the party is left out of any box or list, and the text round it is kept", () => {
  const pick = (values) => fc.constantFrom(...values);
  const SURROUNDS = [
    (text) => prefixed(`[!note] Keep track\n${text}`, "> "),
    (text) => prefixed(text, "> "),
    (text) => prefixed(`HORSE\n\n${text}`, "- ", "  "),
    (text) => `<div class="wide">\n\n${text}\n\n</div>`,
    (text) => `<details><summary>More</summary>\n\n${text}\n\n</details>`,
    (text) => `{{note\n${text}\n}}`,
    (text) => `${ticksFor(text)}ad-note\ntitle: Keep track\n${text}\n${ticksFor(text)}`,
  ];
  const SHEETS = "| Name | Level |\n|-|-|\n| Zebra | 3 |";
  const PARTIES = [
    "| Character | Player |\n|-|-|\n| Zebra | Sam |\n| - | - |\n| Zebra | Jo |",
    "Character | Player\n--|--\nZebra | Sam\nZebra",
    "<table>\n<tr><th>Name</th><th>Player</th></tr>\n<tr><td>Zebra</td><td>Sam</td></tr>\n</table>",
    "<table><caption>Our heroes</caption><tr><td>Zebra</td></tr></table>",
    `**The party**\n\n${SHEETS}`,
    `Heroes:\n${SHEETS}`,
    `### The heroes\n\n${SHEETS}\n\n### HORSE`,
    "### The party\n\n- Zebra\n\n> ### Zebra\n\nZebra\n\n### HORSE",
    "{{wide\n### The party\n}}\n\nZebra\n\n{{wide\n### HORSE\n}}",
    "{{note\n##### The party\nZebra\n}}",
    "> ## The party\n> Zebra",
    "> [!info] The party\n> - Zebra",
    `> [!info] Heroes\n${prefixed(SHEETS, "> ")}`,
    "```ad-info\ncollapse: open\ntitle: Our heroes\nZebra\n```",
    "<details>\n<summary><b>The party</b></summary>\n\nZebra\n\n</details>",
    "> [!info] Scores\n> **The party**\n>\n> | Name | PE |\n> |-|-|\n> | Zebra | 6 |",
    character`name: Zebra | pe: 6`.trim(),
  ];
  const layer = fc.tuple(pick(SURROUNDS), pick(["", "HORSE\n\n"]), pick(["", "\n\nHORSE"]));
  fc.assert(
    fc.property(pick(PARTIES), fc.array(layer, { maxLength: 3 }), pick(["\n", "\r\n"]), (party, layers, lineEnd) => {
      const boxed = layers.reduce((text, [wrap, before, after]) => wrap(before + text + after), party);
      let count = 0;
      const text = `HORSE\n\n${boxed}\n\nHORSE\n`.replaceAll("HORSE", () => `horse${count++}x`);
      const { body, messages } = book({ "a.md": text.replaceAll("\n", lineEnd) }, "readers");
      expect(body.match(/.*(?:zebra|\[!|\{\{|\}\}|```|<pre).*/gi), text).toBeNull();
      expect(new Set(body.match(/horse\d+x/g)).size, text).toBe(count);
      expect(messages, text).toEqual([expect.stringMatching(/(?:your party|this passage) was left out/)]);
    }),
    runs(300),
  );
});

describe("a party that is written as a list", () => {
  const read = (files) => book({ "a.md": "Horse.\n\nZebra owes Okapi a drink.", ...files }, "readers").words;

  test.each([
    { "z.md": "## My Table\n\nZebra (Sam) :: Heals.\nOkapi (Jo) :: Steals." },
    { "z.md": "> [!info] The party\n> - **Zebra**, a level 3 bard\n> - [[Okapi]] - 3rd-level monk" },
    { "Party.md": "# The Party\n\n1. Sir Zebra Stripe: played by Sam\n2. Okapi (elf, player: Jo)" },
    { "z.md": "## Investigators\n\n**Zebra Stripe**, played by Sam. A cook.\n\n**Okapi**, played by Jo." },
    { "z.md": "## Our group\r\n\r\n* Zebra\u00A0(Sam)\r\n* Okapi (Jo)\r\n" },
  ])("is known by name elsewhere, from %j", (files) => expect(read(files)).toBe("a Horse."));

  test.each([
    { "z.md": "## The party\n\n- Zebra: 3 hides\n- Okapi: 2 hides" },
    { "z.md": "# The Party\n\n- Zebra (Duchess)\n- Okapi (Butler)" },
    { "z.md": "## Pregens\n\n- Zebra (Bard)\n- Okapi (Monk)" },
    { "Party.md": "## Their enemies\n\n- Zebra, level 5\n- Okapi, level 6" },
  ])("is not %j", (files) => expect(read(files)).toContain("Zebra owes Okapi"));
});

describe("once a roster names the party", () => {
  const ROSTER = "| Character | Player |\n|-|-|\n| Sir Zebra Stripe | Sam |\n| [[Okapi]] | Jo |";
  const read = (text) => book({ "a.md": `Horse.\n\n${text}\n\n## Gate\n\nMule.`, "z.md": ROSTER }, "readers");

  test.each([
    "Marching order: Zebra, then Okapi.",
    "ZEBRA and OKAPI owe 50 gp.",
    "- **Zebra**: owes the temple.\n  And the inn.\n- Okapi: cannot swim.",
    "> [!info] Passives\n> Zebra 15 · Okapi 12",
    "```ad-note\ntitle: Bar tab\nZebra 14 sp. Sam will pay.\n```",
    "### Watches\n\n1. Zebra\n2. Okapi",
    "| Init | Name |\n|-|-|\n| 9 | [[NPCs#Okapi\\|Okapi]] |\n| 8 | Wolf |\n| 7 | Zebra |",
    "<table>\n<tr><th></th><th>Zebra</th><th>Okapi</th></tr>\n<tr><td>Gold</td><td>4</td><td>6</td></tr>\n</table>",
    "## The PCs\n\n### One\nA clerk.\n\n### Two\nA priest.",
    "## Okapi\n\nBorn in a barn.",
  ])("%j is left out", (text) => {
    const { words, messages } = read(text);
    expect(words).toBe("a Horse. Gate Mule.");
    expect(messages[0]).toMatch(/^a.md:[3-5]: (?:your party|this passage) was left out/);
  });

  test("a list keeps its other items, and a footnote leaves no mark", () =>
    expect(read("- Rope[^1]\n- Zebra's map\n- Oil\n- Okapi's key\n\n[^1]: Sam lent it to Jo.").words).toBe(
      "a Horse. Rope Oil Gate Mule.",
    ));

  test.each([
    "Okapi graze here.",
    "> [!read-aloud]\n> Zebra and Okapi wake.",
    "| d4 | Rumour |\n|-|-|\n| 1 | Zebra lies |\n| 2 | Okapi too |\n| 3 | Rain |\n| 4 | Fog |\n| 5 | Snow |",
    fence("trap Okapi's pit", "dormant: 7 | manifest: 0 | trigger: Zebra or Okapi steps on it"),
  ])("%j is printed, and the writer is told", (text) => {
    const { words, messages } = read(text);
    expect(words).toContain("Okapi");
    expect(messages).toContainEqual(
      expect.stringMatching(/^a.md:[3-6]: (?:“Okapi” was printed|this passage was printed.*“Okapi”)/),
    );
  });

  test("a numbered list keeps the numbers of its other items", () =>
    expect(read("1. Open it.\n2. Zebra and Okapi pay.\n3. Ring.").body).toMatch(/<ol start="3">\s*<li>Ring/));

  test.each([
    { "Zebra and Okapi go to town.md": "Rain." },
    { "sam-and-jo/b.md": "Rain." },
    { "b.md": "---\ntitle: Zebra and Okapi go to town\n---\nRain." },
    { "b.md": "---\nowners: [Zebra, Okapi]\n---\nRain on `=this.owners`." },
    { "b.md": "---\nowners: [Zebra, Okapi]\n---\nRain on {{ owners }}." },
  ])("the names in %j are left out until the writer answers", (files) => {
    const campaign = campaignOf({ "a.md": "Horse.", "z.md": ROSTER, ...files });
    expect(campaign.book("readers").html).not.toMatch(/Zebra|Okapi|Sam|Rain/);
    campaign.share(({ doubts }) => doubts.length === 0, "readers");
    expect(campaign.book("readers").words).toContain("Rain");
  });

  test("a file's name is asked about only where it would be printed", () => {
    const asked = (text) =>
      campaignOf({ "Okapi's revenge.md": text, "z.md": ROSTER }).review("readers").pieces[0].words;
    expect(asked("Rain.")).toBe("Okapi's revenge");
    expect(asked("# Revenge\n\nRain.")).toMatch(/^\| Character/);
  });

  test("a box that the campaign calls read-aloud keeps its text too", () => {
    const files = { "a.md": "> [!boxed]\n> Zebra and Okapi wake.", "wardwright.json": '{ "readAloud": ["boxed"] }' };
    expect(book({ ...files, "z.md": ROSTER }, "readers").words).toContain("Zebra and Okapi wake.");
  });

  test("one whom a roster keeps out of the party keeps their own note", () => {
    const roster = "## The party\n\n| Name | PE | Party |\n|-|-|-|\n| Zebra | 6 | yes |\n| Okapi | 4 | no |";
    expect(book({ "Okapi.md": "A ferryman.", "z.md": roster }, "readers").words).toContain("A ferryman.");
  });

  test("a story's cast is no such roster", () => {
    const cast = "## Characters\n\n| Name | Class |\n|-|-|\n| Zebra | Bard |\n| Okapi | Monk |";
    expect(book({ "a.md": "Zebra hates Okapi.", "z.md": cast }, "readers").words).toContain("Zebra hates Okapi.");
  });

  test("the roster counts though its note is not exported", () => {
    const folder = folderWith({ "Rooms/a.md": "Horse.\n\nZebra 3, Okapi 4.", "Us/z.md": ROSTER });
    expect(wardwright(folder, "export", "Rooms", "--for", "readers", "--out", "m.html").stderr).toContain("a.md:3");
    expect(textIn(folder, "m.html")).not.toContain("Zebra");
  });
});

describe("what is certain is left out with no question", () => {
  test.each([
    { "PCs/Grusk.md": "Zebra." },
    { "2. The Party/Loot.md": `Zebra.\n\n${fence("trap Zebra", "dormant: 7 | manifest: 0")}` },
    { "Town/Players/Sam.md": "Zebra." },
    { "b.md": "---\nprivate: true\n---\nZebra." },
    { "b.md": '---\nPublish: "false"\n---\nZebra.' },
    { "b.md": "> [!Private]- Zebra\n> Zebra." },
    { "b.md": "```ad-private\nZebra.\n```" },
    { "b.md": '<p class="private">Zebra.</p>' },
    { "b.md": '<span class="private">Zebra.</span>' },
  ])("%j", (files) => {
    const campaign = campaignOf({ "a.md": "Horse. ![[b]] ![[Grusk]]", ...files });
    expect(campaign.book("gm").words).toContain("Zebra");
    expect(campaign.book("readers").words).toBe("a Horse.");
    expect(campaign.review("readers").pieces).toEqual([]);
  });

  test.each(["Player handouts", "Pregens", "The search party"])("a folder called %j is not", (folder) =>
    expect(book({ [`${folder}/a.md`]: "Horse." }, "readers").words).toContain("Horse."),
  );
});

describe("a passage that may only share a word with a name", () => {
  const PARTY = `${character`name: Ash | pe: 6`}\n${character`name: Raven | pe: 4`}`;
  const NOTE =
    "The path runs through Ash Hollow to the Raven Gate.\n\nAsh owes Raven a drink.\n\n## Raven\n\nA big bird.";
  const start = () => campaignOf({ "a.md": NOTE, "Party.md": PARTY });

  test("is put to the writer, and meanwhile only the likely ones are left out", () => {
    const campaign = start();
    expect(campaign.review("readers").pieces.map(({ lines }) => lines[0] + 1)).toEqual([1, 3, 5]);
    expect(campaign.book("readers")).toMatchObject({
      words: "a The path runs through Ash Hollow to the Raven Gate.",
      verdict: expect.stringContaining("3 passages wait for you"),
    });
  });

  test("keeps its answer when it moves, and is asked again when it changes", () => {
    const campaign = start();
    campaign.share(({ words }) => !words.includes("drink"), "readers");
    campaign.share(({ words }) => words.includes("drink"), "readers", false);
    campaign.write("a.md", `Rain.\r\n\r\n${NOTE.replaceAll("\n", "\r\n")}`);
    expect(campaign.book("readers")).toMatchObject({
      words: "a Rain. The path runs through Ash Hollow to the Raven Gate. Raven A big bird.",
      messages: [expect.stringMatching(/^Party.md:1: your party/)],
    });
    campaign.write("a.md", `${NOTE} Sam plays her.`);
    expect(campaign.book("readers").words).not.toMatch(/bird|Sam/);
  });

  test("is answered from the command, where --yes passes over a roster", () => {
    const folder = folderWith({ "a.md": NOTE, "Party.md": PARTY, "z.md": "| PC | Player |\n|-|-|\n| Zebra | Sam |" });
    expect(wardwright(folder, "share", "--for", "readers").stdout).toMatch(/a.md:3: passage, waiting\n {2}\| Ash owes/);
    wardwright(folder, "share", "--for", "readers", "--no", "a.md:3");
    expect(wardwright(folder, "share", "--for", "readers", "--yes").stdout).toContain("z.md:1 is doubtful");
    wardwright(folder, "export", "--for", "readers", "--out", "m.html");
    expect(textIn(folder, "m.html").match(/Hollow|drink|bird|Zebra/g)).toEqual(["Hollow", "bird"]);
  });
});

test.each([
  [80, true],
  [81, false],
])("a line of %i characters that names the party is a caption: %s", (length, isCaption) => {
  const { document } = analyse("The party".padEnd(length, "."));
  expect(captionIn(document.leaves.at(0), document) !== undefined).toBe(isCaption);
});
