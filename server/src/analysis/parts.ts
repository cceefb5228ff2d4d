import { gamesUnder } from "../games";
import { fieldsOf, type Game, type Part } from "../model/game";
import type { Sheet } from "../model/sheet";
import { listOf } from "../notes/words";
import { ALL_FIELDS } from "./vocabulary";

export interface ActivePart {
  game: Game;
  part: Part;
  /** It and another part both want to cast the spell, so neither works anything out. */
  isContested?: boolean;
}

const INVESTING = ALL_FIELDS.filter((spec) => spec.invests);

export function claimOf(part: Part, sheet: Sheet): "firm" | "weak" | undefined {
  return part.claim ? part.claim(sheet) : part.switches.some((spec) => sheet.has(spec)) ? "firm" : undefined;
}

/** Every part that a block of this kind could have. */
export function possibleParts(sheet: Sheet, system: Game | undefined): ActivePart[] {
  const possible: ActivePart[] = [];
  for (const game of gamesUnder(system))
    for (const part of game.parts) if (part.kinds.includes(sheet.kind)) possible.push({ game, part });
  return possible;
}

/** Decides which parts the block's fields switch on, and tells the sheet. */
export function switchOn(sheet: Sheet, system: Game | undefined): ActivePart[] {
  const possible = possibleParts(sheet, system);
  sheet.investing = INVESTING;
  const claiming = possible.filter(({ part }) => claimOf(part, sheet));
  const casters = claiming.filter(({ part }) => part.traits?.(sheet).includes("casting"));
  const winners = casters.length > 1 ? settle(casters, sheet, system) : casters;
  if (winners.length > 1) reportContest(winners, sheet);
  else for (const { part } of winners) for (const trait of part.traits?.(sheet) ?? []) sheet.traits.add(trait);

  // A part may depend on the traits of another, as detecting does.
  const active = possible.filter((each) =>
    casters.includes(each) ? winners.includes(each) : claiming.includes(each) || claimOf(each.part, sheet),
  );
  sheet.parts = active.map(({ part }) => part);
  return active;
}

function settle(casters: readonly ActivePart[], sheet: Sheet, system: Game | undefined): ActivePart[] {
  const firm = casters.filter(({ part }) => claimOf(part, sheet) === "firm");
  const chosen = casters.find(({ game }) => game === system);
  // A lone `power` is the other part's too, if that one is a detection.
  const isShared =
    chosen && !firm.includes(chosen) && firm.some(({ part }) => part.traits?.(sheet).includes("detection"));
  return chosen && !isShared ? [chosen] : firm;
}

function reportContest(rivals: readonly ActivePart[], sheet: Sheet): void {
  sheet.traits.add("casting");
  const fields = rivals.map(({ part }) => part.switches.map((spec) => sheet.fieldOf(spec)).findLast(Boolean));
  for (const rival of rivals) {
    rival.isContested = true;
    for (const spec of fieldsOf(rival.part)) sheet.useWithoutReading(spec);
  }
  const field = fields.findLast((each) => each && !sheet.isInherited(each)) ?? fields[0];
  if (!field) return;
  sheet.report(field, {
    code: "rule-conflict",
    span: field.label,
    message: `${listOf(rivals.map(({ game }, index) => `“${fields[index]?.label.text}” is from ${game.title}`))}, and their difficulties can't be added together. Say which game this is with “system”.`,
    fixes: rivals.map(({ game }) => ({ title: `Use ${game.title}`, additions: [{ label: "system", value: game.id }] })),
  });
}
