import type { Document } from "../notes/document";
import { blankMarkup } from "../syntax/inline";
import { cut, excerpt, type Excerpt } from "../text/span";
import type { Sentence } from "./sentences";

/** `title: The Black Forme` */
const TITLE_SETTING = /^(?:title|name):[ \t"']*([^\r\n"']+)/dim;
/** The words of a sentence before its verb or its first number, or else its first few. */
const SUBJECT =
  /^(?:\[[ xX]\])?[\s[(-]*((?:(?:He|She|It|They) \p{L}+ )?(?:(?!(?:has|have|had|is|are|was|were)\b)[\p{L}'-]+ {0,5}){1,6})/du;
const MOST_ABOVE = 200;

/** What to call a thing that has no title: the opening of its paragraph, unless that is another's, or of its first sentence; or else its first number. */
export function openingOf(
  { unit, words }: Sentence,
  number: Excerpt,
  document: Document,
  sharesUnit: boolean,
): Excerpt {
  const { frontMatter } = document;
  const isFrontMatter = unit.start < frontMatter.end;
  const sentence = words[0]?.start ?? unit.start;
  const isApart = sharesUnit || sentence - unit.start > MOST_ABOVE || sentence < unit.start;
  const from = isFrontMatter ? 0 : isApart ? sentence : unit.start;
  const typed = document.sourceOf({
    start: from,
    end: isFrontMatter ? frontMatter.end : Math.min(unit.end, from + MOST_ABOVE),
  });
  const text = excerpt(isFrontMatter ? typed : blankMarkup(typed), from);
  const found = (isFrontMatter ? TITLE_SETTING : SUBJECT).exec(text.text)?.indices?.[1];
  return found ? cut(text, ...found) : excerpt(number.text, number.start);
}
