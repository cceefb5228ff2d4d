import { NOT_CHECKED } from "../checks/not-checked";
import { noteTooLarge } from "../checks/too-large";
import type { ReadNote } from "../model/check";
import type { Game } from "../model/game";
import { type Problem, problemOf } from "../model/problem";
import { Document } from "../notes/document";
import { FIGHT_SECTIONS } from "../notes/fights/read";
import { gameSectionsIn } from "../notes/game-sections";
import { COMMON_NOUNS, Nouns } from "../notes/nouns";
import { isPartyFile } from "../notes/party";
import {
  type Checkpoint,
  checkpointAtTop,
  readBlocks,
  readFrom,
  type Reading,
  type Sought,
} from "../notes/read-blocks";
import { reread, withRegionReplaced } from "../notes/reread";
import { placeAtTop } from "../notes/sections";
import type { RereadRegion } from "../notes/sentence-regions";
import type { Change } from "../text/change";
import { isTooLarge, LIMITS } from "../text/limits";
import { MovingList } from "../text/moving-list";
import { PAST_END, type Span, WHOLE } from "../text/span";
import type { Text } from "../text/text";
import { fold } from "../text/words";
import { NO_GAME, type GameClue, clueAfter, clueIn } from "./clues";
import type { Config } from "./config";
import { withoutDismissed } from "./dismissed";
import { withEncounters } from "./fights/find";
import { withLayouts } from "./layouts";
import { PARTY_REACH, partyOfNote } from "./party/stated";
import {
  type CheckedPassage,
  checkPassages,
  isCutShort,
  type PassageChecks,
  passageChecksOf,
  recheckPassages,
} from "./passages";
import { type NoteBlock, recognise } from "./recognise";
import { withSentences } from "./sentences";

/** All that can be known of a note without the rest of its campaign. */
export interface Note {
  path: string;
  document: Document;
  /** The game that is chosen for it, or else that it shows. */
  system: Game | undefined;
  /** Nobody chose that game. */
  isOnlyShown: boolean;
  /** One for each game that it shows, but the chosen one. */
  clues: readonly GameClue[];
  blocks: MovingList<NoteBlock>;
  /** Those that belong to no block or passage. */
  problems: Problem[];
  passages: MovingList<CheckedPassage>;
  /** Where reading can take up again after an edit. None in a note that is not being edited, or that met a limit. */
  checkpoints: MovingList<Checkpoint>;
}

const NO_TEXT = new Document("", new Nouns(COMMON_NOUNS));

export function emptyNote(path: string): Note {
  return {
    path,
    document: NO_TEXT,
    system: undefined,
    isOnlyShown: false,
    clues: [],
    blocks: new MovingList(),
    problems: [],
    passages: new MovingList(),
    checkpoints: new MovingList(),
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
  const document = new Document(text, config.ruleset.nouns);
  const note = noteOf(path, document, config, (game) => clueIn(document, game));
  const { vocabulary, sectionRules } = soughtIn(note, config);
  const sections = sectionRules.flatMap((rules) => gameSectionsIn(document, rules));
  return withAll(note, { candidates: readBlocks(document, vocabulary, isPartyFile(path)), sections }, config);
}

/** Reads a note that is being edited. After `earlier`, which was under the same config, it reads only what changed. */
export function rereadNote(path: string, text: Text, config: Config, earlier?: Note): Note {
  if (isTooLarge(text)) return readNote(path, text, config);
  const { document, change } = earlier?.checkpoints.length
    ? earlier.document.edited(text)
    : { document: new Document(text, config.ruleset.nouns) };
  const note = noteOf(path, document, config, (game) =>
    change
      ? clueAfter(
          earlier?.clues.find((clue) => clue.game === game),
          document,
          game,
          change,
        )
      : clueIn(document, game),
  );
  const spliced = earlier && change && showSameGames(earlier, note) && afterChange(note, earlier, change, config);
  if (spliced) return spliced;
  const { checkpoints, ...found } = readFrom(document, soughtIn(note, config), checkpointAtTop(isPartyFile(path)));
  return withAll({ ...note, checkpoints: new MovingList(checkpoints) }, found, config);
}

/** A note that names a game of nobody's, or "none", is never searched for clues. */
function noteOf(
  path: string,
  document: Document,
  config: Config,
  findClue: (game: Game) => GameClue | undefined,
): Note {
  const { ruleset } = config;
  const named = document.frontMatter.system?.text;
  const chosen = named === undefined ? config.system : (ruleset.gameNamed(named) ?? ruleset.gameNearlyNamed(named));
  const maySeek = chosen !== undefined || (named === undefined && config.seeksClues);
  const clues = maySeek ? ruleset.games.flatMap((game) => (game === chosen ? [] : (findClue(game) ?? []))) : [];
  const isOnlyShown = !chosen && clues.length > 0;
  return Object.assign(emptyNote(path), { document, system: chosen ?? clues[0]?.game, isOnlyShown, clues });
}

function showSameGames(a: Note, b: Note): boolean {
  return a.clues.length === b.clues.length && a.clues.every(({ game }, index) => b.clues[index]?.game === game);
}

/** Its own, and any other that it shows, whatever is chosen. */
function gamesOf({ system, clues }: Note): Game[] {
  return system ? [...new Set([system, ...clues.map(({ game }) => game)])] : [];
}

function soughtIn(note: Note, { ruleset }: Config): Sought {
  return {
    vocabulary: ruleset.vocabularyUnder(note.system),
    sectionRules: [...gamesOf(note).flatMap(({ layouts }) => layouts ?? []), FIGHT_SECTIONS],
  };
}

export function checksFor(note: Note, { ruleset, text }: Config): PassageChecks {
  return passageChecksOf(ruleset, gamesOf(note), text !== undefined || showsGame(note));
}

/** It has a game, or a block that is more than a guess. */
export function showsGame({ system, blocks }: Note): boolean {
  return system !== undefined || blocks.unplaced.some(({ isGuess, isMention }) => !isGuess && !isMention);
}

type Found = Pick<Reading, "candidates" | "sections">;

function blocksIn(note: Note, { candidates, sections }: Found, region: RereadRegion, { ruleset }: Config): NoteBlock[] {
  const { path, document, system, isOnlyShown } = note;
  const labelled = recognise(withoutDismissed(candidates, document), path, { game: system, isOnlyShown }, ruleset);
  const blocks =
    system && !system.mixes ? labelled : withSentences(labelled, region, { document, path, system, ruleset });
  const laidOut = gamesOf(note).reduce((found, game) => {
    const own = sections.filter(({ rules }) => rules === game.layouts);
    return own.length > 0 ? withLayouts(found, own, { document, path, ruleset, game }) : found;
  }, blocks);
  return withEncounters(laidOut, sections, { document, path, system });
}

function withAll(note: Note, found: Found, config: Config): Note {
  const [excess] = found.candidates.splice(LIMITS.blocksPerNote);
  const region = { start: -1, end: excess?.start ?? PAST_END, place: placeAtTop(false) };
  const blocks = new MovingList(blocksIn(note, found, region, config));
  const passages = new MovingList(checkPassages(note.document, checksFor({ ...note, blocks }, config), WHOLE));
  return checked({ ...note, blocks, passages }, config, excess?.head);
}

/** Undefined where the change brings the note to a limit, gives it its first block or takes its last, or tells of another party. */
function afterChange(note: Note, earlier: Note, change: Change, config: Config): Note | undefined {
  const { checkpoints, region, ...found } = reread(earlier, note.document, change, soughtIn(note, config));
  if (earlier.blocks.length + found.candidates.length >= LIMITS.blocksPerNote) return undefined;
  const blocks = withRegionReplaced(earlier.blocks, blocksIn(note, found, region, config), region, change);
  if (showsGame({ ...note, blocks }) !== showsGame(earlier) || changesParty(note, earlier, change)) return undefined;
  const passages = recheckPassages(earlier.passages, note.document, checksFor(earlier, config), change);
  return checked({ ...note, blocks, checkpoints, passages }, config);
}

function changesParty(note: Note, earlier: Note, { start }: Change): boolean {
  const toldIn = ({ document }: Note): string => JSON.stringify(partyOfNote(document).told);
  return start < PARTY_REACH && toldIn(note) !== toldIn(earlier);
}

/** Adds the problems that belong to no block. Under a game that is none of ours, only fences are kept. */
function checked(note: Note, config: Config, excess?: Span): Note {
  const { document, system } = note;
  const named = document.frontMatter.system;
  const unknownSystem =
    named && fold(named.text) !== NO_GAME && !config.ruleset.gameNamed(named.text) ? named : undefined;
  const blocks =
    unknownSystem && !system ? new MovingList(note.blocks.all.filter(({ fenced }) => fenced)) : note.blocks;
  const read: ReadNote = {
    document,
    system,
    unknownSystem,
    leftOut:
      blocks === note.blocks
        ? 0
        : note.blocks.unplaced.filter(({ fenced, kind }) => !fenced && kind !== "encounter").length,
    lacksMembers: !unknownSystem && isPartyFile(note.path) && !blocks.unplaced.some(({ kind }) => kind === "character"),
    excess,
    hasKeyword: (text) => text.search(config.ruleset.vocabularyUnder(system).sentencePrefilter) >= 0,
    holdsOurs: (text) => holdsOurs(text, note, config),
  };
  const problems: Problem[] = [];
  const isWhole = !excess && blocks.length === note.blocks.length && !isCutShort(note.passages);
  for (const check of config.ruleset.checks)
    if (check.of === "note" && check.prefilter(read)) problems.push(...check.run(read));
  return { ...note, blocks, problems, checkpoints: isWhole ? note.checkpoints : new MovingList() };
}

/** Whether some text that a note hides would have a labelled block or a passage to check. */
function holdsOurs(text: string, { path, system }: Note, config: Config): boolean {
  const document = new Document(text, config.ruleset.nouns);
  const hidden = noteOf(path, document, { ...config, system }, (game) => clueIn(document, game));
  const candidates = readBlocks(document, soughtIn(hidden, config).vocabulary, false);
  return (
    recognise(candidates, path, { game: hidden.system, isOnlyShown: false }, config.ruleset).length > 0 ||
    checkPassages(document, checksFor(hidden, config), WHOLE).length > 0
  );
}
