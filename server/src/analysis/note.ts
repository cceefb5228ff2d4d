import { gameNamed } from "../games";
import { answersTo, type Game } from "../games/game";
import type { Code, Problem } from "../games/problem";
import { tryReading } from "../games/sheet";
import { type Block, type Field, type Kind, kindOf } from "../notes/block";
import { readFrontMatter } from "../notes/front-matter";
import { isTooLarge, LIMITS } from "../notes/limits";
import { ProseMap } from "../notes/prose";
import { readBlocks, type Restart } from "../notes/read-blocks";
import { reread } from "../notes/reread";
import { counted } from "../notes/words";
import { LINK, SYSTEM } from "./common-fields";
import type { Config } from "./config";
import { unlessDescription, weigh } from "./evidence";
import { inputsLabelled, vocabularyFor } from "./vocabulary";

/** All that can be known of a note without the rest of its campaign. */
export interface Note {
  path: string;
  text: string;
  system: Game | undefined;
  blocks: NoteBlock[];
  /** Those that belong to no block: limits, and a game's checks of ordinary text. */
  problems: Problem[];
  /** How many dice averages in its ordinary text were checked. */
  averages?: number;
  /** Where reading can take up again after an edit. Empty for a note that met a limit. */
  restarts: readonly Restart[];
}

export interface NoteBlock extends Block {
  kind: Kind;
  path: string;
  /** The game that its note or campaign has chosen. */
  system: Game | undefined;
  link: Field | undefined;
}

const MARKS_OF_A_TRAP = ["dormant", "hiding", "hider skill"];

/** `text` is undefined for a file that is too large to open. `earlier` is the note before an edit, under the same config. */
export function readNote(path: string, text: string | undefined, config: Config, earlier?: Note): Note {
  if (text === undefined || isTooLarge(text)) {
    const message = `This note is longer than ${counted(LIMITS.noteCharacters, "character")} or ${counted(LIMITS.noteLines, "line")}, so it was not checked. Split it into chapters.`;
    return refusedNote(path, "too-large", message);
  }
  const named = readFrontMatter(text).system;
  const system = named === undefined ? config.system : gameNamed(named);
  const vocabulary = vocabularyFor(config.rules, named && !system ? "foreign" : system);
  const { problems, averages } = checkProse(text, system);
  const runs = earlier && reread(earlier, text, vocabulary);
  if (runs && runs.before.length + runs.candidates.length + runs.after.length < LIMITS.blocksPerNote) {
    const blocks = [
      ...runs.before,
      ...recognise(runs.candidates, path, system, config),
      ...runs.after.map((block) => placed(block, path, system)),
    ];
    return { path, text, system, blocks, problems, averages, restarts: runs.restarts };
  }

  const { candidates, tooDeep, restarts } = readBlocks(text, vocabulary);
  if (tooDeep) {
    problems.push({
      code: "too-large",
      span: tooDeep,
      message: `Quotes and lists go more than ${LIMITS.nesting} deep here. Lines that deep were not checked.`,
    });
  }
  const [excess] = candidates.splice(LIMITS.blocksPerNote);
  if (excess) {
    const message = `This note has more than ${counted(LIMITS.blocksPerNote, "block")} or lists of fields. Those from here on were not checked.`;
    problems.push({ code: "too-large", span: excess.head, message });
  }
  return {
    path,
    text,
    system,
    blocks: recognise(candidates, path, system, config),
    problems,
    averages,
    restarts: tooDeep || excess ? [] : restarts,
  };
}

/** A note that could not be read. `reason` names the cause and the cure, and follows "This note was not checked: ". */
export function uncheckedNote(path: string, reason: string): Note {
  return refusedNote(path, "not-checked", `This note was not checked: ${reason}.`);
}

function refusedNote(path: string, code: Code, message: string): Note {
  const problems = [{ code, span: { start: 0, end: 0 }, message }];
  return { path, text: "", system: undefined, blocks: [], restarts: [], problems };
}

/** Nothing of it was read. */
export function isRefused({ text, problems }: Note): boolean {
  return text === "" && problems.length > 0;
}

function recognise(
  candidates: readonly Block[],
  path: string,
  system: Game | undefined,
  { rules }: Config,
): NoteBlock[] {
  const evidentTables = new Set<unknown>();
  const weighed = candidates.map((candidate) => {
    const own = candidate.fields.find(({ key }) => key === SYSTEM.name);
    const game = (own && tryReading(SYSTEM, own, rules).value) ?? system;
    candidate.fields = candidate.fields.flatMap(
      (field) => inputsLabelled(field.key)[0]?.expand?.(field) ?? unlessDescription(field, candidate, game, rules),
    );
    const block = placed(candidate, path, system);
    const verdict = block.fenced ? "evident" : weigh(block, block.kind, system, rules);
    if (verdict === "evident" && block.layout.form === "row") evidentTables.add(block.layout.table);
    return { block, verdict };
  });
  return weighed
    .filter(
      ({ block: { layout }, verdict }) =>
        verdict === "evident" || (verdict && layout.form === "row" && evidentTables.has(layout.table)),
    )
    .map(({ block }) => block);
}

export function placed(block: Block, path: string, system: Game | undefined): NoteBlock {
  const fields = block.fields.filter((field) => !field.vacant);
  const isTrap = (): boolean =>
    fields.some(
      ({ key }) => key === "trigger" || inputsLabelled(key).some(({ name }) => MARKS_OF_A_TRAP.includes(name)),
    );
  const kind = block.noun ? kindOf(block.noun) : isTrap() ? "trap" : "spell";
  return Object.assign(block, {
    kind,
    path,
    system,
    link: kind === "character" ? undefined : fields.findLast(({ key }) => answersTo(LINK, key)),
  });
}

function checkProse(text: string, system: Game | undefined): { problems: Problem[]; averages: number } {
  let map: ProseMap | undefined;
  const prose = (): ProseMap => (map ??= new ProseMap(text));
  const problems: Problem[] = [];
  let averages = 0;
  for (const { offset, problem } of system?.prose?.check(text, (at) => prose().columnAt(at)) ?? []) {
    if (problem && !prose().isProse(offset)) continue;
    averages++;
    // Some may yet be silenced, so more are kept than can be shown.
    if (problem && problems.push(problem) > 2 * LIMITS.findingsPerNote) break;
  }
  return { problems, averages };
}
