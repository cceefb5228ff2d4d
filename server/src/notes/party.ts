import { headingWords } from "../syntax/outline";
import { anyWordOf } from "../text/english";
import { noteNameOf } from "../text/paths";
import { fold } from "../text/words";

const OURS = "(?:our|my) (?:heroes|adventurers|characters|players)";
const PARTY = String.raw`partys?|player characters|pcs|pre ?gen(?:erated character)?s|${OURS}`;
const NAMES_PARTY = new RegExp(String.raw`\b(?:${PARTY})\b`);
/** "2. The party", and nothing more. */
const IS_JUST_PARTY = new RegExp(
  String.raw`^(?:\d+ )?(?:the |our |my )?(?:adventuring )?(?:${PARTY})(?: roster| members)?$|^(?:our|my) (?:table|group)$`,
);
/** People who are not the players', whatever else the title says. */
const STRANGERS = /\b(?:rivals?|enem(?:y|ies)|foes?|villains?|opponents?|npcs?|non player|monsters?)\b/;
/** "The search party", "another party", "a party of goblins" */
const ANOTHER_PARTY = new RegExp(
  String.raw`\b(?:a|an|another|other|opposing|hostile|evil|competing|previous|former|lost|dead|missing|first|second|third|3rd|search|rescue|hunting|raiding|scouting|war|landing|boarding|dinner|garden|wedding|birthday|tea)(?: adventuring)? party|\bparty of (?:\w+ )?(?!adventurers|heroes|characters|players)[a-z]{3,}s\b`,
);

/** Matches somewhere in any text with a title that may name the party. */
export const PARTY_PREFILTER =
  /party|player.characters|\bpcs\b|\bpre.?gen|\b(?:our|my).(?:hero|adventurer|character|player|table|group)/i;

/**
 * Whose tables stand under a title. Under "The party" they are the party's all the way down, lesser headings included.
 * Under "Party scores" only those straight below are.
 */
export function ownerUnder(title: string): "party throughout" | "party" | "strangers" | undefined {
  const words = fold(title);
  if (IS_JUST_PARTY.test(words)) return "party throughout";
  if (STRANGERS.test(words) || ANOTHER_PARTY.test(words)) return "strangers";
  return NAMES_PARTY.test(words) ? "party" : undefined;
}

/** What a title may call the numbers of the party, or of one of them. */
const SHEET_WORD =
  "(?:(?:ability )?scores?|stats?|statistics|(?:character )?sheets?|levels?|skills?|abilities|attributes|saves|senses|numbers|values?|details?|summary|overview|(?:quick )?reference|roster|members|list|table|tracker|info|information)";
const SHEET = `${SHEET_WORD}(?: (?:and )?${SHEET_WORD}){0,3}`;
const IS_SHEET = new RegExp(`^(?:the )?${SHEET}$`);
const [ARTICLE, PREPOSITION, AUXILIARY] = [
  "(?:the|our|my)",
  anyWordOf("preposition"),
  anyWordOf("be", "have", "modal"),
];
/** What may lead up to the party in the title of its people. */
const INTRODUCTION = `(?:meet|introducing|about|who(?:'s| is) in|(?:the )?(?:${SHEET}|notes) (?:of|for|on|about))`;
/** "At level 3", "of four" or "and their scores" */
const QUALIFIED = `(?: (?:${PREPOSITION}|and|so|\\d+)\\b.*)?`;
/** The forms of a title, or of a part of one, that is about who the party are. */
const LISTING = new RegExp(
  [
    // "Meet the party", "The starting party at level 3" or "The party's stats"
    `^(?:\\d+ )?(?:${INTRODUCTION} )?(?:${ARTICLE} (?:[a-z\\d]+ ){0,2})?(?:${PARTY})(?:'s?)?(?: ${SHEET})?${QUALIFIED}$`,
    // Nouns side by side: "Thursday's party" or "Party composition"
    `^(?!.*\\b(?:${ARTICLE}|${AUXILIARY}|${PREPOSITION}) )[\\p{L}\\d' ]*\\b(?:${PARTY})\\b(?!')`,
    `^(?:${PARTY})(?: [a-z]+)?${QUALIFIED}$`,
  ].join("|"),
  "u",
);
const BETWEEN_PARTS = /[:;,()—–]| - /;
const MOST_IN_TITLE = 200;

/** Whether a title that has the party in it is the title of its people. Any other may head anyone whom they meet. */
export function listsParty(title: string): boolean {
  const typed = headingWords(title.slice(0, MOST_IN_TITLE));
  const wordsOf = (part: string): string =>
    part
      .replace(/\p{Extended_Pictographic}\uFE0F?/gu, " ")
      .split(/['’]/)
      .map(fold)
      .join("'");
  return IS_JUST_PARTY.test(fold(typed)) || typed.split(BETWEEN_PARTS).some((part) => LISTING.test(wordsOf(part)));
}

/** "Stats" or "Ability scores", which are those of whoever is named above. */
export function isSheetTitle(title: string): boolean {
  return title.length < MOST_IN_TITLE && IS_SHEET.test(fold(title));
}

/** The folded heading of a column of characters' names. */
export const NAME_COLUMN = /^(?:name|who|(?:character|hero|adventurer)(?: name)?)$/;

/** `Party.md` */
export function isPartyFile(path: string): boolean {
  const name = noteNameOf(path);
  return PARTY_PREFILTER.test(name) && ownerUnder(name) === "party throughout";
}

/** `PCs`, `2. The Party` or `Players` */
export function isPartyFolder(name: string): boolean {
  const words = fold(name);
  return (IS_JUST_PARTY.test(words) && !/pre ?gen/.test(words)) || /^(?:\d+ )?(?:the )?(?:players?|pc)$/.test(words);
}
