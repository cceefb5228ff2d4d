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
/** "When the party arrives" or "Ambushing the party" */
const ACTED_ON = new RegExp(
  String.raw`(?:\b(?:when|if|unless|once|while|until|after|before|as)|^(?:\d+ )?[a-z]{3,20}ing) the (?:${PARTY})\b`,
);
/** "The party arrives", "The party's hirelings" or "Party is stuck" */
const ACTS_OR_OWNS = new RegExp(
  String.raw`\bthe partys? (?!(?:character |quick )?${SHEET}\b)[a-z]+s\b|\bparty (?:is|has|was) [a-z]`,
);
/** "The Duke's party". With no article, as in "Thursday's party", it is as likely to be the writer's. */
const SOMEONES = /\bthe\s.{1,40}['’]s?\s+party/i;
const MOST_IN_TITLE = 200;

/** Whether a title that has the party in it is the title of its people. One that tells what happens to them is not. */
export function listsParty(title: string): boolean {
  const typed = title.slice(0, MOST_IN_TITLE);
  const words = fold(typed);
  return IS_JUST_PARTY.test(words) || !(SOMEONES.test(typed) || ACTED_ON.test(words) || ACTS_OR_OWNS.test(words));
}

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
