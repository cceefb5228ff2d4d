import { cut, type Excerpt } from "../text/span";

// How each kind of box opens. The tree and the drawn page both go by these.

/** What the first lines of a callout or of a fence that holds markdown say. */
export interface BoxOpening {
  /** Its type, and then any options. */
  names: string[];
  type: Excerpt;
  /** Empty if it has none. */
  title: Excerpt;
}

/** `[!tip|wide]-`, with the type and the options as its groups. */
const CALLOUT = /^\[! {0,9}([\w-]{1,40}(?: [\w-]{1,40}){0,3}) {0,9}(?:\|([^\]\n]{0,200}))?\][+-]?/d;

/** `[!tip] Title` */
export function calloutOn(line: Excerpt): BoxOpening | undefined {
  const found = CALLOUT.exec(line.text);
  if (!found) return undefined;
  const type = cut(line, ...(found.indices?.[1] as [number, number]));
  const options = found[2]?.split(/[\s|,]+/) ?? [];
  return { names: [type.text.replaceAll(" ", "-"), ...options], type, title: cut(line, found[0].length) };
}

/** The words after the marks of Obsidian's other kind of box, `ad-note`, with the type as its group. */
export const ADMONITION = /^ad-([\w-]+)/i;
/** The same for any fence that holds markdown, as some games' `…-stats` do too. */
export const BOX_FENCE = /^(?:ad-([\w-]+)|[a-z\d]+-stats\b)/i;
/** That plugin's options are in lower case, and come first. The group is there for the title. */
const OPTION = /^(?:(title)|collapse|icon|color|metadata):/;
/** Any deeper such fence is code. */
export const MOST_NESTED_FENCES = 10;

export function isOption(line: string): boolean {
  return OPTION.test(line);
}

/** `words` follow the marks of a fence that holds markdown, and `options` are its lines of those. */
export function fenceBoxOf(words: Excerpt, options: readonly Excerpt[]): BoxOpening {
  const found = BOX_FENCE.exec(words.text) as RegExpExecArray;
  const opening = found[0];
  const type = cut(words, opening.length - (found[1] ?? opening).length, opening.length);
  const titled = options.find(({ text }) => OPTION.exec(text)?.[1]);
  return { names: [type.text], type, title: titled ? cut(titled, "title:".length) : cut(words, opening.length) };
}

/** `{{monster,frame,color:"red"`, with all after the braces as its group. */
export const BRACES_OPENING = String.raw`\{\{(?!/)((?:[\w,#%.:=;/+-]|"[^"\n]{0,80}"|\([^()\n]{0,80}\)){0,300})`;
/** Homebrewery's `\page` or `\column`, or GM Binder's `\pagebreakNum`. */
export const PAGE_BREAK = String.raw`\\(?:page|column)(?:break(?:Num)?)?(?:[ \t]*\{[^{}\n]*\})?`;

/** The classes among what follows `{{`. */
export function classesIn(options: string): string[] {
  return options.split(",").filter((each) => /^[a-z][\w-]*$/i.test(each));
}

/** The names in a `class`, whatever quote marks it was typed with. */
export function classNames(value: string): string[] {
  return value.split(/[^\p{L}\d_-]+/u).filter(Boolean);
}
