import type { Config } from "../../analysis/config";
import type { Note } from "../../analysis/note";
import type { NoteBlock } from "../../analysis/recognise";
import { betweenComments } from "../../notes/audience/banners";
import { type PlayersBox, unclosedMarkIn } from "../../notes/audience/boxes";
import { doubtfulTitleOf, foldsIn, gmTextIn } from "../../notes/audience/gm-text";
import { offersIn } from "../../notes/audience/offers";
import type { Document } from "../../notes/document";
import { switchIn } from "../../notes/note-settings";
import { codeIn } from "../../syntax/code";
import { type Definitions, definitionsIn } from "../../syntax/definitions";
import { isHomebrewery } from "../../syntax/drawing/homebrewery";
import { markAt } from "../../syntax/elements";
import { STAT_BLOCK_FENCE } from "../../syntax/fences";
import { withoutTags } from "../../syntax/inline";
import { numbersKept } from "../../syntax/numbering";
import { withoutPrefixes, withoutQuotes } from "../../syntax/prefixes";
import type { Section, Tree } from "../../syntax/tree";
import {
  blanked,
  countStartingBy,
  countUpTo,
  type Edit,
  editedText,
  editsWithin,
  excerpt,
  type Excerpt,
  isInAny,
  lastStartingBy,
  lineStartsIn,
  matchesIn,
  merged,
  replace,
  type Span,
} from "../../text/span";
import { shorten } from "../../text/words";
import { editsForPrint } from "../unseen";
import { type Doubt, doubtsIn, rulesSignOf } from "./doubts";
import { propertiesIn } from "./properties";

/** Something that the players don't get of a piece. */
export interface Cut {
  reason: string;
  words: string;
}

const FOR_GM = "marked for the GM";
const MOST_IN_CUT = 300;

/** What the players could get of one saved note: its text, less its comments, what is marked for the GM, and every card. */
export class Source {
  readonly tree: Tree;
  /** The campaign's own names for a read-aloud box. */
  readonly readAloud: readonly string[];
  readonly boxes: PlayersBox[];
  readonly plainQuotes: PlayersBox[];
  /** Those that stand in text for the GM. */
  readonly withheld: PlayersBox[];
  /** Undefined unless the whole note is for the players. */
  readonly whole: Span | undefined;
  /** The heading of a whole note, if it may be a mark for the GM. */
  readonly doubtfulTitle: Section | undefined;
  readonly isHomebrewery: boolean;
  /** The first mark whose end can't be told. */
  readonly unclosed: Excerpt | undefined;
  readonly definitions: Definitions;
  private readonly reasons: [reason: string | undefined, spans: Edit[]][];
  /** All of those, in order and apart. */
  private readonly cuts: Edit[];
  /** What keeps the rest as the writer meant it, in order and apart. */
  private readonly mends: Edit[];
  private readonly rulesSign: RegExp;
  private code: Span[] | undefined;

  constructor(
    readonly note: Note,
    config: Config,
  ) {
    const { document, blocks } = note;
    const [tree, readAloud] = [(this.tree = document.readTree()), (this.readAloud = config.readAloud)];
    const { boxes, plainQuotes } = offersIn(tree, readAloud);
    const body = { start: document.frontMatter.end, end: tree.text.length };
    const whole = (this.whole = switchIn(document, "players") ? body : undefined);
    this.rulesSign = rulesSignOf(config.ruleset);
    const commented = betweenComments(document);
    const unclosed = Math.min(unclosedMarkIn(tree, readAloud) ?? Infinity, commented.unclosed ?? Infinity);
    this.unclosed = unclosed < Infinity ? markAt(document.text, unclosed) : undefined;
    this.isHomebrewery = isHomebrewery(document.text);
    const asCuts = (spans: readonly Span[]): Edit[] => merged(spans.map((span) => replace(span, "")));
    const homes = whole ? [{ ...whole, innerEnd: whole.end, audience: "handout" as const }, ...boxes] : boxes;
    this.doubtfulTitle = whole && doubtfulTitleOf(tree, whole);
    const secrets = asCuts([...gmTextIn(tree, homes, readAloud, this.doubtfulTitle), ...commented.spans]);
    const unseen = editsForPrint(note, () => tree);
    const isOffered = ({ start }: Span): boolean => !isInAny(secrets, start) && !isInAny(unseen, start);
    this.boxes = boxes.filter(isOffered);
    this.withheld = boxes.filter(({ start }) => isInAny(secrets, start));
    this.plainQuotes = plainQuotes.filter(isOffered);
    this.reasons = [
      [FOR_GM, secrets],
      ["folded away", asCuts(foldsIn(tree, whole ? [] : boxes))],
      ["a spell, trap or stat block", asCuts(cardsIn(blocks.all, document, whole ? [] : boxes))],
      ["hidden", unseen],
      ["a property of the note", asCuts(propertiesIn(note, () => tree))],
      [undefined, document.hidden.map(({ start, end, kept }) => replace({ start, end: end - kept.length }, ""))],
    ];
    this.cuts = merged(this.reasons.flatMap(([, spans]) => spans));
    this.definitions = definitionsIn(tree, (offset) => !isInAny(this.cuts, offset));
    this.mends = merged([...numbersKept(tree, this.cuts), ...this.definitions.speeches]);
  }

  /** The markdown of a span, out of the `depth` quotes and any list that it stands in. */
  textOf(span: Span, depth: number): string {
    const quoteMarks = withoutQuotes(this.tree.text, span, depth);
    const edits = merged([this.cuts, quoteMarks, this.mends].flatMap((each) => editsWithin(span, each)));
    const text = editedText(this.excerptAt(span), edits).replace(/\r\n?/g, "\n");
    return dedented(text.replaceAll("\uFEFF", ""), this.tree.text[span.start - 1] === "\n");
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
    return doubtsIn(shown, this.tree, this.rulesSign).map(({ reason, start, end }) => ({
      reason,
      words: this.wordsAt({ start, end }),
      place: [start, end].some((offset) => this.isInCode(offset))
        ? undefined
        : { path: this.note.path, ...excerpt(this.note.document.source.slice(start, end), start) },
    }));
  }

  /** A tag that is put there would be printed as it is typed. */
  private isInCode(offset: number): boolean {
    return offset < (lastStartingBy((this.code ??= codeIn(this.tree)), offset - 1)?.end ?? 0);
  }

  /** For the writer to know them by. */
  wordsAt({ start, end }: Span): string {
    const typed = this.tree.text.slice(start, Math.min(end, start + 4 * MOST_IN_CUT));
    return shorten(withoutTags(withoutPrefixes(typed)).replace(/\s+/g, " ").trim(), MOST_IN_CUT);
  }

  private excerptAt({ start, end }: Span): Excerpt {
    return excerpt(this.tree.text.slice(start, end), start);
  }
}

/** A first line that starts part of the way along tells nothing of how far in the rest stand. */
function dedented(text: string, startsLine: boolean): string {
  const indents = matchesIn(text, startsLine ? /^[ \t]*\S/gm : /(?<=\n)[ \t]*\S/g);
  const least = indents.reduce((most, [found]) => Math.min(most, found.length - 1), 2_000);
  return text.replace(/^[ \t]+/gm, (indent) => indent.slice(least)).replace(/^[ \t]+/, "");
}

/** Characters and spells in plain text are no cards, and may well be meant for the players. */
function cardsIn(blocks: readonly NoteBlock[], document: Document, boxes: readonly PlayersBox[]): Span[] {
  const isText = ({ isMention, fenced, kind, isBookLayout }: NoteBlock): boolean =>
    !fenced && (isMention === true || kind === "character" || (kind === "spell" && isBookLayout === true));
  const text = document.visible.toString();
  const starts = lineStartsIn(text);
  const lineAt = (offset: number): Span => {
    const next = countUpTo(offset, starts.length, (index) => starts[index] as number);
    const [start, end] = [starts[next - 1] as number, starts[next] ?? text.length];
    // In HTML, a line may hold other leaves too.
    const leaf = document.leafAt(offset);
    return leaf?.isTagged ? { start: Math.max(start, leaf.start), end: Math.min(end, leaf.end) } : { start, end };
  };
  const cards = document.leaves.all.filter((leaf) => document.isBlockFence(leaf) || STAT_BLOCK_FENCE.test(leaf.words));
  const spans = [...cards, ...blocks.filter((block) => !isText(block)).flatMap(extentsOf)];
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
  return [{ start, end }, ...fields.map(({ value }) => value), ...(layout.form === "row" ? [layout.table] : [])];
}
