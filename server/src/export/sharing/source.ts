import type { Config } from "../../analysis/config";
import type { Note } from "../../analysis/note";
import type { NoteBlock } from "../../analysis/recognise";
import { gmText } from "../../notes/marked/gm-text";
import { pastQuoteMarks, type QuotedLine } from "../../notes/marked/lines";
import { Marks, type PlayersBox } from "../../notes/marked/marks";
import { offersIn } from "../../notes/marked/offers";
import { switchIn } from "../../notes/note-settings";
import { STAT_BLOCK_FENCE } from "../../notes/nouns";
import { isHomebrewery } from "../../syntax/drawing/homebrewery";
import {
  blanked,
  countStartingBy,
  type Edit,
  editedText,
  editsWithin,
  excerpt,
  type Excerpt,
  isInAny,
  lastStartingBy,
  matchesIn,
  merged,
  overlapping,
  replace,
  type Span,
} from "../../text/span";
import { shorten } from "../../text/words";
import { editsForPrint } from "../unseen";
import { type Doubt, doubtsIn, rulesSignOf } from "./doubts";

/** Something that the players don't get of a piece. */
export interface Cut {
  reason: string;
  words: string;
}

const FOR_GM = "marked for the GM";
const MOST_IN_CUT = 300;
/** `[^1]: Its text`, or `[map]: map.png` */
const DEFINITION = /^\[(\^?)([^\]]{1,200})\]:/;

/** What the players could get of one saved note: its text, less its comments, what is marked for the GM, and every card. */
export class Source {
  readonly marks: Marks;
  readonly boxes: PlayersBox[];
  readonly plainQuotes: PlayersBox[];
  /** Those that stand in text for the GM. */
  readonly withheld: PlayersBox[];
  /** Undefined unless the whole note is for the players. */
  readonly whole: Span | undefined;
  readonly isHomebrewery: boolean;
  /** The first mark whose end can't be told. */
  readonly unclosed: Excerpt | undefined;
  /** Each footnote's definition, by its name. */
  readonly footnotes = new Map<string, Span>();
  /** The lines that give links and images their addresses. */
  readonly references: string[] = [];
  private readonly reasons: [reason: string | undefined, spans: Edit[]][];
  /** All of those, in order and apart. */
  private readonly cuts: Edit[];
  private readonly rulesSign: RegExp;

  constructor(
    readonly note: Note,
    config: Config,
  ) {
    const { document, blocks } = note;
    const marks = (this.marks = new Marks(document, config.readAloud));
    const { boxes, plainQuotes } = offersIn(marks);
    const body = { start: document.frontMatter.end, end: marks.text.length };
    this.whole = switchIn(document, "players") ? body : undefined;
    this.rulesSign = rulesSignOf(config.ruleset);
    this.unclosed = marks.unclosed();
    this.isHomebrewery = isHomebrewery(document.text);
    const asCuts = (spans: readonly Span[]): Edit[] => merged(spans.map((span) => replace(span, "")));
    const [secrets, unseen] = [asCuts(gmText(marks, boxes)), editsForPrint(note)];
    const isOffered = ({ start }: Span): boolean => !isInAny(secrets, start) && !isInAny(unseen, start);
    this.boxes = boxes.filter(isOffered);
    this.withheld = boxes.filter(({ start }) => isInAny(secrets, start));
    this.plainQuotes = plainQuotes.filter(isOffered);
    this.reasons = [
      [FOR_GM, secrets],
      ["a spell, trap or stat block", asCuts(cardsIn(blocks.all, marks, this.whole ? [] : boxes))],
      ["hidden", unseen],
      [undefined, document.hidden.map(({ start, end, kept }) => replace({ start, end: end - kept.length }, ""))],
    ];
    this.cuts = merged(this.reasons.flatMap(([, spans]) => spans));
    if (marks.text.includes("]:")) marks.lines.forEach((line, index) => this.takeDefinition(line, index));
  }

  /** The markdown of a span, out of the `depth` quotes and any list that it stands in. */
  textOf(span: Span, depth: number): string {
    const quoteMarks = this.linesOf(span).map((line) =>
      replace({ start: line.start, end: line.start + pastQuoteMarks(line, Math.min(depth, line.depth)) }, ""),
    );
    const edits = merged([...editsWithin(span, this.cuts), ...editsWithin(span, quoteMarks)]);
    const text = editedText(this.excerptAt(span), edits).replace(/\r\n?/g, "\n");
    return dedented(text.replaceAll("\uFEFF", ""), this.marks.text[span.start - 1] === "\n");
  }

  cutsIn(span: Span): Cut[] {
    return this.reasons.flatMap(([reason, spans]) =>
      reason
        ? editsWithin(span, spans).flatMap((each) => (each.text === "" ? { reason, words: this.wordsAt(each) } : []))
        : [],
    );
  }

  doubtsIn(span: Span): Doubt[] {
    const shown = blanked(this.excerptAt(span), editsWithin(span, this.cuts));
    return doubtsIn(shown, this.linesOf(span), this.rulesSign).map(({ reason, start, end }) => ({
      reason,
      words: this.wordsAt({ start, end }),
      place: { path: this.note.path, ...excerpt(this.note.document.source.slice(start, end), start) },
    }));
  }

  /** For the writer to know them by. */
  wordsAt({ start, end }: Span): string {
    const typed = this.marks.text.slice(start, Math.min(end, start + 4 * MOST_IN_CUT));
    return shorten(
      typed
        .replace(/^[ \t>]+/gm, "")
        .replace(/<\/?\w+[^<>]*>/g, "")
        .replace(/\s+/g, " ")
        .trim(),
      MOST_IN_CUT,
    );
  }

  private excerptAt({ start, end }: Span): Excerpt {
    return excerpt(this.marks.text.slice(start, end), start);
  }

  private linesOf(span: Span): QuotedLine[] {
    return overlapping(this.marks.lines, span);
  }

  private takeDefinition({ body, depth }: QuotedLine, index: number): void {
    const [, isFootnote, name = ""] = DEFINITION.exec(body.text) ?? [];
    if (!name || isInAny(this.cuts, body.start)) return;
    if (!isFootnote) return void this.references.push(body.text);
    let { end } = body;
    for (let at = index + 1, line; (line = this.marks.lines[at]) && line.depth === depth; at++) {
      if (!/^[^#]/.test(line.body.text) || DEFINITION.test(line.body.text)) break;
      end = line.body.end;
    }
    this.footnotes.set(name, { start: body.start, end });
  }
}

/** A first line that starts part of the way along tells nothing of how far in the rest stand. */
function dedented(text: string, startsLine: boolean): string {
  const indents = matchesIn(text, startsLine ? /^[ \t]*\S/gm : /(?<=\n)[ \t]*\S/g);
  const least = indents.reduce((most, [found]) => Math.min(most, found.length - 1), 2_000);
  return text.replace(/^[ \t]+/gm, (indent) => indent.slice(least)).replace(/^[ \t]+/, "");
}

/** Characters and spells in plain text are no cards, and may well be meant for the players. */
function cardsIn(
  blocks: readonly NoteBlock[],
  { fences, lines, document }: Marks,
  boxes: readonly PlayersBox[],
): Span[] {
  const isText = ({ fenced, kind, isLaidOut }: NoteBlock): boolean =>
    !fenced && (kind === "character" || (kind === "spell" && isLaidOut === true));
  const lineAt = (offset: number): Span => lastStartingBy(lines, offset) ?? { start: offset, end: offset };
  const cards = fences.filter(({ words }) => document.nouns.fenceWord.test(words) || STAT_BLOCK_FENCE.test(words));
  // In an `ad-…` fence, the fields of several cards may be read as one block, with the text between them.
  const isInCards = ({ fields }: NoteBlock): boolean =>
    fields.length > 0 && fields.every(({ value }) => isInAny(cards, value.start));
  const spans = [...cards, ...blocks.filter((block) => !isText(block) && !isInCards(block)).flatMap(extentsOf)];
  // A card reaches neither out of the box that it starts in, nor into the next.
  return spans.map(({ start, end }) => {
    const at = countStartingBy(boxes, start);
    const limit = isInAny(boxes, start) ? boxes[at - 1]?.innerEnd : boxes[at]?.start;
    return {
      start: lineAt(start).start,
      end: Math.max(start, Math.min(limit ?? Infinity, lineAt(Math.max(start, end - 1)).end)),
    };
  });
}

/** A block that starts outside a box may run over it. Of that one, only the numbers in the box count. */
function extentsOf({ start, end, fields, layout }: NoteBlock): Span[] {
  return [
    { start, end },
    ...fields.map(({ value }) => value),
    ...(layout.form === "row" ? layout.table.slice(0, 2) : []),
  ];
}
