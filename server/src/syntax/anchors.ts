import { slug } from "github-slugger";
import { cut, excerpt, type Excerpt, matchesIn } from "../text/span";
import { fold } from "../text/words";
import { BEFORE_ADDRESS, BEFORE_ALIAS, linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "./links";
import type { Heading, Outline } from "./outline";
import { SINGLE_TICK_CODE } from "./patterns";

/** A link to a heading, anywhere in a note's text. */
export interface Anchor {
  isWiki: boolean;
  /** Empty for a link within its own note. */
  file: string;
  /** What follows the `#`. */
  fragment: Excerpt;
  /** The headings that the link names before this one. */
  within: string[];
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

interface NoteText {
  text: string;
  isInCode(offset: number): boolean;
}

/** Every link to a heading, in order, but for those in code. */
export function anchorsIn(document: NoteText): Anchor[] {
  const anchors = [...document.text.matchAll(ANCHOR)].flatMap((match): Anchor[] => {
    const group = [1, 3, 5].find((each) => match[each] !== undefined);
    if (group === undefined) return [];
    const isWiki = group === 1;
    const file = match[group] as string;
    const [start] = match.indices?.[group + 1] as [number, number];
    return Array.from((match[group + 1] as string).matchAll(/[^#]+/g), (part) => ({
      isWiki,
      file: isWiki ? file.trim() : decoded(file),
      fragment: excerpt(part[0], start + part.index),
      within: part.input.slice(0, part.index).split("#").filter(Boolean),
    }));
  });
  return anchors.filter(({ fragment }) => !document.isInCode(fragment.start));
}

/** `[[Fire lance]]` or `[[Fire lance|the lance]]`, or the same in code. */
const NAME_LINK = new RegExp(
  `${SINGLE_TICK_CODE}|${WIKI_OPEN}(${linkCharacter("|#\\\n")}{1,300})(?=${BEFORE_ALIAS}|${WIKI_CLOSE})`,
  "dg",
);

/** The name in each wiki link that has no heading, but for those in code. It may be a note's or a block's. */
export function linkedNamesIn(document: NoteText): Excerpt[] {
  const whole = excerpt(document.text);
  return matchesIn(whole.text, NAME_LINK)
    .flatMap(({ indices }) => (indices?.[1] ? cut(whole, ...indices[1]) : []))
    .filter((name) => !document.isInCode(name.start));
}

/** `[[Crypt#Door]]` or `![a map](maps/crypt.png)`, or the same in code. Foundry's `[[/r 1d6]]` is no link. */
const FILE_LINK = new RegExp(
  String.raw`${SINGLE_TICK_CODE}|${WIKI_OPEN}(?!/[a-z]+ )(${linkCharacter("|#^\\\n")}{1,300})(?=[#^]|${BEFORE_ALIAS}|${WIKI_CLOSE})|!\[${linkCharacter()}{0,300}${BEFORE_ADDRESS}<?(?![a-z]+:|//)([^()<>"#?\n]{1,300})`,
  "dgi",
);

/** The file that each wiki link and each image names, but for those in code, in comments and in front matter. */
export function linkedFilesIn(document: NoteText, visible: Excerpt): (Excerpt & { file: string })[] {
  if (!visible.text.includes("[[") && !visible.text.includes("![")) return [];
  return matchesIn(visible.text, FILE_LINK)
    .flatMap(({ indices = [] }) => {
      const place = indices[1] ?? indices[2];
      const typed = place && cut(visible, ...place);
      return typed?.text ? { ...typed, file: indices[1] ? typed.text : decoded(typed.text) } : [];
    })
    .filter(({ start }) => !document.isInCode(start));
}

export function headingOf({ isWiki, fragment, within }: Anchor, outline: Outline): Heading | undefined {
  if (!isWiki) return outline.withAnchor(decoded(fragment.text));
  return fragment.text.startsWith("^") ? undefined : outline.withWords(fragment.text, within);
}

/** A place as a link names it. */
export type LinkTarget = Pick<Heading, "words" | "anchor">;

/** Whether a link's fragment names a place, in any style. */
export function namesPlace({ fragment }: Anchor, { anchor }: LinkTarget): boolean {
  return slug(decoded(fragment.text)) === anchor;
}

/** The fragment that leads to `next`, in the style in which a link names `old`: by its anchor, or by its words. */
export function fragmentLike({ isWiki, fragment: { text } }: Anchor, old: LinkTarget, next: LinkTarget): string {
  if (text === old.anchor || (!isWiki && (fold(decoded(text)) !== fold(old.words) || slug(next.words) !== next.anchor)))
    return next.anchor;
  if (old.words === next.words) return text;
  return isWiki || text.includes(" ")
    ? next.words
    : encodeURIComponent(next.words).replace(/[()']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address; // A % that is no escape stands for itself.
  }
}
