import { describe, expect, test } from "vitest";
import { hintsIn } from "../../server/src/authoring/hints";
import {
  analyse,
  character,
  checkFindings,
  checkFix,
  codesOf,
  figuresOf,
  fixesOf,
  hoverOf,
  md,
  recalculated,
  underlined,
} from "../support/notes";

/** One creature in each layout. From the rules: Con 15 is +2, so 4d8 + 8 is 26; challenge 2 is +2 and 450 XP. */
const LAYOUTS = {
  "bold labels": md`
    ## Bog Warden
    *Medium plant, neutral*

    - **Armor Class** 13
    - **Hit Points** 26 (4d8 + 8)

    | STR | DEX | CON | INT | WIS | CHA |
    |:-:|:-:|:-:|:-:|:-:|:-:|
    | 16 (+3) | 8 (−1) | 15 (+2) | 6 (-2) | 12 (+1) | 10 (+0) |

    - **Saving Throws** Con +4
    - **Skills** [Perception](skills.md) +3, Stealth +1
    - **Senses** passive Perception 13
    - **Challenge** 2 (450 XP)
  `,
  Homebrewery: md`
    {{monster,frame
    ## Bog Warden
    *Medium plant, neutral*
    ___
    **Armor Class** :: 13
    **Hit Points**  :: 26 (4d8 + 8)
    ___
    |STR|DEX|CON|INT|WIS|CHA|
    |:-:|:-:|:-:|:-:|:-:|:-:|
    |16 (+3)|8 (--1)|15 (+2)|6 (--2)|12 (+1)|10 (+0)|
    ___
    **Saving Throws** :: Con +4
    **Skills**        :: Perception +3, Stealth +1
    **Senses**        :: passive Perception 13
    **Challenge**     :: 2 (450 XP)
    }}
  `,
  HTML: md`
    <div class="statblock"><h2>Bog Warden</h2><em>Medium plant, neutral</em><br>
    <strong>Armor Class</strong> 13<br><strong>Hit Points</strong> 26 (4d8 + 8)<br>
    <table><tr><th>STR</th><th>DEX</th><th>CON</th><th>INT</th><th>WIS</th><th>CHA</th></tr>
    <tr><td>16 (+3)</td><td>8 (&minus;1)</td><td>15 (+2)</td><td>6 (-2)</td><td>12 (+1)</td><td>10 (+0)</td></tr></table>
    <strong>Saving Throws</strong> Con +4<br><strong>Skills</strong> Perception +3, Stealth +1<br>
    <strong>Senses</strong> passive Perception 13<br><strong>Challenge</strong> 2 (450 XP)</div>
  `,
  "a statblock fence": md`
    ~~~statblock
    name: Bog Warden
    ac: 13
    hp: 26
    hit_dice: 4d8 + 8
    stats: [16, 8, 15, 6, 12, 10]
    saves:
      - constitution: 4
    skillsaves:
      - perception: 3
      - stealth: 1
    senses: passive Perception 13
    cr: 2
    traits: - name: Not: quite YAML
    ~~~
  `,
  2024: md`
    ### Bog Warden
    *Medium Plant, Neutral*

    **AC** 13 **Initiative** −1 (9)
    **HP** 26 (4d8 + 8)

    | | | MOD | SAVE | | | MOD | SAVE |
    |-|-|-|-|-|-|-|-|
    | **Str** | 16 | +3 | +3 | **Dex** | 8 | −1 | −1 |
    | **Con** | 15 | +2 | +4 | **Int** | 6 | −2 | −2 |
    | **Wis** | 12 | +1 | +1 | **Cha** | 10 | +0 | +0 |

    **Skills** Perception +3, Stealth +1
    **Senses** Passive Perception 13
    **CR** 2 (XP 450; PB +2)
  `,
  "an infobox": md`
    > [!infobox]
    > # Bog Warden
    > ###### Stats
    > | | |
    > |-|-|
    > | Armor Class | 13 |
    > | Hit Points | 26 (4d8 + 8) |
    > | Challenge | 2 (450 XP) |
    >
    > | Ability | Score | Mod | Save |
    > |-|-|-|-|
    > | Strength | 16 | +3 | +3 |
    > | Dexterity | 8 | -1 | -1 |
    > | Constitution | 15 | +2 | +4 |
    > | Intelligence | 6 | -2 | -2 |
    > | Wisdom | 12 | +1 | +1 |
    > | Charisma | 10 | 0 | 0 |
    >
    > **Skills** Perception +3, Stealth +1
    > **Senses** passive Perception 13
  `,
  "pasted text": md`
    Bog Warden
    Medium plant, neutral
    Armor Class13
    Hit Points26 (4d8 + 8)
    STRDEXCONINTWISCHA
    16 (+3)8 (-1)15 (+2)6 (-2)12 (+1)10 (+0)
    Saving Throws Con +4
    Skills Perception +3, Stealth +1
    Senses passive Perception 13
    Challenge 2 (450 XP)
  `,
};
const WARDEN = LAYOUTS["bold labels"];

describe.each(Object.entries(LAYOUTS))("a creature in %s", (_, text) => {
  test("is read with no game chosen, and is calm when it is right", () => {
    for (const each of [
      text,
      text.replaceAll("\n", "\r\n"),
      `\uFEFF${text.replace(/(?<=\w) (?=[\d(+])/g, "\u00A0")}`,
    ]) {
      const note = analyse(each);
      expect(note.blocks.map(({ kind, name }) => `${kind} ${name.text.replace(/\s/, " ")}`)).toEqual([
        "creature Bog Warden",
      ]);
      expect([note.findings, hintsIn(note, { start: 0, end: each.length })]).toEqual([[], []]);
      expect(figuresOf(each)).toMatchObject({
        "dexterity modifier": -1,
        "hit dice bonus": 8,
        "constitution save": 4,
        stealth: 1,
        "passive perception": 13,
        xp: 450,
      });
    }
  });

  test("has one finding for a wrong bonus, whose fix mends it", () => {
    const wrong = text.replace("4d8 + 8", "4d8 + 4");
    expect(underlined(wrong)).toEqual(["stat-mismatch 4d8 + 4"]);
    expect(Object.values(fixesOf(wrong))).toContain(text);
    expect(recalculated(wrong)).toBe(wrong);
  });

  test("has one finding for a changed score, and one fix for all that follows", () => {
    const changed = text.replace(/\b15\b/, "16");
    expect(codesOf(changed)).toEqual(["stat-mismatch"]);
    const mended = fixesOf(changed)["Update all that follows from Constitution"];
    expect(mended).toMatch(/30[^]*4d8 \+ 12/);
    expect(codesOf(mended)).toEqual([]);
    expect(figuresOf(mended)).toMatchObject({ "constitution modifier": 3, "constitution save": 5 });
  });
});

test("each rule says its working", () =>
  checkFindings(md`
    **Armor Class** 13
    **Hit Points** 22 (4d8 + 4)
                       ^^^^^^^ stat-mismatch: The hit dice bonus is +4, but it comes to +8: 4 dice × Constitution +2.
    STR 16 (+4) DEX 8 (-1) CON 15 (+2) INT 6 (-2) WIS 12 (+1) CHA 10 (+0)
            ^^ stat-mismatch: Strength modifier is +4, but it comes to +3: (Strength 16 − 10) ÷ 2, rounded down.
    **Saving Throws** Str +6, Wis +4
                                  ^^ stat-unusual: Wisdom save is +4, where the usual is +3: Wisdom 1 + proficiency 2.
    **Skills** Perception +5
    **Senses** passive Perception 13
                                  ^^ stat-mismatch: Passive Perception is 13, but it comes to 15: base 10 + Perception 5.
    **Challenge** 3 (450 XP)
                     ^^^ stat-mismatch: XP is 450, but challenge 3 is worth 700.
    Its spellcasting ability is Wisdom (spell save DC 13).
                                                      ^^ stat-unusual: The spell save DC is 13, where the usual is 11: base 8 + Wisdom 1 + proficiency 2.
  `));

test.each([
  ["advantage on its passive score", "passive Perception 13", "passive Perception 18"],
  ["proficiency twice in a skill", "Stealth +1", "Stealth +3"],
  ["a second XP in its lair", "450 XP", "450 XP, or 700 XP in lair"],
  ["no XP for challenge 0", "2 (450 XP)", "0 (0 XP)"],
  ["a bonus that grows with its summoner", "Stealth +1", "Stealth +4 plus PB"],
  ["no challenge yet", "2 (450 XP)", "?"],
  ["no scores yet", /\| 16.*/, "| | | | | | |\n\nMelee Weapon Attack: +5"],
])("%s is no fault", (_, from, to) => {
  const text = WARDEN.replace(from, to);
  expect([analyse(text).blocks.length, codesOf(text)]).toEqual([1, []]);
});

test("a stated proficiency is used as it is, and a wrong rating accuses no save", () => {
  expect(
    underlined(
      `${WARDEN}- **Proficiency Bonus** +3\n`
        .replace("Con +4", "Con +5")
        .replace("+3, Stealth +1", "+4")
        .replace("n 13", "n 14"),
    ),
  ).toEqual([]);
  expect(underlined(WARDEN.replace("2 (450", "9 (450"))).toEqual(["stat-mismatch 450"]);
});

test("with no Perception listed, Wisdom stands in and it is only a hint, which a line can quiet", () => {
  const text = WARDEN.replace("[Perception](skills.md) +3, ", "");
  expect(underlined(text)).toEqual(["stat-unusual 13"]);
  expect(underlined(`${text}- ignore: stat-unusual\n`)).toEqual([]);
});

test("a new Wisdom moves Perception and the passive score", () =>
  checkFix(
    WARDEN.replace("12 (+1)", "14 (+1)"),
    "Update all that follows from Wisdom",
    WARDEN.replace("12 (+1)", "14 (+2)").replace("+3, Stealth", "+4, Stealth").replace("n 13", "n 14"),
  ));

test("several with no heading between keep their own numbers and names", () => {
  const second = LAYOUTS["pasted text"].replace("Bog Warden", "Fen Warden").replace("450", "700");
  for (const gap of ["", "\n"]) {
    const text = LAYOUTS["pasted text"] + gap + second;
    expect(analyse(text).blocks.map(({ name }) => name.text)).toEqual(["Bog Warden", "Fen Warden"]);
    expect(underlined(text)).toEqual(["stat-mismatch 700"]);
  }
});

test("another edition's stat block is left alone, even under 5e", () => {
  const text =
    "**AC** 16, flat-footed 14\n**hp** 5 (1d8+1)\n**Fort** +3\n**Str** 11 **Dex** 15 **Con** 16\n**CR** 1 (XP 400)\n";
  expect(analyse(text, { config: { system: "5e" } }).blocks).toEqual([]);
});

test("its passive Perception and its Stealth say how the party fares", () => {
  const others = [character`name: Ilse | perception: +5 | stealth: +7`];
  // Ilse needs a 6 to reach 13. It needs a 15 to pass her 15.
  expect(hoverOf(WARDEN.replace("passive", "pas‸sive"), { others })).toMatch(/Ilse\*\*\S* \| 75% to sneak past it/);
  expect(hoverOf(WARDEN.replace("Stealth +", "Stealth +‸"), { others })).toMatch(
    /Ilse\*\*\S* \| 70% to notice it hiding/,
  );
});
