import { cut, type Excerpt } from "../../text/span";
import { fold } from "../../text/words";
import type { Vocabulary } from "../block";
import { CALLOUT_MARKER } from "../callouts";
import type { Nouns } from "../nouns";
import { readTitle, type Title } from "../titles";

/** A title at the start of a line, and what follows it there. */
export interface LeadIn extends Title {
  head: Excerpt;
  rest: Excerpt;
  /** `Spell: Fire lance`, which may as well be a trap's link to its spell. */
  mayBeLink?: boolean;
}

/** `**Shoving Glyph** (magical trap).` */
const BOLD = /^(\*{2,3}|_{2,3})(?=\S)(.{1,120}?)\1(\s{0,3}[*_]?\([^()\d]{1,60}\)[*_]?)?[:.]?/;

/** `[!trap] Charles's door` */
export function readCallout(line: Excerpt, nouns: Nouns): LeadIn | undefined {
  const marker = CALLOUT_MARKER.exec(line.text);
  if (!marker) return undefined;
  const { noun, name } = readTitle(cut(line, marker[0].length), nouns);
  const type = nouns.named(marker[1]);
  return {
    noun: (type === "character" ? undefined : type) ?? noun,
    name: name ?? (/^party$/i.test(marker[1] as string) ? cut(line, 2, 7) : undefined),
    head: line,
    rest: cut(line, line.text.length),
  };
}

/** `**Shoving Glyph** (magical trap)`, `**Trap — Pit.** Twenty feet deep.` or `Trap: Pit` */
export function readLeadIn(line: Excerpt, vocabulary: Vocabulary): LeadIn | undefined {
  const bold = BOLD.exec(line.text);
  const { nouns } = vocabulary;
  const labelled = nouns.leadingLabel.exec(line.text);
  if (labelled && (!bold || bold[0].length <= labelled[0].length)) {
    const from = labelled[0].length;
    const stop = line.text.slice(from).search(/[.,;]\s|\s[—–]\s/);
    const head = cut(line, 0, stop < 0 ? undefined : from + stop);
    const { name } = readTitle(cut(head, from), nouns);
    const noun = nouns.named(labelled[1]);
    return { noun, name, head, rest: afterTitle(line, head), mayBeLink: /^spell$/i.test(labelled[1] as string) };
  }
  if (!bold) return readPlainName(line, vocabulary);
  const width = (bold[1] as string).length;
  const words = cut(line, width, width + (bold[2] as string).length);
  const isLabel = (text: string): boolean => vocabulary.shapeOf(fold(text)) !== undefined;
  if (isLabel(words.text) || (bold[3] && isLabel(words.text + bold[3]))) return undefined;
  const title = readTitle(words, nouns);
  const noun =
    title.noun ??
    (bold[3] ? readTitle(cut(line, words.end - line.start + width, bold[0].length), nouns).noun : undefined);
  const head = cut(line, 0, bold[0].length);
  return { noun, name: title.name, head, rest: afterTitle(line, head) };
}

/** The `Door: dormant ` of `Door: dormant 7`. */
const NAME_THEN_WORD = /^(\p{L}[^:.,;|]{0,59}):\s{1,3}(\p{L}+) /u;

/** `Door: dormant 7, manifest 0` */
function readPlainName(line: Excerpt, vocabulary: Vocabulary): LeadIn | undefined {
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
