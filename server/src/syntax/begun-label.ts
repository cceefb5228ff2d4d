/** What has been typed of a label, up to the cursor. */
export interface BegunLabel {
  /** Where its words start, counted from the start of what was typed. */
  from: number;
  words: string;
  /** The marks that it opens with, if it is in bold. */
  bold: string;
  /** How many characters of closing marks follow the cursor. */
  closing: number;
}

/** `| **Dorm` or `**Dorm`, as its bar, its bold marks and its words. */
const BEGUN = /^(\|\s*)?(\*\*)?([\p{L} -]{0,30})$/u;

/** `before` is the line from past its prefix to the cursor, and `after` the rest. Undefined if they hold more than a label. */
export function begunLabel(before: string, after: string, isInCell: boolean): BegunLabel | undefined {
  const [, bar = "", bold = "", words] = BEGUN.exec(before) ?? [];
  const isAlone = (isInCell ? /^\**\s*(?:\||$)/ : /^(?:\*\*)?\s*$/).test(after);
  if (words === undefined || isInCell !== (bar !== "") || !isAlone) return undefined;
  return { from: bar.length + bold.length, words, bold, closing: bold && after.startsWith(bold) ? bold.length : 0 };
}

/** The marks of bold that end at an offset, if any do. */
export function boldBefore(text: string, offset: number): string {
  return text.endsWith("**", offset) ? "**" : "";
}
