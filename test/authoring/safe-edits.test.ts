import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { insertionAt } from "../../server/src/authoring/insertion";
import { dismissalOf } from "../../server/src/authoring/last-word";
import { applyEdits, replace } from "../../server/src/text/span";
import { analyse, cursorIn, fence, fixesOf, rewritesOf, trap } from "../support/notes";

const FIFTH = { config: { system: "5e 2014", "party size": 4, "party level": 4 } };
const titled = (marked, opening, options = {}) =>
  Object.entries(rewritesOf(marked, options)).flatMap(([title, text]) => (title.startsWith(opening) ? text : []));

describe("tuning", () => {
  test("a trap brings up to date the figures that follow from other figures", () => {
    const others = [fence("character Mira", "int: 55")];
    const hiding = (skill) =>
      `hiding: 20 | hider skill: ${skill} | roll: 30 | effective skill: ${skill - 20} | margin: ${skill - 50}`;
    expect(titled(fence("trap ‸Door", hiding(70)), "Set hider skill to 55", { others })).toEqual([
      fence("trap Door", hiding(55)),
    ]);
  });

  // A ghoul is worth 200 XP, and four of them are hard for this party.
  test.each([
    ["**Enemies:** ‸3 ghouls\n**XP:** 3 × 200 = 600 XP\n", "**Enemies:** 4 ghouls\n**XP:** 800 XP\n"],
    ["**Enemies:** ‸3 ghouls (200 XP each)\n**XP:** 600\n", "**Enemies:** 4 ghouls (200 XP each)\n**XP:** 800\n"],
    ["**Enemies:** ‸3 ghouls (cut to 11 hp)\n**XP:** 450\n", "**Enemies:** 4 ghouls (cut to 11 hp)\n**XP:** 450\n"],
    ["**Enemies:** ‸1 GHOUL\n", "**Enemies:** 4 GHOULS\n"],
    ["| Foe | Count | XP |\n|-|-|-|\n| ‸Ghoul | 3 | 600 |\n", undefined],
    [
      "| Foe | Count | XP each |\n|-|-|-|\n| ‸Ghoul | 3 | 200 |\n",
      "| Foe | Count | XP each |\n|-|-|-|\n| Ghoul | 4 | 200 |\n",
    ],
    [
      "| Room | Enemies | XP |\n|-|-|-|\n| Crypt | ‸3 ghouls | 600 |\n",
      "| Room | Enemies | XP |\n|-|-|-|\n| Crypt | 4 ghouls | 800 |\n",
    ],
  ])("the fight %j leaves nothing false", (before, after) =>
    expect(titled(before, "Make it hard", FIFTH)[0]).toBe(after),
  );

  test.each([
    ["**Enemies:** ‸Ghouls (3)\n", "**Enemies:** Ghouls (3)\n**5 players:** 4 Ghouls\n"],
    ["**Enemies:** ‸3 ghouls\n**Loot:** a key\n", "**Enemies:** 3 ghouls\n**5 players:** 4 ghouls\n**Loot:** a key\n"],
    ["**Enemies:** ‸3 ghouls. They hide in the pit and\nattack at once.\n", undefined],
    ["<p><b>Enemies:</b> ‸3 ghouls</p>\n", undefined],
  ])("a roster for %j has a line of its own, and one count", (before, after) =>
    expect(titled(before, "Add a roster for 5", FIFTH)[0]).toBe(after),
  );
});

test("a fight that is made of a sentence goes below the box that is read aloud, and only once", () => {
  const told = "> [!read-aloud]\n> Three ‸ghouls lurk here.\n";
  const made = `${told}\n**Enemies:** 3 ghouls\n`;
  expect(titled(told, "Make this", FIFTH)).toEqual([cursorIn(made).text]);
  expect(titled(made, "Make this", FIFTH)).toEqual([]);
});

describe("a new block", () => {
  const kindsIn = (text) => analyse(text).blocks.map(({ noun, name }) => `${noun} ${name.text}`);
  function inserted(marked) {
    const { text, offset } = cursorIn(marked);
    const { room, templates } = insertionAt(analyse(text), offset);
    const { snippet } = templates.find(({ title }) => title.startsWith("Trap"));
    return applyEdits(text, [replace(room, room.text + snippet.replace(/\$\{\d+:([^}]*)\}/g, "$1"))]);
  }

  test.each([
    ["<h2>Trap: ‸Pit</h2>\n", "<h2>Trap: Pit</h2>\n\n```trap\n"],
    ["````ad-note\n## Trap: ‸Pit\n````\n", "````ad-note\n## Trap: Pit\n\n```trap\n"],
    ["```ad-note\n## Trap: ‸Pit\n\nDeep.\n```\n", undefined],
  ])("under the heading of %j breaks nothing round it", (before, opening) =>
    expect(titled(before, "Insert a template")[0]?.replace(/(?<=```trap\n)[^]*/, "")).toBe(opening),
  );

  test("goes below a box that its fence would close", () =>
    expect(inserted("```ad-note\nA‸\n\nB\n```\nC\n")).toMatch(/^```ad-note\nA\n\nB\n```\n\n```trap New trap\n/));

  test("does not take the comment that dismisses other text", () => {
    const text = inserted("<!-- wardwright-ignore -->‸\nThe lid has concealment 7 while dormant and 2 as it fires.\n");
    expect(kindsIn(text)).toEqual(["trap New trap"]);
  });

  test("has no no-break space before its fence", () => expect(inserted("\u00A0‸\n")).not.toContain("\u00A0"));
});

describe("Convert to block", () => {
  const told = (dormant) => `It has concealment ${dormant} while dormant and 0 as it fires.`;

  test("keeps the writer's noun", () =>
    expect(titled(`## Secret: Lid\n\n${told("‸7")}\n`, "Convert")[0]).toContain("```secret\nname: Lid\n"));

  test("leaves one trap under a heading, and not two", () => {
    const [text] = titled(`## Lid\n\n${told("‸7")}\n`, "Convert");
    expect(analyse(text).things.map(({ name }) => name.text)).toEqual(["Lid"]);
  });

  test("takes the column that the cursor is in", () => {
    const table =
      "| | The ham | The cook |\n|-|-|-|\n| Concealment skill | 60 | 50 |\n| Difficulty | ‸10 | 10 |\n| Rolled | 33 | 45 |\n";
    expect(titled(table, "Convert")[0]).toContain("name: The ham\n");
  });

  test("is not offered where the fence would take the next trap's sentence", () => {
    const text = `- **Lid.** ${told("‸7")}\n- **Box.** ${told(4)}\n\nFinding it takes Power 5.\n`;
    expect(titled(text, "Convert")).toEqual([]);
  });
});

test.each([
  "**Lid.** It has concealment 7 while dormant and 2 as it fires.\n**Box.** It has concealment 4 while dormant and 0 as it fires.\n",
  "| | The ham | The cook |\n|-|-|-|\n| Concealment skill | 60 | 50 |\n| Difficulty | 10 | 10 |\n| Rolled | 33 | 45 |\n",
])("a trap is not dismissed by a comment that would take its neighbour too, or nothing (%#)", (text) => {
  const note = analyse(text);
  expect(note.blocks).toHaveLength(2);
  expect(dismissalOf(note, note.blocks[0])).toEqual([]);
});

test("a trap far down a long note is dismissed by one comment", () => {
  const note = analyse("## Room\n\nThe lid has concealment 7 while dormant and 2 as it fires.\n\n".repeat(300));
  expect(dismissalOf(note, note.blocks[150])).toHaveLength(1);
});

test.each(["  ", "\\", "<br>"])("figures that are written in keep the lines apart with %j", (mark) => {
  const lines = ["Dormant: 7", "Manifest: 0", "Notice dormant: 25", "Detection power: 8"];
  const note = (count, ending) => `### Trap: ‸Door\n${lines.slice(0, count).join(`${mark}\n`)}${ending}\n`;
  for (const ending of mark === "\\" ? [""] : ["", mark])
    expect(titled(note(2, ending), "Write figures")).toEqual([cursorIn(note(4, ending)).text]);
});

test("a line break that only the last field has is given to the new ones too", () =>
  expect(titled("### Trap: ‸Door\nDormant: 7\nManifest: 0  \n", "Write figures")).toEqual([
    "### Trap: Door\nDormant: 7\nManifest: 0  \nNotice dormant: 25  \nDetection power: 8  \n",
  ]));

describe("a row that differs from its trap", () => {
  const row = (label, cell) => `| Trap | ${label} |\n|-|-|-|\n| Scything Blade | ${cell} |\n`;

  test.each([
    ["Damage | Attack", "2d10 | +5", "damage: 2d10 | attack: +7", "2d10 | +7", FIFTH],
    ["Hiding | Hider skill", "20 | 60%", "hiding: 20 | hider skill: 70", "20 | 70%", {}],
    ["Attack | Damage", "+7 | 11 (2d10)", "attack: +7 | damage: 22 (4d10)", "+7 | 22 (4d10)", FIFTH],
  ])("in %s is mended in its own style, and its column keeps its label", (label, before, fields, after, options) => {
    const fixes = fixesOf(row(label, before), { ...options, others: [fence("trap Scything Blade", fields)] });
    expect(Object.values(fixes)).toEqual([row(label, after)]);
  });
});

describe("a choice from the list", () => {
  const others = [fence("spell Fire lance", "")];
  function chosen(marked, label, options = {}) {
    const { text, offset } = cursorIn(marked);
    const offer = completionsAt(analyse(text, { others, ...options }), offset).find((each) => each.label === label);
    return offer && applyEdits(text, [replace(offer.span, offer.text)]);
  }
  const magic = (line) => fence("spell", `power: 1 | ${line}`);
  const fifth = (line) => trap`system: 5e | ${line}`;
  const door = (line) => trap`dormant: 4 | manifest: 0 | ${line}`;
  const link = (line) => `\`\`\`trap\n${line}\n\`\`\`\n`;
  const bullets = (line) => `### Trap: A\n- Dormant: 7\n${line}\n`;

  test.each([
    [door, "concealment: (7 + 0) / 2 = 3.5‸", "2", "concealment: (4 + 0) / 2 = 2"],
    [door, "concealment: (4 + 0) / 2 = 2‸", "2", "concealment: (4 + 0) / 2 = 2"],
    [door, "notice: 25‸ (Impossible)", "12", "notice: 12 (Extremely difficult)"],
    [door, "notice: **25‸** (Impossible)", "12", "notice: **12** (Extremely difficult)"],
    [magic, "duration: 1 minute‸ - or the bell", "1 day", "duration: 1 day - or the bell"],
    [magic, "duration: 1 minute‸. A bell ends it.", "1 day", "duration: 1 day. A bell ends it."],
    [magic, "duration: 1\u00A0minute‸\u00A0and\u00A0autonomous", "1 day", "duration: 1 day\u00A0and\u00A0autonomous"],
    [fifth, "save: DC 11 Wisdom‸ or be stunned", "DC 13 Dexterity", "save: DC 13 Dexterity or be stunned"],
    [fifth, "notice: DC 12 Perception‸ to see it", "DC 15 Perception", "notice: DC 15 Perception to see it"],
    [fifth, "damage: 2d10‸ fire plus 1d6 poison", "22 (4d10)", "damage: 22 (4d10) fire plus 1d6 poison"],
    [link, "spell: [[Magic#Fi‸|the lance]]", "Fire lance", "spell: [[Magic#Fire lance|the lance]]"],
    [link, "spell: [[Fi‸|the lance]]", "Fire lance", "spell: [[Fire lance|the lance]]"],
    [bullets, "-‸", "manifest", "- Manifest: "],
  ])("keeps the writer's other words in $1", (wrap, before, label, after) =>
    expect(chosen(wrap(before), label)).toBe(wrap(after)),
  );

  test.each([
    ["**Enemies:** 3 ghouls and ‸", "**Enemies:** 3 ghouls and Ghast"],
    ["**Enemies:** 2‸", "**Enemies:** 2 Ghast"],
    ["**Enemies:**‸", "**Enemies:** Ghast"],
    ["Monsters‸", undefined],
    ["**Enemies:** 3 ghouls %% or 2 gh‸ %%", undefined],
  ])("adds a foe to %j", (before, after) => expect(chosen(before, "Ghast", FIFTH)).toBe(after));
});
