import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rewritesAt } from "../../server/src/authoring/actions";
import { runs } from "../support/arbitrary";
import {
  analyse,
  character,
  codesOf,
  fence,
  figuresOf,
  fixesOf,
  recalculated,
  rewritesOf,
  trap,
} from "../support/notes";

const list = (...lines) => `### Trap: Door\n\n${lines.map((line) => `- ${line}\n`).join("")}`;
const loud = (text, options) =>
  analyse(text, options).findings.filter(({ severity }) => severity === "error" || severity === "warning");
const severities = (text, options) => loud(text, options).map(({ severity, code }) => `${severity} ${code}`);
const preferred = (text, options) =>
  analyse(text, options).findings.flatMap(({ fixes = [] }) =>
    fixes.filter((fix) => fix.preferred).map(({ title }) => title),
  );

describe("a right block is neither accused nor changed", () => {
  test.each([
    list("dormant 6, manifest 1", "average (6+1)/2 = 3.5"),
    list("Dormant: 5 -> 7", "Manifest: 1", "Concealment: 4", "Detection power: 8"),
    list("Dormant: was 5, now 7", "Manifest: 1", "Concealment: 4", "Detection power: 8"),
    list("Dormant: 7 (was 5)", "Manifest: 1", "Average: 3 → 4", "Detection power: 6 -> 8"),
    list("Hider skill: 55 (was 45; she has had practice)", "Hiding: 10", "Effective skill: 55 - 10 = 45 (was 35)"),
    list("Hider skill: 55", "Hiding: 10", "Effective skill: 55 - 10 - 20 = 25"),
    "Her sight goes from Line of Sight (+10) to Local Area (+20), for enhanced senses.\n\n- Difference: 20 - 10 = 10\n- Difficulty: 10 + 20 = +30\n",
  ])("%j", (text) => expect([loud(text), recalculated(text)]).toEqual([[], text]));

  test("a revision or a sum gives its last number to the figures", () => {
    for (const dormant of ["5 -> 7", "3 → 5 → 7", "was 5, now 7", "7 (was 5)", "3 + 4 = 7", "7 = 3 + 4"]) {
      const text = trap`dormant: ${dormant} | manifest: 1 | concealment: 3`;
      expect(recalculated(text)).toBe(text.replace("concealment: 3", "concealment: 4"));
    }
  });

  test.each([
    `${list("Dormant: 4", "Manifest: 4")}- Ilaria: PE 3\n`,
    "**Rage (2 psi; conc., 1 min.).** You target one creature you can see. It notices nothing.\n",
    '<img src="https://example.com/conc_5/C2-4RnD.png" style="width: 3px; margin: 2px">\n',
    '<img\n  src="dormant-7_manifest-1.png"\n  alt="conc 5, notice 3"\n  style="margin: 2px">\n',
    "See https://example.com/concealment/5/notice/3 and ![[concealment 5, notice 3.png]].\n",
    "A DC 13 Wisdom (Perception) check hears it. The fog has concealment 5, and noticing it is difficulty 3.\n",
  ])("%j has nothing to say", (text) => expect(codesOf(text)).toEqual([]));

  test("a note that shows another game still has its exact blocks read", () =>
    expect(severities(`Wisdom (Perception)\n\n${list("Dormant: 7", "Manifest: 1", "Concealment: 3")}`)).toEqual([
      "error mismatch",
    ]));
});

describe("only an exact reading is an error, or is mended unseen", () => {
  const WRONG = list("Dormant: 7", "Manifest: 1", "Concealment: 3");

  test("labels of ours with whole values are exact", () =>
    expect([severities(WRONG), preferred(WRONG)]).toEqual([["error mismatch"], ["Set concealment to 4"]]));

  test.each([
    ["a label of the writer's", WRONG.replace("Concealment", "Average"), "mismatch"],
    ["a number in an input's remark", WRONG.replace("7", "7 (9 at night)"), "mismatch"],
    ["a number among words", `${WRONG.replace("3", "4")}- Notice dormant: PE + magic vs 20, within 12 m\n`, "mismatch"],
    [
      "a sentence",
      "The lid has concealment 7 while dormant and 1 as it fires, which averages 3.\n",
      "sentence-mismatch",
    ],
    ["another game in the front matter", `---\nsystem: pf2e\n---\n${WRONG}`, "mismatch"],
  ])("%s makes it a warning", (_, text, code) => {
    expect([severities(text), preferred(text), recalculated(text)]).toEqual([[`warning ${code}`], [], text]);
    expect(Object.keys(fixesOf(text))[0]).toMatch(/^Set /);
  });

  test("a doubt about one game's input is none about another's figure", () => {
    const text = trap`dormant: 7 (5 at night) | manifest: 1 | hiding: 10 | hider skill: 60 | effective skill: 40`;
    expect(severities(text)).toEqual(["error mismatch"]);
  });

  test.each([
    trap`dormant: 7 | manifst: 1`,
    trap`effects: damagng, ward | range: melee`,
    fence("spell", "power: 2 | finesse: 1 | range: 50"),
    trap`dormant: 7 | manifest: 1 | concealment: 3 | veil: 2`,
    trap`effects: ward, lock | range: melee | duration: days | difficulty: 3`,
  ])("what is only likely is never preferred: %j", (text) => {
    expect(Object.keys(fixesOf(text))).not.toEqual([]);
    expect(preferred(text)).toEqual([]);
  });
});

describe("what stands beside a figure follows it, or the line is left", () => {
  const door = (line) => trap`dormant: 4 | manifest: 0 | ${line}`;

  test.each([
    ["concealment: (7 + 0) / 2 = 3.5", "concealment: (4 + 0) / 2 = 2"],
    ["concealment: (4 + 0) / 2 = 3", "concealment: (4 + 0) / 2 = 2"],
    ["concealment: 3.5 = (7 + 0) ÷ 2", "concealment: 2 = (4 + 0) ÷ 2"],
    ["detection power: **8** (7 + 1)", "detection power: **5** (4 + 1)"],
    ["notice dormant: 25 (Impossible)", "notice dormant: 12 (Extremely difficult)"],
    ["notice dormant: 16 -> 25", "notice dormant: 16 -> 12"],
  ])("%s", (before, after) => expect(recalculated(door(before))).toBe(door(after)));

  test.each([
    ["concealment: (7 + 0) / 2 = 7 / 2 = 3.5", "concealment: 2"],
    ["notice dormant: 25 (nobody will)", "notice dormant: 12 (nobody will)"],
    ["concealment: (dorm 7 + man 0) / 2 = 3.5", "concealment: (dorm 4 + man 0) / 2 = 2"],
  ])("%s is left, and its fix writes nothing false", (before, after) => {
    expect([recalculated(door(before)), codesOf(door(before))]).toEqual([door(before), ["mismatch"]]);
    expect(Object.values(fixesOf(door(before)))[0]).toBe(door(after));
  });

  test("in a sentence too", () => {
    const lid = (sum, notice) =>
      `The lid has dormant concealment 4 and manifest concealment 0. Its average is ${sum}. Noticing it while dormant is difficulty ${notice}.\n`;
    expect(fixesOf(lid("(7 + 0) / 2 = 3.5", 12))["Set concealment to 2"]).toBe(lid("(4 + 0) / 2 = 2", 12));
    expect(fixesOf(lid(2, "25 (impossible)"))["Set notice dormant to 12"]).toBe(lid(2, "12 (extremely difficult)"));
  });

  test("a changed input loses its working, and its figures keep theirs", () => {
    const others = [character`name: Mira | pe: 9`];
    const before = trap`dormant: ‸3 + 4 = 7 | manifest: 0 | concealment: (7 + 0) / 2 = 3.5 | notice dormant: 25 (Impossible)`;
    expect(rewritesOf(before, { others })["Set dormant to 4, the least that gets past the party"]).toBe(
      trap`dormant: 4 | manifest: 0 | concealment: (4 + 0) / 2 = 2 | notice dormant: 12 (Extremely difficult)`,
    );
  });
});

test("Convert to block is offered where a trap takes its level from the party", () => {
  const text =
    "***Pit trap.*** A DC ‸15 Wisdom (Perception) check spots it. A DC 13 Dexterity saving throw avoids 11 (2d10) piercing damage.\n";
  const others = [character`name: Ann | level: 3 | perception: +4`];
  expect(figuresOf(rewritesOf(text, { others })["Convert to block"], { others }, 1)["damage severity"]).toBe(
    "dangerous",
  );
});

test("a template under a heading has a Tab stop for each value", () => {
  const [{ title, snippet }] = rewritesAt(analyse("## Trap: Door\n", { config: { system: "basis" } }), 4, () => 1);
  expect([title, snippet]).toEqual([
    "Insert a template to fill in (BASIS)",
    expect.stringMatching(/hider skill: \$\{\d:\d+\}/),
  ]);
});

test("Recalculate leaves every right block as it was, however untidy", () => {
  const NOTICE = [0, 2, 5, 8, 12, 16, 20, 25, 25, 25, 25];
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const revised = (now, old, more = []) =>
    fc.constantFrom(
      `${now}`,
      `${old} -> ${now}`,
      `${old} → ${now}`,
      `was ${old}, now ${now}`,
      `${now} (was ${old})`,
      `~~${old}~~ ${now}`,
      `${now} (ask Sam)`,
      `${now} (${old} for a weaker party)`,
      `${now}, up from ${old}`,
      ...more,
    );
  const worked = (value, old, working) =>
    revised(value, old, [`${working} = ${value}`, `${value} (${working})`, `${working} = ${value} (was ${old})`]);
  const line = (labels, value) =>
    fc.tuple(fc.constantFrom(...labels), fc.constantFrom(": ", ": ", " "), value).map((parts) => parts.join(""));
  const magic = fc
    .tuple(upTo(10), upTo(10), upTo(10))
    .chain(([dormant, manifest, old]) =>
      fc.tuple(
        line(["Dormant", "Dormant concealment"], revised(dormant, old)),
        line(["Manifest", "Manifestation"], revised(manifest, old)),
        line(["Concealment", "Average"], worked((dormant + manifest) / 2, old, `(${dormant} + ${manifest}) / 2`)),
        line(["Detection power", "Power to detect"], worked(dormant + 1, old, `${dormant} + 1`)),
        line(["Notice dormant", "To spot"], revised(NOTICE[dormant], NOTICE[old])),
      ),
    );
  const hiding = fc
    .tuple(upTo(90, 40), upTo(30, 10), upTo(99, 1), upTo(60, 11))
    .chain(([skill, difficulty, roll, old]) =>
      fc.tuple(
        line(["Hider skill", "Concealment skill"], revised(skill, old)),
        line(["Hiding", "Difficulty"], revised(difficulty, old)),
        line(["Effective skill", "Effective"], worked(skill - difficulty, old, `${skill} - ${difficulty}`)),
        line(["Roll", "Rolled"], revised(roll, old)),
        line(["Margin", "Recorded"], worked(skill - difficulty - roll, old, `${skill - difficulty} - ${roll}`)),
      ),
    );
  const stray = upTo(12, 1).chain((n) =>
    fc.subarray([
      `Ilaria: PE ${n}, Truth 4, in total ${n + 4}`,
      `Oswin (INT ${50 + n}) needs ${n}`,
      `Costs ${n} crowns`,
      `Bruno has Power ${n}`,
    ]),
  );
  const forms = [
    (lines) => list(...lines),
    (lines) => `\`\`\`trap Door\n${lines.join("\n")}\n\`\`\`\n`,
    (lines) => `> [!trap] Door\n${lines.map((each) => `> ${each}\n`).join("")}`,
    (lines) => `**Door.** ${lines.join(". ")}.\n`,
  ];
  fc.assert(
    fc.property(fc.oneof(magic, hiding), stray, fc.constantFrom(...forms), (lines, more, form) => {
      const text = form([...lines, ...more]);
      expect([recalculated(text), preferred(text)]).toEqual([text, []]);
    }),
    runs(200),
  );
});
