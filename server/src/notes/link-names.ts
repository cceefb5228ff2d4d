import { unemphasised } from "../syntax/lead-in";
import { BEFORE_ADDRESS, linkCharacter, wikiLinkIn } from "../syntax/links";
import { cut, type Excerpt } from "../text/span";
import type { Field } from "./block";

/** `[Fire lance](magic.md)` */
const OPENING_LINK = new RegExp(`^\\[(${linkCharacter()}+)${BEFORE_ADDRESS}`, "d");
/** The ` (page 3)` of `Fire lance (page 3)`, or else the end. */
const CLOSING_ASIDE = /\s\([^()]*\)\.?$|$/;

/** The names that a link may mean, likeliest first: `[[Spells#Fire lance|the lance]]` holds three. */
export function namesInLink(field: Field): Excerpt[] {
  const names = wordingsOf(field)
    .flatMap((name) => (name ? [unemphasised(name)] : []))
    .filter(({ text }) => text !== "");
  return field.ownWords ? names.flatMap((name) => [name, { ...name, text: withOtherArticle(name.text) }]) : names;
}

/** A sentence gives a name with "the" or without, whichever the block has. */
export function withOtherArticle(name: string): string {
  return /^the\s/i.test(name) ? name.slice("the ".length) : `the ${name}`;
}

function wordingsOf(field: Field): (Excerpt | undefined)[] {
  const wiki = wikiLinkIn(field.value);
  if (wiki) return wiki.heading ? [wiki.heading, wiki.alias, wiki.file] : [wiki.file, wiki.alias];
  const value = cut(field.value);
  const shown = OPENING_LINK.exec(value.text)?.indices?.[1];
  return shown ? [cut(value, ...shown)] : [value, cut(value, 0, value.text.search(CLOSING_ASIDE))];
}
