import type { WorkedBlock } from "../model/check";
import { fieldsOf, labelsIn } from "../model/field";
import { isEstimate } from "../model/figure";
import type { Game, Calculation } from "../model/game";
import { isSerious } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import { Worksheet } from "../model/worksheet";
import type { Field } from "../notes/block";
import type { Kind } from "../notes/nouns";

export interface GameCalculation {
  game: Game;
  calculation: Calculation;
}

export function claimOf(calculation: Calculation, sheet: Worksheet): "firm" | "weak" | undefined {
  if (calculation.claim) return calculation.claim(sheet);
  return calculation.isAlwaysOn || calculation.switches.some((spec) => sheet.has(spec)) ? "firm" : undefined;
}

/** Every calculation that a block of this kind could have. */
export function possibleCalculations(kind: Kind, system: Game | undefined, ruleset: Ruleset): GameCalculation[] {
  const possible: GameCalculation[] = [];
  for (const game of ruleset.gamesUnder(system))
    for (const calculation of game.calculations)
      if (calculation.kinds.includes(kind)) possible.push({ game, calculation });
  return possible;
}

/** Decides which calculations the block's fields switch on, and tells the sheet. Those in `contested` are on, but work nothing out. */
export function switchOn(
  sheet: Worksheet,
  system: Game | undefined,
  ruleset: Ruleset,
): { calculations: GameCalculation[]; contested: GameCalculation[] } {
  const possible = underWritersRules(possibleCalculations(sheet.kind, system, ruleset), sheet, system);
  const claiming = possible.filter((each) => claims(each, sheet, system));
  const winners = claiming.filter((each) => beatsRivals(each, claiming, sheet, system));
  const contested = winners.filter((each) => rivalsOf(each, winners).length > 0);
  for (const each of winners) {
    const { calculation } = each;
    if (calculation.rivalry) sheet.traits.add(calculation.rivalry.trait);
    if (contested.includes(each)) for (const spec of fieldsOf(calculation)) sheet.useWithoutReading(spec);
    else for (const trait of calculation.traits?.(sheet) ?? []) sheet.traits.add(trait);
  }

  // A calculation may claim a block for the traits that another gives it.
  const calculations = possible.filter((each) =>
    claiming.includes(each) ? winners.includes(each) : claimOf(each.calculation, sheet),
  );
  sheet.calculations = calculations.map(({ calculation }) => calculation);
  return { calculations, contested };
}

/** Where a writer's game is the chosen one, any of its fields will do. */
function claims({ game, calculation }: GameCalculation, sheet: Worksheet, system: Game | undefined): boolean {
  const isChosen = game === system && calculation.writers !== undefined;
  return (
    claimOf(calculation, sheet) !== undefined || (isChosen && fieldsOf(calculation).some((spec) => sheet.has(spec)))
  );
}

/** Leaves out each of our calculations that has only labels which the writer's own rules have a use for here. */
function underWritersRules(possible: GameCalculation[], sheet: Worksheet, system: Game | undefined): GameCalculation[] {
  const own = possible
    .filter((each) => each.calculation.writers && claims(each, sheet, system))
    .map(({ calculation }) => calculation);
  if (own.length === 0) return possible;
  const isTaken = (key: string): boolean => own.some((calculation) => labelsIn(calculation).has(key));
  const isGame = own.some(({ writers }) => writers === "game");
  return possible.filter(({ calculation }) => {
    if (calculation.writers) return true;
    const given = fieldsOf(calculation).flatMap((spec) => sheet.fieldOf(spec) ?? []);
    return (
      given.length === 0 || !given.every(({ key }) => isTaken(key)) || (!isGame && worksByItself(calculation, sheet))
    );
  });
}

/** A formula may add to what one of our games works out from the same fields. */
function worksByItself(calculation: Calculation, { kind, all, ruleset }: Worksheet): boolean {
  const trial = Object.assign(new Worksheet(kind, all, ruleset), { calculations: [calculation] });
  const { figures } = calculation.compute(trial);
  return (
    !trial.problems.some(isSerious) &&
    (calculation.figures.length === 0 || figures.some((figure) => !isEstimate(figure)))
  );
}

function rivalsOf({ calculation }: GameCalculation, among: readonly GameCalculation[]): GameCalculation[] {
  return calculation.rivalry
    ? among.filter((other) => other.calculation !== calculation && other.calculation.rivalry === calculation.rivalry)
    : [];
}

/** The chosen game's calculation wins, or else each whose claim is firm. */
function beatsRivals(
  each: GameCalculation,
  claiming: readonly GameCalculation[],
  sheet: Worksheet,
  system: Game | undefined,
): boolean {
  const rivals = rivalsOf(each, claiming);
  if (rivals.length === 0) return true;
  const firm = [each, ...rivals].filter(({ calculation }) => claimOf(calculation, sheet) === "firm");
  const chosen = [each, ...rivals].find(({ game }) => game === system);
  const yields =
    chosen && !firm.includes(chosen) && firm.some(({ calculation }) => calculation.usesRivalsField?.(sheet));
  return chosen && !yields ? chosen === each : firm.includes(each);
}

export function contestAmong(contested: readonly GameCalculation[], sheet: Worksheet): WorkedBlock["contest"] {
  const because = contested[0]?.calculation.rivalry?.because;
  const fieldOf = (calculation: Calculation): Field | undefined =>
    calculation.switches.map((spec) => sheet.fieldOf(spec)).findLast(Boolean);
  return because === undefined
    ? undefined
    : { because, rivals: contested.map(({ game, calculation }) => ({ game, field: fieldOf(calculation) })) };
}
