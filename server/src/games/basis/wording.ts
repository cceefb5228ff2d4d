import type { Meaning, Wording } from "../../model/wording";
import { CONCEALMENT_KEYWORD } from "../concealment";
import { HIDING_TABLE } from "./tables";

const [SKILL, HIDING, EFFECTIVE, ROLL, MARGIN] = ["hider skill", "hiding", "effective skill", "roll", "margin"];

/** The key of a modifier that the writer gave a number and no name from the table. */
export const OWN_MODIFIER = "own modifier";

const figure = { isFigure: true, range: [-200, 200], allowsPercent: true } as const;
const modifier = {
  range: [-100, 100],
  tips: ["modifier", "signed"],
  not: ["effective", "margin", "roll", "difficulty"],
  allowsPercent: true,
} as const;
const RECORDED: Meaning = {
  ...figure,
  key: MARGIN,
  needs: ["margin"],
  tips: ["difficulty", "search"],
  bias: 1,
  not: ["effective", "skill"],
};

function thing(sense: string, row: string): Meaning {
  return {
    key: HIDING,
    needs: [sense],
    range: [-100, 100],
    sign: 0,
    row,
    usual: HIDING_TABLE.find(row)?.value,
    isImplied: true,
    bias: -4,
    tips: ["less"],
  };
}

function circumstance(sense: string, row: string, sign: 1 | -1): Meaning {
  return { ...modifier, key: row, needs: [sense], sign, row, isImplied: true };
}

export const WORDING: Wording = {
  words: {
    skill: "skill skills concealment conceal conc cnc sk",
    effective: `effective effectively eff es net adjusted modified roll-against rolled-against
      rolling-against roll-under after-modifiers after-mods skill-to skill-down-to final-skill working-skill working-off working-to`,
    aim: "target against needing needed",
    roll: "roll roll* dice die d100 threw throw* came-up",
    margin:
      "margin margins made-it-by mgn mrg record* rec write writes wrote written goes-down put-down note-down noted jot* booked booking tally ledger entered set-against logged log int-check int-checks int-roll int-rolls",
    difficulty: "difficulty dif task",
    search: "search* spot* find* int notic* discover* see-through uncover*",
    modifier: "modifiers modifier mod mods bonus adjust*",
    less: "less off penalty lose loses losing lost subtract* docked knock* deduct*",
    more: "add adds adding added credit gains gain favour favor",
    result: "comes-to came-to leaves leaving left gives giving brings bringing makes making down-to total result =",
    tools:
      "proper-tools proper-materials proper-kit good-tools right-tools tools materials mats kit equipment supplies well-equipped",
    bare: `no-materials no-material no-mats no-tools no-kit no-proper without-materials without-tools without-any nothing-to
      bare-hands bare-handed empty-handed lack-of want-of lack-of-materials want-of-materials lacking materials-none`,
    hurry:
      "limited-time ltd-time limited rush rushed rushing hurr* hast* short-of-time short-on-time little-time no-time pressed-for time-pressure",
    time: "time",
    idiom: "nothing-to-do",
    cache: "cache* caching food rations provisions",
    self: "himself herself themself themselves oneself self",
    new: "new-wall new-stone new-built newly-built",
    old: "existing old-wall old-stone",
    aircraft: "aircraft airplane aeroplane jet plane",
    shadows: "shadow*",
    idle: "not-searching not-actively not-looking passing passive* casual*",
    familiar: "familiar*",
    searcher: "int intelligence",
    mood: "within more-than over by pleased satisfied",
    topic: "conceal* conc hid hide hides hiding hidden hider secret cache* stash* camouflag* basis",
  },
  quantities: ["skill", "effective", "margin", "difficulty", "roll"],
  keywords: [
    CONCEALMENT_KEYWORD,
    "conc\\b",
    "conc\\d",
    "cnc",
    "margin\\b",
    "mgn",
    "eff\\b",
    "effective(?:[\\W_]{1,6}(?:sk|rol|\\d|(?:of|is|was) .?\\d)| ?\\|)",
  ],
  echoes: ["effective", "record", "int check"],
  meanings: [
    {
      key: SKILL,
      needs: ["skill"],
      range: [11, 200],
      not: ["effective", "signed", "roll", "margin", "difficulty"],
      allowsPercent: true,
    },
    {
      key: HIDING,
      needs: ["difficulty"],
      range: [-100, 150],
      sign: 0,
      not: ["effective", "margin", "roll"],
      after: { keys: [HIDING, ROLL], means: RECORDED },
    },
    {
      ...figure,
      key: EFFECTIVE,
      needs: ["effective"],
      tips: ["skill"],
      bias: 1,
      not: ["roll", "margin", "difficulty"],
    },
    {
      ...figure,
      key: EFFECTIVE,
      needs: ["result"],
      bias: -4,
      company: [HIDING],
      after: { keys: [ROLL], means: RECORDED },
    },
    {
      key: ROLL,
      needs: ["roll"],
      range: [0, 100],
      not: ["effective", "margin", "signed"],
      then: () => ({ ...RECORDED, company: [EFFECTIVE] }),
      thenPerhaps: () => ({ ...RECORDED, company: [] }),
    },
    { ...figure, key: EFFECTIVE, needs: ["aim"], not: ["roll", "margin", "difficulty", "skill"], bias: -1 },
    RECORDED,
    { ...figure, key: MARGIN, needs: ["difficulty", "search"], bias: -4 },
    { ...figure, key: MARGIN, needs: ["search"], bias: -3, company: [ROLL] },
    thing("cache", "food cache"),
    thing("self", "self"),
    thing("new", "secret door in new wall"),
    thing("old", "secret door in existing wall"),
    thing("aircraft", "aircraft"),
    circumstance("tools", "proper materials", 1),
    circumstance("bare", "no materials", -1),
    circumstance("hurry", "limited time", -1),
    { ...modifier, key: "limited time", needs: ["time", "signed"], tips: ["modifier"], bias: -1 },
    {
      ...modifier,
      key: OWN_MODIFIER,
      needs: ["signed"],
      repeats: true,
      tips: [],
      bias: -1,
      after: { keys: [EFFECTIVE, ROLL], means: { ...RECORDED, company: [] } },
    },
    { ...modifier, key: OWN_MODIFIER, needs: ["signed", "modifier"], tips: [], repeats: true, bias: -1 },
    { ...modifier, key: OWN_MODIFIER, needs: ["modifier"], tips: [], repeats: true, range: [0, 0] },
    { ...modifier, key: OWN_MODIFIER, needs: ["less"], repeats: true, sign: -1, bias: -3 },
    { ...modifier, key: OWN_MODIFIER, needs: ["more"], repeats: true, sign: 1, bias: -3 },
    { ...circumstance("shadows", "shadows", -1), bias: 3 },
    { ...circumstance("idle", "not searching", -1), bias: 3, isImplied: undefined },
    { ...circumstance("familiar", "familiar", 1), bias: 3, isImplied: undefined },
    { needs: ["searcher"], not: ["difficulty", "margin", "signed"] },
    { needs: ["mood"], range: [25, 25], bias: 6 },
  ],
  evidence: [
    { keys: [`${EFFECTIVE}|${MARGIN}`, `${SKILL}|${ROLL}`], topic: "topic" },
    { keys: [SKILL, HIDING, `${ROLL}|${EFFECTIVE}`], topic: "topic" },
    { keys: [SKILL, HIDING, EFFECTIVE] },
    { keys: [MARGIN, EFFECTIVE, ROLL] },
  ],
};
