import { expect, test } from "vitest";
import { checkFindings, checkFix, codesOf, figuresOf, hoverOf, spell, trap } from "../support/notes";

const FIREBALL = "effects: damaging | duration: combat | range: melee | targets: one";
const FORTY_TWO = `${FIREBALL} | extra: damage bonus (+15), sets things alight (+5)`;

test("the fireball is 37, and 42 with a further extra", () => {
  expect(figuresOf(spell`${FIREBALL} | extra: 15`)).toEqual({ difficulty: 37 });
  expect(figuresOf(spell`${FORTY_TWO}`)).toEqual({ difficulty: 42 });
});

test.each([
  [30, "spot", 2],
  [4, "on the spot", 7],
  [30, "spell", -2],
  [4, "prepared spell", 3],
  [30, "ritual (-10)", -8],
  [30, "ritual", "≈-4"],
  [46, "spot", 0],
  [52, "spot", "≈-2"],
])("backlash at difficulty 42 with skill %i, cast as %s", (skill, way, backlash) => {
  expect(figuresOf(spell`${FORTY_TWO} | caster skill: ${skill} | cast as: ${way}`).backlash).toBe(backlash);
});

test("a ritual's modifier runs from -6 to -10", () => {
  for (const typed of ["-3", "-11", "8"])
    expect(codesOf(spell`${FIREBALL} | caster skill: 5 | cast as: ritual (${typed})`)).toEqual(["out-of-range"]);
});

test("binding difficulty 42 takes Phase 0.42, and a higher one is right too", () => {
  expect(figuresOf(trap`${FORTY_TWO}`).phase).toBe(0.42);
  expect(codesOf(trap`${FORTY_TWO} | phase: 0.5`)).toEqual([]);
  checkFix(trap`${FORTY_TWO} | phase: 0.4`, "Set phase to 0.42", trap`${FORTY_TWO} | phase: 0.42`);
});

test("enhanced sight is 30, and its difficulty is accepted with or without detection's 3", () => {
  const eye = "sense: line of sight to local area | duration: combat";
  expect(figuresOf(spell`${eye}`)).toEqual({ "enhanced senses": 30, difficulty: "≈38" });
  expect(figuresOf(spell`${eye} | effects: detection | detects: enhanced senses`).difficulty).toBe("≈38");
  expect([35, 38, 36].map((stated) => codesOf(spell`${eye} | difficulty: ${stated}`))).toEqual([
    [],
    [],
    ["estimate-mismatch"],
  ]);
  expect(hoverOf(spell`${eye} | difficulty: ‸35`)).toContain("35 is accepted too");
  expect(codesOf(spell`sense: city to melee`)).toEqual(["out-of-range"]);
});

test.each(
  Object.entries({
    effects: {
      "animal control": 8,
      animation: 12,
      damage: 10,
      detection: 3,
      divination: 15,
      healing: 10,
      illumination: 2,
      illusion: 6,
      lock: 4,
      levitation: 6,
      motion: 5,
      "object creation": 15,
      "personality-control": 15,
      protection: 8,
      summoning: 20,
      telepathy: 8,
      teleportation: 20,
      transmogrification: 18,
      "Ward + Lock": 10,
      "ward+lock": 10,
      "weather control (30)": 30,
      flight: 11,
      "[lock, 'ward']": 10,
      "lock and necromancy (25)": 29,
    },
    duration: {
      instant: 0,
      "59 minutes": 5,
      "1 hour": 10,
      hours: 10,
      "1 day": 15,
      "6 days": 15,
      "a week": 20,
      "1 month": 25,
      "12 months": 30,
      "1000 years": 30,
      permanently: 40,
    },
    range: {
      contact: 0,
      "10 m": 5,
      "30 metres": 10,
      "500 m": 10,
      "10 km": 15,
      "local area": 20,
      "5,000 km": 25,
      continent: 30,
      "30,000 km": 35,
      "city (12)": 12,
      17: 17,
    },
    size: { fist: 0, carryable: 2, "man-sized": 5, "cart sized": 10, house: 15, ship: 20 },
    targets: {
      one: 2,
      1: 2,
      few: 5,
      five: 5,
      6: 8,
      "200 people": 12,
      201: 20,
      "room, around caster": 8,
      "crowd (14)": 14,
    },
    detects: { "direction, number": 7, "size; distance; intent": 13 },
  }).flatMap(([label, values]) => Object.entries(values).map(([value, adds]) => [label, value, adds])),
)("%s: %s adds %i", (label, value, adds) => {
  const [base, rating] = label === "effects" ? ["", 0] : ["effects: lock | ", 4];
  expect(String(figuresOf(spell`${base}${label}: ${value}`).difficulty)).toBe(`≈${rating + adds}`);
});

test("an own rating is checked against a published value, and simply replaces a suggested one", () => {
  checkFindings(spell`
    effects: damaging (12)
                       ^^ rating-mismatch: “damaging” is rated 12 here, but the rules give 10. The sums use your 12.
    range: city (12)
    duration: combat (5)
  `);
  expect(figuresOf(spell`effects: damaging | range: city (12) | duration: combat`).difficulty).toBe(27);
});

test("size counts for some effects, not for others, and otherwise if it is given", () => {
  checkFindings(spell`
    effects: motion
             ^^^^^^ missing-field: Size counts for motion. With none given, it is taken as 0.
  `);
  expect(codesOf(spell`${FIREBALL} | size: cart`)).toEqual(["unused-field"]);
  expect(figuresOf(spell`${FIREBALL} | size: cart`).difficulty).toBe(22);
  expect(figuresOf(spell`${FIREBALL} | size: cart (10)`).difficulty).toBe(32);
});

test.each([
  ["effects: ward", "rule-conflict"],
  ["effects: lock | targets: room (around caster) | range: city", "rule-conflict"],
  ["effects: weather control", "missing-field"],
  ["effects: lock, lock", "duplicate-field"],
  ["effects: damagng", "unreadable"],
  ["effects: ward/damaging", "unreadable"],
  ["effects: damaging 10", "unreadable"],
  ["effects: lock | extra: a bonus (+15) plus fire (+5)", "unreadable"],
  ["effects: lock | extra: a bonus (+15) x2", "unreadable"],
  ["effects: lock | extra: sets things alight", "unreadable"],
  ["sense: melee to city | range: city", "unused-field"],
])("%s gives %s", (fields, code) => expect(codesOf(spell`${fields}`)).toEqual([code]));

test("a value in the wrong field is moved to its own", () => {
  checkFix(
    spell`effects: teleportation, cart sized`,
    "Move “cart sized” to “size”",
    spell`effects: teleportation | size: cart sized`,
  );
  expect(figuresOf(spell`effects: detection | range: line of sight -> local area`)["enhanced senses"]).toBe(30);
});

test("with both casting parts, system chooses; with none there is no difficulty", () => {
  const both = "effects: damaging | power: 3 | finesse: 1";
  expect(codesOf(spell`${both} | range: city | difficulty: 4`)).toEqual(["rule-conflict"]);
  expect(figuresOf(spell`${both}`)).toEqual({});
  expect(figuresOf(spell`${both} | system: avatar`).difficulty).toBe("≈10");
  expect(figuresOf(spell`${both}`, { config: { system: "age-of-magic" } }).difficulty).toBe("≈4");
  expect(
    figuresOf(`---\nsystem: Avatar\n---\n${spell`${both}`}`, { config: { system: "age-of-magic" } }).difficulty,
  ).toBe("≈10");
});

test("power on a detection is its reach, and no second casting", () => {
  const text = spell`effect: Detection | reveals: number, direction, distance | target: people | range: line of sight | duration: instant | power: 6 | concealment: 2`;
  expect(figuresOf(text)).toEqual({
    difficulty: "≈19",
    "detects up to": 5,
    "detection power": 3,
    concealment: 2,
    "notice casting": -1,
  });
  expect(codesOf(text)).toEqual([]);
});

test("enhanced senses may be stated as its base, in a list of the terms", () => {
  // 10 + 2 × (20 − 10) = 30
  const stating = (value) => spell`sense: line of sight to local area | duration: instant | enhanced senses: ${value}`;
  expect(["+10", "30", "25"].map((value) => codesOf(stating(value)))).toEqual([[], [], ["mismatch"]]);
});
