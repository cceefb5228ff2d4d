import { answersTo, type Game } from "../model/game";
import type { Problem } from "../model/problem";
import { tryReading } from "../model/sheet";
import type { Rules } from "../model/table";
import { type Block, type Field, type Kind, kindOf } from "../notes/block";
import { isStruckOut } from "../notes/values";
import { LINK, SYSTEM } from "./common-fields";
import { evidentGame, unlessDescription, weigh } from "./evidence";
import { inputsLabelled, isOwnLabel } from "./vocabulary";

export interface NoteBlock extends Block {
  kind: Kind;
  path: string;
  /** The game that its note or campaign has chosen, unless the block is plainly another's. */
  system: Game | undefined;
  link: Field | undefined;
}

const MARKS_OF_A_TRAP = ["dormant", "hiding", "hider skill"];

/** The candidates that are blocks. */
export function recognise(
  candidates: readonly Block[],
  path: string,
  chosen: Game | undefined,
  rules: Rules,
): NoteBlock[] {
  const evidentTables = new Set<unknown>();
  const weighed = candidates.map((candidate) => {
    const fields = candidate.fields.flatMap((field) => inputsLabelled(field.key)[0]?.expand?.(field) ?? field);
    const own = fields.find(({ key }) => key === SYSTEM.name);
    const named = own && tryReading(SYSTEM, own, rules).value;
    const system = !named && isAnothersBlock(Object.assign(candidate, { fields }), chosen, rules) ? undefined : chosen;
    candidate.fields = fields.map((field) => unlessDescription(field, candidate, named ?? system, rules));
    const block = asNoteBlock(candidate, path, system);
    const verdict = block.fenced ? "evident" : weigh(block, block.kind, system, rules);
    if (verdict === "evident" && block.layout.form === "row") evidentTables.add(block.layout.table);
    return { block, verdict };
  });
  return weighed
    .filter(
      ({ block: { layout }, verdict }) =>
        verdict === "evident" || (verdict && layout.form === "row" && evidentTables.has(layout.table)),
    )
    .map(({ block }) => block)
    .filter(({ kind, name }) => kind !== "character" || !name || !isStruckOut(name));
}

/** Choosing a game that switches the others off does not silence a block that has nothing of that game's. */
function isAnothersBlock(block: Block, chosen: Game | undefined, rules: Rules): boolean {
  const kind = kindFor(block);
  return (
    chosen?.isExclusive === true &&
    kind !== "character" &&
    !usesGame(block, chosen) &&
    evidentGame(block, kind, rules) !== undefined
  );
}

export function usesGame({ fields }: Block, game: Game): boolean {
  return fields.some(({ key }) => isOwnLabel(game, key));
}

/** Says so where a block has both a game that switches the others off, and another's numbers. */
export function switchedOff(block: NoteBlock, system: Game | undefined, rules: Rules): Problem[] {
  const other =
    system?.isExclusive && block.kind !== "character" && evidentGame({ ...block, fenced: false }, block.kind, rules);
  if (!other) return [];
  const message = `This block is read as ${system.title}, so its ${other.title} numbers were not checked. Put them in a block of their own, or add “system: ${other.id}”.`;
  return [{ code: "not-checked", severity: "info", span: block.head, message }];
}

function kindFor({ noun, fields }: Block): Kind {
  const marksTrap = ({ key, vacant }: Field): boolean =>
    !vacant && (key === "trigger" || inputsLabelled(key).some(({ name }) => MARKS_OF_A_TRAP.includes(name)));
  return noun ? kindOf(noun) : fields.some(marksTrap) ? "trap" : "spell";
}

export function asNoteBlock(block: Block, path: string, system: Game | undefined): NoteBlock {
  const kind = kindFor(block);
  const link =
    kind === "character" ? undefined : block.fields.findLast(({ key, vacant }) => !vacant && answersTo(LINK, key));
  return Object.assign(block, { kind, path, system, link });
}
