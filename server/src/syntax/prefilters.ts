// A prefilter is a pattern that rules text out before it is parsed. These parts let one see past any markup.

/** One character of emphasis, of a link, or of what stands between two lines or cells; or else a tag. */
export const ANY_MARK = String.raw`(?:[\s>*_|\x60[\]]|</?[a-z][^<>\r\n]{0,200}>)`;

/** The same within one line. */
export const INLINE_MARK = String.raw`(?:[ \t\u00A0*_|\x60[\]]|</?[a-z][^<>\r\n]{0,200}>)`;

/** All that may stand between two words that a reader sees side by side, with a link's address or a tag. It needs the flag `i`. */
export const BETWEEN_WORDS = String.raw`(?:\]\([^()]{1,300}\)|</[a-z]{1,10}>)?[^a-z]{1,40}`;

/** The `Perception|` of `[[Skills#Perception|Perception]]`, if it is there. */
export const LINK_TARGET = String.raw`(?:[^|\]\n]{1,40}\|)?`;

/** To look back with: only marks stand between the start of a line or a cell and here. It needs the flag `m`. */
export const LINE_START = String.raw`(?:^|\||<(?:p|li|t[dh]|div|br|h\d)\b[^<>\r\n]{0,200}>)(?:[^a-z\d\r\n]|\d[.)] |<[^<>\r\n]{1,200}>){0,40}`;

/** Only marks stand between here and the end of a line. It needs the flag `m`. */
export const LINE_END = String.raw`${INLINE_MARK}{0,12}?(?:$|</(?:p|li|t[dh]|div|h\d|summary)>|<br)`;

/** The line under a heading that has no `#`. */
const UNDERLINED = String.raw`.{0,200}[\r\n][>\s]{0,12}(?:==|--)`;

/** Just after some words that may be in a heading, a box's title or a cell. */
export const IN_TITLE = String.raw`(?:(?<=(?:[#|]|\[!|[\x60~]ad-|title:|<(?:h\d|summary|caption|t[dh])\b).{0,200})|${UNDERLINED})`;

/** Just after some words that may be in a lead-in, or in the brackets after one. */
export const IN_LEAD_IN = String.raw`(?<=(?:\*\*|__|<(?:b|strong|em|i)>|(?:^|[\r\n])[-*+> \t]{0,40}[*_]).{0,120})(?=.{0,120}(?:[*_)]|</))`;

/** Just after some words that may end a cell. */
export const CELL_END = String.raw`\W{0,4}(?:\||</)`;

/** Just after some words near the start of a cell in a table that has another row below. */
export const IN_CELL = String.raw`(?:(?<=(?:^|\|)[^|\n]{1,40})(?=[^|\n]{0,30}\|.{0,600}(?:\r\n?|\n).{0,80}\|)|(?<=<t[dh]\b[^<>]{0,200}>(?:[^<>]{0,40}<[^<>]{1,80}>){0,2}[^<>]{1,40}))`;

/** Just after some words that may be near either end of a cell. */
export const BESIDE_CELL_EDGE = String.raw`(?:(?<=(?:\||<t[hd]\b).{0,200})|(?=.{0,20}\|))`;

/** Before the words of a fence. */
export const FENCE_START = String.raw`(?:\x60{3}|~~~)[^\S\r\n]*`;

/** Is found in any text that has a quote. */
export const MAY_HAVE_QUOTE = />/;

export const MAY_HAVE_TAG = /</;

/** A tag that holds no HTML, or a template. */
export const RAW_OR_TEMPLATE = "<(?:template|script|style|textarea|title|xmp)";

/** The characters that end markup, to go between square brackets. */
export const MARK_CHARACTERS = String.raw`*_|>\x60`;
