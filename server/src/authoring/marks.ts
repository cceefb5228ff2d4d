import type { BlockAnalysis } from "../analysis/block";
import type { NoteAnalysis } from "../analysis/findings";
import { checksFor } from "../analysis/note";
import { comparisonsIn } from "../checks/guards";
import { isSerious } from "../model/problem";
import { type Field, isLeftAsItIs, startOfFields } from "../notes/block";
import { numbersIn } from "../notes/numbers";
import { currentValue } from "../notes/values";
import { blankMarkup } from "../syntax/inline";
import { excerpt, inOrder, isInAny, type Span, touches, withoutOverlaps } from "../text/span";

/** A number that was checked and found right, one that a sum takes, or one that looks like a rule's and was not read. */
export type MarkKind = "right" | "input" | "unread";

export interface Mark extends Span {
  kind: MarkKind;
}

/** What was made of the numbers in a span. A wrong one has its underline, and no mark. */
export function marksIn(note: NoteAnalysis, span: Span): Mark[] {
  const ofBlocks = note.blocks
    .filter((block) => touches(block, span))
    .flatMap((block) => marksOf(note.of(block), note));
  const faults = withoutOverlaps(note.findings.filter(isSerious).map((finding) => finding.span));
  const marks = [...ofPassages(note, span), ...ofBlocks].filter(
    (mark) => touches(mark, span) && !isInAny(faults, mark.start),
  );
  return withoutOverlaps(marks.sort(inOrder));
}

function markOf({ start, end }: Span, kind: MarkKind): Mark {
  return { start, end, kind };
}

function marksOf(analysis: BlockAnalysis, note: NoteAnalysis): Mark[] {
  const { block, inputs, stated, unknownNumbers, isGuess } = analysis;
  if (block.kind === "encounter")
    return (analysis.judged ?? []).flatMap(({ field, isRight }) => (isRight ? markOf(field.value, "right") : []));
  const right = isGuess ? [] : comparisonsIn(analysis, "right").filter(({ certainty }) => certainty !== "guess");
  const marks = right.map(({ field }) => markOf(spanOfValue(field), "right"));
  // A stat block is all numbers, and is left in peace.
  if (isLeftAsItIs(block)) return marks;
  const kindOf = (field: Field): MarkKind | undefined => {
    if (right.some((each) => each.field === field)) return undefined;
    if (!isGuess && (inputs.has(field) || field.ownWords?.role === "rival" || field.ownWords?.role === "score"))
      return "input";
    const isUnread =
      field.ownWords !== undefined ||
      unknownNumbers.includes(field) ||
      (stated.has(field) && !stated.get(field)?.figure);
    return isUnread ? "unread" : undefined;
  };
  for (const field of block.fields) {
    const kind = kindOf(field);
    if (kind && field.value.text.trim() !== "" && field.lines.length === 0)
      marks.push(markOf(spanOfValue(field), kind));
  }
  const others = block.fenced ? [] : markedNumbersIn({ start: startOfFields(block), end: block.end }, note);
  return [
    ...marks,
    ...others
      .filter((number) => !block.fields.some(({ value }) => touches(value, number)))
      .map((number) => markOf(number, "unread")),
  ];
}

function spanOfValue(field: Field): Span {
  return field.ownWords ? field.value : currentValue(field);
}

const MOST_IN_LEAD = 12;

/** Those just after a game's word for a number, such as "DC". */
function markedNumbersIn({ start, end }: Span, { document, ruleset }: NoteAnalysis): Span[] {
  const text = blankMarkup(document.visible.slice(start, end));
  return numbersIn(excerpt(text, start)).filter((number) => {
    const word = /\p{L}+(?= *$)/u.exec(
      text.slice(Math.max(0, number.start - start - MOST_IN_LEAD), number.start - start),
    )?.[0];
    return word !== undefined && ruleset.numberLead.exec(word)?.[0] === word;
  });
}

function ofPassages(analysis: NoteAnalysis, span: Span): Mark[] {
  const { document, note, view } = analysis;
  return checksFor(note, view.config).flatMap(({ check }) =>
    [...document.passagesWith(check.prefilter, span)].flatMap((passage) =>
      [...check.run(passage, document)].flatMap(({ right }) =>
        right && !document.directives.dismisses(right.start) ? markOf(right, "right") : [],
      ),
    ),
  );
}
