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
