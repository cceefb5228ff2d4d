// "Power", "range" and "difficulty" mean many things, so these phrases hold only near a Finesse.

import { type Phrase, type Phrasing, says } from "../../model/phrase";

function casting(pattern: string, reads: string, leaves: string): Phrase {
  return says(pattern, `With Finesse 2, ${reads}`, `With Finesse 2, ${leaves}`, { near: "finesse" });
}

const RATING = { range: [0, 20], isNoBonus: true } as const;

export const FINESSE_PHRASING: Phrasing = {
  ...RATING,
  showsGame: true,
  termWords:
    "unit/range/area/radius/diameter/duration/permanent/permanently/autonomous/autonomously/concentration/reducing/selective/individuals/unseen/invested/investment",
  phrases: [says("finesse = #", "It has Finesse «2»", "a finesse of «2» years")],
};

export const POWER_PHRASING: Phrasing = {
  ...RATING,
  phrases: [casting("power = #", "it has Power «4»", "finding it takes Power «4»")],
};

export const RANGE_PHRASING: Phrasing = {
  ...RATING,
  phrases: [
    casting("range = @", "it has a range of «30 metres»", "it has a range of «3» colours"),
    casting("@ range", "it works at «touch» range", "it is a «mountain» range"),
  ],
};

export const DURATION_PHRASING: Phrasing = {
  ...RATING,
  phrases: [
    casting("duration = @", "its duration is «1 day, autonomous»", "its duration is «unknown»"),
    casting("lasts/lasting for? @", "it lasts «an hour»", "it lasts «until dawn»"),
    casting("@ duration", "it has «permanent» duration", "it has «some» duration"),
  ],
};

export const AREA_PHRASING: Phrasing = {
  ...RATING,
  phrases: [
    casting("area of? effect? = @", "it has an area «7 m across»", "the area is «dark»"),
    casting("covers/covering the/a? @", "it covers a «15 m radius»", "it covers the «door»"),
  ],
};

export const INVESTMENT_PHRASING: Phrasing = {
  ...RATING,
  phrases: [
    casting("investment/invested for? = @", "it is invested for «1 year, 10 per day»", "it is invested in «a ring»"),
  ],
};

export const DIFFICULTY_PHRASING: Phrasing = {
  range: [1, 80],
  isOpenSum: "anywhere",
  or: ["notice dormant", "notice casting", "notice lasting"],

  phrases: [
    casting("difficulty = #", "the difficulty is «14»", "noticing it is difficulty «14»"),
    casting("total/casting difficulty = #", "the casting difficulty is «14»", "the total is «14»"),
    casting(
      "difficulty of/to casting it? = #",
      "the difficulty of casting it is «14»",
      "the difficulty of climbing it is «14»",
    ),
  ],
};
