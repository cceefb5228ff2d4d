import { describe, expect, test } from "vitest";
import { analyse, checkFindings, checkFix, codesOf, figuresOf, fixesOf, hoverOf, spell, trap } from "../support/notes";

describe("the concealment table", () => {
  test.each([
    [0, -1, "Trivial; a flash and a bang", 0, "Trivial; a glow and a faint sound"],
    [1, -1, "Trivial; a flash and a bang", 2, "Very easy; a trace"],
    [2, -1, "Trivial; a flash and a bang", 5, "Reasonably difficult; a trace"],
    [3, -1, "Trivial; a flash and a bang", 8, "Difficult; nothing"],
    [4, 1, "Very easy; a glow or a faint sound", 12, "Extremely difficult; nothing"],
    [5, 4, "Reasonably difficult; a glow or a faint sound", 16, "Heroic; nothing"],
    [6, 7, "Difficult; nothing", 20, "Nearly impossible; nothing"],
    [7, 11, "Extremely difficult; nothing", 25, "Impossible; nothing"],
    [8, 15, "Heroic; nothing", 25, "Impossible; nothing"],
    [9, 19, "Unbelievably difficult; nothing", 25, "Impossible; nothing"],
    [10, 24, "Nearly impossible; nothing", 25, "Impossible; nothing"],
  ])("degree %i", (degree, casting, castingGloss, lasting, lastingGloss) => {
    const text = spell`concealment: ${degree}`;
    expect(figuresOf(text)).toEqual({
      concealment: degree,
      "detection power": degree + 1,
      "notice casting": casting,
      "notice lasting": lasting,
    });
    expect(hoverOf(`‸${text}`)).toContain(`go off **${casting}** (${castingGloss}`);
    expect(hoverOf(`‸${text}`)).toContain(`afterwards **${lasting}** (${lastingGloss}`);
  });

  test("a degree between rows, or past the last, is an estimate; its threshold is not", () => {
    expect(figuresOf(spell`concealment: 3½`)).toMatchObject({ "notice lasting": "≈8", "detection power": 4 });
    expect(figuresOf(spell`skill: Air | concealment: 12`)).toMatchObject({
      "notice casting": "≈24",
      "detection power": 13,
    });
  });
});

describe("worked examples", () => {
  test("Charles's door", () => {
    expect(figuresOf(trap`skill: Fire | nature: attack | dormant: 7 | manifest: 0`)).toEqual({
      concealment: 3.5,
      "notice dormant": 25,
      "notice casting": -1,
      "detection power": 8,
      "manifest detection power": 1,
    });
  });

  test("telekinesis", () => {
    expect(figuresOf(spell`nature: telekinesis | concealment: 5`)).toMatchObject({
      "detection power": 6,
      "notice casting": 4,
      "notice lasting": 16,
    });
  });

  test("Roger's staff", () => {
    expect(figuresOf(trap`power: 1 | investment: 1 year, 10 per day | dormant: 3 | manifest: 0`)).toMatchObject({
      investment: 7.5,
      concealment: 1.5,
    });
  });

  test("Roger's ring", () => {
    const ring =
      "Power 2, Finesse 4, Range self (i.e. 0), Area of effect 4, Duration 5, Concealment 3, Investment 0 = Difficulty 18\n";
    expect(figuresOf(ring).difficulty).toBe(18);
    expect(codesOf(ring)).toEqual([]);
  });

  test("the ring with the book's ratings totals 18, and the tables object twice", () => {
    const ring =
      "Power 2, Finesse 4, Range self (i.e. 0), Area of effect 15 metre radius (i.e. 4), Duration Day Autonomous (i.e. 4 + 1 = 5), Concealment 3, Investment 0 = Difficulty 18\n";
    expect(figuresOf(ring).difficulty).toBe(18);
    expect(analyse(ring).findings.map(({ code, message }) => `${code} ${/rules give \d/.exec(message)}`)).toEqual([
      "rating-mismatch rules give 5",
      "rating-mismatch rules give 7",
    ]);
    expect(fixesOf(ring)["Set the rating to 7"]).toContain("Autonomous (i.e. 7),");
  });
});

describe("casting difficulty", () => {
  const rating = (field) =>
    figuresOf(
      spell`power: 1 | finesse: 0 | ${["range: self", "duration: instant"].filter((base) => !field.startsWith(base.slice(0, 5))).join(" | ")} | ${field}`,
    ).difficulty - 1;

  test.each(
    Object.entries({
      duration: {
        instantaneous: 0,
        "1 turn (5 s)": 1,
        "1 minute": 2,
        "10 minutes": 3,
        "an hour": 3,
        "24 hours": 4,
        "1 week": 5,
        "30 days": 6,
        "12 months": 7,
        "10 years": 8,
        "100 years": 9,
        permanently: 10,
        "200 years": 10,
        "1 minute reducing": 1.5,
        "permanent (reducing)": 6,
        "1 day (autonomous)": 7,
        "1 day, autonomous and reducing": 5.5,
        "1 hour, total concentration": 1,
        "1 turn, total concentration": 0,
        "1 day (not autonomous)": 4,
        "7 (1 day, autonomous)": 7,
        "4, autonomous": 7,
        "1 day. Autonomous.": 7,
        "1 hour 30 minutes": 4,
        "1 day and 12 hours": 5,
        "1 day autonomous (4 + 3)": 7,
        "1 day,\n  autonomous": 7,
        "\n- 1 day\n- autonomous": 7,
      },
      range: {
        touch: 1,
        "close, melee, 3 m": 2,
        "10 feet": 2,
        "11 ft": 3,
        "short 10 m": 3,
        "20 m": 4,
        "100'": 4,
        "long range": 5,
        "110 yards": 5,
        "1,5 km": 7,
        "1 mile": 7,
        "1,000 km": 9,
        global: 10,
        "30 meters, unseen": 5,
        "medium (unseen)": 5,
        seven: 7,
        "across the valley (6)": 6,
      },
      area: {
        "single target, self": 0,
        "1 m": 1,
        "7m": 3,
        "15 m sphere": 4,
        "15 m (radius)": 5,
        "10-foot radius": 3,
        "15 m diameter": 4,
        "100 km": 10,
        "15 m reducing": 2.5,
        "3 m, selective": 3,
        "3 m (individuals)": 4,
      },
      investment: {
        "1 minute, once": 0,
        "10 minutes, 1 per year": 1,
        "6 hours and twice a day": 4,
        "3/day, 1 day": 5,
        "permanent; 20 per day": 10,
        "2 per week, 1 week": 4.5,
        "1 year (7), 10 per day (8)": 7.5,
        "1 year, 10 per day (7½)": 7.5,
        "7.5": 7.5,
        "7, 8": 7.5,
        "10 per day for 1 year": 7.5,
        "1 year (10 per day)": 7.5,
        "1 year / 10 per day": 7.5,
        "\n  lasts: 1 year\n  uses: 10 per day": 7.5,
        none: 0,
      },
    }).flatMap(([label, values]) =>
      Object.entries(values).map(([value, expected]) => [`${label}: ${value}`, expected]),
    ),
  )("%s is %d", (field, expected) => {
    expect(rating(field)).toBe(expected);
    expect(codesOf(spell`power: 1 | ${field}`)).toEqual([]);
  });

  test("what is left out is assumed, or exactly 0", () => {
    expect(figuresOf(spell`power: 3`)).toEqual({ difficulty: "≈3" });
    expect(figuresOf(spell`nature: attack | power: 3 | finesse: 2 | range: touch`)).toEqual({
      difficulty: 6,
      "damage value": 6,
      "to-hit value": 4,
    });
  });

  test("the average of the degrees feeds the difficulty, and a stated one does not", () => {
    expect(
      figuresOf(trap`nature: attack | power: 3 | finesse: 2 | range: touch | dormant: 7 | manifest: 0 | concealment: 4`)
        .difficulty,
    ).toBe(9.5);
  });

  test.each(["range: 20,000 km", "area: 60 km radius", "range: -5 m", "finesse: -1", "investment: 1 day, 30 per day"])(
    "%s is out of range",
    (field) => {
      expect(codesOf(spell`power: 1 | ${field}`)).toEqual(["out-of-range"]);
      expect(figuresOf(spell`power: 1 | ${field}`)).toEqual({});
    },
  );

  test.each([
    "range: short, 30 m",
    "range: 3 (4)",
    "duration: 1 hour, 30 minutes",
    "duration: 1 day (4) autonomous (3)",
    "duration: days",
    "duration: 1 or 2 hours",
    "investment: 1 year",
    "investment: 1 year, 1 day",
    "area: 5 radius",
    "finesse:",
    "finesse: 2-3",
  ])("%s is unreadable, and never 0", (field) => {
    expect(codesOf(spell`power: 1 | ${field} | difficulty: 99`)).toEqual(["unreadable"]);
    expect(figuresOf(spell`power: 1 | ${field}`)).toEqual({});
  });

  test("a radius may have its own label", () => expect(rating("radius: 15 m")).toBe(5));

  test("a bare range above 10 needs its unit", () =>
    checkFix(spell`power: 1 | range: 30`, "Change to 30 m", spell`power: 1 | range: 30 m`));

  test("power is at least 1, except for some natures", () => {
    expect(codesOf(spell`power: 0 | nature: barrier`)).toEqual(["out-of-range"]);
    expect(codesOf(spell`power: 0`)).toEqual([]);
    for (const nature of ["transformation", "boosting", "change environment", "suppression", "telekinesis"])
      expect(codesOf(spell`power: 0 | nature: ${nature}`)).toEqual([]);
  });

  test("a lasting attack and invested Stasis conflict with the rules", () => {
    checkFindings(trap`
      skill: Stasis
             ^^^^^^ rule-conflict: Stasis can't be invested in a trap or an item. Choose another skill.
      nature: attack
      power: 2
      duration: 1 hour
                ^^^^^^ rule-conflict: Attack is always instantaneous, so it can't be given a duration.
    `);
    expect(codesOf(spell`skill: Stasis | power: 2 | investment: 0`)).toEqual([]);
  });

  test("a detection registers only what is below its Power", () => {
    expect(figuresOf(spell`nature: detection | power: 6`)["detects up to"]).toBe(5);
    expect(figuresOf(spell`nature: detection | power: 5.5`)["detects up to"]).toBe(5);
  });
});

describe("degrees", () => {
  const door = trap`dormant: 7 | manifest: 0 | concealment: 4`;

  test("a stated concealment must be the average of its degrees", () => {
    checkFindings(trap`
      dormant: 7
      manifest: 0
      concealment: 4
                   ^ mismatch: Concealment is 4, but dormant 7 and manifest 0 average 3.5.
    `);
    checkFix(door, "Set concealment to 3.5", trap`dormant: 7 | manifest: 0 | concealment: 3.5`);
    checkFix(door, "Keep 4: set manifest to 1", trap`dormant: 7 | manifest: 1 | concealment: 4`);
    checkFix(door, "Keep 4: set dormant to 8", trap`dormant: 8 | manifest: 0 | concealment: 4`);
  });

  test("no fix gives a negative degree", () => {
    expect(Object.keys(fixesOf(trap`dormant: 7 | manifest: 0 | concealment: 2`))).toEqual([
      "Set concealment to 3.5",
      "Keep 2: set dormant to 4",
    ]);
  });

  test("with concealment alone both degrees equal it; a half makes estimates, and asks for them", () => {
    expect(figuresOf(trap`concealment: 4`)).toMatchObject({
      "notice dormant": 12,
      "notice casting": 1,
      "manifest detection power": 5,
    });
    expect(figuresOf(trap`concealment: 3.5`)).toMatchObject({
      concealment: 3.5,
      "notice dormant": "≈8",
      "detection power": "≈4",
    });
    expect(codesOf(trap`concealment: 3.5`)).toEqual(["missing-field"]);
  });

  test("with concealment and one degree, the other is worked out", () => {
    expect(figuresOf(trap`concealment: 4 | manifest: 1`)).toMatchObject({ "notice dormant": 25, "detection power": 8 });
    expect(codesOf(trap`concealment: 2 | dormant: 7`)).toEqual(["out-of-range"]);
  });

  test("one degree alone gives its own figures, and no difficulty", () => {
    expect(figuresOf(trap`power: 2 | dormant: 5`)).toEqual({ "notice dormant": 16, "detection power": 6 });
    expect(codesOf(trap`power: 2 | dormant: 5`)).toEqual(["missing-field"]);
  });

  test.each([
    "3 1/2 (dormant 7, manifest 0)",
    "7 dormant / 0 manifest (average 3½)",
    "dormant 7, manifest 0",
    "7 (dormant), 0 (manifest)",
    "7 (dormant)\nmanifest: 0",
    "{dormant: 7, manifest: 0}",
    "\n  dormant: 7\n  manifest: 0",
    "\n  - dormant: 7\n  - manifest: 0\n  - average: 3.5",
    "3.5\n  dormant: 7\n  manifest: 0",
  ])("concealment: %j holds both degrees", (value) => {
    expect(figuresOf(trap`concealment: ${value}`)).toMatchObject({
      concealment: 3.5,
      "notice dormant": 25,
      "notice casting": -1,
    });
    expect(codesOf(trap`concealment: ${value}`)).toEqual([]);
  });

  test("a nested average is checked", () => {
    expect(codesOf(trap`concealment:${"\n  average: 4\n  dormant: 7\n  manifest: 0"}`)).toEqual(["mismatch"]);
    expect(codesOf(trap`concealment:${"\n  dormant: 7\n  manifest: 0\n  average: 4"}`)).toEqual(["mismatch"]);
  });

  test("a lone concealment of 30 is probably hiding by hand", () => {
    expect(figuresOf(trap`concealment: 30`)).toEqual({});
    checkFix(trap`concealment: 30`, "Change the label to “hiding”", trap`hiding: 30`);
    checkFix(trap`concealment: 30`, "Change the label to “hider skill”", trap`hider skill: 30`);
  });

  test("notice means the dormant difficulty if invested, else the lasting one", () => {
    expect(codesOf(trap`dormant: 5 | manifest: 2 | spot difficulty: 16`)).toEqual([]);
    expect(codesOf(spell`concealment: 4 | to notice: 12`)).toEqual([]);
    expect(codesOf(spell`concealment: 4 | to notice: 1`)).toEqual(["mismatch"]);
  });
});
