import { describe, expect, test } from "vitest";
import { analyseWithLinks } from "../../server/src/analysis/links";
import { readNote } from "../../server/src/analysis/note";
import { hintsIn } from "../../server/src/authoring/hints";
import {
  analyse,
  byName,
  checkFix,
  fence,
  figuresOf,
  hoverOf,
  recalculated,
  rewritesOf,
  underlined,
} from "../support/notes";

const forParty = (system, size, level) => ({ config: { system, "party size": size, "party level": level } });
const FIFTH = forParty("5e", 4, 4);
const WOLF = "## Wolf *Creature 1*\n\n**Perception** +7\n**AC** 15\n**HP** 24\n";
const PATHFINDER = { ...forParty("pf2e", 4, 3), others: [WOLF] };
const GHOULS = "**Enemies:** 3 ghouls and a ghast";

/** ` / ` parts lines. */
const noteOf = (text) => `${text.replaceAll(" / ", "\n")}\n`;
const xpOf = (text, options = FIFTH) => {
  const figures = figuresOf(noteOf(text), options);
  return figures.xp ?? `at least ${figures["least xp"]}`;
};
const withLevels = (system, levels) => ({
  config: { system },
  others: [
    levels.map((level, index) => fence(`character P${index}`, level ? `level: ${level}` : "stealth: +3")).join("\n"),
  ],
});

function expectFindings(text, expected, options = FIFTH) {
  for (const saved of [noteOf(text), noteOf(text).replaceAll("\n", "\r\n"), noteOf(text).replace(/^(?=.*\n)/gm, "> ")])
    expect(underlined(saved, options)).toEqual(expected);
}

describe("a figure between two fights", () => {
  const FIRST = `**Difficulty:** Deadly / **XP:** 1,050 / ${GHOULS}`;
  const SECOND = "**Difficulty:** Trivial / **XP:** 200 / **Enemies:** 4 goblins";

  test.each([
    `${FIRST}\n\n${SECOND}`,
    `${FIRST} / ${SECOND}`,
    `${FIRST} / ${SECOND}`.replaceAll(" / ", "\n\n"),
    `${GHOULS}\n\n${SECOND}`,
    `${FIRST}\n\n**Difficulty:** Trivial / **Terrain:** mud / **Enemies:** 4 goblins`,
    `${GHOULS}\n\n**XP:** 1,050\n\n**Enemies:** 4 goblins\n\n**XP:** 200`,
    `${GHOULS} / **XP:** 1,050 / **Enemies:** 4 goblins / **XP:** 200`,
  ])("goes to its own in %j", (text) => expectFindings(text, []));

  test("is still judged there", () =>
    expectFindings(`${FIRST}\n\n${SECOND.replace("200", "1050")}`, ["mismatch 1050"]));
});

describe("a verdict for another party", () => {
  test.each([
    `${GHOULS} / **Difficulty:** Easy for level 7`,
    `${GHOULS} / **Difficulty:** Easy (level 7)`,
    `${GHOULS} / **Difficulty:** Easy for a party of level 7`,
    `${GHOULS} / **Difficulty:** Easy for a seventh-level party`,
    `${GHOULS} / **Difficulty:** Medium for six characters`,
    `${GHOULS} / **Difficulty:** Trivial (4L21)`,
    `${GHOULS} / **Adjusted XP:** 1,575 for 6 players`,
    `${GHOULS} / **XP:** 1,575 for 6 players`,
    `${GHOULS} / **Party:** 6 characters, level 7 / **Difficulty:** Trivial`,
    "Three ghouls attack (600 XP, trivial for level 7).",
    "| Level | Enemies | Difficulty | / |-|-|-| / | 1 | 4 goblins | Deadly |",
  ])("is not judged in %j", (text) => expectFindings(text, []));

  test("nor is Pathfinder's XP", () => expectFindings("**Enemies:** 2 wolves / **XP:** 80 at level 1", [], PATHFINDER));

  test.each([
    [`${GHOULS} / **XP:** 950 / **Difficulty:** Easy for level 7`, "950"],
    [`${GHOULS} / **XP:** 1,050 (262 each) / **Difficulty:** Easy`, "Easy"],
    [`${GHOULS} / **Difficulty:** Easy (4L4)`, "Easy"],
    ["| d6 | Enemies | Difficulty | / |-|-|-| / | 1-6 | 4 goblins | Deadly |", "Deadly"],
    ["| Party level | Enemies | Difficulty | / |-|-|-| / | 1 | 4 goblins | Trivial |", "Trivial"],
  ])("hides no slip in %j", (text, slip) => expectFindings(text, [`mismatch ${slip}`]));
});

describe("other right totals", () => {
  test.each([
    "Three ghouls attack. Each is worth 200 XP.",
    "Three ghouls, each worth 200 XP, lurk here.",
    "**Enemies:** 3 ghouls — 200 XP ea.",
    "| Creature | CR | XP | / |-|-|-| / | 3 ghouls | 1 | 200 |",
    "**Enemies:** 4 goblins / **XP:** 200 / **Adjusted XP:** 400 / **Reinforcements:** 2 wolves",
    "**Wave 1:** 1 ghoul / **Wave 2:** 1 ghast / **XP:** 650 / **Wave 3:** 2 wolves",
    "**Enemies:** a goblin and a kobold / **Adjusted XP:** 113",
    "**Enemies:** a goblin and a kobold / **Adjusted XP:** 112",
    "**Enemies:** a goblin and a kobold / **XP:** 113",
  ])("%j", (text) => expectFindings(text, []));

  test.each([
    ["Three ghouls attack. Each is worth 250 XP.", "250"],
    ["**Enemies:** 4 goblins / **XP:** 250 / **Reinforcements:** 2 wolves", "250"],
    ["**Enemies:** a goblin and a kobold / **Adjusted XP:** 114", "114"],
  ])("%j is none", (text, slip) => expectFindings(text, [`mismatch ${slip}`]));
});

describe("foes that were not read", () => {
  test.each([
    "**Enemies:** 3 ghouls (led by a ghast)",
    "**Enemies:** 3 ghouls (with a hulking ghast)",
    "**Enemies:** 3 ghouls. A ghast joins them if the bell rings.",
    "**Enemies:** 3 ghouls. Another ghoul joins them.",
    "**Enemies:** / - 3 ghouls /   - Ghast (their leader)",
    "- **Enemies:** 3 ghouls /   - 1 ghast",
    "| Creature | Count | Notes | / |-|-|-| / | Ghoul | 3 | led by a ghast |",
  ])("leave only a least in %j", (text) => {
    expect(xpOf(text)).toBe("at least 600");
    expectFindings(`${text}\n\n**XP:** 1,050`, []);
  });

  test("someone with a name and no stat block may make up the rest", () => {
    expectFindings("**Enemies:** 3 ghouls (led by Lord Varn) / **XP:** 1,050", []);
    expectFindings("**Enemies:** 3 ghouls (by the door) / **XP:** 1,050", ["mismatch 1,050"]);
  });

  test("a line of foes that ends in a level is no hazard of its own", () => {
    const { blocks } = analyse("**Enemies:** 2 blade pillars (Hazard 3, complex)\n", PATHFINDER);
    expect(blocks.map(({ kind }) => kind)).toEqual(["encounter"]);
  });

  test("hover names them", () =>
    expect(hoverOf("**Ene‸mies:** 3 ghouls (led by a ghast)\n", FIFTH)).toContain("since Ghast could not be counted"));

  test("an empty count is unknown, unless another size of party has one", () => {
    const table = "| Creature | Count | / |-|-| / | Ghoul | 3 | / | **Wave 2** | | / | Ghast | |";
    expect(xpOf(table)).toBe("at least 600");
    expectFindings(`${table}\n\n**XP:** 1,050`, ["unknown-creature Ghast"]);
    expect(xpOf("| Creature | 4 Players | 5 Players | / |-|-|-| / | Ghoul | 3 | 3 | / | Ghast | | 1 |")).toBe(600);
  });

  test.each([
    "The ghast and three ghouls attack (1,050 XP).",
    "Three ghouls attack beside their ghast (1,050 XP).",
    "Three ghouls attack. Two ghasts join them (1,500 XP).",
    "Three ghouls and Lord Varn attack (2,400 XP).",
    "Lord Varn and three ghouls attack (2,400 XP).",
    "The three ghouls fight until two guards arrive (600 XP).",
  ])("%j is not accused", (text) => expectFindings(text, []));

  test.each([
    "**Enemies:** 3 ghouls (hiding in the shadows) / **XP:** 500",
    "**Enemies:** 3 ghouls (scouts). The ghouls wait and guard the door. / **XP:** 500",
    "**Enemies:** Gruk (an orc, CR 2) / **XP:** 500",
    "**Enemies:** 3 toughs (as a thug) / **XP:** 500",
    "**Enemies:** / - 3 ghouls /   - AC 12, and one ghoul has the key\n\n**XP:** 500",
    "**Enemies:** 3 ghouls. They hate the guards. / **Allies:** 2 guards / **XP:** 500",
    "Three ghouls guard the crypt (500 XP).",
    "Three ghouls fight to the death (500 XP).",
    "Three ghouls attack and give no quarter (500 XP).",
    "Three ghouls, led by two ghasts, attack (500 XP).",
  ])("%j has none, and its slip is caught", (text) => expectFindings(text, ["mismatch 500"]));

  test("a stated XP may show that a creature is no foe", () =>
    expect(xpOf("Four goblins hold the priest (200 XP).")).toBe(200));

  test("one may be a creature that the campaign gets later", () => {
    const note = analyse("**Enemies:** 3 ghouls (led by the Abbess)\n", FIFTH);
    const worked = () => byName(analyseWithLinks(note.blocks[0], note.view).figures);
    const put = (text) => note.view.put("/c/1.md", readNote("/c/1.md", text, note.view.config));
    expect(worked().xp).toBe(600);
    put("## Abbess\n\n**Armor Class** 13\n**Hit Points** 22\n**Challenge** 2 (450 XP)\n");
    expect(worked()).toEqual({ "least xp": 600 });
    put("Gone.\n");
    expect(worked().xp).toBe(600);
  });
});

describe("a roster with a plus sign", () => {
  test.each([
    ["**Enemies:** 3 ghouls / **5 players:** +1 ghoul", 5, 800],
    ["**Enemies:** 3 ghouls / **5 players:** +1 ghoul", 4, 600],
    ["**4 players:** 3 ghouls / **5 players:** +1 ghoul, +1 ghast", 5, 1250],
    ["| Players | Enemies | / |-|-| / | 3 | 2 ghouls | / | 4 | 3 ghouls | / | 5 | +1 ghoul |", 5, 800],
    ["**4 players:** 1 ghoul + 1 ghast", 4, 650],
  ])("%j, for %i", (text, size, xp) => expect(xpOf(text, forParty("5e", size, 4))).toBe(xp));

  test("with nothing to add to, it has no total", () =>
    expect(figuresOf("**5 players:** +1 ghoul\n", forParty("5e", 5, 4))).toEqual({}));
});

describe("an assumption is shown, and nothing is judged by it", () => {
  test("a level that is the rounded mean", () => {
    const [text, options] = ["**Enemies:** 2 witches (Creature 3) / **XP:** 60", withLevels("pf2e", [3, 3, 3, 4])];
    expect(figuresOf(noteOf(text), options)).toEqual({ xp: "≈80", threat: "≈moderate" });
    expect(hintsIn(analyse(noteOf(text), options), { start: 0, end: Infinity })[0].text).toBe("≈80 XP · ≈moderate");
    expectFindings(text, [], options);
  });

  test("a hazard that may be complex", () => {
    expect(xpOf("**Enemies:** 2 blade pillars (Hazard 3)", PATHFINDER)).toBe("≈16");
    expect(xpOf("**Enemies:** 2 blade pillars (complex hazard 3)", PATHFINDER)).toBe(80);
    expectFindings("**Enemies:** 2 blade pillars (Hazard 3) / **XP:** 80 / **Threat:** Moderate", [], PATHFINDER);
    expectFindings("**Enemies:** 2 blade pillars (simple hazard 3) / **XP:** 80", ["mismatch 80"], PATHFINDER);
    const options = { ...PATHFINDER, others: [fence("hazard Flue", "level: 3 | stealth: DC 20")] };
    expect([xpOf("**Enemies:** 1 Flue", options), xpOf("**Enemies:** 1 Flue (complex)", options)]).toEqual(["≈8", 40]);
    expect(rewritesOf("**Ene‸mies:** 2 blade pillars (Hazard 3)\n**XP:** 16\n", PATHFINDER)).toEqual({});
  });

  test("characters with no level", () => {
    const options = withLevels("5e", [5, 0, 0, 0]);
    expect(figuresOf(noteOf(GHOULS), options)).toMatchObject({ "adjusted xp": 2100, "difficulty 2014": "≈medium" });
    expectFindings(`${GHOULS} / **XP:** 950 / **Difficulty:** Deadly`, ["mismatch 950"], options);
  });
});

describe("Pathfinder's remarks", () => {
  test.each([
    ["2 wolves (elite, hiding)", 60],
    ["2 wolves (elite adjustment)", 60],
    ["2 wolves (Creature 1, elite)", 60],
    ["2 wolves (Creature 2, elite)", 60],
    ["2 wolves (elite Creature 1)", 60],
    ["2 elite wolves (Creature 1)", 60],
    ["2 elite wolves (elite)", 60],
    ["2 wolves (flee to level 2)", 40],
    ["2 wolves (level 2)", 60],
    ["2 wolves (weak from hunger)", "≈40"],
    ["2 elite zorbs (Creature 2)", "≈60"],
    ["2 zorbs (Creature 2, elite)", "≈60"],
  ])("%s", (foes, xp) => expect(xpOf(`**Enemies:** ${foes}`, PATHFINDER)).toBe(xp));
});

test.each([
  [[1, 2, 4, 5], 3, 4],
  [[3, 5], 3, 3],
  [[3, 3, 3, 5], 3, 5],
  [[3, 3, 3, 7], 3, 6],
  [[3, 3, 5, 7], 5, 5],
  [[3, 4, 4, 4], 4, 4],
])("Pathfinder's characters of levels %j are of level %i, and count as %i", (levels, level, size) => {
  const note = analyse(`**Enemies:** a witch (Creature ${level})\n`, withLevels("pf2e", levels));
  const { figures, fight } = note.of(note.blocks[0]);
  expect(byName(figures).xp).toBe(40);
  expect(fight.least.scales[0].thresholds[2]).toEqual(["moderate", 20 * size]);
});

describe("a lair", () => {
  const NEWER = forParty("5e 2024", 4, 4);
  const WYRM = "## Wyrm\n\n**AC** 19\n**HP** 250\n**CR** 17 (XP 18,000, or 20,000 in lair)\n";

  test.each([
    ["an adult red dragon (in its lair)", 20000],
    ["a wyrm (in lair)", 20000],
    ["an adult red dragon", 18000],
    ["2 wolves (in their lair)", 100],
  ])("%s is worth %i", (foes, xp) => expect(xpOf(`**Enemies:** ${foes}`, { ...NEWER, others: [WYRM] })).toBe(xp));

  test("2014's creatures are worth no more there", () =>
    expect(xpOf("**Enemies:** an adult red dragon (in its lair)")).toBe(18000));

  test.each(["an adult red dragon (in its lair)", "an adult red dragon", "a drake (CR 17, in its lair)"])(
    "its XP may be stated for %s",
    (foes) => expectFindings(`**Enemies:** ${foes} / **XP:** 20,000`, [], NEWER),
  );
});

describe("a sentence that may have another foe than those it counts", () => {
  // Three ghouls are 600 XP.
  test.each([
    "[[The Verger]] + 3 ghouls. 100 + 600 = 700 XP.",
    "**Ulgra the Collector** waits with three **ghouls**. The fight is deadly: 700 XP.",
    "The Snuffer (CR 1/2) and 3 ghouls (CR 1). 700 XP.",
    "The captain waits with three ghouls (700 XP).",
    "Here Lord Varn commands three ghouls (700 XP).",
    "Three ghouls serve Lord Varn (700 XP).",
    "For five, add a ghoul (800 XP, hard).",
    "They drove off three ghouls (600 XP), broke the gang (550 XP) and cleared the chapel (400 XP).",
    "Five harpies sing here (1,000 XP). The crew of eight commoners all jump. Give 25 XP for each sailor.",
    "At 1,250 XP this is hard. (I first had six specters, 1,650 XP, but that is too many.)",
    "Lulu (assassin), 2 spies, Big Anders (gladiator). 6100 xp, deadly.",
    "The cake is a shambling mound. No questions. It is attended by two black puddings, making 4,000 XP in all.",
    "If one is away drop three ghouls: 700 XP.",
  ])("is not accused: %j", (text) => expectFindings(text, []));

  test.each(["The room holds three ghouls (700 XP).", "They are attacked by three Ghouls (700 XP)."])(
    "is any that opens with other words, so %j is a fight only with the right XP",
    (text) => {
      expectFindings(text, []);
      expect(xpOf(text.replace("700", "600"))).toBe(600);
    },
  );

  test.each(["Three Ghouls attack (700 XP).", "**Crypt Guards:** three ghouls attack (700 XP)."])(
    "is no excuse for %j",
    (text) => expectFindings(text, ["mismatch 700"]),
  );
});

test("a total may follow a line of foes after a comma", () => {
  expectFindings("**Enemies:** 3 ghouls, 700 XP", ["mismatch 700"]);
  expectFindings("Wave 1: 10 guards, 250 xp / Wave 2: 3 veterans, 2100 xp", []);
});

test("the budget that a fight is a part of is not its XP", () =>
  expectFindings("**Enemies:** 3 ghouls / **Difficulty:** Medium (600 of 800 XP)", []));

describe("a figure that other text parts from its foes", () => {
  const fights = (between, first, second) =>
    `**Enemies:** 3 ghouls${between}**XP:** ${first}\n\n**Enemies:** 4 goblins${between}**XP:** ${second}`;
  const BETWEEN = [" / **Terrain:** mud / ", "\n\nThey hide in the mud.\n\n"];

  // Three ghouls are 600 XP, and four goblins 200.
  test.each(BETWEEN)("is not the next fight's, past %j", (between) => {
    expectFindings(fights(between, 600, 200), []);
    expectFindings(fights(between, 600, 200).replace("600\n\n", "600\n"), []);
  });

  test.each(BETWEEN)("gets a remark if it is too low, past %j", (between) => {
    expectFindings(fights(between, 400, 200), ["unread 400"]);
    expectFindings(fights(between, 900, 200), []);
  });

  test("is not the next fight's past a trap's fence, as it is under that fight's heading", () => {
    const next = "**XP:** 600\n\n**Enemies:** 4 goblins";
    expectFindings(`**Enemies:** 3 ghouls\n\n${fence("trap Pit", "save: DC 13")}\n${next}`, []);
    expectFindings(`**Enemies:** 3 ghouls\n\n## Hall\n\n${next}`, ["mismatch 600"]);
  });

  test.each([GHOULS, `${GHOULS} / **XP:** 1,050`])("is no verdict on the fight after %j", (first) =>
    expectFindings(`## Hall\n\n${first} / **Terrain:** mud / **Difficulty:** Deadly\n\n**Enemies:** 4 goblins`, []),
  );

  test("brings in no later foes", () =>
    expect(xpOf("**Enemies:** 3 ghouls / **Terrain:** mud / **XP:** 600 / **Reinforcements:** 2 wolves")).toBe(600));
});

describe("a fight that may be misread", () => {
  test("gets a remark for an XP that no missed foe would account for", () => {
    const text = "The room holds three ghouls (400 XP).";
    expectFindings(text, ["unread 400"]);
    checkFix(noteOf(text), "Change to 600", noteOf(text.replace("400", "600")), FIFTH);
    expect(recalculated(noteOf(text), FIFTH)).toBe(noteOf(text));
    expect(underlined(noteOf(text), {})).toEqual([]);
  });

  test("gets none where another of its figures is right", () =>
    expectFindings("They drove off three ghouls (600 XP), and then the gang (550 XP).", []));

  test("may be a row beside a column of XP, whatever its own column is called", () => {
    const table = (xp) =>
      `| Door | Guarded by | XP | / |-|-|-| / | Front | 3 ghouls | ${xp} | / | Roof | 2 wolves | 100 |`;
    expect(xpOf(table(600))).toBe(600);
    expectFindings(table(600), []);
    expectFindings(table(400), ["unread 400"]);
    expectFindings(table(900), []);
  });

  test("is none in a table of other things", () => {
    const note = analyse(noteOf("| Deed | Prize | XP | / |-|-|-| / | Rescue | 2 potions | 100 |"), FIFTH);
    expect([note.things, note.findings]).toEqual([[], []]);
  });
});

test("Dataview's labels are read as any others are", () => {
  // Three ghouls and a ghast are 1,050 XP, doubled for four foes.
  const text = "creatures:: 3 ghouls, 1 ghast / xp:: 1050 / adjusted:: 2100 / difficulty:: deadly";
  expectFindings(text, []);
  for (const [right, wrong] of Object.entries({ 1050: "950", 2100: "1575", deadly: "easy" }))
    expectFindings(text.replace(right, wrong), [`mismatch ${wrong}`]);
});

test("hover rates waves one by one", () =>
  // Two ghouls are 400 XP, or 600 adjusted, and a ghast 450. Easy starts at 500.
  expect(hoverOf("**Wa‸ve 1:** 2 ghouls\n**Wave 2:** 1 ghast\n", FIFTH)).toContain(
    "One by one, Wave 1: 400 XP, easy; Wave 2: 450 XP, trivial.",
  ));

test("a fight between a heading and a stat block is no part of that block", () =>
  expectFindings(
    "## Warden\n\nThree ghouls attack (500 XP).\n\n**Armor Class** 13 / **Hit Points** 22 / **Challenge** 2 (450 XP)",
    ["mismatch 500"],
  ));
