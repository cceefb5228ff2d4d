import { looseHeadingOn } from "../../syntax/lead-in";
import { type Branch, isQuote, type Leaf, type Line, type Node } from "../../syntax/nodes";
import { EMPHASIS, UNMARKED } from "../../syntax/patterns";
import { MAY_HAVE_QUOTE } from "../../syntax/prefilters";
import { type Cursor, leavesUnder, nextInBox, nextSibling, type Tree } from "../../syntax/tree";
import { isInAny, withoutOverlaps } from "../../text/span";
import { asPlayersBox, type PlayersBox, playersBoxesIn } from "./boxes";
import { ENDS_IN_COLON, ENDS_SENTENCE, isQuotation, PLAIN_QUOTES } from "./words";

// The writer sees each of these before the players do, so they are found generously.

/** `**Read aloud:** ` or `*Boxed text (at night).* ` */
const LABEL = new RegExp(
  String.raw`^${EMPHASIS}?(?:read[ -]?aloud|boxed text)\b(?:(?!\.)${UNMARKED}){0,60}(?:${EMPHASIS}?:${EMPHASIS}?|\.?${EMPHASIS}(?: ?[.—–-])?) *`,
  "i",
);
export const SAYS_READ_ALOUD = /\b(?:read[ -]?aloud|boxed text)\b/i;
/** "When they enter, read or paraphrase this:" */
const INVITATION = new RegExp(String.raw`\bread\b[^:]{0,120}:${EMPHASIS}?$`, "i");

const DENIAL = /(?:\bnot|n['’]t|\bnever) read\b/i;
const MAY_BE_OFFERED = /read.?aloud|read this|recite|boxed|descripti|hand.?out|players\W*:/i;

/** Rules out most notes that have neither a quote nor anything for the players. */
export function mayHaveOffers(text: string, readAloud: readonly string[]): boolean {
  return readAloud.length > 0 || MAY_HAVE_QUOTE.test(text) || MAY_BE_OFFERED.test(text);
}

export interface Offers {
  /** In order, and none within another. */
  boxes: PlayersBox[];
  /** The quotes that would be among them, if the campaign asked for plain ones. */
  plainQuotes: PlayersBox[];
}

export function offersIn(tree: Tree, readAloud: readonly string[]): Offers {
  const marked = playersBoxesIn(tree, readAloud);
  const isFree = ({ start }: PlayersBox): boolean => !isInAny(marked, start);
  const inOrder = (boxes: PlayersBox[]): PlayersBox[] => withoutOverlaps(boxes.sort((a, b) => a.start - b.start));
  const boxes = inOrder([...marked, ...Array.from(new LabelReader(tree, marked).labelled()).filter(isFree)]);
  const plainQuotes = tree.branches
    .filter(({ node }) => isQuote(node) && node.quoteDepth === 1 && (node.names.length === 0 || isQuotation(node)))
    .map(({ node }) => boxOfQuote(node, tree))
    .filter(({ start, textStart }) => !isInAny(boxes, start) && !isInAny(boxes, textStart));
  return readAloud.includes(PLAIN_QUOTES)
    ? { boxes: inOrder([...boxes, ...plainQuotes]), plainQuotes: [] }
    : { boxes, plainQuotes };
}

/** Less any title or label that it opens with. */
function boxOfQuote(quote: Branch, tree: Tree): PlayersBox {
  const box = asPlayersBox(quote, "read-aloud", tree);
  const label = LABEL.exec(tree.text.slice(box.textStart, box.textStart + MOST_IN_LABEL))?.[0] ?? "";
  return quote.names.length > 0 ? box : { ...box, textStart: Math.min(box.innerEnd, box.textStart + label.length) };
}

const MOST_IN_LABEL = 120;

/** Some lines with no gap between them, and the node that they end in. */
interface Passage {
  lines: Line[];
  last: Cursor;
  /** A title or another label cut it short. */
  isCutShort: boolean;
}

/** Finds the text that words, and no box, set apart for reading aloud. */
class LabelReader {
  constructor(
    private readonly tree: Tree,
    private readonly marked: readonly PlayersBox[],
  ) {}

  *labelled(): Generator<PlayersBox> {
    const { tree, marked } = this;
    let free = 0;
    for (const cursor of tree.leaves) {
      const { node } = cursor;
      if ((node.kind !== "paragraph" && node.kind !== "heading") || !/read|boxed/i.test(tree.sourceOf(node))) continue;
      const lines =
        node.kind === "heading" ? [{ ...tree.firstLineOf(node), ...tree.headingText(node) }] : tree.linesOf(node);
      for (const [index, line] of lines.entries()) {
        if (line.start < free || DENIAL.test(line.text) || isInAny(marked, line.start)) continue;
        for (const box of this.after(lines, index, cursor)) {
          free = box.end;
          yield box;
        }
      }
    }
  }

  private after(lines: readonly Line[], index: number, cursor: Cursor<Leaf>): PlayersBox[] {
    const line = lines[index] as Line;
    const isHeading = cursor.node.kind === "heading";
    const label = isHeading ? undefined : LABEL.exec(line.text)?.[0];
    const title = isHeading ? line : looseHeadingOn(line);
    const below = index === lines.length - 1 ? nextInBox(cursor) : undefined;
    if (!label && !(title && SAYS_READ_ALOUD.test(title.text)))
      return INVITATION.test(line.text) ? this.quotesFrom(below).slice(0, 1) : [];
    const rest = this.passageFrom(lines, index + 1, cursor);
    if (label && label.length < line.text.length)
      return [{ ...this.restOf(line, rest, cursor), textStart: line.start + label.length }];
    const quotes = this.quotesFrom(below);
    if (quotes.length > 0) return quotes;
    return this.textFrom(
      rest.lines.length > 0 ? rest : this.passageAfter(rest),
      isHeading || isQuote((cursor.parent as Cursor).node),
    );
  }

  /** Its quote, or else its paragraph, from a line on. */
  private restOf(line: Line, rest: Passage, { parent }: Cursor): PlayersBox {
    const { node } = parent as Cursor<Branch>;
    const end = isQuote(node) ? asPlayersBox(node, "read-aloud", this.tree).end : (rest.lines.at(-1) ?? line).end;
    return boxOver(line, Math.max(line.end, end), node);
  }

  /** A heading or a label in a quote covers several paragraphs. Any other label covers one. */
  private textFrom(opening: Passage | undefined, isSeveral: boolean): PlayersBox[] {
    if (!opening) return [];
    // "Begin with this:" is for the GM.
    const isIntroduction = ENDS_IN_COLON.test(opening.lines.at(-1)?.text ?? "");
    const introduced = isIntroduction && !opening.isCutShort ? this.quotesFrom(nextInBox(opening.last)) : [];
    if (introduced.length > 0) return introduced;
    const first = (isIntroduction && this.passageAfter(opening)) || opening;
    let last = first;
    for (let next; isSeveral && (next = this.passageAfter(last));) last = next;
    return [
      boxOver(first.lines[0] as Line, (last.lines.at(-1) as Line).end, (first.last.parent as Cursor<Branch>).node),
    ];
  }

  /** Those that follow each other. A callout counts only if it is the first. */
  private quotesFrom(first: Cursor | undefined): PlayersBox[] {
    const quotes: PlayersBox[] = [];
    for (let cursor = first; cursor; cursor = nextSibling(cursor)) {
      const { node } = cursor;
      if (!isQuote(node) || (cursor !== first && node.names.length > 0)) break;
      quotes.push(boxOfQuote(node, this.tree));
    }
    return quotes;
  }

  /** Undefined if what comes next is no running text. */
  private passageAfter({ last, isCutShort }: Passage): Passage | undefined {
    const next = isCutShort ? undefined : nextInBox(last);
    const passage = next && this.passageFrom(this.linesIn(next.node), 0, next);
    return passage?.lines.length ? passage : undefined;
  }

  private passageFrom(own: readonly Line[], from: number, cursor: Cursor): Passage {
    const passage: Passage = { lines: [], last: cursor, isCutShort: false };
    for (let [lines, at] = [own, from]; ; at = 0) {
      for (; at < lines.length; at++) {
        if (!this.isMore(lines[at] as Line)) return { ...passage, isCutShort: true };
        passage.lines.push(lines[at] as Line);
      }
      const { node } = passage.last;
      const next = node.kind === "item" ? undefined : nextSibling(passage.last);
      lines = next && this.tree.isJoined(node, next.node) ? this.linesIn(next.node) : [];
      if (!next || lines.length === 0) return passage;
      passage.last = next;
    }
  }

  /** None, unless it is a paragraph, a list or a table. */
  private linesIn(node: Node): Line[] {
    const isText =
      ["paragraph", "table", "list", "item"].includes(node.kind) || (node.kind === "markup" && !node.isTagged);
    return isText ? leavesUnder(node).flatMap((leaf) => this.tree.linesOf(leaf)) : [];
  }

  private isMore(line: Line): boolean {
    const title = looseHeadingOn(line);
    return !(title && !ENDS_SENTENCE.test(title.text)) && !LABEL.test(line.text) && !isInAny(this.marked, line.start);
  }
}

function boxOver({ start, outer }: Line, end: number, { quoteDepth }: Branch): PlayersBox {
  return { audience: "read-aloud", start, end, textStart: outer.start, innerEnd: end, quoteDepth };
}
