import { isInAny, withoutOverlaps } from "../../text/span";
import { isQuotation, PLAIN_QUOTES } from "../audiences";
import { headingOn, opensItem, type QuotedLine } from "./lines";
import type { Marks, PlayersBox } from "./marks";

// The writer sees each of these before the players do, so they are found generously.

/** `**Read aloud:** ` or `*Boxed text (at night).* ` */
const LABEL =
  /^[*_]{0,3}(?:read[ -]?aloud|boxed text)\b[^*_:.]{0,60}(?:[*_]{0,3}:[*_]{0,3}|\.?[*_]{1,3}(?: ?[.—–-])?) */i;
export const SAYS_READ_ALOUD = /\b(?:read[ -]?aloud|boxed text)\b/i;
/** "When they enter, read or paraphrase this:" */
const INVITATION = /\bread\b[^:]{0,120}:[*_]{0,3}$/i;
const DENIAL = /(?:\bnot|n['’]t|\bnever) read\b/i;
/** A ruled line, a fence, or the end of some HTML or of Homebrewery's braces. */
const BOUNDARY = /^(?:(?:[-*_] ?){3,}$|```|~~~|\}\}|<\/)/;
const BOLD_SENTENCE = /[.!?…]["”’]?(?:\*\*|__)$/;

/** Rules out most notes that have neither a quote nor anything for the players. */
export function mayHaveOffers(text: string, readAloud: readonly string[]): boolean {
  return readAloud.length > 0 || /read.?aloud|read this|recite|boxed|descripti|hand.?out|players\W*:|>/i.test(text);
}

export interface Offers {
  /** In order, and none within another. */
  boxes: PlayersBox[];
  /** The quotes that would be among them, if the campaign asked for plain ones. */
  plainQuotes: PlayersBox[];
}

export function offersIn(marks: Marks): Offers {
  const marked = marks.playersBoxes();
  const isFree = ({ start }: PlayersBox): boolean => !isInAny(marked, start);
  const inOrder = (boxes: PlayersBox[]): PlayersBox[] => withoutOverlaps(boxes.sort((a, b) => a.start - b.start));
  const reader = new LabelReader(marks, marked);
  const boxes = inOrder([...marked, ...Array.from(reader.labelled()).filter(isFree)]);
  const plainQuotes = Array.from(reader.plainQuotes()).filter(
    ({ start, textStart }) => !isInAny(boxes, start) && !isInAny(boxes, textStart),
  );
  return marks.readAloud.includes(PLAIN_QUOTES)
    ? { boxes: inOrder([...boxes, ...plainQuotes]), plainQuotes: [] }
    : { boxes, plainQuotes };
}

/** Finds the text that words, and no box, set apart for reading aloud. */
class LabelReader {
  private readonly lines: readonly QuotedLine[];

  constructor(
    private readonly marks: Marks,
    private readonly marked: readonly PlayersBox[],
  ) {
    this.lines = marks.lines;
  }

  *labelled(): Generator<PlayersBox> {
    let free = 0;
    for (const [index, line] of this.lines.entries()) {
      if (line.start < free || !/read|boxed/i.test(line.body.text) || !this.isText(line)) continue;
      for (const box of this.after(line, index)) {
        free = box.end;
        yield box;
      }
    }
  }

  *plainQuotes(): Generator<PlayersBox> {
    const { lines, marks } = this;
    for (const [index, line] of lines.entries()) {
      if (line.depth !== 1 || lines[index - 1]?.depth || !marks.isQuoted(line)) continue;
      const callout = marks.calloutOn(line);
      if (!callout || isQuotation(callout)) yield this.quoteAt(index);
    }
  }

  private after(line: QuotedLine, index: number): PlayersBox[] {
    const { text, start } = line.body;
    if (DENIAL.test(text) || this.marks.calloutOn(line)) return [];
    const label = LABEL.exec(text)?.[0];
    if (label && label.length < text.length) return [{ ...this.restOf(line, index), textStart: start + label.length }];
    const heading = headingOn(line, this.lines[index + 1]);
    const isUnderlined = heading?.words === text;
    const next = this.nextText(index + Number(isUnderlined));
    const quotes = this.quotesFrom(next, line.depth);
    if (!label && !SAYS_READ_ALOUD.test(heading?.words ?? "")) return INVITATION.test(text) ? quotes.slice(0, 1) : [];
    return quotes.length > 0 ? quotes : this.textFrom(next, line, isUnderlined || text.startsWith("#"));
  }

  /** Its quote, or else its paragraph, from a line on. */
  private restOf(line: QuotedLine, index: number): PlayersBox {
    return this.boxOver(
      index,
      line.depth > 0 && !opensItem(line) ? this.marks.lastLineOfQuote(index) : this.lastOfParagraph(index),
    );
  }

  /** A heading or a label in a quote covers several paragraphs. Any other label covers one. */
  private textFrom(first: number, { depth }: QuotedLine, isHeading: boolean): PlayersBox[] {
    if (!this.isMore(first, depth)) return [];
    let last = this.lastOfParagraph(first);
    // "Begin with this:" is for the GM.
    const isIntroduction = /:[*_]*$/.test(this.lines[last]?.body.text ?? "");
    const introduced = isIntroduction ? this.quotesFrom(this.nextText(last), depth) : [];
    if (introduced.length > 0) return introduced;
    const start = isIntroduction && this.isMore(this.nextText(last), depth) ? this.nextText(last) : first;
    last = this.lastOfParagraph(start);
    const goesOn = (next: number): boolean =>
      this.isMore(next, depth) && this.lines.slice(last, next).every((each) => each.depth === depth);
    while ((isHeading || depth > 0) && goesOn(this.nextText(last))) last = this.lastOfParagraph(this.nextText(last));
    return [this.boxOver(start, last)];
  }

  /** Those that follow each other with only blank lines between. A callout counts only if it is the first. */
  private quotesFrom(first: number, depth: number): PlayersBox[] {
    const { lines, marks } = this;
    const quotes: PlayersBox[] = [];
    for (let at = first, line; (line = lines[at]) && line.depth === depth + 1 && marks.isQuoted(line);) {
      if (at > first && marks.calloutOn(line)) break;
      quotes.push(this.quoteAt(at));
      at = this.nextText(marks.lastLineOfQuote(at));
    }
    return quotes;
  }

  /** Less any marker, title or label that it opens with. */
  private quoteAt(index: number): PlayersBox {
    const { marks } = this;
    const line = this.lines[index] as QuotedLine;
    const callout = marks.calloutOn(line);
    const textStart = callout ? line.end : line.body.start + (LABEL.exec(line.body.text)?.[0].length ?? 0);
    return {
      ...this.boxOver(index, marks.lastLineOfQuote(index)),
      textStart,
      title: marks.titleOf(callout, line.body.end),
    };
  }

  private isText({ body }: QuotedLine): boolean {
    return !isInAny(this.marked, body.start) && !this.marks.isCode(body.start);
  }

  /** Whether a line is more running text at some depth. */
  private isMore(index: number, depth: number): boolean {
    const line = this.lines[index];
    if (line?.depth !== depth || line.body.text === "" || !this.isText(line)) return false;
    const { text } = line.body;
    const isHeading = headingOn(line, undefined) !== undefined && !BOLD_SENTENCE.test(text);
    return !isHeading && !BOUNDARY.test(text) && !LABEL.test(text);
  }

  private nextText(index: number): number {
    let next = index + 1;
    while (this.lines[next]?.body.text === "") next++;
    return next;
  }

  private lastOfParagraph(index: number): number {
    const first = this.lines[index] as QuotedLine;
    const isSibling = (line: QuotedLine): boolean => opensItem(first) && opensItem(line);
    let last = index;
    while (this.isMore(last + 1, first.depth) && !isSibling(this.lines[last + 1] as QuotedLine)) last++;
    return last;
  }

  private boxOver(first: number, last: number): PlayersBox {
    const [{ start, body, depth }, { end }] = [this.lines[first] as QuotedLine, this.lines[last] as QuotedLine];
    return { audience: "read-aloud", start: body.start, end, textStart: start, innerEnd: end, depth };
  }
}
