import { type NumberWording, type Phrase, type Phrasing, says } from "../../model/phrase";
import { CONCEALMENT_KEYWORD } from "../concealment";

const [SKILL, HIDING, EFFECTIVE, ROLL, MARGIN] = ["hider skill", "hiding", "effective skill", "roll", "margin"];

/** The key of a modifier that the writer gave a number and no name from the table. */
export const OWN_MODIFIER = "own modifier";

export const WORDING: NumberWording = {
  words: {
    quantity: "concealment skill difficulty margin",
    conceal: "concealment conceal conc",
    skill: "skill skill-level",
    effective: "effective effectively eff adjusted modified",
    difficulty: "difficulty diff",
    roll: "roll rolls rolled rolling dice die d100 threw came-up",
    margin: "margin",
    record: "record records recorded recording",
    write: "write writes wrote written note noted jot",
    int: "int intelligence",
    check: "check checks",
    modifier: "modifier modifiers mod mods bonus penalty",
    less: "less minus subtract subtracting take-off knock-off deduct",
    more: "add adds adding",
    result: "leaves leaving gives giving makes making total result",
    hide: "hid hide hides hiding hidden",
    tools: "tools materials kit equipment",
    bare: "no-materials no-tools no-proper-materials no-proper-tools without-materials without-tools bare-hands lack-of-materials",
    hurry: "limited-time rush rushed rushing hurry hurried haste short-of-time little-time",
    time: "time",
    cache: "cache caches cached caching",
    self: "himself herself themself themselves oneself",
    newWall: "new-wall new-stone-wall",
    oldWall: "existing-wall existing-stone-wall",
    aircraft: "aircraft airplane aeroplane jet",
    shadows: "shadow shadows",
    idle: `not-searching not-actively-searching not-looking not-actively-looking without-searching without-actively-searching
      isnt-searching isnt-looking isnt-actively-searching arent-searching arent-looking`,
    familiar: "familiar",
  },
  otherNumbers: [says("within/above #", "It passes by more than «25»", "It passes by «25»")],
  keywords: [
    CONCEALMENT_KEYWORD,
    "conc\\b",
    "conc\\d",
    "margin\\b",
    "recorded\\W{1,4}\\d",
    "eff\\b",
    "effective(?:[\\W_]{1,6}(?:sk|rol|\\d|(?:of|is|was) .?\\d)| ?\\|)",
  ],
  echoes: ["effective", "record", "int check"],
  verbs: [],
  evidence: [
    [[SKILL], [HIDING], [EFFECTIVE, MARGIN, ROLL]],
    [[SKILL], [EFFECTIVE], [ROLL, MARGIN]],
    [[EFFECTIVE], [ROLL], [MARGIN]],
  ],
  wholes: [
    [SKILL, HIDING],
    [EFFECTIVE, ROLL],
  ],
};

export const SKILL_PHRASING: Phrasing = {
  range: [11, 200],
  allowsPercent: true,
  showsGame: true,
  phrases: [
    says("conceal skill? = #", "Her Concealment is «70»", "Her Lockpicking is «70»"),
    says("conceal skill? = #", "She hid it with Concealment «70»", "She hid it with Stealth «70»", {
      with: "hide",
      isEvidence: true,
    }),
    says("# in/at? conceal", "She has «70» in Concealment", "She has «70» in Disguise"),
    says("skill = #", "a mason of skill «70»", "a skill of «70» years"),
  ],
};

/** The two ways of giving a row's number, and its words alone. */
function row(name: string, words: string, example: string, sign: -1 | 0 | 1, value: number): Phrase[] {
  const [details, signed] = [{ row: name, sign }, sign < 0 ? `-${value}` : sign > 0 ? `+${value}` : `${value}`];
  return [
    says(
      `${words} modifier/available? = ${sign ? "less/more? " : ""}#`,
      `${example} («${signed}»)`,
      `${example} for «${value}» days`,
      details,
    ),
    says(`# off? for/from/with … ${words}`, `«${signed}» for ${example}`, `«${value}» men for ${example}`, details),
    ...(sign ? [says(`± … ${words}`, `«${signed}» ${example}`, `«${value}» ${example}`, details)] : []),
    says(words, `It was «${example}»`, `It was not «${example}»`, details),
  ];
}

export const HIDING_PHRASING: Phrasing = {
  range: [-100, 150],
  phrases: [
    says("difficulty = #", "The job is difficulty «20»", "The INT check is difficulty «20»", { sign: 0 }),
    says("difficulty of/for/to … be/: #", "The difficulty of the job is «20»", "The difficulty lasts «20»", {
      sign: 0,
    }),
    says("less? # off? for/from? the? difficulty", "Take off «10» for the difficulty", "«10» have difficulty", {
      sign: 0,
    }),
    ...row("food cache", "cache", "a cache", 0, 10),
    ...row("self", "hide self", "hiding herself", 0, 10),
    ...row("secret door in new wall", "newWall", "a new wall", 0, 20),
    ...row("secret door in existing wall", "oldWall", "an existing wall", 0, 60),
    ...row("aircraft", "aircraft", "a jet", 0, 30),
  ],
};

const MODIFIER = { range: [-100, 100], allowsPercent: true, itemKey: OWN_MODIFIER } as const;

export const HIDING_MODIFIER_PHRASING: Phrasing = {
  ...MODIFIER,
  phrases: [
    ...row("proper materials", "tools", "tools", 1, 20),
    ...row("no materials", "bare", "no materials", -1, 40),
    ...row("limited time", "hurry", "limited time", -1, 20),
    says("time modifier? = ±", "Time: «-20»", "Time: «20»", { row: "limited time", sign: -1 }),
    says("modifier = ±", "Modifier: «-10»", "Modifier: «10»"),
    says("less = #", "Subtract «15»", "Subtract it from «15»", { sign: -1 }),
    says("more = #", "Add «15»", "Add it to page «15»", { sign: 1 }),
    says("±", "«-5» for gloom", "«5» for gloom"),
  ],
};

export const MOOD_PHRASING: Phrasing = {
  range: [0, 0],
  names: ["satisfied", "pleased", "not pleased"],
  phrases: [
    says(
      "be/feels/felt adverb? @ ./,/;",
      "The margin is 30, so she is «pleased».",
      "The margin is 30, and she is «pleased» to go",
      { with: "margin/record" },
    ),
    says(
      "@ with the/his/her/their result/job/work",
      "Margin 30. She is «pleased» with the result",
      "Margin 30. She is «pleased» with the ham",
      { near: "margin/record" },
    ),
  ],
};

const SUM = { range: [-200, 200], allowsPercent: true } as const;

export const EFFECTIVE_PHRASING: Phrasing = {
  ...SUM,
  showsGame: true,
  isOpenSum: "anywhere",
  phrases: [
    says("effective conceal? skill? = #", "an effective skill of «50»", "an effective range of «50»"),
    says(
      "effective conceal? skill … be/: #",
      "His effective skill for the job was «45»",
      "His effective skill is late by «45»",
    ),
    says("# effective", "«50» effective", "«50» effective men"),
    says("roll against/under = #", "She was rolling against «65»", "She was rolling «65»", { isGuess: true }),
    says("result/skill/so/= … #", "That leaves «45»", "That is room «45»", { isGuess: true }),
  ],
};

export const ROLL_PHRASING: Phrasing = {
  range: [0, 100],
  phrases: [
    says("roll roll? = #", "I rolled «33»", "Roll on table «6»"),
    says("roll for/of … be #", "The roll for the mason was «33»", "The roll for the mason needs «33»"),
    says("# on the? roll", "«33» on the dice", "«33» on the list"),
  ],
};

export const MARGIN_PHRASING: Phrasing = {
  ...SUM,
  showsGame: true,
  isOpenSum: "at its start",
  phrases: [
    says("margin/record conceal? result/margin/down/as~ = #", "Record «27»", "the record of «27» voyages"),
    says("margin/record … be/: #", "The margin to record is «26»", "The margin is torn at page «26»"),
    says("write down/it/as/result~ = #", "Write down «31»", "Write «31» letters"),
    says("# write down", "That is «31» written down", "That is «31» written off"),
    says("# on? the? margin/record", "«42» recorded", "«42» are recorded"),
    says("int check/roll … difficulty … = #", "The INT check is difficulty «27»", "The INT check needs «27»"),
    says(
      "difficulty … int check/roll … be/: #",
      "The difficulty of the INT check is «27»",
      "The difficulty of the job is «27»",
    ),
    says("# $", "I rolled 33, which gives «17»", "I rolled 33, and she gives «17» away", {
      after: "yields link~ $",
      follows: ROLL,
    }),
    says("by #", "She passes by «9»", "She is «9»", { isGuess: true }),
    says("int check/roll … #", "The INT check comes in at «27»", "INT «27»", { isGuess: true, or: ["search target"] }),
  ],
};
