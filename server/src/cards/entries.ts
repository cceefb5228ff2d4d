// Which of a block's fields its card prints: all but those whose value it shows in some other way.

import type { BlockAnalysis } from "../analysis/block";
import type { Finding } from "../analysis/findings";
import { nameOf } from "../analysis/party/rows";
import { IGNORE, LINK, NAME, SYSTEM } from "../kit/common-fields";
import { type Figure, isEstimate } from "../model/figure";
import { type Field, textOf } from "../notes/block";
import { STATED } from "../notes/fights/stated";
import { formatNumber, loneNumber } from "../notes/numbers";
import { isBlank, soleValue } from "../notes/values";
import { linksIn } from "../syntax/links";
import { fold } from "../text/words";

export interface Entries {
  /** The inputs, its link's too, and the stated figures that nothing else shows. */
  inputs: Field[];
  /** The stated figures that only an estimate or a fault shows, unless they are surely wrong. A reader gets neither. */
  forReaders: Field[];
  /** The fields that no sum uses. */
  descriptions: Field[];
}

/** In an encounter's fence, these are for the tool that runs it. */
const OPTIONS = new Set(["party", "hide", "rollhp", SYSTEM.name, IGNORE.name]);
const STATED_KEYS = new Set<string>(Object.values(STATED));

/** `figures` and `faults` are those on the writer's own card. */
export function entriesOf(analysis: BlockAnalysis, figures: readonly Figure[], faults: readonly Finding[]): Entries {
  const { block, sheet, inputs, fight, ruleset } = analysis;
  const isEncounter = block.kind === "encounter";
  const own = block.isBookLayout
    ? block.fields.filter(({ foe, key }) => isEncounter && block.fenced && !foe && !OPTIONS.has(key))
    : block.fields;
  const stated = new Map<Field, Figure | undefined>([
    ...Array.from(analysis.stated, ([field, { figure }]) => [field, figure] as const),
    ...own
      .filter(({ key }) => isEncounter && STATED_KEYS.has(key))
      .map((field) => {
        const name = field.key === STATED.verdict ? fight?.scales[0] : field.key;
        return [field, figures.find(({ spec }) => spec.name === name)] as const;
      }),
  ]);
  const entries: Entries = {
    inputs: [...new Map([...sheet.used, ...inputs])]
      .filter(([field, spec]) => (spec === LINK ? !isOnlyLink(field, analysis) : spec !== SYSTEM && spec !== IGNORE))
      .map(([field]) => field)
      .filter((field) => !isItsName(field, analysis)),
    forReaders: [],
    descriptions: own.filter(
      (field) => !inputs.has(field) && !stated.has(field) && !isItsName(field, analysis) && textOf(field) !== "",
    ),
  };
  const atFault = new Map(faults.map((fault) => [fault.field, fault]));
  for (const [field, figure] of [...stated].filter(([each]) => !isBlank(each))) {
    const number = loneNumber(soleValue(field), ruleset.numberLead)?.value;
    const isSame = figure && figures.includes(figure) && figure.value === (number ?? textOf(field).toLowerCase());
    const fault = atFault.get(field);
    const isQuoted = number !== undefined && fault?.message.includes(formatNumber(number));
    if (isQuoted && isProvenFault(fault, figure)) continue;
    if (!isSame) entries[isQuoted ? "forReaders" : "inputs"].push(field);
    else if (isEstimate(figure)) entries.forReaders.push(field);
  }
  return entries;
}

function isProvenFault(fault: Finding | undefined, figure: Figure | undefined): boolean {
  return fault?.severity === "error" && figure !== undefined && !isEstimate(figure);
}

function isItsName(field: Field, { block }: BlockAnalysis): boolean {
  return field.key === NAME.name && fold(textOf(field)) === fold(nameOf(block));
}

/** It leads to a block, whose name is on the card, and says no more. */
function isOnlyLink(field: Field, { linked }: BlockAnalysis): boolean {
  const typed = fold(textOf(field));
  return linked !== undefined && [nameOf(linked.block), linksIn(field.value)[0]?.text ?? ""].map(fold).includes(typed);
}
