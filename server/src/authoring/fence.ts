import { analyseBlock, type BlockAnalysis } from "../analysis/block";
import type { NoteAnalysis } from "../analysis/findings";
import { partySheets } from "../analysis/links";
import { readNote } from "../analysis/note";
import { itemText, statementOf } from "../analysis/own-words";
import { nameOf } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { MISMATCH, SENTENCE_MISMATCH } from "../checks/mismatch";
import { UNREAD } from "../checks/unread";
import { NAME } from "../kit/common-fields";
import { answersTo } from "../model/field";
import { shown } from "../model/figure";
import type { Problem } from "../model/problem";
import { type Field, textOf } from "../notes/block";
import type { NewField } from "../notes/write-fields";
import { isInComment } from "../syntax/comments";
import { type Edit, insert, lineAt, lineEndOf } from "../text/span";
import { fold } from "../text/words";
import { endOfTopBlock, holdsFence } from "./insertion";
import { effectOf } from "./trial";

/** "Convert to block", for a passage in the writer's own words. The fence is tried first, and must give the same figures. */
export function fenceActions(note: NoteAnalysis, block: NoteBlock): { title: string; edits: Edit[] }[] {
  if (block.fenced || !block.fields.some(({ ownWords }) => ownWords)) return [];
  const name = nameOf(block).replace(/\s+/g, " ");
  if (note.blocks.some((other) => other.fenced && fold(nameOf(other)) === fold(name))) return [];
  const analysis = note.of(block);
  const { document } = note;
  const lineEnd = lineEndOf(document.text);
  const fence = ["```" + (block.noun ?? block.kind), `${NAME.name}: ${name}`, ...linesOf(analysis), "```"].join(
    lineEnd,
  );
  if (!readsAlike(fence, analysis, note)) return [];
  const end = endOfTopBlock(block.end, document);
  const room = insert(end, lineEnd + lineEnd);
  if (isInComment(document, end) || !holdsFence(document, room, "")) return [];
  const isCrowded =
    lineAt(document.text, Math.min(end + lineEnd.length, document.text.length)).text.trim() !== "" &&
    end < document.text.length;
  const edits = [insert(end, room.text + fence + (isCrowded ? lineEnd : ""))];
  return effectOf(note, edits, block).spoilsOthers ? [] : [{ title: "Convert to block", edits }];
}

/** A line for each label. Items that were mentioned one by one go in one list, and a restated figure goes in once. */
function linesOf(analysis: BlockAnalysis): string[] {
  const values = new Map<string, string[]>();
  for (const field of analysis.block.fields) {
    const entry = entryOf(field, analysis);
    if (!entry) continue;
    const earlier = values.get(entry.label) ?? [];
    if (earlier.length === 0 || analysis.inputs.get(field)?.shape === "list")
      values.set(entry.label, [...earlier, entry.value]);
  }
  return [...values].map(([label, items]) => `${label}: ${items.join(", ")}`);
}

function entryOf(field: Field, analysis: BlockAnalysis): NewField | undefined {
  const value = textOf(field).replace(/\s*\n\s*/g, ", ");
  if (value === "" || field.key === NAME.name) return undefined;
  if (field.ownWords) return saidEntry(field, value, analysis);
  const input = analysis.inputs.get(field);
  const label = input && answersTo(input, field.key) && !input.carriesAs ? input.name : fold(field.label.text);
  return { label: label || "note", value };
}

function saidEntry(field: Field, value: string, analysis: BlockAnalysis): NewField | undefined {
  const input = analysis.inputs.get(field);
  if (input)
    return { label: input.name, value: input.items && !answersTo(input, field.key) ? itemText(field, input) : value };
  const stated = statementOf(field, analysis);
  if (stated?.spec.style === "threshold" && field.ownWords?.bound) return undefined;
  const isUnread = analysis.problems.some((problem) => problem.field === field && problem.rule === UNREAD);
  if (stated && !(isUnread && stated.figure)) return { label: stated.spec.name, value };
  const label = fold(field.label.text);
  // Under a label that we know, a number in doubt would be called wrong.
  const isOwn = /\p{L}/u.test(label) && !analysis.ruleset.lexiconUnder(analysis.system).knows(label);
  return { label: isOwn ? label : "unchecked", value };
}

/** Whether the fence, by itself, gives the block's figures and no kind of finding that the block lacks. */
function readsAlike(fence: string, original: BlockAnalysis, note: NoteAnalysis): boolean {
  const [block] = readNote(note.path, fence, { ...note.view.config, system: note.system }).blocks.all;
  if (!block) return false;
  const trial = analyseBlock(block, note.ruleset, { target: original.linked }, () => partySheets(note.view, note.path));
  const figuresOf = ({ figures }: BlockAnalysis): string =>
    figures
      .map((figure) => `${figure.spec.name} ${shown(figure)}`)
      .sort()
      .join();
  const kindOf = ({ code }: Problem): string => (code === SENTENCE_MISMATCH.code ? MISMATCH.code : code);
  const known = new Set(original.problems.map(kindOf));
  return figuresOf(trial) === figuresOf(original) && trial.problems.every((problem) => known.has(kindOf(problem)));
}
