import { gameNamed, gameNearlyNamed } from "../games";
import type { Game } from "../model/game";
import type { Code, Problem } from "../model/problem";
import { hideComments, type Uncommented } from "../notes/comments";
import { readFrontMatter } from "../notes/front-matter";
import { isTooLarge, LIMITS } from "../notes/limits";
import { isPartyFile } from "../notes/party";
import { ProseMap } from "../notes/prose";
import { readBlocks, type Restart } from "../notes/read-blocks";
import { reread } from "../notes/reread";
import { type Excerpt, replace } from "../notes/span";
import { counted, quote } from "../notes/words";
import type { Config } from "./config";
import { asNoteBlock, type NoteBlock, recognise } from "./recognise";
import { vocabularyFor } from "./vocabulary";

/** All that can be known of a note without the rest of its campaign. */
export interface Note extends Uncommented {
  path: string;
  /** As it was saved, comments and all. */
  text: string;
  system: Game | undefined;
  blocks: NoteBlock[];
  /** Those that belong to no block: limits, and a game's checks of ordinary text. */
  problems: Problem[];
  /** How many dice averages in its ordinary text were checked. */
  averages: number;
  /** Where reading can take up again after an edit. Empty for a note that met a limit. */
  restarts: readonly Restart[];
}

/** `text` is undefined for a file that is too large to open. `earlier` is the note before an edit, under the same config. */
export function readNote(path: string, text: string | undefined, config: Config, earlier?: Note): Note {
  if (text === undefined || isTooLarge(text)) {
    const message = `This note is longer than ${counted(LIMITS.noteCharacters, "character")} or ${counted(LIMITS.noteLines, "line")}, so it was not checked. Split it into chapters.`;
    return refusedNote(path, "too-large", message);
  }
  const uncommented = hideComments(text);
  const named = readFrontMatter(uncommented.visible).system;
  const system = named ? (gameNamed(named.text) ?? gameNearlyNamed(named.text)) : config.system;
  const note: Note = { ...emptyNote(path), text, ...uncommented, system };
  checkProse(note);
  if (!(earlier && earlier.system === system && rereadInto(note, earlier, config))) readInto(note, config);
  if (named && !gameNamed(named.text)) checkSystem(note, named);
  checkUnclosedComment(note, config);
  return note;
}

export function emptyNote(path: string): Note {
  return {
    path,
    text: "",
    visible: "",
    hidden: [],
    system: undefined,
    blocks: [],
    problems: [],
    averages: 0,
    restarts: [],
  };
}

/** A note that could not be read. `reason` names the cause and the cure, and follows "This note was not checked: ". */
export function uncheckedNote(path: string, reason: string): Note {
  return refusedNote(path, "not-checked", `This note was not checked: ${reason}.`);
}

function refusedNote(path: string, code: Code, message: string): Note {
  return { ...emptyNote(path), problems: [{ code, span: { start: 0, end: 0 }, message }] };
}

/** Nothing of it was read. */
export function isRefused({ text, problems }: Note): boolean {
  return text === "" && problems.length > 0;
}

/** Says whether reading just what the edit touched was enough. */
function rereadInto(note: Note, earlier: Note, { rules }: Config): boolean {
  const { path, system } = note;
  const runs = reread(earlier, note.visible, vocabularyFor(rules, system), isPartyFile(path));
  if (!runs || runs.before.length + runs.candidates.length + runs.after.length >= LIMITS.blocksPerNote) return false;
  const moved = earlier.blocks.slice(earlier.blocks.length - runs.after.length);
  note.blocks = [
    ...runs.before,
    ...recognise(runs.candidates, path, system, rules),
    ...runs.after.map((block, index) => asNoteBlock(block, path, moved[index]?.system)),
  ];
  note.restarts = runs.restarts;
  return true;
}

function readInto(note: Note, { rules }: Config): void {
  const { path, system, problems } = note;
  const { candidates, tooDeep, restarts } = readBlocks(note.visible, vocabularyFor(rules, system), isPartyFile(path));
  if (tooDeep) {
    const message = `Quotes and lists go more than ${LIMITS.nesting} deep here. Lines that deep were not checked.`;
    problems.push({ code: "too-large", span: tooDeep, message });
  }
  const [excess] = candidates.splice(LIMITS.blocksPerNote);
  if (excess) {
    const message = `This note has more than ${counted(LIMITS.blocksPerNote, "block")} or lists of fields. Those from here on were not checked.`;
    problems.push({ code: "too-large", span: excess.head, message });
  }
  note.blocks = recognise(candidates, path, system, rules);
  note.restarts = tooDeep || excess ? [] : restarts;
}

/** A slip for one of our games is read as that game. Under any other, only fences are read, and the writer is told. */
function checkSystem(note: Note, named: Excerpt): void {
  const { system, blocks, problems } = note;
  const unfenced = blocks.filter(({ fenced }) => !fenced).length;
  if (system) {
    const message = `${quote(named.text)} is not a game's name, so this note was read as ${system.title}. Did you mean “${system.id}”?`;
    const fixes = [{ title: `Change to “${system.id}”`, edits: [replace(named, system.id)], preferred: true }];
    problems.push({ code: "unreadable", severity: "warning", span: named, message, fixes });
  } else if (unfenced > 0) {
    const message = `Wardwright doesn't know the game ${quote(named.text)}, so it left ${counted(unfenced, "block")} outside fences unchecked. Remove this line, or name one of its games.`;
    problems.push({ code: "not-checked", span: named, message });
    note.blocks = blocks.filter(({ fenced }) => fenced);
    note.restarts = [];
  }
}

/** Only a comment that swallows something of ours is our business. */
function checkUnclosedComment(note: Note, { rules }: Config): void {
  const last = note.hidden.at(-1);
  if (!last?.unclosed) return;
  const { visible } = hideComments(note.text.slice(last.unclosed.end, last.end));
  const { candidates } = readBlocks(visible, vocabularyFor(rules, note.system), false);
  const [average] = note.system?.prose?.check(visible, () => undefined) ?? [];
  if (!average && recognise(candidates, note.path, note.system, rules).length === 0) return;
  const closer = note.text[last.unclosed.start] === "%" ? "%%" : "-->";
  const message = `This comment is never closed, so nothing after it was checked. Put ${closer} where it should end.`;
  note.problems.push({ code: "not-checked", span: last.unclosed, message });
}

function checkProse(note: Note): void {
  let map: ProseMap | undefined;
  const prose = (): ProseMap => (map ??= new ProseMap(note.text, note));
  for (const { offset, problem } of note.system?.prose?.check(note.visible, (at) => prose().columnAt(at)) ?? []) {
    if (problem && !prose().isProse(offset)) continue;
    note.averages++;
    // Some may yet be silenced, so more are kept than can be shown.
    if (problem && note.problems.push(problem) > 2 * LIMITS.findingsPerNote) break;
  }
}
