import { expect, test } from "vitest";
import BESTIARY from "../../server/src/games/fifth-edition/encounters/bestiary.json";
import { BOOKS } from "../../server/src/games/fifth-edition/encounters/books";
import { XP_BY_CHALLENGE } from "../../server/src/games/fifth-edition/tables";

const ROW = /^[^;]+;[\d.]+;\d+;\d+;[^;]*\d ft[^;]*;-?\d+;\d+;-?\d+;0?;\d*$/;

test.each(Object.entries(BESTIARY))(
  "each creature of %s is there once, whole, with a rating that has an XP",
  (_, rows) => {
    const cells = rows.map((row) => row.split(";"));
    expect(rows.filter((row) => !ROW.test(row))).toEqual([]);
    expect(cells.filter(([, rating]) => !XP_BY_CHALLENGE.has(Number(rating)))).toEqual([]);
    expect(cells.filter(([, rating, ...rest]) => rest.at(-2) === "0" && rating !== "0")).toEqual([]);
    expect(new Set(cells.map(([name]) => name)).size).toBe(rows.length);
  },
);

// From the SRDs' stat blocks. Where one gives no initiative or Stealth, that is its Dexterity modifier.
test.each([
  ["2014", "rat", 0, 10, 1, "20 ft.", 0, 10, 0],
  ["2014", "goblin", 1 / 4, 15, 7, "30 ft.", 2, 9, 6],
  ["2014", "ogre", 2, 11, 59, "40 ft.", -1, 8, -1],
  ["2014", "adult red dragon", 17, 19, 256, "40 ft., climb 40 ft., fly 80 ft.", 0, 23, 6],
  ["2014", "lich", 21, 17, 135, "30 ft.", 3, 19, 3],
  ["2014", "tarrasque", 30, 25, 676, "40 ft.", 0, 10, 0],
  ["2024", "rat", 0, 10, 1, "20 ft., Climb 20 ft.", 0, 12, 0],
  ["2024", "goblin warrior", 1 / 4, 15, 10, "30 ft.", 2, 9, 6],
  ["2024", "ogre", 2, 11, 68, "40 ft.", -1, 8, -1],
  ["2024", "adult red dragon", 17, 19, 256, "40 ft., Climb 40 ft., Fly 80 ft.", 12, 23, 6],
  ["2024", "lich", 21, 20, 315, "30 ft.", 17, 19, 3],
  ["2024", "tarrasque", 30, 25, 697, "60 ft., Burrow 40 ft., Climb 60 ft.", 18, 19, 0],
])("in %s, the %s has its book's numbers", (edition, name, ...numbers) => {
  const { rating, armour, hitPoints, speed, initiative, alertness, hiding } = BOOKS.named(name, edition);
  expect([rating, armour, hitPoints, speed, initiative, alertness, hiding]).toEqual(numbers);
});
