import type { BlockAnalysis } from "../analysis/block";
import { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/recognise";
import { withAllThatFollows } from "../analysis/restating";
import { ESTIMATE_MISMATCH } from "../checks/estimate-mismatch";
import { comparisonsIn } from "../checks/guards";
import { correctionOf, isGuessed, isSurelyWrong, MISMATCH, SENTENCE_MISMATCH } from "../checks/mismatch";
import type { Field } from "../notes/block";
import type { Fix } from "../model/problem";
import { type Edit, touches } from "../text/span";
import { noteAfter } from "./trial";

const WRONG = [MISMATCH.code, SENTENCE_MISMATCH.code, ESTIMATE_MISMATCH.code];

/** Some edits to a block's inputs, with more that keep its stated figures as right as they were. */
export function withFiguresFollowing(before: NoteAnalysis, block: NoteBlock, edits: readonly Edit[]): Edit[] {
  const { note, view } = before;
  const edited = noteAfter(before, edits);
  const changed = edited.blocks.all[note.blocks.all.indexOf(block)];
  if (!changed) return [...edits];
  const after = new NoteAnalysis(edited, view);
  const wasWrong = correctionsIn(before.of(block)).map(({ field }) => field?.key);
  const updates = correctionsIn(after.of(changed))
    .flatMap(({ field, fix }) =>
      fix && !wasWrong.includes(field?.key) ? after.editsOf(withAllThatFollows(fix, after.document), changed) : [],
    )
    .map((update) => asBefore(update, edits));
  const isClear = (update: Edit): boolean => edits.every((edit) => edit.start === edit.end || !touches(edit, update));
  return [...updates.filter(isClear), ...edits];
}

/** A figure that only follows from a wrong one has no finding of its own. */
function correctionsIn(block: BlockAnalysis): { field: Field | undefined; fix: Fix | undefined }[] {
  return [
    ...block.problems
      .filter(({ code }) => WRONG.includes(code))
      .map(({ field, fixes }) => ({ field, fix: fixes?.[0] })),
    ...comparisonsIn(block, "follows")
      .filter((each) => isSurelyWrong(each) && !isGuessed(each))
      .map((each) => ({ field: each.field, fix: correctionOf(each, block) })),
  ];
}

/** An edit of the changed text, as one of the text before the changes. */
function asBefore(update: Edit, changes: readonly Edit[]): Edit {
  let growth = 0;
  for (const { start, end, text } of changes.toSorted((a, b) => a.start - b.start))
    if (start + growth + text.length <= update.start) growth += text.length - (end - start);
  return { start: update.start - growth, end: update.end - growth, text: update.text };
}
