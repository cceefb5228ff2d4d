import { withoutTags } from "../../syntax/inline";
import { EMPHASIS, STRESS } from "../../syntax/patterns";
import { fold } from "../../text/words";

/** Who a box is for. Each is also its class on a page. */
export type Audience = "read-aloud" | "handout" | "gm-only";

/** A callout, an `ad-…` fence, an HTML element or Homebrewery's braces. */
export interface Box {
  /** A callout's type and then its options, or else the classes. */
  names: readonly string[];
  /** Undefined for one that has classes. */
  title: string | undefined;
}

const GM = "(?:gm|dm|game ?master|dungeon master|referee)s?";
/** Other games' words for the GM. They are people in a story too, so only "Keeper" is a mark by itself. */
const OTHER_GM = "(?:keeper|judge|warden|narrator|storyteller)s?";
const GM_NAME = new RegExp(
  String.raw`^(?:for )?${GM}\b|^(?:(?:${GM}|keeper) ?(?:only|notes?|secrets?|info)|keeper|secrets?|spoilers?|private|hidden)$`,
);
/** "GM Notes: the cellar", "DM tip", "For the GM", "3. Secrets" or "Secret", but not "Secret door". */
const GM_TITLE = new RegExp(
  [
    String.raw`^(?:\w?\d+\w? )*(?:(?:the )?secrets|spoilers?|(?:secret|keeper)$|(?:secret )?(?:(?:notes? )?(?:for|to) (?:the )?)?${GM}|keepers? notes?|behind the screen)\b`,
    String.raw`\b(?:${GM}|${OTHER_GM}) (?:eyes )?only\b|\b${GM} notes?$`,
    String.raw`\b(?:not for|(?:hid(?:e|den)|ke(?:ep|pt)|secret)(?: this| it)? from) (?:the )?players\b`,
    String.raw`\bnot (?:on|in) their (?:\w+ )?(?:cop(?:y|ies)|(?:version|edition|handout|printout|sheet|page|map|card|note)s?)\b`,
    String.raw`\b(?:do not|dont) (?:read (?:this(?: bit| part)?$|(?:this )?(?:aloud|out))|share$|(?:show|tell) (?:the )?players)`,
    String.raw`^(?:keep this to yourself|notes? to (?:my)?self|(?:for )?my eyes only|(?:just|only) for me|for me$|me only|private(?: notes?)?$)`,
  ].join("|"),
);
/** A mark that says no more than whom some text is for. */
const BARE_MARK = new RegExp(`^${GM} (?:(?:eyes )?only|notes?)$`);
/** "The cellar (GM)", or a padlock. */
const GM_BADGE = /[([](?:GM|DM)[)\]]|🔒/iu;
/** The column of a table of rumours that says which to believe. */
const ANSWERS_COLUMN = /^(?:(?:is it )?true|false|(?:the )?truth|true (?:or )?false|t f|solutions?)$/;
const QUOTATION = /^(?:quote|cite)$/i;
const READ_ALOUD_TITLE = /^read ?(?:this )?aloud\b/;
const HANDOUT = /\bhand ?outs?\b/;
/** With more words after it, as in "Secrets of the Deep", it opens the name of a book or an adventure. */
const OPENING_SECRETS = /^\W*(?:the )?secrets +(?=\p{L})/iu;
const ONLY_OTHER_GM = new RegExp(`^${OTHER_GM}$`);
const READ_ALOUD_NAMES = ["read aloud", "readaloud", "recite", "boxed text"];
/** A callout of these types is as likely to describe a room to the GM. */
const READ_ALOUD_CLASSES = ["description", "descriptive"];

function wordsOf(title: string): string {
  return fold(withoutTags(title.slice(0, 300)));
}

export function isGmTitle(title: string): boolean {
  return GM_TITLE.test(wordsOf(title)) || GM_BADGE.test(title.slice(0, 300));
}

export function isBareGmMark(text: string): boolean {
  return BARE_MARK.test(wordsOf(text));
}

/** For the name of a whole note or a handout. */
export function isGmWork(title: string): boolean {
  return isGmTitle(title.replace(OPENING_SECRETS, ""));
}

/** A word that is a person in a story too may as well open their speech. */
export function isGmLeadIn(words: string): boolean {
  return isGmTitle(words) && !ONLY_OTHER_GM.test(wordsOf(words));
}

export function isGmColumn(header: string): boolean {
  return isGmTitle(header) || ANSWERS_COLUMN.test(wordsOf(header));
}

/** Whether a callout would be read out with the box that it stands in. A tip or a warning would not. */
export function isQuotation({ names }: Pick<Box, "names">): boolean {
  return QUOTATION.test(names[0] ?? "");
}

/** Whether a class, or a box's type, is for the GM. */
export function isGmName(name: string): boolean {
  return GM_NAME.test(fold(name));
}

/** A mark for the GM wins. `readAloud` has the campaign's own names, folded. */
export function audienceOf({ names, title }: Box, readAloud: readonly string[]): Audience | undefined {
  const folded = names.map(fold);
  const own = title === undefined ? folded : folded.slice(0, 1);
  const words = wordsOf(title ?? "");
  const isHandout = own.some((name) => HANDOUT.test(name));
  const isTitledForGm = (isHandout ? isGmWork : isGmTitle)(title ?? "");
  if (folded.some((name) => GM_NAME.test(name) && !readAloud.includes(name)) || isTitledForGm) return "gm-only";
  if (isHandout || HANDOUT.test(words)) return "handout";
  const known = [...READ_ALOUD_NAMES, ...readAloud, ...(title === undefined ? READ_ALOUD_CLASSES : [])];
  const isTitled = title !== undefined && (READ_ALOUD_TITLE.test(words) || readAloud.includes(words));
  return isTitled || own.some((name) => known.includes(name)) ? "read-aloud" : undefined;
}

/** In `readAloud`, it stands for every quote that is no callout, and every `[!quote]`. */
export const PLAIN_QUOTES = "quotes";

const READ_ALOUD_LABEL = new RegExp(`^${EMPHASIS}?read[ -]?aloud${EMPHASIS}?:${EMPHASIS}? +`, "i");
export const ENDS_IN_COLON = new RegExp(`:${EMPHASIS}?$`);
export const ENDS_SENTENCE = new RegExp(`[.!?…]["”’${STRESS}]*$`);

/** Where "The door slams." starts in the title "Read aloud: The door slams.". Any other title is for the GM, to its end. */
export function speechStartIn(title: string, hasBody: boolean): number {
  const label = READ_ALOUD_LABEL.exec(title)?.[0];
  return label && (!hasBody || ENDS_SENTENCE.test(title)) ? label.length : title.length;
}
