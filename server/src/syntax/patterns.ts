// The markup within a line, as parts for the patterns of readers that must keep a writer's own marks in place.

/** `` `50%%` ``, between runs of up to three backticks. */
export const CODE_SPAN = String.raw`(?<!\x60)(?<ticks>\x60{1,3})(?!\x60).{1,500}?(?<!\x60)\k<ticks>(?!\x60)`;

/** `` `a` ``, from one backtick to the next. It has no group, so a pattern round it may number its own. */
export const SINGLE_TICK_CODE = "`[^`\\n]{1,500}`";

/** `-` or `12.` */
export const LIST_MARKER = String.raw`(?:[-*+]|\d{1,9}[.)])`;

/** The mark of an item, in markdown or in pasted text. */
export const BULLET_MARK = "[-*+•]";

/** The characters of emphasis, to go between square brackets. */
export const STRESS = "*_";
/** The same with the backtick of code. */
export const STRESS_OR_CODE = "*_`";

/** `**`, `_`, `<b>` or `</em>` */
export const EMPHASIS = String.raw`(?:[*_]{1,3}|</?(?:b|strong|em|i)>)`;

/** The `**` or `<b>` that opens `**Power:** 2`. */
export const EMPHASIS_OPENING = '(?:[*_`"“]{1,3}|<(?:b|strong|em|i)>)';
export const EMPHASIS_CLOSING = '(?:[*_`"”]{1,3}|</(?:b|strong|em|i)>)';
export const BOLD_OPENING = String.raw`(?:\*\*|__|<b>|<strong>)`;

/** One character of a label's words: no emphasis, tag or colon. */
export const UNMARKED = "[^*_:<]";

/** What opens marked, struck or hidden words: `==`, `~~` or `||`. */
export const HIGHLIGHT = String.raw`(?:==|\^\^|~~|\|\|)`;

/** `<br>` */
export const LINE_BREAK_TAG = String.raw`<br\s?/?>`;

/** What parts one line as if it were several: a bar or a `<br>`. */
export const LINE_DIVIDER = String.raw`(?:\||${LINE_BREAK_TAG})`;

/** One that closes no tag. */
export const SLASH = "/(?<!</)";

/** Any tag. */
export const ANY_TAG = "<[^<>]{1,2000}>";

/** The `|` or `>-` after a label in YAML, whose value is on the lines below. */
export const BLOCK_SCALAR = /^[|>][+-]?$/;

/** A line break, a backtick, `|`, `[`, `]`, or the ` #` that closes a heading. */
export const BREAKS_MARKDOWN = /[\r\n`|[\]]|\s#(?:\s|$)/;
export const COMMENT_MARK = /%%|<!--|-->/;
/** Marks with a meaning of their own between `[[` and `]]`. */
export const BREAKS_WIKI_LINK = /[#^\\]/;
