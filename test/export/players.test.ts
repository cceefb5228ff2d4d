import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../support/arbitrary";
import { book, campaignOf } from "../support/book";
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

test("no word, name or image from outside the players' text is offered, and none of theirs is lost", () => {
  const pick = (values) => fc.constantFrom(...values);
  const joined = (piece, maxLength = 3) => fc.array(piece, { minLength: 1, maxLength }).map((all) => all.join("\n\n"));
  const wrapped = (wrappers, inner) => fc.tuple(pick(wrappers), inner).map(([wrap, text]) => wrap(text));
  const theirs = pick([
    "HORSE",
    'HORSE [[zebra note|a link]] [b](zebra%20note.md#zebra "zebra") ![c][far] [[Hall#zebra]] ^zebra',
    "HORSE ![[zebra note]] ![[zebra note#zebra]] ![[zebra note#^zebra]]",
    '<div id="zebra" class="zebra" title="zebra" lang="zebra" style="font-family: zebra">HORSE ![[zebra note]]</div>',
    'HORSE <span style="color: transparent">zebra</span> <i style="color:rgba(0, 0, 0, 0)">zebra</i>',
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
        "zebra part/zebra room.md": numbered(gm),
        "zebra part/Letter.md": numbered(whole),
        "zebra note.md": "---\nprivate: true\n---\n# zebra\n\nzebra ^zebra\n",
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
    ...["gm-tip", "for-gm", "hidden"].map((type) => `> [!handout]\n> Horse.\n> > [!${type}]\n> > Zebra`),
    "> [!read-aloud] If they haven't spotted the zebra\n> Horse.",
    `${WHOLE}> [!recite] Zebra\n> Horse.\n\n[//]: # (zebra)`,
    "> [!note] Read aloud: Horse.",
    "> [!player-handout]\n> Horse.",
    ...["Secrets", "Secrets: the mill", "Secrets for the GM"].map(
      (title) => `> [!handout] ${title}\n> Zebra\n\n> [!recite]\n> Horse.`,
    ),

    "Zebra.\n\n**Read aloud:** Horse.\n\nZebra.",
    "Zebra.\n\n**Read Aloud:**\n> Horse.\n\nZebra.",
    "*Read aloud (if the zebra is up):*\n\nHorse.\n\nZebra.",
    "- **Read aloud:** Horse.\n- Zebra.",
    "> **Read aloud:** Horse.\n\nZebra.",
    "> **Read aloud**\n>\n> Horse.\n\n> Zebra.",
    "## Read Aloud\n\n> Horse.\n\nZebra.",
    "### Read Aloud — The Zebra\r\n\r\nHorse.\r\n\r\n### Zebra\r\n\r\nZebra.",
    "Read aloud\n---\n\nBegin with the zebra:\n\nHorse.\n\n---\n\nZebra.",
    "When the zebra leaves, read the following:\n\n> [!warning] Zebra\n> Horse.\n\n> Zebra.",
    "## Do not read aloud\n\n> Zebra\n\n## Hall\n\n> [!recite]\n> Horse.\n\n```\n**Read aloud:** Zebra\n```",
    `${WHOLE}Horse.\n\n<div class="keeper">Zebra</div>\n\n> [!note] Warden only\n> Zebra`,
    `${WHOLE}Horse.\n\n## Spoilers - keep out\n\nZebra`,
    "> [!recite]\n> -\n>   - GM: zebra\n>   - zebra\n> - Horse.",
    "> [!recite]\n> Horse.\n> - GM: zebra\n>   - zebra",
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
    `${WHOLE}Horse.\n\nSecrets\n---\n\nZebra\n\n\`\`\`\n# Zebra\n\`\`\`\n\n> # Zebra\n\n<div class="note">\n\n# Zebra\n\nZebra\n\n</div>\n\nZebra`,
    `${WHOLE}Horse.\n\n<h2>GM’s notes</h2>\n\nZebra\n\n### Zebra`,
    `${WHOLE}Horse.\n\n=== GM only below ===\n\nZebra\n\n# Zebra\n\nZebra`,
    `${WHOLE}Horse.\n\n## The cellar (GM)\n\nZebra`,
    `${WHOLE}Horse.\n\n**GM Notes**\n\nZebra\n\nZebra`,
    `${WHOLE}Horse.\n\n### Trap: Zebra\n- Dormant: 7\n- Manifest: 0\n`,
  ])("%j", (text) => {
    const { html, words } = forPlayers({ "a.md": text });
    expect(html).not.toMatch(/zebra|dormant/i);
    expect(words).toBe("Horse.");
  });

  test.each([
    "players: 4",
    "players: false",
    "about:\n  players: true",
    "players: true\nplayers: false",
    "players: true\nprivate: true",
    "players: true\npublish: false",
  ])("front matter with %j is not", (setting) =>
    expect(() => forPlayers({ "a.md": `---\n${setting}\n---\nZebra` })).toThrow(/nothing is marked/),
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
    "Keeper: come in.",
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

  test.each([
    ["> [!handout] Secrets of the Deep\n> Horse.", "Secrets of the Deep Horse."],
    ["> [!handout] The Secrets Beneath\n> Horse.", "The Secrets Beneath Horse."],
    ["> [!recite]\n> **Keeper:** Mind the stairs.", "Keeper: Mind the stairs."],
    ["---\nplayers: true\ntitle: Rumours\n---\nHorse.", "Rumours Horse."],
  ])("%j is printed whole", (text, words) => expect(forPlayers({ "a.md": text }).words).toBe(words));

  test.each([
    { "GM only.md": "> [!handout]\n> Zebra" },
    { "b.md": "---\nplayers: false\n---\n> [!handout]\n> Zebra" },
    { "b.md": "---\nprivate: true\n---\n> [!handout]\n> Zebra" },
  ])("nothing of %j is offered or embedded", (files) =>
    expect(forPlayers({ "a.md": "> [!handout]\n> Horse. ![[b]] ![[GM only]]", ...files })).toMatchObject({
      words: "Horse.",
      messages: [expect.stringContaining("nothing of it is offered")],
    }),
  );

  test("a note that is only called “Secrets of …” is offered, and a handout with nothing left is named", () =>
    expect(
      forPlayers({ "Secrets of the Marsh.md": "> [!recite]\n> Horse.\n\n> [!handout]\n> ![](map.png)" }),
    ).toMatchObject({
      words: "Horse.",
      messages: [expect.stringMatching(/md:4: nothing is left .* no such file.*“map.png”/)],
    }));

  test("plain quotes are offered where the campaign asks for them", () => {
    const files = { "a.md": "Zebra.\n\n> Horse.\n\n> [!tip]\n> Zebra\n\n> [!quote]+ Zebra\n> Mule." };
    expect(() => forPlayers(files)).toThrow(/To be offered the 2 plain quotes too/);
    expect(forPlayers({ ...files, "wardwright.json": '{ "readAloud": ["Quotes"] }' }).words).toBe("Horse. Mule.");
  });

  test("the campaign may name more boxes", () => {
    const text = '> [!boxed]\n> One.\n\n<div class="boxed">Two.</div>\n\n> [!note] Tell them\n> Three.';
    const config = '{ "readAloud": ["Boxed", "tell them"] }';
    expect(forPlayers({ "a.md": text, "wardwright.json": config }).words).toBe("One. Two. Three.");
  });

  test("an embed brings the boxes of what it names, or else its text, and a footnote comes from anywhere in the note", () => {
    const { pieces } = campaignOf({
      "a.md":
        "> [!handout] Letter\n> ![[b#Hall]]\n>\n> ![[b#Song]] ![[b#Nowhere]]\n>\n> Signed.[^1]\n\n[^1]: In\n    haste.",
      "b.md": "## Hall\n\nZebra\n\n> [!recite]\n> Dust.\n\n## Song\n\nLa la. (GM: zebra)",
    }).review();
    expect(pieces[0]).toMatchObject({
      words: "Letter\nDust.\nSong\nLa la.\nSigned.[1]\n1. In haste.",
      cuts: [{ words: "(GM: zebra)" }, { words: "b#Nowhere" }],
      doubts: [{ words: "[^1]: In haste." }],
    });
  });
});

test.each([
  '<div class="description">',
  '<section class="secret">',
  '<section class="secret"',
  "{{descriptive",
  "```ad-read-aloud",
  '<div align="center">\n\n<div class="descriptive">\n\nHorse.\n\nZebra\n\n</div>',
])("%j is never closed, so the writer is told, and no piece after it is shared unless it is named", (opening) => {
  const text = `%% two\nlines %%\n<div hidden>\n\n</div>\n\n${opening}\n\nZebra\n\n> [!recite]\n> Zebra`;
  const campaign = campaignOf({ "a.md": "> [!recite]\n> Horse.", "b.md": text });
  campaign.share(({ doubts }) => doubts.length === 0);
  expect(campaign.book("players")).toMatchObject({
    words: "Horse.",
    messages: expect.arrayContaining([expect.stringMatching(/^b\.md:7: .* is never closed/)]),
  });
});

describe("a mark for the GM takes its whole node", () => {
  const MARKED = [
    "**GM note:** these are lies:\n\n- Zebra\n\n- Zebra",
    "**GM note:** these are lies:\n- Zebra\n  - Zebra",
    "_GM note:_\n\nZebra.",
    "Dust. **GM note:** who lies:\n\n| Zebra |\n|-|\n| Zebra |",
    "<p><b>GM note:</b> these are lies:</p>\n<ul><li>Zebra</li></ul>",
    "| Name | Vasili |\n|-|-|\n| **Secret** | a zebra |\n| Age | 40 |",
    "<table><tr><th>Name<th>Vasili<tr><td>Secret<td>a zebra<tr><td>Age<td>40</table>",
    "<details><summary>Zebra</summary>\n\nZebra\n\n</details>",
    "Dust. <details>Zebra</details>",
    ">! Zebra\n>! zebra",
    "Dust >! zebra !< dust.",
    "<!-- gm-only -->\n\nZebra\n\n## Zebra\n\n<!-- /gm-only -->",
    "Dust %% GM start %% zebra %% end GM %% dust.",
    "Dust.\n[//]: # (zebra)",
    "> [!for-gm]\n> Zebra",
    "1. Dust\n| Dust | GM notes |\n|-|-|\n| Dust | Zebra |",
    "- GM: zebra\n> Zebra",
    "> [!gm]\n> Zebra\n- Zebra\n> [!quote]\n> Zebra",
    "**GM note:** lies:\n- Zebra\n- Zebra\n| Zebra |\n|-|",
    "```\nDear Sir,\n\n## GM notes\nZebra\n```",
  ];
  test.each(MARKED)("%j", (text) => {
    for (const wrap of [...BOXES, (inner) => WHOLE + inner]) {
      const { html, words } = forPlayers({ "a.md": wrap(`Horse.\n\n${text}\n\nMule.`) });
      expect(html).not.toMatch(/zebra/i);
      expect(words).toMatch(/^Horse\..*Mule\.$/);
    }
  });

  test("a comment that is never closed takes the rest of its piece", () =>
    expect(
      forPlayers({
        "a.md": "> [!recite]\n> Type `%%` now.\n\n> [!recite]\n> Horse. %% zebra\n>\n> Zebra\n\n> [!recite]\n> Mule.",
      }).words,
    ).toBe("Type %% now. Horse. Mule."));

  test("a fold that is open is printed, and so is a box in one that is shut", () => {
    const text = "> [!recite]\n> <details open>Horse.</details>\n\n<details>\n\n> [!recite]\n> Mule!\n\n</details>";
    expect(forPlayers({ "a.md": text }).words).toBe("Horse. Mule!");
  });

  test("a pair of comments that lacks its end makes the piece doubtful", () =>
    expect(
      campaignOf({ "a.md": "> [!recite]\n> Horse.\n> <!-- gm-only -->\n> Zebra" }).review().pieces[0].doubts,
    ).toMatchObject([{ words: "<!-- gm-only -->" }]));
});

test.each([
  ["--- GM only ---", "End the secret meeting at dawn.", "--- end GM only ---"],
  ["[GM]", "End of the secret passage", "[/GM]"],
  ["::::gm", ":::tip\n\nWhisper.\n\n:::", "::::"],
  [":::gm", ":::tip\n\nWhisper.\n\n:::", ":::"],
])("text under %s is not ended by %j", (opening, inner, closing) => {
  const { words } = forPlayers({ "a.md": `${WHOLE}Come.\n\n${opening}\n\n${inner}\n\nA zebra.\n\n${closing}\n\nGo.` });
  expect(words).toMatch(/Come\. Go\./);
  expect(words).not.toContain("zebra");
});

test("a column for the GM is cut where the second row names it", () => {
  const { words } = forPlayers({ "a.md": `${WHOLE}| | |\n|-|-|\n| **Rumour** | **GM notes** |\n| Dry | zebra |` });
  expect(words).toContain("Dry");
  expect(words).not.toContain("zebra");
});

test("a lettered list keeps its letters", () =>
  expect(forPlayers({ "a.md": `${WHOLE}<ol type="A"><li>Red</li></ol>` }).html).toContain('<ol type="A">'));
