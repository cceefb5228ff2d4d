import { NOT_CHECKED } from "../checks/not-checked";
import { noteTooLarge } from "../checks/too-large";
import type { ReadNote } from "../model/check";
import type { Game } from "../model/game";
import { type Problem, problemOf } from "../model/problem";
import type { Block } from "../notes/block";
import type { Change } from "../notes/change";
import { Document } from "../notes/document";
import { isTooLarge, LIMITS } from "../notes/limits";
import { MovingList } from "../notes/moving-list";
import { COMMON_NOUNS, Nouns } from "../notes/nouns";
import { isPartyFile } from "../notes/party";
import { readBlocks, readFrom, type Rest, restAtTop } from "../notes/read-blocks";
import { reread, withRegionReplaced } from "../notes/reread";
import type { Span } from "../notes/span";
import type { Text } from "../notes/text";
import type { Config } from "./config";
import { withMentions } from "./mentions/blocks";
import { type CheckedPassage, checkPassages, isCutShort, recheckPassages } from "./passages";
import { type NoteBlock, recognise } from "./recognise";

/** All that can be known of a note without the rest of its campaign. */
export interface Note {
  path: string;
  document: Document;
  system: Game | undefined;
  blocks: MovingList<NoteBlock>;
  /** Those that belong to no block or passage. */
  problems: Problem[];
  passages: MovingList<CheckedPassage>;
  /** Where reading can take up again after an edit. None in a note that is not being edited, or that met a limit. */
  rests: MovingList<Rest>;
}

const WHOLE = { start: 0, end: Infinity };
const NO_TEXT = new Document("", new Nouns(COMMON_NOUNS));

export function emptyNote(path: string): Note {
  return {
    path,
    document: NO_TEXT,
    system: undefined,
    blocks: new MovingList(),
    problems: [],
    passages: new MovingList(),
    rests: new MovingList(),
  };
}

/** A note that could not be read. `reason` names the cause and the cure, and follows "This note was not checked: ". */
export function uncheckedNote(path: string, reason: string): Note {
  return {
    ...emptyNote(path),
    problems: [problemOf(NOT_CHECKED, { start: 0, end: 0 }, `This note was not checked: ${reason}.`)],
  };
}

/** Nothing of it was read. */
export function isRefused({ document, problems }: Note): boolean {
  return document === NO_TEXT && problems.length > 0;
}

/** Reads a note once. `text` is undefined for a file that is too large to open. */
export function readNote(path: string, text: Text | undefined, config: Config): Note {
  if (text === undefined || isTooLarge(text)) return { ...emptyNote(path), problems: [noteTooLarge()] };
  const { ruleset } = config;
  const note = noteOf(path, new Document(text, ruleset.nouns), config);
  return withCandidates(
    note,
    readBlocks(note.document, ruleset.vocabularyUnder(note.system), isPartyFile(path)),
    config,
  );
}

/** Reads a note that is being edited. After `earlier`, which was under the same config, it reads only what changed. */
export function rereadNote(path: string, text: Text, config: Config, earlier?: Note): Note {
  if (isTooLarge(text)) return readNote(path, text, config);
  const { ruleset } = config;
  const { document, change } = earlier?.rests.length
    ? earlier.document.edited(text)
    : { document: new Document(text, ruleset.nouns) };
  const note = noteOf(path, document, config);
  const spliced = earlier && change && afterChange(note, earlier, change, config);
  if (spliced) return spliced;
  const { candidates, rests } = readFrom(document, ruleset.vocabularyUnder(note.system), restAtTop(isPartyFile(path)));
  return withCandidates({ ...note, rests: new MovingList(rests) }, candidates, config);
}

function noteOf(path: string, document: Document, { ruleset, system: chosen }: Config): Note {
  const named = document.frontMatter.system?.text;
  const system = named === undefined ? chosen : (ruleset.gameNamed(named) ?? ruleset.gameNearlyNamed(named));
  return { ...emptyNote(path), document, system };
}

function withCandidates(note: Note, candidates: Block[], config: Config): Note {
  const { path, document, system } = note;
  const [excess] = candidates.splice(LIMITS.blocksPerNote);
  const { ruleset } = config;
  const region = { start: -1, end: excess?.start ?? Infinity, heading: undefined };
  const blocks = withMentions(recognise(candidates, path, system, ruleset), region, {
    document,
    path,
    system,
    ruleset,
  });
  return checked(
    { ...note, blocks: new MovingList(blocks), passages: new MovingList(checkPassages(document, system, WHOLE)) },
    config,
    excess?.head,
  );
}

/** Undefined where the change brings the note to a limit. */
function afterChange(note: Note, earlier: Note, change: Change, config: Config): Note | undefined {
  const { path, document, system } = note;
  const { ruleset } = config;
  const { candidates, rests, region } = reread(earlier, document, change, ruleset.vocabularyUnder(system));
  if (earlier.blocks.length + candidates.length >= LIMITS.blocksPerNote) return undefined;
  const fresh = withMentions(recognise(candidates, path, system, ruleset), region, { document, path, system, ruleset });
  const blocks = withRegionReplaced(earlier.blocks, fresh, region, change);
  return checked(
    { ...note, blocks, rests, passages: recheckPassages(earlier.passages, document, system, change) },
    config,
  );
}

/** Adds the problems that belong to no block. Under a game that is none of ours, only fences are kept. */
function checked(note: Note, config: Config, excess?: Span): Note {
  const { path, document, system } = note;
  const named = document.frontMatter.system;
  const unknownSystem = named && !config.ruleset.gameNamed(named.text) ? named : undefined;
  const blocks =
    unknownSystem && !system ? new MovingList(note.blocks.all.filter(({ fenced }) => fenced)) : note.blocks;
  const read: ReadNote = {
    document,
    system,
    unknownSystem,
    leftOut: note.blocks.length - blocks.length,
    excess,
    holdsOurs(text) {
      const hidden = noteOf(path, new Document(text, config.ruleset.nouns), { ...config, system });
      const candidates = readBlocks(hidden.document, config.ruleset.vocabularyUnder(system), false);
      return (
        recognise(candidates, path, system, config.ruleset).length +
          checkPassages(hidden.document, system, WHOLE).length >
        0
      );
    },
  };
  const problems: Problem[] = [];
  const isWhole = !excess && read.leftOut === 0 && !isCutShort(note.passages);
  for (const check of config.ruleset.checks)
    if (check.of === "note" && check.cue(read)) problems.push(...check.run(read));
  return { ...note, blocks, problems, rests: isWhole ? note.rests : new MovingList() };
}
