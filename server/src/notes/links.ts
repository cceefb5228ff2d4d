import type { Field } from "./block";
import { cut, type Excerpt } from "./span";
import { unemphasised } from "./titles";

/** The parts of `[[lore/Magic#Fire lance|the lance]]`. */
export interface WikiLink {
  /** `lore/Magic` */
  address: string;
  /** `Magic` */
  file: Excerpt;
  /** Absent too in `[[Magic#^a1]]`, which names a paragraph. */
  heading: Excerpt | undefined;
  alias: Excerpt | undefined;
  /** The offset of its `]]`. */
  close: number;
}

/** `[[lore/Magic#Fire lance|the lance]]`, with `\|` in a table. */
const WIKI_LINK = /\[\[((?:[^[\]|#]*\/)?([^[\]|#/\\]*))(?:#([^[\]|\\]*))?(?:\\?\|([^[\]]*))?\]\]/d;
/** `[Fire lance](magic.md)` */
const MARKDOWN_LINK = /^\[([^[\]]+)\]\(/d;
/** The ` (page 3)` of `Fire lance (page 3)`, or else the end. */
const CLOSING_ASIDE = /\s\([^()]*\)\.?$|$/;

export function wikiLinkIn({ value }: Field): WikiLink | undefined {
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
    close: value.start + match.index + match[0].length - "]]".length,
  };
}

/** The names that a link may mean, likeliest first: `[[Spells#Fire lance|the lance]]` holds three. */
export function namesInLink(field: Field): Excerpt[] {
  return wordingsOf(field)
    .flatMap((name) => (name ? [unemphasised(name)] : []))
    .filter(({ text }) => text !== "");
}

function wordingsOf(field: Field): (Excerpt | undefined)[] {
  const wiki = wikiLinkIn(field);
  if (wiki) return wiki.heading ? [wiki.heading, wiki.alias, wiki.file] : [wiki.file, wiki.alias];
  const value = cut(field.value);
  const shown = MARKDOWN_LINK.exec(value.text)?.indices?.[1];
  return shown ? [cut(value, ...shown)] : [value, cut(value, 0, value.text.search(CLOSING_ASIDE))];
}
