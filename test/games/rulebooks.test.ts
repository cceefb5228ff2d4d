// One test for each line of the manual's tables of where the three rulebooks' rules are worked out.
import { describe, expect, test } from "vitest";
import { rewritesAt } from "../../server/src/authoring/actions";
import { applyEdits } from "../../server/src/text/span";
import { analyse, character, codesOf, figuresOf, partyRowsOf, spell, trap, underlined } from "../support/notes";

function notesOf(text) {
  const note = analyse(text);
  return note.of(note.blocks[0]).results.flatMap(({ result }) => result.notes ?? []);
}

/** `N` stands for the figure. */
function checksInSentence(text, right, wrong) {
  expect(underlined(text.replace(/\bN\b/, right))).toEqual([]);
  expect(underlined(text.replace(/\bN\b/, wrong))).toEqual([`sentence-mismatch ${wrong}`]);
}

describe("Age of Magic", () => {
  test("a degree is never below zero", () => {
    expect(codesOf(spell`concealment: -1`)).toEqual(["out-of-range"]);
    expect(analyse("It has concealment -1, so it takes Power 1 to find.").findings[0].message).toContain("0 or more");
  });

  test("a detection must be stronger than the degree", () =>
    checksInSentence("The telekinesis has concealment 5, so it takes Power N to find.", 6, 5));

  test("the difficulty of noticing it as it is cast, and afterwards", () => {
    checksInSentence("It has concealment 6. Noticing it as it is cast is difficulty N.", 7, 11);
    checksInSentence("It has concealment 6. Noticing it afterwards is difficulty N.", 20, 16);
  });

  test("what the senses catch", () => {
    const note = analyse(spell`concealment: 0`);
    expect(note.of(note.blocks[0]).figures[0].gloss).toBe("Trivial; a flash and a bang");
  });

  test("the words for difficulties", () => {
    checksInSentence("It has concealment 5, so noticing it is N.", "Heroic", "Impossible");
    expect(underlined(spell`concealment: 9 | notice casting: Heroic`)).toEqual(["mismatch Heroic"]);
    expect(underlined("It has concealment 2, and noticing it is impossible in the dark.")).toEqual([]);
  });

  test("an onlooker's total takes their best skill, and 4 for talent", () => {
    const told = "Ilaria has PE 3, Truth 2, Counter 1 and latent talent, for a total of N.";
    checksInSentence(told, 9, 10);
    checksInSentence(`It has concealment 3, so it takes Power 4 to find. ${told}`, 9, 5);
    checksInSentence("Odo has PE 4, Fire 1 and no talent, so his total is N.", 5, 9);
  });

  test("who notices", () => {
    const onlooker = (pe) => spell`concealment: 3 | onlooker pe: ${pe} | onlooker skill: 2 | onlooker talent: latent`;
    expect(figuresOf(onlooker(2))).toMatchObject({ "onlooker total": 8, "onlooker outcome": "notices" });
    expect(figuresOf(onlooker(1))).toMatchObject({ "onlooker total": 7, "onlooker outcome": "misses" });
    expect(partyRowsOf(spell`concealment: 3 | skill: Fire` + character`pe: 4 | skills: Water 4, Air 9`)).toMatchObject([
      { finds: "will" },
    ]);
  });

  test("Charles's door has the average for its casting, and its dormant degree for all else", () => {
    checksInSentence("The door has concealment 7 while dormant and 0 as it fires, which averages N.", 3.5, 4);
    expect(figuresOf(trap`dormant: 7 | manifest: 0`)).toMatchObject({ "notice dormant": 25, "detection power": 8 });
  });

  test("a whole casting difficulty", () => {
    expect(
      figuresOf(spell`power: 1 | finesse: 0 | range: self | duration: 1 turn | area: a 15 m radius`).difficulty,
    ).toBe(7);
    checksInSentence(
      "The ring has Power 2 and Finesse 4 at self range. It lasts a week and covers a 7.5 m radius, with concealment 3. The difficulty is N.",
      18,
      20,
    );
    checksInSentence(
      "The staff has Power 1 and Finesse 1, a range of 30 metres, and lasts a day, autonomous. It is invested for 1 year, 10 per day. That is difficulty N.",
      20.5,
      13,
    );
  });

  test.each([
    "It has Power 4 and Finesse 2 at touch range. It lasts a day and fills a hall 15 m across. The difficulty is 15.",
    "It has Power 4 and Finesse 2 at touch range, and lasts a day or two. The difficulty is 12.",
    "It has Power 4 and Finesse 2 at touch range, lasts a day and is quite selective. The difficulty is 12.",
    "It has Power 4 and Finesse 2 at touch range, and lasts a day. The difficulty is 14.\n\nIts concealment is 3.",
  ])("a casting with a term that we can't read is not accused: %j", (text) =>
    expect(codesOf(text).filter((code) => code !== "unread")).toEqual([]),
  );
});

describe("BASIS", () => {
  const HIDDEN = "Tib hid it with Concealment 74 at difficulty 10. I rolled 42, so the margin is 22.";

  test.each([
    ["food cache", 10],
    ["secret door in new wall", 20],
    ["secret door in existing wall", 60],
    ["aircraft", 30],
    ["self", 10],
  ])("hiding %s is difficulty %i", (what, difficulty) =>
    expect(figuresOf(trap`hiding: ${what}`)).toEqual({ "hiding difficulty": difficulty }),
  );

  test.each([
    ["proper materials", 80],
    ["no materials", 20],
    ["limited time", 40],
  ])("the hider's modifier for %s", (modifier, effective) =>
    expect(figuresOf(trap`hiding: self | hider skill: 70 | hiding modifiers: ${modifier}`)["effective skill"]).toBe(
      effective,
    ),
  );

  test("less than 80% of the time calls for more than −20", () => {
    const rushed = (value) => trap`hiding: self | hider skill: 70 | hiding modifiers: limited time ${value}`;
    const read = (value) => [figuresOf(rushed(value))["effective skill"], ...codesOf(rushed(value))];
    expect(read("(80%)")).toEqual([40]);
    expect(read("(50%)")).toEqual(["≈40", "rule-conflict"]);
    expect(read("(50%) (-20)")).toEqual([40, "rule-conflict"]);
    expect(read("(50%) (-35)")).toEqual([25]);
  });

  test("the recorded number is the effective skill less the roll", () =>
    checksInSentence("Tib hid it with Concealment 74 at difficulty 10. I rolled 70, so the margin is N.", -6, 6));

  test("the hider's mood", () => {
    const told = (roll, margin) =>
      `Tib hid it with Concealment 60 at difficulty 10. I rolled ${roll}, so the margin is ${margin} and he is N.`;
    checksInSentence(told(25, 25), "satisfied", "pleased");
    checksInSentence(told(24, 26), "pleased", "satisfied");
    checksInSentence(told(76, -26), "not pleased", "pleased");
    expect(figuresOf(trap`hiding: self | hider skill: 60 | roll: 2 critical`).mood).toBe("very pleased");
  });

  test("the searcher's target, with each modifier", () => {
    checksInSentence(`${HIDDEN} Ann has INT 48 and needs N or under.`, 26, 36);
    checksInSentence(`${HIDDEN} It lies in shadow (-25). Ann has INT 48 and needs N.`, 1, 26);
    checksInSentence(`${HIDDEN} Ann has INT 80, and is not searching (-50), so she needs N.`, 8, 58);
    checksInSentence(`${HIDDEN} Ann has INT 48, and is familiar with it (+20), so her target is N.`, 46, 26);
  });

  test("each searcher has a target of their own", () => {
    checksInSentence(
      `${HIDDEN} Ann has INT 48, is familiar with it (+20), and needs 46. Tom has INT 60 and needs N.`,
      38,
      48,
    );
    const table = `${HIDDEN}\n\n| Who | INT | Needs |\n|-|-|-|\n| Ann | 48 | 26 |\n| Tom | 60 | 48 |\n`;
    expect(underlined(table)).toEqual(["mismatch 48"]);
  });

  test.each([
    "Ann has INT 48 and needs 26, or nothing if she is not searching (-50).",
    "Ann has INT 48 and must roll under 27.",
    "Ann has INT 48, -10 for the fog, and needs 16 or under.",
    "Ann has INT 48, is not searching (-50), and so has a 0% chance.",
    "Ann has INT 48 and needs 30 crowns.",
  ])("%j is not accused", (sentence) =>
    expect(codesOf(`${HIDDEN} ${sentence}`).filter((code) => code !== "unread")).toEqual([]),
  );

  test("finding a door is not finding its catch", () => {
    expect(notesOf(trap`hiding: secret door in new wall`)).toContain("Finding the door need not show how it opens.");
    expect(notesOf(trap`hiding: food cache`).join()).not.toContain("door");
  });

  test("the GM rolls for a hiding in a sentence", () => {
    const text = "Tib hid it with Concealment 74 at difficulty 10.";
    const { edits } = rewritesAt(analyse(text), text.indexOf("74"), () => 42).find(({ title }) => /^Roll/.test(title));
    expect(applyEdits(text, edits)).toBe(`${text} The roll is 42.`);
    expect(figuresOf(applyEdits(text, edits)).margin).toBe(22);
  });

  test("the hider's skill can be tuned to the party, from the first line", () => {
    const text = trap`hiding: self | hider skill: 74 | roll: 42` + character`name: Ann | int: 48`;
    expect(rewritesAt(analyse(text), 0, () => 1).map(({ title }) => title)).toEqual(
      expect.arrayContaining([
        "Set hider skill to 100, the least that gets past the party",
        "Set hider skill to 50, an even chance for Ann to find it",
      ]),
    );
  });
});

describe("Avatar", () => {
  const cast = (fields) => figuresOf(spell`duration: combat | range: melee | ${fields}`);

  test("a whole difficulty", () =>
    checksInSentence(
      "It is a damaging effect with combat duration, at melee range, on one target, for difficulty N.",
      22,
      29,
    ));

  test("with the writer's own ratings", () =>
    checksInSentence(
      "It is a ward effect (+7) and a damaging effect, with hours duration (+12) and melee range, so it is difficulty N.",
      34,
      39,
    ));

  test("a sum on our suggested ratings is never called wrong", () =>
    expect(codesOf("It is an illusion effect with combat duration, at melee range, so it is difficulty 19.")).toEqual([
      "estimate-mismatch",
    ]));

  test("flight is motion and levitation, and animation gives no movement", () => {
    // Motion 5, levitation 6, combat 5, melee 5 and fist 0.
    for (const effects of ["flight", "motion, levitation"])
      expect(cast(`effects: ${effects} | size: fist`).difficulty).toBe("≈21");
    expect(notesOf(spell`effects: animation`).join()).toContain("also needs motion or levitation");
  });

  test("a ward sets off another effect", () => {
    expect(notesOf(spell`effects: ward, damaging`)).toEqual([
      "The ward sets off the damaging effect when the kind of thing that it is set for comes in.",
    ]);
    expect(codesOf(spell`effects: ward`)).toEqual(["rule-conflict"]);
  });

  test("weather control takes the GM's rating", () => {
    expect(cast("effects: weather control (30)").difficulty).toBe(40);
    expect(codesOf(spell`effects: weather control`)).toEqual(["missing-field"]);
  });

  test("combat is under an hour, and a Dead Zone strips what is permanent", () => {
    expect(figuresOf(spell`effects: damaging | range: melee | duration: 20 minutes`).difficulty).toBe(20);
    expect(notesOf(spell`effects: damaging | duration: permanent`)).toEqual(["A Dead Zone strips a permanent effect."]);
  });

  test("a distance takes its bracket, and an area round the caster has contact range", () => {
    expect(figuresOf(spell`effects: damaging | duration: combat | range: 300 m`).difficulty).toBe(25);
    expect(codesOf(spell`effects: damaging | range: melee | targets: room, around caster`)).toEqual(["rule-conflict"]);
  });

  test("size counts for motion, and not for damage", () => {
    expect(cast("effects: motion (5) | size: cart (10)").difficulty).toBe(25);
    expect(cast("effects: damaging | size: cart").difficulty).toBe(20);
  });

  test("any aspect brings detection's 3, once", () =>
    expect(cast("detects: direction (4), number (5)").difficulty).toBe(22));

  test.each([
    ["distance", "how far off the nearest is"],
    ["distance, number", "how far off each is and how many there are"],
    ["direction", "which way the nearest lies"],
    ["number, direction", "how many there are and which way each lies"],
    ["size", "the size of each"],
    ["intent", "whether any has the intent"],
    ["intent, number", "how many have the intent and how many there are"],
  ])("a detection of %s reveals %s", (aspects, revealed) =>
    expect(notesOf(spell`detects: ${aspects}`)).toEqual([`Of its kind of target in range, it reveals ${revealed}.`]),
  );

  test("enhanced senses", () =>
    checksInSentence(
      "Her sight goes from Line of Sight (+10) to Local Area (+20), which is difficulty N.",
      "+30",
      "+40",
    ));
});
