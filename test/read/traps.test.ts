import { describe, expect, test } from "vitest";
import { analyse, byName } from "../support/notes";

const KEYS = { "notice dc": "notice", "disarm dc": "disarm", "save dc": "save", "average damage": "damage" };

/** Each as its noun, its name and its numbers. */
function rows(text) {
  const note = analyse(text, { config: { system: "5e" } });
  return note.blocks.map((block) => {
    const figures = byName(note.of(block).figures);
    const numbers = Object.entries(KEYS).flatMap(([name, short]) =>
      name in figures ? `${short} ${figures[name]}` : [],
    );
    return `${block.noun} ${block.name.text}: ${numbers.join(", ")}`;
  });
}

const spot = (dc) => `a DC ${dc} Wisdom (Perception) check`;
const SAVE = "a DC 13 Dexterity saving throw";

describe("a trap's numbers come from its own scope", () => {
  test.each([
    [
      "the next trap",
      `## Hall\n\nA hidden pit lies ahead, and ${spot(15)} spots it.\n\nDust lies deep.\n\nPast it is a dart trap, which ${spot(13)} spots.`,
      ["trap Hidden pit, in Hall: notice 15", "trap Dart trap, in Hall: notice 13"],
    ],
    [
      "the next trap, in one paragraph",
      `A spear trap is here. It takes ${spot(15)} to spot. Beyond is a gas trap. It takes ${spot(11)} to spot.`,
      ["trap Spear trap: notice 15", "trap Gas trap: notice 11"],
    ],
    [
      "a secret door",
      `## Coil trap\n\nIt takes ${spot(17)} to spot. A secret door is behind the coils. Finding it takes ${spot(10)}.`,
      ["trap Coil trap: notice 17", "secret Secret door, in Coil trap: notice 10"],
    ],
    [
      "something else to notice",
      `## Blade trap\n\nIt takes ${spot(17)} to spot.\n\nThere is a ring in the straw, which ${spot(10)} finds.`,
      ["trap Blade trap: notice 17"],
    ],
    [
      "the damage of a critical hit",
      `The dart trap makes an attack, +5 to hit, for 7 (2d6) piercing damage plus 3 (1d6) poison damage on a critical hit.`,
      ["trap Dart trap: damage 7"],
    ],
    [
      "the damage of a success",
      `The flame trap forces ${SAVE}, or take 14 (4d6) fire damage. A creature that succeeds takes 7 (2d6) fire damage.`,
      ["trap Flame trap: save 13, damage 14"],
    ],
    [
      "the lock",
      `The needle trap forces ${SAVE}. The key opens it; otherwise it takes DC 15 with thieves' tools.`,
      ["trap Needle trap: save 13"],
    ],
    [
      "setting it",
      `The net trap forces ${SAVE}. It takes a DC 13 Dexterity (Sleight of Hand) check to set the trap.`,
      ["trap Net trap: save 13"],
    ],
    [
      "a DC that is a sum",
      `The snare takes ${spot(12)} to spot. It forces a Dexterity saving throw (DC 8 plus your Strength modifier).`,
      ["trap Snare: notice 12"],
    ],
    [
      "a second save",
      `The web trap forces ${SAVE}. Getting free takes a DC 17 Strength saving throw.`,
      ["trap Web trap: save 13"],
    ],
  ])("and not from %s", (_, text, expected) => expect(rows(text)).toEqual(expected));

  test("but it may spill into the paragraph that holds its save", () =>
    expect(rows(`A tripwire is here, which ${spot(12)} spots.\n\nLogs then fall, and each makes ${SAVE}.`)).toEqual([
      "trap Tripwire: notice 12, save 13",
    ]));
});

test.each([
  [`${spot(15)} notices it. A DC 12 Perception check also notices it.`, "notice 12"],
  ["- Perception DC 15 to spot\n- Investigation DC 12 to spot", "notice 12"],
  [`${spot(15)} notices it. There is a ring in the straw. A DC 12 Perception check notices it.`, "notice 15"],
  [`${spot(15)} notices it, and ${spot(10)} notices a ring in the straw.`, "notice 15"],
  [`${spot(15)} notices it. Then ${spot(10)} spots a ring at the bottom of the pit.`, "notice 15"],
  ["A DC 12 → 15 Perception check notices it. Dexterity saving throw DC 11 -> 16.", "notice 15, save 16"],
])("the lowest DC that is for the trap itself counts, as revised: %j", (text, numbers) =>
  expect(rows(`## Pit trap\n\n${text}`)).toEqual([`trap Pit trap: ${numbers}`]),
);

describe("its name is one that its writer would recognise", () => {
  test.each([
    [`## The pantry\n\nThe pantry door is trapped. It forces ${SAVE}.`, "Pantry door, in The pantry"],
    [`## The pantry\n\n**Trap.** A covered pit forces ${SAVE}.`, "Covered pit, in The pantry"],
    [`## The pantry\n\n**Description:** A dart trap forces ${SAVE}.`, "Dart trap, in The pantry"],
    [`## The pantry\n\n**The altar.** The trap here forces ${SAVE}.`, "The altar"],
    [`## The pantry\n\n> [!warning] Scything trap\n> It forces ${SAVE}.`, "Scything trap"],
    [
      `## Road\n\n| d6 | Event |\n|-|-|\n| 1-3 | Rain. |\n| 4-5 | A snare forces ${SAVE}. |\n| 6 | Sun. |`,
      "Snare, in Road",
    ],
    [
      `#### Rolling Stone\n\n_Deadly Trap (Levels 11–16) or Nuisance Trap (Levels 17–20)_\n\nIt forces ${SAVE}.`,
      "Rolling Stone",
    ],
    [`# Hazards\n\nThe marsh has these.\n\n## Sucking mud\n\nIt forces ${SAVE}.`, "Sucking mud"],
    [
      `**Hazards:**\n- **Cold:** 1d4 cold damage an hour\n- **Spores:** DC 13 Con save\n\nA guard forces ${SAVE}.`,
      "Spores",
    ],
    [`Trapped Door\n\nIt hums.\n\nOpening it forces ${SAVE}.\n\nTreasure\n\nA ring needs ${spot(10)}.`, "Trapped Door"],
  ])("%j", (text, name) => expect(rows(text)).toEqual([expect.stringMatching(new RegExp(`^\\w+ ${name}: save 13$`))]));
});

test.each([
  `The goblins sit round a pit of coals. ${spot(12)} spots a ring.`,
  `### Serpent Venom (200 GP)\n\nA creature subjected to it makes a DC 11 Constitution saving throw, taking 10 (3d6) poison damage.`,
  `***Fling.*** The target must make ${SAVE} or take 35 (10d6) force damage.`,
  `There are no traps here. ${spot(12)} finds a coin.`,
  `The miners are trapped under a beam, and ${spot(12)} hears them.`,
  `The spider tries to trap its victim, who makes ${SAVE}.`,
])("%j is no trap", (text) => expect(rows(text)).toEqual([]));
