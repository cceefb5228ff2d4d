import type { BlockAnalysis } from "../analysis/block";
import { fightSummary } from "../analysis/fights/figures";
import type { NoteAnalysis } from "../analysis/findings";
import { hasTitle } from "../analysis/own-words";
import { answersTo } from "../model/field";
import { doubtsOf, type Figure, shown, type Term, total } from "../model/figure";
import { type Block, isLeftAsItIs } from "../notes/block";
import type { Document } from "../notes/document";
import { formatNumber, formatSigned } from "../notes/numbers";
import { isBlank } from "../notes/values";
import { EMPHASIS } from "../syntax/patterns";
import { lineAt, type Span, touches } from "../text/span";
import { lineIn } from "../text/text";

export interface Hint {
  offset: number;
  text: string;
}

/** Each term's rating after its value, and the headline figures after the block's name. Nothing typed is repeated. */
export function hintsIn(note: NoteAnalysis, span: Span): Hint[] {
  const hints = note.blocks
    .filter((block) => !isLeftAsItIs(block) && touches(block, span))
    .flatMap((block) => {
      const analysis = note.of(block);
      if (block.kind === "encounter") return fightHints(analysis, note.document);
      const headline = unstatedHeadlines(analysis).map(
        (figure) => `${figure.spec.short ?? figure.spec.name} ${shown(figure)}`,
      );
      const offset =
        block.fenced && block.name && touches(block, block.name)
          ? Math.max(block.name.end, block.head.end)
          : pastEmphasis(endOfTitle(block, note.document), note.document);
      const isUntitled = block.fields.some(({ label }) => label.start === block.head.start);
      const isInOwnWords = !block.fenced && !block.isBookLayout && block.fields.some(({ ownWords }) => ownWords);
      const isAtEnd = isUntitled || (isInOwnWords && !hasTitle(block, note.document));
      const end = isInOwnWords ? endOfWords(block, note.document) : block.end;
      return [
        ...(headline.length > 0 ? [{ offset: isAtEnd ? end : offset, text: headline.join(BETWEEN) }] : []),
        ...termHints(analysis),
      ];
    })
    .filter(({ offset }) => touches(span, offset));
  return uncut(hints, note.document);
}

function fightHints({ block, fight }: BlockAnalysis, { visible }: Document): Hint[] {
  if (!fight || fight.excess) return [];
  const isAfterAll = !block.fenced && (!block.isGuess || block.fields.some(({ foe }) => foe?.run !== undefined));
  const text = fightSummary(fight);
  return text ? [{ offset: isAfterAll ? block.end : lineIn(visible, block.head.start).end, text }] : [];
}

const BETWEEN = " · ";
/** VS Code cuts off the hints of a line at this many characters. */
const MOST_ON_LINE = 43;

/** Leaves out whole figures, the last first, so that none is cut in two. */
function uncut(hints: readonly Hint[], { visible }: Document): Hint[] {
  let line = { end: -1, room: 0 };
  return hints
    .toSorted((a, b) => a.offset - b.offset)
    .flatMap(({ offset, text }) => {
      if (offset > line.end) line = { end: lineIn(visible, offset).end, room: MOST_ON_LINE };
      const parts = text.split(BETWEEN);
      while (parts.length > 0 && parts.join(BETWEEN).length > line.room) parts.pop();
      line.room -= parts.join(BETWEEN).length;
      return parts.length > 0 ? { offset, text: parts.join(BETWEEN) } : [];
    });
}

/** A heading may go on past the name, as in `Ash Vent *Level 3*`. */
function endOfTitle({ head, isBookLayout }: Block, document: Document): number {
  const leaf = isBookLayout ? document.leafAt(head.end) : undefined;
  return leaf?.kind === "heading" ? document.headingText(leaf).end : head.end;
}

const OPENS_WITH_EMPHASIS = new RegExp(`^${EMPHASIS}`);
const MOST_IN_MARK = 10;

function pastEmphasis(offset: number, { visible }: Document): number {
  return offset + (OPENS_WITH_EMPHASIS.exec(visible.slice(offset, offset + MOST_IN_MARK))?.[0].length ?? 0);
}

/** A block may end at its last number, with more of the sentence to come. */
function endOfWords({ end, fields }: Block, document: Document): number {
  const leaf = document.leafAt(end);
  const line = lineAt(document.text, end);
  const last = fields.at(-1);
  const runsOn =
    last?.ownWords?.inSentence === true && (end === last.value.end || end < line.start + line.text.trimEnd().length);
  return runsOn && leaf?.kind === "paragraph" ? leaf.end : line.end;
}

export function unstatedHeadlines({ figures, stated, inputs }: BlockAnalysis): Figure[] {
  const said = [...stated].filter(([field]) => !isBlank(field)).map(([, { figure }]) => figure);
  const isInput = ({ spec }: Figure): boolean =>
    [...inputs].some(([field, input]) => answersTo(spec, field.key) || input.carriesAs === spec.name);
  return figures.filter((figure) => figure.headline && !said.includes(figure) && !isInput(figure));
}

/** The rated terms of the fields that can be read, while another can't and so no sum has them. */
function waitingTerms({ inputs, sheet }: BlockAnalysis): { terms: Term[]; isSum: boolean }[] {
  const readings = [...new Set(inputs.values())].map((spec) => sheet.peek(spec));
  if (!sheet.isIncomplete && sheet.suspected.size === 0 && !readings.some(({ isUnknown }) => isUnknown)) return [];
  return readings.flatMap(({ value }) => {
    const held = [(value as { terms?: unknown } | undefined)?.terms ?? value].flat() as (Partial<Term> | undefined)[];
    const terms = held.filter((each): each is Term => each?.table !== undefined && each.value !== undefined);
    return terms.length > 0 ? { terms, isSum: !terms[0]?.table?.options.isUnsummed } : [];
  });
}

function termHints(analysis: BlockAnalysis): Hint[] {
  const { figures, inputs, results } = analysis;
  const hints = new Map<number, Hint>();
  for (const figure of [
    ...figures,
    ...results.map(({ result }) => ({ terms: result.partyTerms ?? [], isSum: true })),
    ...waitingTerms(analysis),
  ]) {
    const rated = figure.terms.filter(
      ({ field, span, typed }) => field && !field.ownWords && span && !typed && inputs.has(field),
    );
    for (const offset of new Set(rated.map(({ span }) => span?.end ?? 0))) {
      const terms = rated.filter(({ span }) => span?.end === offset);
      const mark = terms.some((term) => doubtsOf(term).length > 0) ? "≈ " : "";
      if (!hints.has(offset))
        hints.set(offset, {
          offset,
          text: mark + (figure.isSum ? formatSigned(total(terms)) : `rated ${formatNumber(total(terms))}`),
        });
    }
  }
  return [...hints.values()];
}
