import MarkdownIt from "markdown-it";
import { excerpt, type Excerpt, matchesIn, type Span } from "../text/span";
import { FOUNDRY_NUMBERS, foundryAsRead } from "./foundry";
import { ADDRESS_CHARACTER, BEFORE_ADDRESS, linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "./links";
import { ANY_TAG, CODE_SPAN } from "./patterns";

/** `~~4~~` or `<del>4</del>`, but not what stands between the tildes of a fence. */
export const STRUCK_OUT =
  "(?<!~)~~[^~]{1,2000}~~(?!~)|<(?:del|s|strike)>(?:[^<]|<(?!/?(?:del|s|strike)>)){0,2000}</(?:del|s|strike)>";
const ANY_STRUCK_OUT = new RegExp(STRUCK_OUT, "gi");

/** The same text with spaces for what is struck out. Line ends stay. With `isLong`, only what runs past its line goes. */
export function blankStruckOut(text: string, isLong = false): string {
  return text.replace(ANY_STRUCK_OUT, (found) =>
    isLong && !found.includes("\n") ? found : found.replace(/[^\r\n]/g, " "),
  );
}

/** Any other name in angle brackets is the writer's own text. */
const ELEMENTS =
  "a|b|i|u|p|em|strong|code|span|mark|br|hr|div|font|small|center|section|blockquote|h[1-6]|[uod]l|li|d[dt]|t[dhr]|table|tbody|thead";
/** `](magic.md)` */
const ADDRESS = String.raw`${BEFORE_ADDRESS}${ADDRESS_CHARACTER}*\)`;
/** A tag with attributes, a style sheet, a script, a web address, or an embedded file. */
const NO_WORDS = [
  String.raw`<(?:style|script)\b[^<>]*>[^<]*`,
  String.raw`<[a-z][\w-]*\s[^<>=]*=[^<>]*>`,
  String.raw`(?:https?:\/\/|www\.)[^\s<>|\])]+`,
  String.raw`!${WIKI_OPEN}${linkCharacter("|")}{1,300}\.\w{3,4}(?:\|${linkCharacter()}{0,300})?${WIKI_CLOSE}`,
].join("|");
const ANY_NO_WORDS = new RegExp(NO_WORDS, "gi");

/** The same text with spaces for its tags and addresses, which may run over several lines. Line ends stay. */
export function blankAddresses(text: string): string {
  return text.replace(ANY_NO_WORDS, (found) => found.replace(/[^\r\n]/g, " "));
}

const UNSEEN = [
  NO_WORDS,
  // What dice rollers put round dice: `dice:1d6|avg|text(3)` shows as 3, and {@damage 1d6} as 1d6.
  String.raw`\x60dice:[^\x60()]{0,80}\|text\(|\)(?<=\|text\(\d{1,9}\))|\bdice: ?(?=\d*d\d)|\|(?<=dice:[^\x60|]{1,40}\|)[\w|]{0,60}(?=\x60)`,
  String.raw`\{@(?:damage|dice) |\}(?<=\{@[^{}]{1,40}\})`,
  // [[Magic|the lance]] and [the lance](magic.md) show as "the lance".
  String.raw`${WIKI_OPEN}(?:${linkCharacter("|")}{0,300}\|)?|${WIKI_CLOSE}`,
  String.raw`\[(?=${linkCharacter()}{0,300}${ADDRESS})|${ADDRESS}`,
  STRUCK_OUT,
  // The mark of a footnote, where it is referred to.
  String.raw`\[\^[^\]\s]{1,40}\](?!:)`,
  String.raw`</?(?:${ELEMENTS})\b[^<>]{0,200}>`,
  // Emphasis, quotes, escapes, and spaces of no width.
  String.raw`==|\\n|[*_\x60"“”„«»\\\t\u200B-\u200D\u2060\uFEFF]+`,
];
/** The star of `2d6 * 3`, which is no emphasis. */
const TIMES = String.raw`\\?\*(?<=\d ?\\?\*)(?= ?\d)`;
/** Each that a reader sees as one plainer character. */
const PLAINER = new Map(
  Object.entries({ "-": "− ‐ ‑ ‒ – — ―", "'": "‘ ’ ′" }).flatMap(([plain, typed]) =>
    typed.split(" ").map((each) => [each, plain] as const),
  ),
);
/** `&minus;` or `&#160;` */
export const ENTITY = "&(?:[a-z][a-z\\d]{1,9}|#\\d{2,5}|#x[\\da-f]{2,4});";
const { unescapeAll } = new MarkdownIt().utils;
/** It has no groups, which would make it a third slower. */
const MARKUP = new RegExp(`${TIMES}|${ENTITY}|[−‐-―‘’′！-～]|${FOUNDRY_NUMBERS}|${UNSEEN.join("|")}`, "gi");
const TIMES_HERE = new RegExp(TIMES, "y");

/**
 * Text as its reader sees it: without emphasis, quotes, tags or links, and with one kind of minus. What is dropped
 * turns into spaces, so that offsets hold and a fix can change the digits and nothing else.
 */
export function blankMarkup(text: string): string {
  return text.replace(MARKUP, (whole, at: number) => shownFor(whole, text, at).padStart(whole.length));
}

function shownFor(markup: string, text: string, at: number): string {
  if (markup === "*" || markup === "\\*") {
    TIMES_HERE.lastIndex = at;
    return TIMES_HERE.test(text) ? "×" : "";
  }
  if (markup.startsWith("@") || markup.startsWith("[[/")) return markup.endsWith("]") ? foundryAsRead(markup) : "";
  if (markup.length > 1) return markup.startsWith("&") ? shownForEntity(markup) : "";
  return markup >= "！" && markup <= "～" ? markup.normalize("NFKC") : (PLAINER.get(markup) ?? "");
}

/** Only a space, a sign or a fraction bears on a number. */
function shownForEntity(entity: string): string {
  const character = unescapeAll(entity.toLowerCase());
  return PLAINER.get(character) ?? (/^[\s+×<>≤≥½¼¾]$/.test(character) ? character.trim() : entity);
}

const ANY_TAGS = new RegExp(ANY_TAG, "g");

/** For comparing words. Offsets don't hold. */
export function withoutTags(text: string): string {
  return text.includes("<") ? text.replace(ANY_TAGS, "") : text;
}

/** The addresses of links, and the marks of footnotes and callouts; or else a tag. */
const LINK_OR_TAG =
  /!?\[\[[^[\]]{0,600}\]\]|\[[!^][^[\]]{1,200}\]|!\[[^[\]]{0,600}\](?:\([^()]{0,2000}\))?|@\w{1,20}\[[^[\]]{0,200}\]|\[(?=[^[\]]{0,600}\][([])|\](?:\([^()]{0,2000}\)|\[[^[\]]{0,200}\])|<[^<>]{1,2000}>/g;

/** The same text with dots for the markup that has brackets, and spaces for its tags. Emphasis stays. */
export function maskLinks(text: string): string {
  return text.replace(LINK_OR_TAG, (found) => (found.startsWith("<") ? " " : "·").repeat(found.length));
}

const CODE_SPANS = new RegExp(CODE_SPAN, "g");

export function codeSpansIn({ text, start }: Excerpt): Span[] {
  return matchesIn(text, CODE_SPANS).map(({ 0: code, index }) => excerpt(code, start + index));
}
