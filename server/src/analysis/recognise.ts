import { LINK, SYSTEM } from "../kit/common-fields";
import { answersTo, type FieldSpec } from "../model/field";
import type { Game } from "../model/game";
import type { Ruleset } from "../model/ruleset";
import { Worksheet, tryReading } from "../model/worksheet";
import type { Block, Field } from "../notes/block";
import type { Kind } from "../notes/nouns";
import { isStruckOut } from "../notes/values";
import { switchOn } from "./calculations";
import { evidentGame, unlessDescription, weigh } from "./evidence";

export interface NoteBlock extends Block {
  kind: Kind;
  path: string;
  /** The game that its note or campaign has chosen, unless the block is plainly another's. */
  system: Game | undefined;
  link: Field | undefined;
  /** It has no fence, and was taken for another game's than the one that the writer chose. */
  isAgainstChoice?: true;
  /** An edition leaves it out, so a fight there may have only its rating. */
  isUnprinted?: true;
  /** Shared by its copies when an edit moves it. So it is a key for whatever has no offsets. */
  origin: object;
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
    if (game && !isOnlyShown && !block.fenced && !block.system) block.isAgainstChoice = true;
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

/** A game that is only shown yields to any that a block is plainly for. */
function choiceFor(block: Block, choice: Choice, ruleset: Ruleset): Choice {
  const kind = ruleset.nouns.kindOf(block.noun ?? "");
  if (kind === "character") return characterChoice(block, choice, ruleset);
  if (!choice.isOnlyShown) return choice;
  const kinds: Kind[] = kind ? [kind] : ["trap", "spell"];
  const hasUse = choice.game?.calculations.some((calculation) =>
    kinds.some((each) => calculation.kinds.includes(each)),
  );
  return hasUse && !kinds.some((each) => evidentGame(block, each, ruleset)) ? choice : NO_CHOICE;
}

const NO_CHOICE: Choice = { game: undefined, isOnlyShown: false };

/** A character's scores show a game by themselves. */
function characterChoice(block: Block, choice: Choice, ruleset: Ruleset): Choice {
  const fits = (game: Game): boolean =>
    game.clues !== undefined && weigh(block, "character", game, ruleset) === "evident";
  const isPlainly = (game: Game): boolean =>
    block.fields.some(({ value }) => game.plainValue?.test(value.text)) && fits(game);
  const plain = ruleset.games.find(isPlainly);
  if (plain) return plain === choice.game ? choice : { game: plain, isOnlyShown: true };
  if (choice.game && !choice.isOnlyShown) return choice;
  const fitting = (): Game | undefined => ruleset.games.find((each) => !each.plainValue && fits(each));
  const game = evidentGame(block, "character", ruleset) ? undefined : (choice.game ?? fitting());
  return game ? { game, isOnlyShown: true } : NO_CHOICE;
}

export function underItsGame(block: Block, path: string, chosen: Game | undefined, ruleset: Ruleset): NoteBlock {
  const lexicons = [ruleset.lexiconUnder(undefined), ruleset.lexiconUnder(chosen)];
  const inputsLabelled = (key: string): FieldSpec[] => lexicons.flatMap((lexicon) => lexicon.inputsLabelled(key));
  for (const field of block.fields) if (!field.ownWords) field.key = ruleset.taught.get(field.key) ?? field.key;
  block.fields = block.fields.flatMap(
    (field) =>
      (field.ownWords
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
  return asNoteBlock(block, writersKindOf(block, kind, named ?? system, ruleset), path, system);
}

/** A block with no title is a spell only if one of our games makes it one. */
function writersKindOf({ noun, fields }: Block, usual: Kind, system: Game | undefined, ruleset: Ruleset): Kind {
  if (noun || usual !== "spell" || !ruleset.vocabularyUnder(undefined).hasWritersRules) return usual;
  const sheet = new Worksheet("spell", fields, ruleset);
  const kinds = switchOn(sheet, system, ruleset).calculations.map(
    ({ calculation }) => calculation.kindOf?.(sheet) ?? (calculation.isAlwaysOn ? "entry" : "spell"),
  );
  return (["spell", "trap", "entry"] as const).find((kind) => kinds.includes(kind)) ?? usual;
}

/** Choosing a game that does not mix never silences a block that has nothing of that game's. */
function isAnothersBlock(block: Block, kind: Kind, chosen: Game | undefined, ruleset: Ruleset): boolean {
  if (!chosen || chosen.mixes || block.fields.some(({ value }) => chosen.plainValue?.test(value.text))) return false;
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
    kind === "character" || block.isBookLayout
      ? undefined
      : block.fields.findLast(({ key, vacant }) => !vacant && answersTo(LINK, key));
  return Object.assign(block, { kind, path, system, link, origin: {} });
}
