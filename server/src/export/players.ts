import type { Config } from "../analysis/config";
import { readNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { isReadAloudTitle } from "../notes/audiences";
import { settingsIn } from "../notes/front-matter";
import { gmText } from "../notes/marked/gm-text";
import { pastQuoteMarks, type QuotedLine } from "../notes/marked/lines";
import { Marks, type PlayersBox } from "../notes/marked/marks";
import { STAT_BLOCK_FENCE } from "../notes/nouns";
import {
  applyEdits,
  countStartingBy,
  type Edit,
  isInAny,
  lastStartingBy,
  lineCounter,
  matchesIn,
  merged,
  replace,
  type Span,
} from "../notes/span";
import { quote } from "../notes/words";
import { linesBefore } from "./copy";
import { looseFootnotes } from "./footnotes";

/** The players' text of one note. Its lines are those of the note without its comments. */
export interface Selection {
  text: string;
  isWhole: boolean;
  boxes: { audience: PlayersBox["audience"]; line: number }[];
  /** What the writer might have expected there, or might not. */
  remarks: { line: number; last: number; reason: string }[];
  lineBefore(line: number): number;
}

/** A mark that is never closed. */
export interface Unclosed {
  line: number;
  reason: string;
}

const FOR_GM = "text that is marked for the GM was left out";
const A_CARD = "a spell, trap or stat block was left out";
const A_FOOTNOTE = "a footnote was left out, since its text is not the players'";
const MAY_BE_SECRET =
  "this line speaks of the GM, and was printed. If it is not for the players, put it under “> [!gm]”";
const SPEAKS_OF_GM = /\b(?:GM|DM)s?\b/g;
const LAZY = "this line runs on under a box with no “>”, so it was left out";

/** Only what is marked for the players, less what is marked for the GM and every card. */
export function selectForPlayers(path: string, uncommented: string, config: Config): Selection | Unclosed {
  const { document, blocks } = readNote(path, uncommented, config);
  const marks = new Marks(document, config.readAloud);
  const { text } = marks;
  const lineOf = lineCounter(text);
  const unclosed = marks.unclosed();
  if (unclosed) return { line: lineOf(unclosed.start), reason: `${quote(unclosed.text)} is never closed` };

  const said = settingsIn(text.slice(0, document.frontMatter.end), "players");
  const isWhole = said.length > 0 && said.every((value) => /^(?:true|yes)$/i.test(value));
  const found = marks.playersBoxes();
  const secrets = merged(gmText(marks, found).map((span) => replace(span, "")));
  const boxes = found.filter(({ start }) => !isInAny(secrets, start));
  const body = { start: document.frontMatter.end, end: text.length, innerEnd: text.length };
  const kept = isWhole ? [body] : boxes;
  const cards = cardsIn(kept, blocks.all, marks);
  const cuts = within(kept, merged([...secrets, ...cards.map((span) => replace(span, ""))]));
  const edits = merged([
    ...gapsBetween(kept, text.length),
    ...cuts,
    ...boxes.flatMap(withoutInstruction),
    ...(isWhole ? [] : boxes.flatMap((box) => withoutOuterMarks(box, marks.lines))),
  ]);
  const selected = applyEdits(text, edits);
  const noted = (spans: readonly Span[], reason: string): Selection["remarks"] =>
    spans.map(({ start, end }) => ({ line: lineOf(start), last: lineOf(Math.max(start, end - 1)), reason }));
  const lazy = isWhole ? [] : boxes.flatMap(({ lazyAt: at }) => (at === undefined ? [] : { start: at, end: at }));
  const shown = new Set(boxes);
  const footnotes = looseFootnotes(selected);
  const [lineBefore, lineInSelected] = [linesBefore(text, edits, selected), lineCounter(selected)];
  return {
    text: applyEdits(selected, footnotes),
    isWhole,
    boxes: boxes.map(({ audience, start }) => ({ audience, line: lineOf(start) })),
    remarks: [
      ...noted([...within(kept, secrets), ...(isWhole ? [] : found.filter((box) => !shown.has(box)))], FOR_GM),
      ...noted(cards, A_CARD),
      ...noted(lazy, LAZY),
      ...matchesIn(selected, SPEAKS_OF_GM)
        .map(({ index }) => lineBefore(lineInSelected(index)))
        .map((line) => ({ line, last: line, reason: MAY_BE_SECRET })),
      ...footnotes
        .map(({ start }) => lineBefore(lineInSelected(start)))
        .map((line) => ({ line, last: line, reason: A_FOOTNOTE })),
    ].sort((a, b) => a.line - b.line),
    lineBefore,
  };
}

type Kept = Pick<PlayersBox, "start" | "end" | "innerEnd">;

/** Characters and spells in plain text are no cards, and may well be meant for the players. */
function cardsIn(kept: readonly Kept[], blocks: readonly NoteBlock[], { fences, lines, document }: Marks): Span[] {
  const isText = ({ fenced, kind, isLaidOut }: NoteBlock): boolean =>
    !fenced && (kind === "character" || (kind === "spell" && isLaidOut === true));
  const lineAt = (offset: number): Span => lastStartingBy(lines, offset) ?? { start: offset, end: offset };
  const cards = fences.filter(({ words }) => document.nouns.fenceWord.test(words) || STAT_BLOCK_FENCE.test(words));
  // In an `ad-…` fence, the fields of several cards may be read as one block, with the text between them.
  const isInCards = ({ fields }: NoteBlock): boolean =>
    fields.length > 0 && fields.every(({ value }) => isInAny(cards, value.start));
  const spans = [...cards, ...blocks.filter((block) => !isText(block) && !isInCards(block)).flatMap(extentsOf)];
  return merged(
    spans.flatMap(({ start, end }) => {
      const home = lastStartingBy(kept, start);
      if (!home || start >= home.end) return [];
      return replace(
        { start: lineAt(start).start, end: Math.min(home.innerEnd, lineAt(Math.max(start, end - 1)).end) },
        "",
      );
    }),
  );
}

/** A block that starts outside a box may run over it. Of that one, only the numbers in the box count. */
function extentsOf({ start, end, fields, layout }: NoteBlock): Span[] {
  return [
    { start, end },
    ...fields.map(({ value }) => value),
    ...(layout.form === "row" ? layout.table.slice(0, 2) : []),
  ];
}

/** The parts of some cuts that lie in kept text. Both are in order. */
function within(kept: readonly Span[], cuts: readonly Edit[]): Edit[] {
  return cuts.flatMap((cut) =>
    kept
      .slice(Math.max(0, countStartingBy(kept, cut.start) - 1), countStartingBy(kept, cut.end - 1))
      .map(({ start, end }) => replace({ start: Math.max(start, cut.start), end: Math.min(end, cut.end) }, ""))
      .filter(({ start, end }) => start < end),
  );
}

function gapsBetween(kept: readonly Span[], length: number): Edit[] {
  return [...kept, { start: length, end: length }].map(({ start }, index) =>
    replace({ start: kept[index - 1]?.end ?? 0, end: start }, index > 0 ? "\n\n" : ""),
  );
}

/** "Read aloud if they open the coffin" is for the GM. */
function withoutInstruction({ marker }: PlayersBox): Edit[] {
  const title = marker?.text.replace(/^[^\]]*\][+-]?/, "") ?? "";
  return marker && isReadAloudTitle(title) ? [replace(marker, "[!read-aloud]")] : [];
}

/** Takes a box out of the quotes and lists that it stands in. */
function withoutOuterMarks({ start, end, outerDepth, marker }: PlayersBox, lines: readonly QuotedLine[]): Edit[] {
  const [first, ...rest] = lines.slice(countStartingBy(lines, start) - 1, countStartingBy(lines, end - 1));
  const indent = first ? first.prefix.length - pastQuoteMarks(first, outerDepth) : 0;
  return rest.map((line) => {
    const past = pastQuoteMarks(line, Math.min(outerDepth, line.depth));
    const spaces = line.prefix.slice(past).search(/\S|$/);
    return replace({ start: line.start, end: line.start + past + (marker ? spaces : Math.min(spaces, indent)) }, "");
  });
}
