// Every cell of every game's table, as the rules give it. † marks a suggested value. The creatures' are in
// fights-like.test.ts, and fifth edition's encounters' in fights/rating.test.ts.
import { describe, expect, test } from "vitest";
import * as ageOfMagic from "../../server/src/games/age-of-magic/tables";
import * as avatar from "../../server/src/games/avatar/tables";
import { GAMES } from "../../server/src/games";
import * as fifth from "../../server/src/games/fifth-edition/tables";
import * as pathfinder from "../../server/src/games/pathfinder/tables";

const cellsOf = ({ rows }) =>
  rows.map(({ name, value = "none", origin }) => `${name} ${value}${origin === "suggested" ? "†" : ""}`);
const reachOf = ({ rows }) => rows.flatMap(({ upTo }) => upTo ?? []);
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];
const [WEEK, MONTH, YEAR] = [7 * DAY, 30 * DAY, 365 * DAY];

describe("Age of Magic", () => {
  test.each([
    [
      "NOTICE_CASTING_TABLE",
      "degree 0 -1, degree 1 -1, degree 2 -1, degree 3 -1, degree 4 1, degree 5 4, degree 6 7, degree 7 11, degree 8 15, degree 9 19, degree 10 24",
    ],
    [
      "NOTICE_LASTING_TABLE",
      "degree 0 0, degree 1 2, degree 2 5, degree 3 8, degree 4 12, degree 5 16, degree 6 20, degree 7 25, degree 8 25, degree 9 25, degree 10 25",
    ],
    ["TALENT_TABLE", "none 0, latent 4, active 4"],
    [
      "DURATION_TABLE",
      "instantaneous 0, 1 turn 1, 1 minute 2, 1 hour 3, 1 day 4, 1 week 5, 1 month 6, 1 year 7, 10 years 8, 100 years 9, permanent 10, autonomous 3, total concentration -2",
    ],
    [
      "REDUCING_DURATION_TABLE",
      "instantaneous 0, 1 turn 1, 1 minute 1.5, 1 hour 2, 1 day 2.5, 1 week 3, 1 month 3.5, 1 year 4, 10 years 4.5, 100 years 5, permanent 6",
    ],
    [
      "RANGE_TABLE",
      "self 0, touch 1, close 2, short 3, medium 4, long 5, extreme 6, horizon 7, regional 8, continental 9, global 10, unseen 1",
    ],
    [
      "AREA_TABLE",
      "single target 0, 1 m 1, 3 m 2, 7 m 3, 15 m 4, 30 m 5, 100 m 6, 300 m 7, 1 km 8, 10 km 9, 100 km 10, selective 1, individuals 2",
    ],
    [
      "REDUCING_AREA_TABLE",
      "single target 0, 1 m 1, 3 m 1.5, 7 m 2, 15 m 2.5, 30 m 3, 100 m 3.5, 300 m 4, 1 km 4.5, 10 km 5, 100 km 6",
    ],
    [
      "INVESTMENT_TABLE",
      "1 minute 0, 10 minutes 1, 1 hour 2, 6 hours 3, 1 day 4, 1 week 5, 1 month 6, 1 year 7, 10 years 8, 100 years 9, permanent 10, once 0, 1 per year 1, 1 per month 2, 1 per week 3, 1 per day 4, 2 per day 5, 4 per day 6, 6 per day 7, 10 per day 8, 15 per day 9, 20 per day 10",
    ],
  ])("%s", (name, cells) => expect(cellsOf(ageOfMagic[name]).join(", ")).toBe(cells));

  test("how far each row reaches, in seconds, metres and uses a year", () => {
    const long = [DAY, WEEK, MONTH, YEAR, 10 * YEAR, 100 * YEAR, Infinity];
    expect(reachOf(ageOfMagic.DURATION_TABLE)).toEqual([0, 5, MINUTE, HOUR, ...long]);
    expect(reachOf(ageOfMagic.RANGE_TABLE)).toEqual([0, 3, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7]);
    expect(reachOf(ageOfMagic.AREA_TABLE)).toEqual([0, 1, 3, 7, 15, 30, 100, 300, 1e3, 1e4, 1e5]);
    expect(reachOf(ageOfMagic.INVESTMENT_TABLE)).toEqual([
      ...[MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, ...long],
      ...[0, 1, 365 / 30, 365 / 7, 365, 730, 1460, 2190, 3650, 5475, 7300],
    ]);
  });

  test.each([
    ["Trivial", [-1, 0]],
    ["Very easy", [1, 2]],
    ["Reasonably difficult", [4, 5]],
    ["Difficult", [7, 8]],
    ["Extremely difficult", [11, 12]],
    ["Heroic", [15, 16]],
    ["Unbelievably difficult", [19]],
    ["Nearly impossible", [20, 24]],
    ["Impossible", [25]],
  ])("%s is %j", (name, difficulties) =>
    expect(new Set(difficulties.map(ageOfMagic.difficultyName))).toEqual(new Set([name])),
  );

  test("the opposed skills", () =>
    expect("Air Fire Light Life Truth Countering Projection".split(" ").map(ageOfMagic.opposingSkill).join(" ")).toBe(
      "Earth Water Darkness Death Illusion Enhancement Stasis",
    ));
});

describe("Avatar", () => {
  test.each([
    [
      "EFFECT_TABLE",
      "animal control 8†, animation 12†, damaging 10, detection 3, divination 15†, healing 10†, illumination 2†, illusion 6†, levitation 6†, lock 4†, motion 5†, object creation 15†, personality control 15†, protection 8†, summoning 20†, telepathy 8†, teleportation 20†, transmogrification 18†, ward 6†, weather control none",
    ],
    ["DURATION_TABLE", "combat 5, days 15†, hours 10†, instant 0†, months 25†, permanent 40†, weeks 20†, years 30†"],
    [
      "RANGE_TABLE",
      "city 15†, contact 0†, continent 30†, country 25†, line of sight 10, local area 20, melee 5, world 35†",
    ],
    ["SIZE_TABLE", "carryable 2†, cart 10†, fist 0†, house 15†, man 5†, ship 20†"],
    ["TARGET_TABLE", "crowd 12†, few 5†, one 2, room 8†, town 20†"],
    ["ASPECT_TABLE", "direction 2†, distance 2†, enhanced senses 10, intent 6†, number 2†, size 2†"],
    ["CASTING_TABLE", "ritual -6, spell -4, spot 0"],
    ["BACKLASH_TABLE", "skill to spare -1†"],
  ])("%s", (name, cells) => expect(cellsOf(avatar[name]).sort().join(", ")).toBe(cells));

  test("how far each row reaches", () => {
    expect(reachOf(avatar.DURATION_TABLE).map(Math.ceil)).toEqual([0, HOUR, DAY, WEEK, MONTH, YEAR, Infinity]);
    expect(reachOf(avatar.RANGE_TABLE)).toEqual([0, 10, 500, 10e3, 500e3, 5_000e3, 25_000e3, Infinity]);
    expect(reachOf(avatar.TARGET_TABLE)).toEqual([1, 5, 20, 200, Infinity]);
    expect(avatar.RITUAL).toEqual({ least: -10, most: -6 });
  });
});

test("BASIS", () =>
  expect(GAMES.find(({ id }) => id === "basis").tables.map((table) => cellsOf(table).join(", "))).toEqual([
    "food cache 10, self 10, secret door in new wall 20, aircraft 30, secret door in existing wall 60",
    "proper materials 20, no materials -40, limited time -20",
    "shadows -25, not searching -50, familiar 20",
  ]));

describe("fifth edition", () => {
  test("a trap's severity", () => {
    expect([fifth.SAVE_DC_FROM, fifth.ATTACK_BONUS_FROM].join("; ")).toBe("12,16; 6,9");
    expect(fifth.DAMAGE_BY_LEVEL.map(({ levels, upTo, d10s }) => `${levels} ${upTo}: ${d10s.join(" ")}`)).toEqual([
      "1-4 4: 1 2 4",
      "5-10 10: 2 4 10",
      "11-16 16: 4 10 18",
      "17-20 20: 10 18 24",
    ]);
  });

  test("XP and proficiency by challenge rating", () => {
    const ratings = [0, 1 / 8, 1 / 4, 1 / 2, ...from(1, 30)];
    expect(ratings.map((rating) => fifth.XP_BY_CHALLENGE.get(rating)).join(" ")).toBe(
      "10 25 50 100 200 450 700 1100 1800 2300 2900 3900 5000 5900 7200 8400 10000 11500 13000 15000 18000 20000 22000 25000 33000 41000 50000 62000 75000 90000 105000 120000 135000 155000",
    );
    expect(ratings.map(fifth.proficiencyAt).join("")).toBe("2222222233334444555566667777888899");
  });

  test("each skill's ability", () =>
    expect(
      [...fifth.SKILL_ABILITIES]
        .map(([skill, ability]) => `${skill} ${ability.slice(0, 3)}`)
        .sort()
        .join(", "),
    ).toBe(
      "Acrobatics Dex, Animal Handling Wis, Arcana Int, Athletics Str, Deception Cha, History Int, Insight Wis, Intimidation Cha, Investigation Int, Medicine Wis, Nature Int, Perception Wis, Performance Cha, Persuasion Cha, Religion Int, Sleight of Hand Dex, Stealth Dex, Survival Wis",
    ));
});

describe("Pathfinder", () => {
  test("a hazard's numbers by level", () => {
    const rowAt = (level) => {
      const { check, save, attack, damage } = pathfinder.guidelinesAt(level);
      const dcs = [...check, ...save].map(([, least, most]) => [...new Set([least, most])].join("-"));
      return [level, ...dcs, attack.simple, attack.complex, damage.simple, damage.complex].join(" ");
    };
    expect(from(-1, 24).map(rowAt)).toEqual([
      "-1 18 15 11-12 19 16 10 8 6 3",
      "0 19 16 12-13 19 16 11 8 10 5",
      "1 20 17 13-14 20 17 13 9 12 6",
      "2 21 18 14-15 22 18 14 11 18 9",
      "3 23 20 15-17 23 20 16 12 24 12",
      "4 25 22 17-18 25 21 17 14 28 14",
      "5 26 23 18-20 26 22 19 15 32 16",
      "6 28 25 19-21 27 24 20 17 36 18",
      "7 30 27 21-23 29 25 22 18 40 20",
      "8 31 28 22-24 30 26 23 20 44 22",
      "9 33 30 23-26 32 28 25 21 48 24",
      "10 35 32 25-27 33 29 26 23 52 26",
      "11 36 33 26-29 34 30 28 24 56 28",
      "12 38 35 27-30 36 32 29 26 60 30",
      "13 40 37 29-32 37 33 31 27 64 32",
      "14 41 38 30-33 39 34 32 29 68 34",
      "15 43 40 31-35 40 36 34 30 72 36",
      "16 45 42 33-36 41 37 35 32 74 37",
      "17 46 43 34-38 43 38 37 33 76 38",
      "18 48 45 35-39 44 40 38 35 80 40",
      "19 50 47 37-41 46 41 40 36 84 42",
      "20 51 48 38-42 47 42 41 38 88 44",
      "21 53 50 39-44 48 44 43 39 92 46",
      "22 55 52 41-45 50 45 44 41 96 48",
      "23 56 53 42-46 51 46 46 42 100 50",
      "24 58 55 43-48 52 48 47 44 104 52",
    ]);
  });

  test("XP, and each threat's budget", () => {
    expect(
      from(-4, 4)
        .map((difference) => pathfinder.xpAt(difference, true))
        .join(" "),
    ).toBe("10 15 20 30 40 60 80 120 160");
    expect(pathfinder.THREATS.join("; ")).toBe(
      "trivial,40,10; low,60,20; moderate,80,20; severe,120,30; extreme,160,40",
    );
  });
});
