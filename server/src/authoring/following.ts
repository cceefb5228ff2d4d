import { NoteAnalysis } from "../analysis/findings";
import { rereadNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { withAllThatFollows } from "../analysis/restating";
import { ESTIMATE_MISMATCH } from "../checks/estimate-mismatch";
import { MISMATCH, SENTENCE_MISMATCH } from "../checks/mismatch";
import { applyEdits, type Edit, touches } from "../text/span";

const WRONG = [MISMATCH.code, SENTENCE_MISMATCH.code, ESTIMATE_MISMATCH.code];

/** Some edits to a block's inputs, with more that keep its stated figures as right as they were. */
export function withFiguresFollowing(before: NoteAnalysis, block: NoteBlock, edits: readonly Edit[]): Edit[] {
  const { note, view } = before;
  const edited = rereadNote(note.path, applyEdits(note.document.text, edits), view.config, note);
  const changed = edited.blocks.all[note.blocks.all.indexOf(block)];
  if (!changed) return [...edits];
  const after = new NoteAnalysis(edited, view);
  const wasWrong = before.of(block).problems.flatMap(({ code, field }) => (WRONG.includes(code) ? field?.key : []));
  const updates = after
    .of(changed)
    .problems.filter(({ code, field }) => WRONG.includes(code) && !wasWrong.includes(field?.key))
    .flatMap(({ fixes: [correction] = [] }) =>
      correction ? after.editsOf(withAllThatFollows(correction, after.document), changed) : [],
    )
    .map((update) => asBefore(update, edits));
  const isClear = (update: Edit): boolean => edits.every((edit) => edit.start === edit.end || !touches(edit, update));
  return [...updates.filter(isClear), ...edits];
}

/** An edit of the changed text, as one of the text before the changes. */
function asBefore(update: Edit, changes: readonly Edit[]): Edit {
  let growth = 0;
  for (const { start, end, text } of changes.toSorted((a, b) => a.start - b.start))
    if (start + growth + text.length <= update.start) growth += text.length - (end - start);
  return { start: update.start - growth, end: update.end - growth, text: update.text };
}
