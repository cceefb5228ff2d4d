import { type Phrase, type Phrasing, says } from "../../model/phrase";
import { OWN_MODIFIER } from "./phrases";

export const INT_PHRASING: Phrasing = {
  range: [11, 150],
  allowsPercent: true,
  isPersons: true,
  phrases: [says("int = #", "Oswin (INT «65»)", "Oswin («65»)"), says("# int", "He has «65» INT", "He has «65»")],
};

function searchRow(name: string, words: string, example: string, value: number, details = {}): Phrase[] {
  const [own, signed] = [{ row: name, sign: value < 0 ? -1 : 1, ...details } as const, value < 0 ? value : `+${value}`];
  return [
    says("±", `It is ${example} («${signed}»)`, `It is ${example} («${Math.abs(value)}»)`, { ...own, with: words }),

    says(
      `less/more? # off? for/from/because … ${words}`,
      `«${signed}» for being ${example}`,
      `«5» men for ${example}`,
      own,
    ),
    says(words, `It is «${example}»`, `It is never «${example}»`, own),
  ];
}

export const SEARCH_MODIFIER_PHRASING: Phrasing = {
  range: [-100, 100],
  allowsPercent: true,
  itemKey: OWN_MODIFIER,
  isPersons: true,
  phrases: [
    ...searchRow("shadows", "shadows", "shadow", -25, { holdsForAll: true }),
    ...searchRow("not searching", "idle", "not searching", -50),
    ...searchRow("familiar", "familiar", "familiar", 20),
  ],
};

const SEARCHING = { near: "int" };
/** A check is as often said to be "against" its difficulty, and a hider rolls too. */
const AGAINST = { ...SEARCHING, or: ["margin", "effective skill"] };

export const TARGET_PHRASING: Phrasing = {
  range: [-150, 200],
  allowsPercent: true,
  isPersons: true,
  isOpenSum: "anywhere",

  phrases: [
    says("# %? orLess", "With INT 60 it is «38» or under", "With INT 60 he is «38» or so", SEARCHING),
    says("need to? roll? below? = #", "INT 60 needs «38»", "INT 60 needs «38» days", SEARCHING),
    says("roll against/below = #", "INT 60 must roll under «38»", "INT 60 must roll «38» times", AGAINST),
    says("target = #", "INT 60 has a target of «38»", "INT 60 has «38» targets", SEARCHING),
    says("effective int/target check/roll? = #", "an effective INT check of «38»", "an INT check of «38»"),
    says("int/check roll/check? = against/below = #", "Her INT check is against «38»", "Her INT is «38»", AGAINST),
    says(
      "int/check comes/goes? down/drops/falls to #",
      "The INT check comes down to «38»",
      "Her INT comes to «38»",
      SEARCHING,
    ),
    says(
      "sees/spots/finds/notices/see/spot/find … on = #",
      "INT 60 sees it on «38»",
      "INT 60 sees it on day «38»",
      SEARCHING,
    ),
    says("# % chance", "INT 60 has a «38»% chance", "INT 60 has «38» chances", SEARCHING),
    says("chance = #", "With INT 60 her chance is «38»", "With INT 60 her chance lasts «38»", SEARCHING),
  ],
};
