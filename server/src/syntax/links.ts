import { cut, excerpt, type Excerpt, matchesIn } from "../text/span";

/** The parts of `[[lore/Magic#Fire lance|the lance]]`. */
export interface WikiLink {
  /** `lore/Magic` */
  address: string;
  /** `Magic` */
  file: Excerpt;
  /** The last, where there are several. Absent too in `[[Magic#^a1]]`, which names a paragraph. */
  heading: Excerpt | undefined;
  alias: Excerpt | undefined;
  /** The offset of the bar before its alias, or else of its `]]`. */
  addressEnd: number;
}

// The parts that every pattern for a link is built from.

/** The `[[` of `[[Magic]]`. */
export const WIKI_OPEN = String.raw`\[\[`;
/** The `]]` of `[[Magic]]`. */
export const WIKI_CLOSE = String.raw`\]\]`;
/** The `|` of `[[Magic|the lance]]`, which is `\|` in a table. */
export const BEFORE_ALIAS = String.raw`\\?\|`;
/** The `](` of `[the lance](magic.md)`. */
export const BEFORE_ADDRESS = String.raw`\]\(`;
/** One character of the `magic.md` in `[the lance](magic.md)`. */
export const ADDRESS_CHARACTER = "[^()]";

/** The ` ^a1` that ends a paragraph and names it, with the name as its group. */
export const BLOCK_ID = /(?:^|[ \t])(\^[a-z\d][a-z\d-]{0,80})[ \t]{0,20}$/im;

/** One character between a link's square brackets, other than those of `except`. */
export function linkCharacter(except = ""): string {
  return `[^[\\]${except.replaceAll("\\", "\\\\")}]`;
}

/** `lore/` */
const FOLDERS = `${linkCharacter("|#")}*/`;
/** `Magic` */
const FILE = `${linkCharacter("|#/\\")}*`;
/** `#Fire lance` */
const HEADING = `(?:#${linkCharacter("|#\\")}*)*#(${linkCharacter("|#\\")}*)`;
/** `|the lance` */
const ALIAS = `${BEFORE_ALIAS}(${linkCharacter()}*)`;
/** `[[lore/Magic#Fire lance|the lance]]` */
const WIKI_LINK = new RegExp(`${WIKI_OPEN}((?:${FOLDERS})?(${FILE}))(?:${HEADING})?(?:${ALIAS})?${WIKI_CLOSE}`, "d");

export function wikiLinkIn(value: Excerpt): WikiLink | undefined {
  const match = WIKI_LINK.exec(value.text);
  if (!match) return undefined;
  const [file, heading, alias] = [2, 3, 4].map((group) => {
    const place = match.indices?.[group];
    return place && cut(value, ...place);
  });
  return {
    address: (match[1] as string).trim(),
    file: file as Excerpt,
    heading: heading?.text && !heading.text.startsWith("^") ? heading : undefined,
    alias,
    addressEnd: value.start + match.index + match[0].search(/\\?\||\]\]/),
  };
}

/** Is found in `[[Fire lance]]` and in `[Fire lance](magic.md)`. */
export const HOLDS_LINK = new RegExp(`${WIKI_OPEN}|${BEFORE_ADDRESS}`);

const ANY_LINK = new RegExp(
  `${WIKI_LINK.source}|\\[${linkCharacter()}{1,200}${BEFORE_ADDRESS}${ADDRESS_CHARACTER}{0,400}\\)`,
  "g",
);

/** As they were typed, with their brackets. */
export function linksIn({ text, start }: Excerpt): Excerpt[] {
  return matchesIn(text, ANY_LINK).map(({ 0: link, index }) => excerpt(link, start + index));
}
