import { LINK, SYSTEM } from "../kit/common-fields";
import { answersTo, type FieldSpec } from "../model/field";
import type { Game } from "../model/game";
import type { Ruleset } from "../model/ruleset";
import { tryReading } from "../model/sheet";
import type { Block, Field } from "../notes/block";
import type { Kind } from "../notes/nouns";
import { isStruckOut } from "../notes/values";
import { evidentGame, unlessDescription, weigh } from "./evidence";

export interface NoteBlock extends Block {
  kind: Kind;
  path: string;
  /** The game that its note or campaign has chosen, unless the block is plainly another's. */
  system: Game | undefined;
  link: Field | undefined;
}

/** A note's game, and whether nobody chose it. */
export interface Choice {
  game: Game | undefined;
  isOnlyShown: boolean;
}

/** The candidates that are blocks. */
export function recognise(candidates: readonly Block[], path: string, choice: Choice, ruleset: Ruleset): NoteBlock[] {
  const evidentTables = new Set<unknown>();
  const weighed = candidates.map((candidate) => {
    const { game, isOnlyShown } = choiceFor(candidate, choice, ruleset);
    const block = underItsGame(candidate, path, ruleset.gameOfNoun(candidate.noun, game), ruleset);
    if (isOnlyShown && !block.fenced && block.system === game && !block.fields.some(({ key }) => key === SYSTEM.name))
      block.isQuiet = true;
    const verdict = block.fenced ? "evident" : weigh(block, block.kind, block.system, ruleset);
    if (verdict === "evident" && block.layout.form === "row") evidentTables.add(block.layout.table);
    return { block, verdict };
  });
  const isInEvidentTable = ({ layout }: Block): boolean => layout.form === "row" && evidentTables.has(layout.table);
  return weighed
    .filter(({ block, verdict }) => verdict === "evident" || (verdict && isInEvidentTable(block)))
    .map(({ block }) => block)
    .filter(({ kind, name }) => kind !== "character" || !name || !isStruckOut(name));
}

/** A game that is only shown yields to any that a block is plainly for. A character's scores show a game by themselves. */
function choiceFor(block: Block, choice: Choice, ruleset: Ruleset): Choice {
  const kind = ruleset.nouns.kindOf(block.noun ?? "") ?? "trap";
  const isCharacter = kind === "character";
  if (!choice.isOnlyShown && (choice.game || !isCharacter)) return choice;
  const kinds: Kind[] = block.noun ? [kind] : ["trap", "spell"];
  if (kinds.some((each) => evidentGame(block, each, ruleset))) return { game: undefined, isOnlyShown: false };
  const shown = (game: Game): boolean => game.signs !== undefined && weigh(block, kind, game, ruleset) === "evident";
  const game = choice.game ?? ruleset.games.find(shown);
  return { game, isOnlyShown: game !== undefined };
}

export function underItsGame(block: Block, path: string, chosen: Game | undefined, ruleset: Ruleset): NoteBlock {
  const lexicons = [ruleset.lexiconUnder(undefined), ruleset.lexiconUnder(chosen)];
  const inputsLabelled = (key: string): FieldSpec[] => lexicons.flatMap((lexicon) => lexicon.inputsLabelled(key));
  for (const field of block.fields) if (!field.said) field.key = ruleset.taught.get(field.key) ?? field.key;
  block.fields = block.fields.flatMap(
    (field) =>
      (field.said
        ? undefined
        : inputsLabelled(field.key)
            .map(({ expand }) => expand?.(field, block))
            .find(Boolean)) ?? field,
  );
  const marksTrap = ({ key, vacant }: Field): boolean =>
    !vacant && (key === "trigger" || inputsLabelled(key).some((spec) => spec.marksTrap));
  const kind = ruleset.nouns.kindOf(block.noun ?? "") ?? (block.fields.some(marksTrap) ? "trap" : "spell");

  const own = block.fields.find(({ key }) => key === SYSTEM.name);
  const named = own && ruleset.gameNamed(tryReading(SYSTEM, own, ruleset).value ?? "");
  const system = !named && isAnothersBlock(block, kind, chosen, ruleset) ? undefined : chosen;
  block.fields = block.fields.map((field) => unlessDescription(field, block, named ?? system, ruleset));
  return asNoteBlock(block, kind, path, system);
}

/** Choosing a game that does not mix never silences a block that has nothing of that game's. */
function isAnothersBlock(block: Block, kind: Kind, chosen: Game | undefined, ruleset: Ruleset): boolean {
  if (!chosen || chosen.mixes) return false;
  return !usesGame(block, chosen, ruleset) && evidentGame(block, kind, ruleset) !== undefined;
}

/** Whether it has an input of this game that means nothing to the games that mix. */
export function usesGame({ fields }: Block, game: Game, ruleset: Ruleset): boolean {
  const [own, mixing] = [ruleset.lexiconUnder(game), ruleset.lexiconUnder(undefined)];
  return fields.some(({ key }) => own.inputsLabelled(key).length > 0 && !mixing.knows(key));
}

/** The game whose numbers a block has too, where its own does not mix. */
export function gameShutOut(block: NoteBlock, system: Game | undefined, ruleset: Ruleset): Game | undefined {
  if (!system || system.mixes || block.kind === "character") return undefined;
  return evidentGame({ ...block, fenced: false }, block.kind, ruleset);
}

export function asNoteBlock(block: Block, kind: Kind, path: string, system: Game | undefined): NoteBlock {
  const link =
    kind === "character" || block.isLaidOut
      ? undefined
      : block.fields.findLast(({ key, vacant }) => !vacant && answersTo(LINK, key));
  return Object.assign(block, { kind, path, system, link });
}
