import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../support/arbitrary";
import { book } from "../support/book";
import { folderWith, textIn, wardwright } from "../support/disk";
import { fence, prefixed, ticksFor } from "../support/notes";

const forPlayers = (files) => book(files, "players");
const WHOLE = "---\nplayers: true\n---\n";

const BOXES = [
  (text) => prefixed(`[!read-aloud]\n${text}`, "> "),
  (text) => prefixed(`[!RECITE]+\n${text}`, "> "),
  (text) => prefixed(`[!quote] **Read Aloud** if zebra\n${text}`, "> "),
  (text) => prefixed(`[!handout]\n${text}`, ">"),
  (text) => `<div class="description">\n\n${text}\n\n</div>`,
  (text) => `<div class='wide descriptive'>\n\n${text}\n\n</div>`,
  (text) => `{{descriptive,wide\n${text}\n}}`,
  (text) => `${ticksFor(text)}ad-read-aloud\n${text}\n${ticksFor(text)}`,
];
const SECRETS = [
  (text) => prefixed(`[!gm] zebra\n${text}`, "> "),
  (text) => prefixed(`[!GM-only]-\n${text}`, "> "),
  (text) => prefixed(`[!secret]\n${text}`, "> "),
  (text) => prefixed(`[!note] GM Notes\n${text}`, "> "),
  (text) => `<section class="secret">\n\n${text}\n\n</section>`,
  (text) => `<details><summary><b>For the DM</b></summary>\n\n${text}\n\n</details>`,
  (text) => `{{secret\n${text}\n}}`,
  (text) => `${ticksFor(text)}ad-gm\n${text}\n${ticksFor(text)}`,
];
const SURROUNDS = [
  (text) => prefixed(`[!note] zebra\nzebra\n\n${text}`, "> "),
  (text) => prefixed(`zebra\n\n${text}`, "- ", "  "),
  (text) => `<div class="zebra">\n\n${text}\n\n</div>`,
  (text) => `${ticksFor(text)}ad-note\ntitle: zebra\nzebra\n\n${text}\n${ticksFor(text)}`,
];
const GM_TEXT = [
  "zebra[^z] ![zebra](zebra.png)\n\n[^z]: zebra",
  "![[zebra.png]] ![[zebra note]]",
  "###### zebra",
  "| zebra |\n|-|\n| zebra |",
  "[far]: zebra.png",
];
const CARDS = [fence("trap zebra", "dormant: 7 | manifest: 0").trim(), "```statblock\nname: zebra\n```"];

test("no word, name or image from outside the players' text reaches their edition, and none of theirs is lost", () => {
  const pick = (values) => fc.constantFrom(...values);
  const joined = (piece, maxLength = 3) => fc.array(piece, { minLength: 1, maxLength }).map((all) => all.join("\n\n"));
  const wrapped = (wrappers, inner) => fc.tuple(pick(wrappers), inner).map(([wrap, text]) => wrap(text));
  const theirs = pick([
    "HORSE",
    "HORSE[^z] [[zebra note|a link]] [b](zebra%20note.md#zebra) ![c][far]",
    "HORSE ![[zebra note]] ![[zebra note#zebra]] ![[zebra note#^zebra]]",
    "HORSE %%zebra%% <!-- zebra --> <span hidden>zebra</span> <span class='secret'>zebra</span>",
    "- HORSE\n- more",
    "HORSE (GM: zebra (zebra) ![](zebra.png)) HORSE",
    "<table><tr><th>HORSE</th><th>GM notes</th></tr>\n<tr><td>HORSE</td><td>zebra</td></tr></table>",
    ...[
      "==GM only: zebra==",
      "{DM: zebra} zebra",
      "/* private, zebra */",
      "<-- GM: zebra",
      "⚠️ DM — zebra — zebra",
      "[[zebra|GM only - zebra]]",
      "~~not on their copy: zebra~~",
      "**If zebra (do not read aloud):** zebra",
      "🔒 *Just for me: zebra*",
      "*For me: zebra*",
      "||zebra||",
    ].map((aside) => `HORSE. ${aside}\nzebra`),
    "HORSE\n\n--- GM ONLY ---\n\nzebra\n\nzebra\n\n--- end of GM only ---\n\nHORSE",
    "HORSE\n\n:::gm\nzebra\n\nzebra\n:::\n\nHORSE",
    "HORSE\n\n~~~gm\nzebra\n~~~",
    '<p>HORSE</p>\n<p data-visibility="gm">zebra</p>\n<p><sub>Not for the players: zebra</sub></p>\n<p>HORSE</p>',
    "| HORSE | more |\n|-|-|\n| HORSE | GM: zebra |\n| HORSE | HORSE |",
    "HORSE [DM note: zebra\nzebra]",
    "HORSE **GM note:** zebra\n![[zebra.png]]",
    "HORSE\n\n*DM tip:* zebra\nzebra",
    "| HORSE | True? |\n|-|-|\n| HORSE | zebra |",
    "| HORSE | GM notes | more |\n|-|-|-|\n| HORSE | zebra ![](zebra.png) | HORSE |",
  ]);
  const hidden = joined(fc.oneof(pick(GM_TEXT), wrapped(BOXES, fc.constant("zebra"))));
  const secret = fc.oneof(wrapped(SECRETS, hidden), pick(CARDS));
  const section = hidden.map((text) => `## GM Notes\n\n${text}\n\n## More`);
  const box = wrapped(
    BOXES,
    fc.tuple(theirs, joined(fc.oneof(theirs, secret, section))).map((parts) => parts.join("\n\n")),
  );
  const placed = fc.oneof(box, wrapped(SURROUNDS, box));
  const gmNote = joined(fc.oneof(pick(GM_TEXT), placed, secret, section), 5).map(
    (text) => `---\ntitle: zebra\n---\n# zebra\n\n${text}\n\nzebra\n`,
  );
  const theirNote = joined(fc.oneof(theirs, box, secret, section), 5).map((text) => `${WHOLE}HORSE\n\n${text}\n`);
  fc.assert(
    fc.property(gmNote, theirNote, pick(["\n", "\r\n"]), (gm, whole, lineEnd) => {
      let count = 0;
      const numbered = (text) => text.replaceAll("HORSE", () => `horse${count++}x`).replaceAll("\n", lineEnd);
      const { html } = forPlayers({
        "wardwright.json": '{ "title": "zebra" }',
        "zebra part/zebra room.md": numbered(gm),
        "zebra part/Letter.md": numbered(whole),
        "zebra note.md": "# zebra\n\nzebra ^zebra\n",
        "zebra.png": "ZEBRA",
      });
      expect(html.match(/.*(?:zebra|folderword|base64|ww-card code|note-3|\[!|\{\{|\}\}|<pre).*/gi)).toBeNull();
      expect(new Set(html.match(/horse\d+x/g)).size, `${gm}\n${whole}`).toBe(count);
    }),
    runs(150),
  );
});

describe("what is for the players", () => {
  test.each([
    "> [!read-aloud]\n> Horse.\nZebra runs on.",
    "> [!read-aloud]\n> Horse.\n> [!gm] Zebra\n> Zebra",
    "> [!read-aloud]\n> Horse.\n>\n> [!note] Zebra\n> Zebra",
    "> [!read-aloud]\n> Horse.\n> > [!GM only]\n> Zebra runs on.",
    "> [!quote] Read this aloud:\n> Horse.\n> > [!tip] DM Tip\n> > Zebra",
    "> [!read-aloud]\n> Horse. (GM: zebra) **GM note:** Zebra.",
    "> [!handout] Horse.\n> | | GM notes |\n> |-|-|\n> | | Zebra |",
    '<div class="description">\n<p><strong>GM Note:</strong> Zebra</p>\n<p>Horse.</p>\n</div>',
    "> [!recite]\n> Horse.\n>\n> Twist (GM only): zebra",
    ...["Spoilers", "Not for players", "Secret: for the GM", "Keep this from the players", "Don’t read aloud"].map(
      (title) => `> [!recite]\n> Horse.\n> > [!warning] ${title}\n> > Zebra`,
    ),
    '> [!recite]\n> Horse. <img src="zebra.png" title="GM map">',
    "> [!recite]\n> Horse. *(GM: zebra)*",
    "> [!recite]\n> Horse.\n>\n> (If Zebra is dead, skip this.)",
    "> [!recite]\n> Horse. [Keeper: zebra]",
    `${WHOLE}Horse.\n\n<div class="keeper">Zebra</div>\n\n> [!note] Warden only\n> Zebra`,
    `${WHOLE}Horse.\n\n## Spoilers - keep out\n\nZebra`,
    "> [!recite]\n> -\n>   - GM: zebra\n>   - zebra\n> - Horse.",
    "> [!recite]\n> Horse.\n> - GM: zebra\n>   - zebra\n> - zebra",
    "> [!recite]\n> *(If they knock, zebra.)* Horse.",
    "{{descriptive\nHorse.\n\n**If the party asks, politely:** zebra\nzebra\n}}",
    '<div class="description">\n<p>Horse.</p>\n<p><strong>When pressed</strong>: zebra</p>\n</div>',
    "> [!recite]\n> Horse.\n>\n> Should anyone look up: zebra",
    "> [!recite]\n> > [!tip] Zebra\n> > Zebra\n>\n> Horse.",
    "{{descriptive\n> [!warning]\n> Zebra\n\nHorse.\n}}",
    "````ad-read-aloud\nHorse.\n\n```ad-info\nZebra\n```\n````",
    ...["Truth", "T/F", "**True or false?**"].map(
      (header) => `> [!handout] Horse.\n> | | ${header} |\n> |-|-|\n> | | Zebra |`,
    ),
    ...["on their map", "in their version", "on their own copies", "on their printout"].map(
      (place) => `> [!recite]\n> Horse. (Not ${place}: zebra)`,
    ),
    "> [!recite]\n> Horse. (Keep this to yourself: zebra)",
    "> [!recite]\n> | Horse. (GM: zebra) |\n> |-|",
    "> [!handout] Horse.\n> | ==DM only: zebra== |\n> |-|",
    "> [!handout] Horse.\n> | | Secret (GM) |\n> |-|-|\n> | | Zebra |",
    "> [!recite]\n> @UUID[Actor.zebra]{Horse}.",
    "> [!recite]\n> Horse. (DM: a (zebra) zebra)",
    "> [!recite]\n> Horse. [GM: zebra\n> zebra]\n\nZebra",
    "## The party\n\n> [!recite]\n> Horse.",
    "- > [!read-aloud]\n  > Horse.\n- > Zebra",
    "> [!read-aloud]\n> Horse.\n>\n> **GM note:** Zebra\n> zebra.",
    "> [!read-aloud]\n> Horse.\n\n> [!description]\n> Zebra\n\n> [!note] Do not read aloud\n> Zebra",
    "> [!read-aloud]\n> Horse.\n\n> [!read-aloud|gm]\n> Zebra\n\n> [!gm] Read aloud\n> Zebra",
    "> [!read-aloud]\n> Horse.\n\n```\n> [!read-aloud]\n> Zebra\n<div class=descriptive>Zebra</div>\n```",
    "\uFEFF>\u00A0[!Read-Aloud]\r> Horse.\r\rZebra",
    "````ad-note\n> [!recite]\n> Horse.\n\n```\n> [!recite]\n> Zebra\n```\n````",
    "> [!boxed-text]\n> Horse.\n\n````\n```ad-note\n> [!recite]\n> Zebra\n```\n````",
    "Zebra <div class=“read-aloud”>Horse.</div> Zebra",
    "Zebra\n\n{{descriptive Horse. {{secret Zebra}}}}",
    "## Secrets\n\n> [!read-aloud]\n> Zebra\n\n## Zebra\n\n> [!read-aloud]\n> ### Secrets\n> Zebra\n\n> [!recite]\n> Horse.",
    "### Zebra pit trap\n\n> [!read-aloud]\n> Horse.\n\nMake a DC 13 Dexterity saving throw or take 7 (2d6) damage.",
    `${WHOLE}Horse.\n\nSecrets\n---\n\nZebra\n\n\`\`\`\n# Zebra\n\`\`\`\n\n> # Zebra\n\n<div>\n\n# Zebra\n\n</div>\n\nZebra`,
    `${WHOLE}Horse.\n\n<h2>GM’s notes</h2>\n\nZebra\n\n### Zebra`,
    `${WHOLE}Horse.\n\n=== GM only below ===\n\nZebra\n\n# Zebra\n\nZebra`,
    `${WHOLE}Horse.\n\n## The cellar (GM)\n\nZebra`,
    `${WHOLE}Horse.\n\n**GM Notes**\n\nZebra\n\nZebra`,
    `${WHOLE}Horse.\n\n### Trap: Zebra\n- Dormant: 7\n- Manifest: 0\n`,
  ])("%j", (text) => {
    const { html, words } = forPlayers({ "a.md": text });
    expect(html).not.toMatch(/zebra|dormant/i);
    expect(words.replace(/^a /, "")).toBe("Horse.");
  });

  test.each(["players: 4", "players: false", "about:\n  players: true", "players: true\nplayers: false"])(
    "front matter with %j is not",
    (setting) => expect(() => forPlayers({ "a.md": `---\n${setting}\n---\nZebra` })).toThrow(/nothing is marked/),
  );

  test.each([
    "He whispers a secret: run.",
    "The sign says: do not read the book.",
    "Private, fetch the map!",
    "The referee, a dwarf, waves.",
    "KEEP OUT",
    "When they see you they shout: halt!",
    "When they turn, one shouts: halt!",
    "It is dark. (If you have a lamp, it gutters.)",
    "The keeper says: come in.",
    "Do this for me: go north.",
    "The guards (if they are guards) snore.",
    "When they see you, they run. One shouts: halt!",
    "The children are not in their beds: the window is open.",
    "The guards (not on their feet) snore.",
  ])("%j is no mark", (text) =>
    expect(forPlayers({ "a.md": `> [!recite]\n> ${text}` })).toMatchObject({ words: text, messages: [] }),
  );

  test("a handout keeps its conditions and its tips, and a read-aloud box its quotations", () => {
    const handout = "> [!handout] Letter\n> (If they ask, say nothing.)\n> > [!tip] Burn this\n> > Soon.";
    const box = "> [!recite]\n> > [!quote] The sign\n> > Keep left.";
    expect(forPlayers({ "a.md": `${handout}\n\n${box}` })).toMatchObject({
      words: "Letter (If they ask, say nothing.) Burn this Soon. The sign Keep left.",
      messages: [],
    });
  });

  test("a line that only speaks of the GM is printed, and the writer is told", () =>
    expect(forPlayers({ "a.md": `${WHOLE}Ask your GM, or roll (GM’s choice).` })).toMatchObject({
      words: "a Ask your GM, or roll (GM’s choice).",
      messages: [expect.stringMatching(/^a.md:4: this line speaks of the GM/)],
    }));

  test("the campaign may name more boxes", () => {
    const text = '> [!boxed]\n> One.\n\n<div class="boxed">Two.</div>\n\n> [!note] Tell them\n> Three.';
    const config = '{ "readAloud": ["Boxed", "tell them"] }';
    expect(forPlayers({ "a.md": text, "wardwright.json": config }).words).toBe("One. Two. Tell them Three.");
  });

  test("an embed brings only what is theirs, and their own images and footnotes stay", () => {
    const { words, html, messages } = forPlayers({
      "a.md": `${WHOLE}# Letter\n\n![[b#Hall]]\n\n![[b#Crypt]]\n\n![[seal.png]] Signed.[^1]\n\n[^1]: In haste.`,
      "b.md": "## Hall\n\nZebra\n\n> [!recite]\n> Dust.\n\n## Crypt\n\nZebra",
      "art/seal.png": "SEAL",
    });
    expect(words).toMatch(/^Letter Dust\. Signed\. \[1\] In haste\. \S+ Dust\.$/);
    expect(html).toContain(btoa("SEAL"));
    expect(messages).toEqual(["a.md:8: the embed of “b#Crypt” was left out: it has no text for the players."]);
  });
});

test.each([
  '<div class="description">',
  '<section class="secret">',
  '<section class="secret"',
  "{{descriptive",
  "```ad-read-aloud",
  '<div align="center">\n\n<div class="descriptive">\n\nHorse.\n\nZebra\n\n</div>',
])("%j is never closed, so nothing is written", (opening) => {
  const text = `%% two\nlines %%\n<div hidden>\n\n</div>\n\n${opening}\n\nZebra\n`;
  expect(() => forPlayers({ "a.md": "> [!recite]\n> Horse.", "b.md": text })).toThrow(/^b\.md:7: .* is never closed/);
});

test("the command says what it included and what it kept back, and may replace its own page", () => {
  const folder = folderWith({
    "a.md": "# Hall\n\n> [!recite]\n> Dust.\nZebra\n\n> [!handout] Map\n> North.",
    "b.md": `${WHOLE}Dear all.\n\n> [!secret]\n> Zebra`,
  });
  wardwright(folder, "export", "--for", "players", "--out", "p.html");
  expect(wardwright(folder, "export", "--for", "Players", "--out", "p.html")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Wrote 1 read-aloud box, 1 handout and 1 whole note for the players to p.html.\n {2}a.md: the boxes on lines 3 and 7.\n {2}b.md: the whole note.\n$/,
    ),
    stderr: expect.stringMatching(/a.md:5: this line runs on.*\n.*b.md:6: text that is marked for the GM/),
  });
  expect(textIn(folder, "p.html")).not.toMatch(/Zebra|Hall/);
  expect(wardwright(folder, "export", "--for", "player", "--out", "p.html").status).toBe(2);
});
