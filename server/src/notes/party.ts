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
const SHEET =
  "(?:(?:ability )?scores?|stats?|statistics|sheets?|levels?|skills?|abilities|attributes|saves|senses|numbers|values?|details?|summary|overview|reference|roster|members|list|table|tracker|info|information)";
const IS_SHEET = new RegExp(`^(?:the )?${SHEET}(?: (?:and )?${SHEET}){0,3}$`);
/** "Party scores", "About the party" or "The Tuesday party at level 3" */
const LISTS_PARTY = new RegExp(
  String.raw`^(?:\d+ )?(?:(?:about|meet|who|${SHEET} (?:of|for)) )?(?:(?:the|our|my) )?(?:(?!(?:the|our|my) )\S+ ){0,2}(?:${PARTY})(?: (?:is|are|so far|at a glance|(?:and |character |quick )?${SHEET}|(?:at|as of|after|of)(?: \w+)? \d+|\d+)){0,3}$`,
);
/** "Party composition", where the word only describes another. */
const DESCRIBES = /^(?:\d+ )?party(?! (?:is|has|was)\b)(?: \S+){1,2}$/;
/** What parts "The party" from a remark on it, or from the number of its chapter. */
const BETWEEN_PARTS = /[:,()—–]| - /;
/** "The Duke's party" */
const SOMEONES = /['’]s?\s+party/i;

/** Whether a title that has the party in it is the title of its people, and not "When the party arrives". */
export function listsParty(title: string): boolean {
  const isTheirs = (part: string): boolean =>
    !SOMEONES.test(part) && (LISTS_PARTY.test(fold(part)) || DESCRIBES.test(fold(part)));
  return IS_JUST_PARTY.test(fold(title)) || title.slice(0, MOST_IN_TITLE).split(BETWEEN_PARTS).some(isTheirs);
}

const MOST_IN_TITLE = 200;

/** "Stats" or "Ability scores", which are those of whoever is named above. */
export function isSheetTitle(title: string): boolean {
  return title.length < MOST_IN_TITLE && IS_SHEET.test(fold(title));
}

/** "Best", "Party total", "Note" or "Everyone" */
const NOBODY =
  /^(?:(?:party|group) )?(?:totals?|sum|averages?|avg|mean|best|worst|highest|lowest|notes?|(?:every|any|no|some) ?(?:one|body))$/;

/** It stands where a character's name would, and is none. */
export function namesNobody(name: string): boolean {
  return NOBODY.test(fold(name)) || isSheetTitle(name);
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
