import type { WorkedBlock } from "../model/check";
import { fieldsOf, labelsIn } from "../model/field";
import { isEstimate } from "../model/figure";
import type { Game, Part } from "../model/game";
import { isSerious } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import type { Kind } from "../notes/nouns";

export interface GamePart {
  game: Game;
  part: Part;
}

export function claimOf(part: Part, sheet: Sheet): "firm" | "weak" | undefined {
  if (part.claim) return part.claim(sheet);
  return part.isAlwaysOn || part.switches.some((spec) => sheet.has(spec)) ? "firm" : undefined;
}

/** Every part that a block of this kind could have. */
export function possibleParts(kind: Kind, system: Game | undefined, ruleset: Ruleset): GamePart[] {
  const possible: GamePart[] = [];
  for (const game of ruleset.gamesUnder(system))
    for (const part of game.parts) if (part.kinds.includes(kind)) possible.push({ game, part });
  return possible;
}

/** Decides which parts the block's fields switch on, and tells the sheet. Those in `contested` are on, but work nothing out. */
export function switchOn(
  sheet: Sheet,
  system: Game | undefined,
  ruleset: Ruleset,
): { parts: GamePart[]; contested: GamePart[] } {
  const possible = underWritersRules(possibleParts(sheet.kind, system, ruleset), sheet, system);
  const claiming = possible.filter((each) => claims(each, sheet, system));
  const winners = claiming.filter((each) => beatsRivals(each, claiming, sheet, system));
  const contested = winners.filter((each) => rivalsOf(each, winners).length > 0);
  for (const each of winners) {
    const { part } = each;
    if (part.rivalry) sheet.traits.add(part.rivalry.trait);
    if (contested.includes(each)) for (const spec of fieldsOf(part)) sheet.useWithoutReading(spec);
    else for (const trait of part.traits?.(sheet) ?? []) sheet.traits.add(trait);
  }

  // A part may claim a block for the traits that another gives it.
  const parts = possible.filter((each) =>
    claiming.includes(each) ? winners.includes(each) : claimOf(each.part, sheet),
  );
  sheet.parts = parts.map(({ part }) => part);
  return { parts, contested };
}

/** Where a writer's game is the chosen one, any of its fields will do. */
function claims({ game, part }: GamePart, sheet: Sheet, system: Game | undefined): boolean {
  const isChosen = game === system && part.writers !== undefined;
  return claimOf(part, sheet) !== undefined || (isChosen && fieldsOf(part).some((spec) => sheet.has(spec)));
}

/** Leaves out each of our parts that has only labels which the writer's own rules have a use for here. */
function underWritersRules(possible: GamePart[], sheet: Sheet, system: Game | undefined): GamePart[] {
  const own = possible.filter((each) => each.part.writers && claims(each, sheet, system)).map(({ part }) => part);
  if (own.length === 0) return possible;
  const isTaken = (key: string): boolean => own.some((part) => labelsIn(part).has(key));
  const isGame = own.some(({ writers }) => writers === "game");
  return possible.filter(({ part }) => {
    if (part.writers) return true;
    const given = fieldsOf(part).flatMap((spec) => sheet.fieldOf(spec) ?? []);
    return given.length === 0 || !given.every(({ key }) => isTaken(key)) || (!isGame && worksByItself(part, sheet));
  });
}

/** A formula may add to what one of our games works out from the same fields. */
function worksByItself(part: Part, { kind, all, ruleset }: Sheet): boolean {
  const trial = Object.assign(new Sheet(kind, all, ruleset), { parts: [part] });
  const { figures } = part.compute(trial);
  return (
    !trial.problems.some(isSerious) && (part.figures.length === 0 || figures.some((figure) => !isEstimate(figure)))
  );
}

function rivalsOf({ part }: GamePart, among: readonly GamePart[]): GamePart[] {
  return part.rivalry ? among.filter((other) => other.part !== part && other.part.rivalry === part.rivalry) : [];
}

/** The chosen game's part wins, or else each whose claim is firm. */
function beatsRivals(each: GamePart, claiming: readonly GamePart[], sheet: Sheet, system: Game | undefined): boolean {
  const rivals = rivalsOf(each, claiming);
  if (rivals.length === 0) return true;
  const firm = [each, ...rivals].filter(({ part }) => claimOf(part, sheet) === "firm");
  const chosen = [each, ...rivals].find(({ game }) => game === system);
  const yields = chosen && !firm.includes(chosen) && firm.some(({ part }) => part.usesRivalsField?.(sheet));
  return chosen && !yields ? chosen === each : firm.includes(each);
}

export function contestAmong(contested: readonly GamePart[], sheet: Sheet): WorkedBlock["contest"] {
  const because = contested[0]?.part.rivalry?.because;
  const fieldOf = (part: Part): Field | undefined => part.switches.map((spec) => sheet.fieldOf(spec)).findLast(Boolean);
  return because === undefined
    ? undefined
    : { because, rivals: contested.map(({ game, part }) => ({ game, field: fieldOf(part) })) };
}
