// What the writer can say about a reading that is not exact: which field a number is, or to leave it be.

import type { Finding, NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/recognise";
import { UNREAD } from "../checks/unread";
import { fieldAt } from "../notes/block";
import { ignoring } from "../syntax/directive-edits";
import { endOfAllUnder } from "../syntax/directives";
import type { Leaf } from "../syntax/nodes";
import { LIMITS } from "../text/limits";
import { type Edit, inOrder, lineEndOf, type Span, touches } from "../text/span";
import { type Action, findingsAt } from "./actions";
import { type InDoubt, type Lesson, lessonsFor, namingFixes } from "./naming";
import { effectOf } from "./trial";

function isInexact({ rule, certainty, field, block }: Finding): boolean {
  return (
    rule === UNREAD ||
    block?.isAgainstChoice === true ||
    (certainty ?? field?.ownWords?.certainty ?? "exact") !== "exact"
  );
}

/** The number under the cursor, or else those with a finding on its line. */
function doubtsAt(note: NoteAnalysis, span: Span): InDoubt[] {
  const findings = findingsAt(note, span).filter(isInexact);
  const block = note.blockAt(span.start);
  const field = block && fieldAt(block, span.start)?.field;
  if (block && field?.ownWords && field.ownWords.certainty !== "exact")
    return [{ block, field, finding: findings.find((finding) => finding.field === field) }];
  return findings.flatMap((finding) =>
    finding.block && finding.field ? { block: finding.block, field: finding.field, finding } : [],
  );
}

export function lessonsAt(note: NoteAnalysis, span: Span): Lesson[] {
  return doubtsAt(note, span).flatMap((doubt) => lessonsFor(note, doubt));
}

/** The fields that a number could be, likeliest first. */
export function namingsAt(note: NoteAnalysis, span: Span): Action[] {
  return doubtsAt(note, span).flatMap((doubt) =>
    namingFixes(note, doubt).map((fix) => ({
      title: fix.title,
      edits: note.editsOf(fix, doubt.block),
      finding: doubt.finding,
    })),
  );
}

/** Silences a finding where it stands, or takes a whole block out of reading. */
export function dismissalsAt(note: NoteAnalysis, span: Span): Action[] {
  const { document } = note;
  const findings = findingsAt(note, span).filter(isInexact);
  const silencing = findings.flatMap((finding): Action[] => {
    const { start } = finding.span;
    const leaf = document.leafAt(start);
    const title = `Dismiss this ${finding.severity === "warning" ? "warning" : "remark"}`;
    return leaf ? [{ title, finding, edits: [ignoring(document, leaf, finding.code, lineEndIn(note), start)] }] : [];
  });
  const block = note.blockAt(span.start);
  const isTold =
    block !== undefined && !block.fenced && !block.isBookLayout && block.fields.some(({ ownWords }) => ownWords);
  const edits = isTold ? dismissalOf(note, block) : [];
  const finding = findings.find((each) => each.block === block);
  return [
    ...silencing,
    ...(edits.length > 0 ? [{ title: `Stop reading this as a ${block?.noun ?? block?.kind}`, edits, finding }] : []),
  ];
}

/** Only its top is searched, since all its lines end alike. */
function lineEndIn({ document }: NoteAnalysis): string {
  return lineEndOf(document.source.slice(0, LIMITS.lineCharacters));
}

/** None where no comment would take out just this block, as in front matter or in a column of a table. */
export function dismissalOf(note: NoteAnalysis, block: NoteBlock): Edit[] {
  const edits = commentsOver(note, block).sort(inOrder);
  const { keepsIt, spoilsOthers } = effectOf(note, edits, block);
  return keepsIt || spoilsOthers ? [] : edits;
}

/** One at its title, if that is over no other block, or else one for each paragraph or row that has its fields. */
function commentsOver(note: NoteAnalysis, block: NoteBlock): Edit[] {
  const { document } = note;
  const ignore = (leaf: Leaf, offset?: number): Edit => ignoring(document, leaf, "", lineEndIn(note), offset);
  const title = document.leafAt(block.head.start);
  if (block.fenced && title) return [ignore(title)];
  const others = note.blocks.filter((other) => other !== block);
  if (title && title.kind !== "table") {
    const reach = {
      start: title.start,
      end: endOfAllUnder(document.leaves.countStartingBy(title.start) - 1, document.leaves, false),
    };
    if (
      block.fields.every(({ value }) => touches(reach, value)) &&
      !others.some((other) => touches(reach, other.start))
    )
      return [ignore(title)];
  }
  const edits = block.fields.flatMap(({ value: { start } }) => {
    const leaf = document.leafAt(start);
    return leaf ? ignore(leaf, start) : [];
  });
  return [...new Map(edits.map((edit) => [edit.start, edit])).values()];
}
