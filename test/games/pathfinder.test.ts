import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { hintsIn } from "../../server/src/authoring/hints";
import { chancesOf } from "../../server/src/games/pathfinder/degrees";
import {
  analyse,
  byName,
  character,
  checkFindings,
  checkFix,
  codesOf,
  fence,
  figuresOf,
  hoverOf,
  md,
  partyRowsOf,
} from "../support/notes";

const hazard = (body) => fence("hazard Steam Vent", body);
const ANN = character`name: Ann | level: 2 | perception: +9 (expert) | skills: thievery +11 (trained) | saves: fort +8, ref +11`;
const others = [ANN];

function rowOf(text, member = ANN) {
  const [{ figures, verdicts }] = partyRowsOf(text, { others: [member] });
  return { ...byName(figures), said: verdicts.map(({ text }) => text) };
}

const LAYOUTS = {
  "a callout": md`
    > [!danger]+ Trap
    > # Steam Vent *Hazard 3*
    > [mechanical](traits/mechanical.md) [trap](traits/trap.md)
    > **Complexity** Simple
    > **Stealth** DC 20 (trained) to notice the damp
    > **Disable** [[skills#Thievery|Thievery]] DC 18 (trained) to plug the pipe, or DC 22 Athletics to bend it shut
    > **AC** 19, **Fort** +12, **Ref** +6; **Pipe Hardness** 10, **Pipe HP** 42 (BT 21)
    > **Effect** Steam deals ${"`2d10+13`"} fire damage (DC 20 basic Reflex save).
  `,
  "bullets, with the effect in a fence": md`
    # Steam Vent *Hazard 3*
    [mechanical](traits/mechanical.md "A trait")  [trap](traits/trap.md)

    - **Complexity** Simple
    - **Stealth** DC 20 trained

    Only an expert plumber would fit such a pipe.

    - **Disable** DC 22 [Athletics](skills.md#Athletics) to bend it or DC 18 [Thievery](skills.md#Thievery) (trained) to plug it
    - **AC** 19 , **Fort** +12, **Ref** +6
    - **Hardness** 10, **HP** 42 (BT 21)

    ~~~ad-embed-ability
    title: Hiss
    **Effect** Each creature attempts a basic Reflex save (DC 20) against 2d10+13 fire damage plus 1d6 persistent fire damage.
    %% #trait/fire %%
    ~~~
  `,
  "a modifier for Stealth, and wrapped lines": md`
    **Steam Vent** (Hazard 3)
    Mechanical, Trap
    **Stealth** +10 (trained)
    **Disable** Athletics DC 22 to bend the pipe shut with bare hands, or else
    Thievery DC 18 (trained) to plug it
    **HP** 42 (BT 21)
    **Effect** It deals 2d10+13 fire damage, with a DC 20 basic
    Reflex save.
  `,
  "a table": md`
    ### Steam Vent: Level 3 Simple Hazard

    | | |
    |---|---|
    | **Stealth** | DC 20 (trained) |
    | **Disable** | Thievery DC 18 (trained), or DC 22 Athletics |
    | **HP** | 42 (BT 21) |
    | **Effect** | A basic Reflex save against DC 20, or take 24 fire damage |
  `,
  "text from a PDF": md`
    Steam Vent (Hazard 3, mechanical)
    Stealth DC 20 (trained)
    Disable DC 22 Athletics to bend it, or DC
    18 Thievery (trained)
    Hiss [reaction] Trigger A step. Effect It deals 2d10+13 ﬁre damage (DC 20 basic Reﬂex save).
    HP 42 (BT 21)
  `,
  "a statblock": md`
    ~~~statblock
    name: "Steam Vent"
    level: "Hazard 3"
    trait_01: [[mechanical]]
    trait_02: [[trap]]
    perception:
      - name: "Stealth +10"
        desc: "(trained)"
    abilities_mid:
      - name: "Disable"
        desc: "DC 18 Thievery (trained)"
      - name: "HP 42 (BT 21)"
      - name: "Hiss"
        desc: "It deals 2d10 + 13 fire damage (DC 20 basic Reflex save)."
    ~~~
  `,
  "a fence": hazard(
    "level: 3 | traits: mechanical, trap | stealth: DC 20 (trained) | disable: Thievery DC 18 (trained), or DC 22 Athletics | hp: 42 (BT 21) | save: DC 20 basic Reflex | damage: 2d10+13 fire",
  ),
  "a fence with an effect": hazard(
    "level: 3 | complexity: simple | stealth: +10 trained | disable: DC 18 Thievery (trained) | pipe hp: 42 | bt: 21 | effect: It deals 2d10+13 fire damage (DC 20 basic Reflex save).",
  ),
};

describe.each(Object.entries(LAYOUTS))("a hazard in %s", (_, text) => {
  test.each([undefined, "pf2e", "5e", "avatar"])("gives the worked example's figures under %s", (system) => {
    const options = { others, config: system && { system } };
    for (const each of [text, text.replaceAll("\n", "\r\n")]) {
      const note = analyse(each, options);
      expect(note.blocks.map(({ kind, noun, name }) => [kind, noun, name.text])).toEqual([
        ["trap", "hazard", "Steam Vent"],
      ]);
      expect(note.findings.map(({ message }) => message)).toEqual([]);
      expect(figuresOf(each, options)).toMatchObject({
        "stealth dc": 20,
        "stealth rating": "high",
        "disable dc": 18,
        "disable rating": "low",
        "save dc": 20,
        "save rating": "high",
        "average damage": 24,
        "broken threshold": 21,
        xp: 12,
      });
    }
  });

  test("gives the worked example's chances", () =>
    expect(rowOf(text)).toEqual({
      "gets a check": "searching",
      "find chance": 50,
      "can disable": true,
      "disable chance": 70,
      "save critical success": 10,
      "save success": 50,
      "save failure": 35,
      "save critical failure": 5,
      said: ["50% to find it, searching", "70% to disable (Thievery)", "Reflex 10/50/35/5%"],
    }));

  test("has a wrong broken threshold mended", () => {
    const wrong = text.replace(/(BT |bt: )21/, "$124");
    expect(codesOf(wrong)).toEqual(["stat-mismatch"]);
    checkFix(wrong, "Set the broken threshold to 21", text);
  });
});

test.each([
  ["**Melee** spear +16, **Damage** 2d6 piercing", 16],
  ["**Effect** It makes an attack with a +16 modifier.", 16],
  ["**Effect** It swings down (+16 to hit).", 16],
  ["**Effect** It makes a Strike with a +2 circumstance bonus.", undefined],
])("%s has an attack bonus of %s", (line, bonus) =>
  expect(figuresOf(`## Gate Hazard 3\n**Stealth** DC 20\n${line}\n`)["attack bonus"]).toBe(bonus),
);

test.each([
  ["2d6 slashing damage plus 3 poison damage", 7 + 3],
  ["2d6 slashing plus 2d8 persistent bleed and 2d4 cold", 7 + 5],
  ["2d6 slashing damage and 10 feet of rope is lost", 7],
])("%s averages %s", (words, average) =>
  expect(figuresOf(`## Gate Hazard 3\n**Stealth** DC 20\n**Effect** It deals ${words}.\n`)["average damage"]).toBe(
    average,
  ),
);

test("a hint stands after the whole title", () => {
  const title = "## Gate *Hazard 3*";
  const text = `${title}\n**Stealth** DC 20\n`;
  expect(hintsIn(analyse(text, { others }), { start: 0, end: text.length })).toEqual([
    { offset: title.length, text: "XP ≈12" },
  ]);
});

test("a title may call it complex", () =>
  expect(figuresOf("## Gate: Level 3 Complex Hazard\n**Stealth** DC 20 (trained)\n", { others }).xp).toBe(12 * 5));

test("each part's threshold is checked", () =>
  checkFindings(md`
    ## Gate Hazard −1
    **Stealth** DC 15
    **Bar HP** 25 (BT 12); **Winch HP** 30 (BT 12)
                                               ^^ stat-mismatch: The broken threshold is 12, but it comes to 15: HP 30 ÷ 2, rounded down.
  `));

test.each([
  ["DC 20", "+9 (trained)", "passing by", 50],
  ["DC 20 (expert)", "+9 (master)", "searching", 50],
  ["DC 20 (master)", "+9 (expert)", "never", 0],
  ["DC 20 (trained)", "+9", "≈searching", "≈50"],
  ["DC 21 (or 0 if it is open) or DC 30 (master) to see the switch", "+9 (trained)", "passing by", 45],
])("Stealth %s and Perception %s: %s", (stealth, perception, when, odds) =>
  expect(rowOf(hazard(`stealth: ${stealth}`), character`perception: ${perception}`)).toMatchObject({
    "gets a check": when,
    "find chance": odds,
  }),
);

test.each([
  ["Thievery DC 18 (expert)", "can't try to disable it"],
  ["Thievery DC 18 (expert) or Athletics DC 20", "may try Athletics"],
  ["DC 25 Arcana or Thievery (trained) to erase it", "35% to disable (Thievery)"],
  [
    "Religion DC 15 (trained) to bless it, Thievery DC 21 to scratch it, or dispel magic (counteract DC 12)",
    "55% to disable (Thievery)",
  ],
])("Disable %s: %s", (ways, said) => expect(rowOf(hazard(`disable: ${ways}`)).said).toEqual([said]));

test("a natural 20 or 1 moves a result one step", () => {
  expect(chancesOf(0, 40)).toEqual([0, 0, 5, 95]);
  expect(chancesOf(30, 10)).toEqual([95, 5, 0, 0]);
  expect(chancesOf(0, 25)).toEqual([0, 5, 20, 75]);
});

test.each([
  ["magical, trap", "DC 20", true],
  ["magical, trap", "DC 20 (trained)", false],
  ["mechanical, trap", "DC 20", false],
])("detect magic, for a %s hazard of %s", (traits, stealth, isFound) =>
  expect(figuresOf(hazard(`traits: ${traits} | stealth: ${stealth}`))["detect magic"]).toBe(isFound),
);

test.each([
  [1, "simple", 0],
  [2, "simple", 2],
  [6, "complex", 40],
  [10, "simple", 32],
  [10, "complex", 160],
  [11, "simple", undefined],
])("level %i, %s, is worth %s XP to a party of 6", (level, complexity, xp) =>
  expect(figuresOf(hazard(`level: ${level} | complexity: ${complexity} | party level: 6`)).xp).toBe(xp),
);

test.each([
  [22, "extreme"],
  [21, "high"],
  [19, "high"],
  [18, "low"],
  [5, "low"],
])("at level 3, Stealth DC %i is %s", (dc, rating) =>
  expect(figuresOf(hazard(`level: 3 | stealth: DC ${dc}`))["stealth rating"]).toBe(rating),
);

test("a tie takes the higher rating", () =>
  expect(figuresOf(hazard("level: 4 | save: DC 23 Will"))["save rating"]).toBe("extreme"));

test("an attack and damage stand beside the guideline", () => {
  const text = (strike) =>
    `## ‸Blade Hazard 3\n**Complexity** Complex\n**Stealth** +10\n**Melee** blade ${strike}, **Damage** 2d6+6 slashing plus 1d6 fire\n`;
  for (const strike of ["+14", "(14)"])
    expect(hoverOf(text(strike))).toMatch(
      /Attack bonus \*\*\+14\*\* \(usual for a complex hazard: \+12\)[^]*Average damage \*\*16\*\* \(usual for a complex hazard: 12\)/,
    );
});

test("what is missing is explained, and the rest is kept", () => {
  const high = "## ‸Sun Hazard 27\n**Stealth** DC 60\n";
  expect(hoverOf(high)).toMatch(/Stealth DC \*\*60\*\*[^]*The guidelines run from level -1 to 24/);
  expect(hoverOf("## ‸Bell Hazard 1\n**Disable** Thievery DC 17\n")).toMatch(
    /Disable DC \*\*17\*\*[^]*It has no Stealth/,
  );
  expect(codesOf(high.replace("‸", ""))).toEqual([]);
});

test.each([
  "# Spike Trap *Item 1*\n**Price** 3 gp\n**Damage** 2d8 piercing\n**Saving Throw** DC 17 basic Reflex\n",
  "# Flare *Spell 3*\n**Saving Throw** basic Reflex\n**Damage** 6d6 fire\n",
  "- [Steam Vent](vent.md) Hazard 3\n- [Gate](gate.md) Hazard 1\n",
])("%j is no block", (text) => {
  for (const config of [undefined, { system: "pf2e" }]) expect(analyse(text, { config }).blocks).toEqual([]);
});

test("a hazard heading in another game's note is left to that game", () => {
  const text = "### Hazard: Mould\nA DC 12 Constitution saving throw halves its 2d6 poison damage.\n";
  expect(figuresOf(text)).toMatchObject({ "save severity": "dangerous" });
});

test("the party is read with no game chosen, as a fence or a table", () => {
  const table =
    "# The party\n\n| Name | Level | Perception | Thievery | Ref |\n|-|-|-|-|-|\n| Ann | 2 | +9 (expert) | +11 (trained) | +11 |\n";
  for (const member of [ANN, table]) {
    expect(codesOf(member)).toEqual([]);
    expect(rowOf(LAYOUTS["a fence"], member).said).toHaveLength(3);
  }
});

test("a template takes a level, and has that level's usual numbers", () => {
  const [{ text }] = completionsAt(analyse("hazard 7"), 8);
  expect(figuresOf(text)).toMatchObject({
    "stealth dc": 27,
    "disable dc": 27,
    "save dc": 25,
    "attack bonus": 22,
    "average damage": 40,
  });
  expect(figuresOf(completionsAt(analyse("hazard -1"), 9)[0].text)).toMatchObject({
    "average damage": 6,
    "save dc": 16,
  });
});
