import { describe, expect, test } from "vitest";
import { partyOf } from "../../server/src/analysis/party/rows";
import { readConfig } from "../../server/src/analysis/read-config";
import { fateOf, surveyOf } from "../../server/src/analysis/survey";
import { suggestedRowsAt } from "../../server/src/authoring/actions";
import { hintsIn } from "../../server/src/authoring/hints";
import { withHouseValue, withSuggestedValues } from "../../server/src/campaign/house-rules";
import { atOnce } from "../../server/src/campaign/steps";
import { listHiddenThings, readingOf } from "../../server/src/cards/overview";
import { GAMES } from "../../server/src/games";
import { book } from "../support/book";
import { analyse, character, codesOf, fence, figuresOf, hoverOf, rewritesOf, spell, trap } from "../support/notes";

// Mira's total is 14, which notices degree 4 (12) and not 5 (16). Tobb's 3 notices degree 1, and his Power detects 5.
const PARTY = "## The party\n\n| Name | PE | Detection power |\n|-|-|-|\n| Mira | 14 | 0 |\n| Tobb | 3 | 6 |\n";
const others = [PARTY];
const door = (name, degree) => fence(`trap ${name}`, `dormant: ${degree} | manifest: 0`);
const DUNGEON = [
  `# Keep\n\n## Hall\n\n${door("Plain", 1)}\n${door("Shy", 4)}`,
  `## Vault\n\n### Trap: Deep\n- Dormant: 5\n- Manifest: 0\n- Concealment: 9\n`,
  `## Roof\n\n${door("Lost", 9)}\n${fence("enchantment Old ward", "dormant: 6 | manifest: 2")}\n${fence("spell Spark", "concealment: 1")}`,
].join("\n");

const listed = (text, options) => atOnce(listHiddenThings(analyse(text, options)));

describe("the whole dungeon", () => {
  test("each trap and standing enchantment has its heading, thresholds, fate and finding", () =>
    expect(
      listed(DUNGEON, { others }).map((each) => [
        each.name,
        each.heading,
        each.thresholds.join(),
        fateOf(each.party),
        !!each.finding,
      ]),
    ).toEqual([
      ["Plain", "Hall", "notice 2,Power 2", "everyone", false],
      ["Shy", "Hall", "notice 12,Power 5", "some", false],
      ["Deep", "Vault", "notice 16,Power 6", "some", true],
      ["Lost", "Roof", "notice 25,Power 10", "nobody", false],
      ["Old ward", "Roof", "notice 20,Power 7", "nobody", false],
    ]));

  test("each character has a share, and the run sheet has the same", () => {
    expect(surveyOf(listed(DUNGEON, { others }).map(({ party }) => party)).shares).toEqual([
      { name: "Mira", will: 2, might: 0, alone: 0 },
      { name: "Tobb", will: 1, might: 2, alone: 1 },
    ]);
    expect(book({ "a.md": DUNGEON, "b.md": PARTY }).words).toMatch(
      /Run sheet.*Old ward.*Nobody can find it: 2 · Some might find it: 2 · Everyone will find it: 1 .* Mira 2 of 5 2 0 Tobb 3 of 5 1 1/,
    );
  });

  test.each([
    ["system: 5e | notice: DC 13", "system: 5e | perception: +3", "everyone"],
    ["system: 5e | notice: DC 23", "system: 5e | perception: +3", "some"],
    ["system: 5e | notice: DC 24", "system: 5e | perception: +3", "nobody"],
    ["system: pf2e | stealth: DC 20 (master)", "perception: +9 (expert)", "nobody"],
    ["system: pf2e | stealth: DC 20", "perception: +9 (expert)", "some"],
    ["hiding: self | margin: 60", "int: 55", "nobody"],
    ["hiding: self | margin: 20", "int: 55", "some"],
    ["dormant: 1 | manifest: 1", "int: 55", "unknown"],
  ])("%s against %s: %s", (fields, scores, fate) =>
    expect(fateOf(listed(fence("trap", fields), { others: [fence("character Ann", scores)] })[0].party)).toBe(fate),
  );

  test("a detection spell is set against standing enchantments too", () =>
    expect(hoverOf(`‸${spell`effects: detection | power: 7`}`, { others: [DUNGEON] })).toMatch(
      /Reveals\*\* Plain, Shy, Deep, Old ward\s+\*\*Misses\*\* Lost/,
    ));

  test.each([
    [`${door("A", 1)}\n${trap`dormant: 1 | manifest: 1 | veil: 3`}`, "Age of Magic · 2 traps · 1 unread"],
    ["The pit trap needs a DC 13 Dexterity saving throw against 11 (2d10) damage.", "Fifth edition · 1 trap"],
    ["# Shopping\n\nEggs.", undefined],
  ])("%j was read as %s", (text, reading) => expect(readingOf(analyse(text))).toBe(reading));
});

describe("the party", () => {
  test("two tables for one character are merged", () => {
    const second = "## The party\n\n| Name | INT |\n|-|-|\n| MIRA | 55 |\n";
    const text = trap`dormant: 4 | manifest: 0 | hiding: self | margin: 20`;
    expect(partyOf(analyse(text, { others: [PARTY, second] }).view).map(({ name }) => name)).toEqual(["Mira", "Tobb"]);
    expect(hoverOf(`‸${text}`, { others: [PARTY, second] })).toMatch(/Mira.*14, meets it by 2.*35%/);
  });

  test.each([
    character`name: Spy | pe: 9 | party: false`,
    `---\nparty: false\n---\n${character`name: Spy | pe: 9`}`,
    "## The party\n\n| Name | PE | Party |\n|-|-|-|\n| Spy | 9 | No |\n",
  ])("%j is kept out", (text) => {
    expect(partyOf(analyse(door("A", 1), { others: [PARTY, text] }).view).map(({ name }) => name)).toEqual([
      "Mira",
      "Tobb",
    ]);
    expect(codesOf(text)).toEqual([]);
  });

  test("a hover has it as a table, between the headlines and the working", () =>
    expect(hoverOf(`‸${door("A", 5)}`, { others }).replaceAll("&emsp;", "")).toMatch(
      /Power \*\*6\*\*\n\n\| {2}\| Notice \| Detect \|\n.*\n\| \*\*Mira\*\* \| ✗\s14, short by 2 \| {2}\|\n\| \*\*Tobb\*\* \| ✗\s3, short by 13 \| ✓\sPower 6 \|\n\n---\n\nConcealment/,
    ));
});

describe("tuning", () => {
  const tuned = (marked, party) =>
    Object.fromEntries(
      Object.entries(rewritesOf(marked, { others: [party] })).filter(([title]) => title.startsWith("Set")),
    );

  test("a degree goes both ways, and the stated figures follow", () => {
    const block = (degree, notice, power) =>
      trap`dormant: ${degree} | manifest: 0 | notice: ${notice} | detection power: ${power}`;
    expect(tuned(block("‸9", 25, 10), PARTY)).toEqual({
      "Set dormant to 6, the least that gets past the party": block(6, 20, 7),
      "Set dormant to 5, the most that the party's best still detects": block(5, 16, 6),
      "Set dormant to 5, the most that Tobb still detects": block(5, 16, 6),
      "Set dormant to 4, the most that Mira still notices": block(4, 12, 5),
    });
  });

  test("a DC in a sentence gives an even chance", () => {
    const text = (notice, save) =>
      `The pit trap takes a DC ${notice} Wisdom (Perception) check to spot, or a DC ${save} Dexterity saving throw against 7 (2d6) damage.`;
    const ann = character`name: Ann | perception: +3 | saves: dex +5`;
    expect(tuned(text("‸20", 12), ann)).toEqual({
      "Set the DC to 14, an even chance for Ann to spot it": text(14, 12),
    });
    expect(tuned(text(20, "‸12"), ann)).toEqual({ "Set the DC to 16, an even chance for Ann to save": text(20, 16) });
  });

  test.each([
    ["DC ‸25", "DC 20"],
    ["+‸15", "+10"],
  ])("a hazard's Stealth of %s becomes %s, for those who have the rank", (before, after) => {
    const text = (stealth) =>
      `## Vent Hazard 3\n**Stealth** ${stealth} (expert) to see [soot](a.md)\n**Disable** Thievery DC 18 (trained)\n`;
    const party = `${character`name: Ann | perception: +9 (expert)`}\n${character`name: Bo | perception: +12 (trained)`}`;
    expect(tuned(text(before), party)).toEqual({
      "Set the Stealth DC to 20, an even chance for Ann to find it": text(after),
    });
  });
});

describe("hints", () => {
  const hintsOf = (text) => hintsIn(analyse(text), { start: 0, end: text.length }).map((hint) => hint.text);

  test("stay while another field is half typed", () =>
    expect(hintsOf(spell`effects: damaging | duration: permanent | range:`)).toEqual(["+10", "≈ +40"]));

  test("leave out whole figures, where VS Code would cut one", () => {
    const text = trap`effects: lock | concealment: 3 | hiding: self | hider skill: 50 | roll: 10 | searcher int: 50`;
    expect(hintsOf(text)[0]).toMatch(/^notice 8 · Power 4 · difficulty ≈4$/);
  });
});

describe("house values", () => {
  test.each([
    spell`sense: line of sight to local area | duration: permanent`,
    spell`effects: damaging | range: contact | duration: permanent | caster skill: 90 | cast as: spot`,
    trap`system: 5e | save: DC 13`,
  ])("those that the light bulb offers clear every ≈ of %j", (text) => {
    expect(Object.values(figuresOf(text)).join()).toContain("≈");
    const note = analyse(text);
    const config = suggestedRowsAt(note, 4).reduce(
      (old, { table, row }) => withHouseValue(old, table, row, note.ruleset).text,
      undefined,
    );
    expect(Object.values(figuresOf(text, { config })).join()).not.toContain("≈");
  });

  test("they change backlash and the overall severity", () => {
    const config = { values: { avatar: { backlash: { "skill to spare": 0 } }, "5e": { severity: { overall: 3 } } } };
    expect(
      figuresOf(spell`effects: damaging | range: melee | duration: combat | caster skill: 90 | cast as: spot`, {
        config,
      }).backlash,
    ).toBe(0);
    expect(figuresOf(trap`system: 5e | save: DC 18 | attack: +3`, { config }).severity).toBe("setback");
  });

  test("the suggestions are still listed after one is set, and only once", () => {
    const listed = (text) => withSuggestedValues(text, readConfig(text, GAMES).ruleset);
    const text = listed('{ "values": { "avatar": { "range": { "city": 12 } } } }');
    expect(text).toMatch(/\/\/ "ward": 6,/);
    expect(text.match(/"city"|"range"/g)).toEqual(['"range"', '"city"']);
    expect(readConfig(text, GAMES).problems).toEqual([]);
    expect(listed(text)).toBe(text);
  });
});

test("a party of more than 40 is cut there, with one finding on the first who is left out", () => {
  const rows = Array.from({ length: 45 }, (_, index) => `| Hero ${index + 1} | 5 |\n`).join("");
  const party = `## The party\n\n| Name | PE |\n|-|-|\n${rows}`;
  const { findings, document } = analyse(party);
  expect(findings.map(({ code, span }) => [code, document.text.slice(span.start, span.end)])).toEqual([
    ["too-large", "Hero 41"],
  ]);
  expect(
    partyOf(analyse("", { others: [party] }).view)
      .map(({ name }) => name)
      .slice(-2),
  ).toEqual(["Hero 39", "Hero 40"]);
});
