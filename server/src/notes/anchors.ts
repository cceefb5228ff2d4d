import type { Document } from "./document";
import { BEFORE_ADDRESS, BEFORE_ALIAS, linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "./links";
import type { Heading, Outline } from "./outline";
import { type Excerpt, excerpt } from "./span";
import type { Leaf } from "./structure";
import { SINGLE_TICK_CODE } from "./syntax";

/** A link to a heading, anywhere in a note's text. */
export interface Anchor {
  isWiki: boolean;
  /** Empty for a link within its own note. */
  file: string;
  /** What follows the `#`. */
  fragment: Excerpt;
}

/** `[[Magic#Fire lance|the lance]]`. Of `[[Magic#Spells#Fire lance]]` each heading is a link. */
const WIKI = `${WIKI_OPEN}(${linkCharacter("|#\n")}{0,300})#(${linkCharacter("|\\\n")}{1,300})(?=${BEFORE_ALIAS}|${WIKI_CLOSE})`;
/** `[x](`, `[x]: ` and `href=` */
const OPENING = String.raw`(?:${BEFORE_ADDRESS}|\]:|\bhref=)[ \t]{0,8}`;
/** `<my magic.md#fire-lance>`, `"my magic.md#fire-lance"` */
const WRAPPED = String.raw`[<"']([^<>"#\n]{0,300})#([^<>"'\n]{1,300})(?=[>"'])`;
/** `magic(2).md#fire-lance` */
const BARE = String.raw`((?:[^\s()#<>]|\([^\s()#]{0,30}\)){0,300})#([^\s()<>]{1,300})`;
/** Any of those, or `` `[[a#b]]` ``, which only shows a link. */
const ANCHOR = new RegExp(`${SINGLE_TICK_CODE}|${WIKI}|${OPENING}(?:${WRAPPED}|${BARE})`, "dg");

/** Every link to a heading, in order, but for those in code. */
export function anchorsIn(document: Document): Anchor[] {
  const { text, frontMatter } = document;
  const anchors = [...text.matchAll(ANCHOR)].flatMap((match): Anchor[] => {
    const group = [1, 3, 5].find((each) => match[each] !== undefined);
    if (group === undefined) return [];
    const isWiki = group === 1;
    const file = match[group] as string;
    const [start] = match.indices?.[group + 1] as [number, number];
    return Array.from((match[group + 1] as string).matchAll(/[^#]+/g), (part) => ({
      isWiki,
      file: isWiki ? file.trim() : decoded(file),
      fragment: excerpt(part[0], start + part.index),
    }));
  });
  const isInText = (leaf: Leaf | undefined): boolean => leaf !== undefined && document.isProse(leaf);
  return anchors.filter(({ fragment: { start } }) => start < frontMatter.end || isInText(document.leafAt(start)));
}

export function headingOf({ isWiki, fragment }: Anchor, outline: Outline): Heading | undefined {
  if (!isWiki) return outline.withAnchor(decoded(fragment.text));
  return fragment.text.startsWith("^") ? undefined : outline.withWords(fragment.text);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address; // A % that is no escape stands for itself.
  }
}
