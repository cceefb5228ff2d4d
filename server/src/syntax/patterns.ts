// Pieces of markdown that several readers look for.

/** `` `50%%` ``, between runs of up to three backticks. */
export const CODE_SPAN = String.raw`(?<!\x60)(?<ticks>\x60{1,3})(?!\x60).{1,500}?(?<!\x60)\k<ticks>(?!\x60)`;
/** `` `a` ``, from one backtick to the next. It has no group, so a pattern round it may number its own. */
export const SINGLE_TICK_CODE = "`[^`\\n]{1,500}`";
/** `-` or `12.` */
export const LIST_MARKER = String.raw`(?:[-*+]|\d{1,9}[.)])`;
/** The quote marks, indentation and list marker that a line opens with: `> - `. */
export const OPENING_PREFIX = new RegExp(String.raw`^[>\s]*(?:${LIST_MARKER}\s+(?:>[>\s]*)?)?`);
/** The `**` or `<b>` that opens `**Power:** 2`. */
export const EMPHASIS_OPENING = '[*_`"“]{1,3}|<(?:b|strong|em|i)>';
/** The backticks or tildes that a line of a fence opens with. */
export const FENCE_MARKS = /^(?:`+|~+)/;
