import { type LeadIn, leadInOf } from "../../syntax/lead-in";
import type { BoxTitle } from "../../syntax/leaf-reader";
import { EMPHASIS } from "../../syntax/patterns";
import { cut, type Excerpt } from "../../text/span";
import { fold } from "../../text/words";
import type { Vocabulary } from "../block";
import { CHARACTER, type Nouns } from "../nouns";
import { readTitle, type Title } from "../titles";

/** A title at the start of a line, and what follows it there. */
export interface LineTitle extends Title {
  head: Excerpt;
  rest: Excerpt;
  /** `Spell: Fire lance`, which may as well be a trap's link to its spell. */
  mayBeLink?: boolean;
}

/** The ` (magical trap).` of `**Shoving Glyph** (magical trap).` */
const BRACKETS_AFTER = new RegExp(String.raw`^\s{0,3}${EMPHASIS}?\([^()\d]{1,60}\)${EMPHASIS}?[:.]?`);

/** `[!trap] Charles's door` */
export function readBoxTitle({ type, title, line }: BoxTitle, nouns: Nouns): LineTitle {
  const { noun, name } = readTitle(title, nouns);
  const typed = nouns.named(type?.text);
  return {
    noun: (typed === CHARACTER ? undefined : typed) ?? noun,
    name: name ?? (/^party$/i.test(type?.text ?? "") ? type : undefined),
    head: line,
    rest: cut(line, line.text.length),
  };
}

/** `**Shoving Glyph** (magical trap)`, `**Trap — Pit.** Twenty feet deep.` or `Trap: Pit` */
export function readLeadIn(line: Excerpt, vocabulary: Vocabulary): LineTitle | undefined {
  const lead = leadInOf(line);
  const { nouns } = vocabulary;
  const labelled = nouns.leadingLabel.exec(line.text);
  if (labelled && (!lead || lead.length <= labelled[0].length)) {
    const from = labelled[0].length;
    const stop = line.text.slice(from).search(/[.,;]\s|\s[—–]\s/);
    const head = cut(line, 0, stop < 0 ? undefined : from + stop);
    const { name } = readTitle(cut(head, from), nouns);
    const noun = nouns.named(labelled[1]);
    return { noun, name, head, rest: afterTitle(line, head), mayBeLink: /^spell$/i.test(labelled[1] as string) };
  }
  return lead ? readEmphasised(line, lead, vocabulary) : readPlainName(line, vocabulary);
}

function readEmphasised(line: Excerpt, { words, length }: LeadIn, vocabulary: Vocabulary): LineTitle | undefined {
  const { nouns } = vocabulary;
  const hasStop = /[.:]/.test(line.text.charAt(length - 1));
  const brackets = (!hasStop && BRACKETS_AFTER.exec(line.text.slice(length))?.[0]) || "";
  const isLabel = (text: string): boolean => vocabulary.shapeOf(fold(text)) !== undefined;
  if (isLabel(words.text) || (brackets && isLabel(words.text + brackets))) return undefined;
  const title = readTitle(words, nouns);
  const head = cut(line, 0, length + brackets.length);
  const noun = title.noun ?? (brackets ? readTitle(cut(head, length), nouns).noun : undefined);
  return { noun, name: title.name, head, rest: afterTitle(line, head) };
}

/** The `Door: dormant ` of `Door: dormant 7`. */
const NAME_THEN_WORD = /^(\p{L}[^:.,;]{0,59}):\s{1,3}(\p{L}+) /u;

/** `Door: dormant 7, manifest 0` */
function readPlainName(line: Excerpt, vocabulary: Vocabulary): LineTitle | undefined {
  const [, words, next] = NAME_THEN_WORD.exec(line.text) ?? [];
  if (!words || !vocabulary.opensLabel(fold(next ?? "")) || vocabulary.shapeOf(fold(words))) return undefined;
  const head = cut(line, 0, words.length);
  return { noun: undefined, name: head, head, rest: afterTitle(line, head) };
}

function afterTitle(line: Excerpt, head: Excerpt): Excerpt {
  const rest = cut(line, head.text.length);
  if (/^\([^()]*\)\.?$/.test(rest.text)) return cut(rest, 1, rest.text.lastIndexOf(")"));
  return cut(rest, /^[.,;:—–-]?/.exec(rest.text)?.[0].length);
}
