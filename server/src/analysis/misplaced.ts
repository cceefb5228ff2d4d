import { fieldsOf, type FieldSpec } from "../model/field";
import type { Fix, Problem } from "../model/problem";
import { type Worksheet, tryReading } from "../model/worksheet";
import type { Field } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { type Item, itemsOf, phraseOf, soleValue } from "../notes/values";
import { setLabel } from "../notes/write-fields";
import { insert, replace, touches } from "../text/span";
import { quote } from "../text/words";

const MOST_TRIED = 20;

/** Where a value that can't be read would be read in another field, says so and offers to move it there. */
export function offerMoves(sheet: Worksheet): void {
  const strays = sheet.problems.filter(({ mayBeMisplaced }) => mayBeMisplaced).slice(0, MOST_TRIED);
  if (strays.length === 0) return;
  const specs = [...new Set(sheet.calculations.flatMap(fieldsOf))].filter((spec) => spec.shape !== "phrases");
  for (const problem of strays) {
    const { field } = problem;
    const own = field && !sheet.isInherited(field) ? sheet.used.get(field) : undefined;
    if (!field || !own) continue;
    const item: Item | undefined =
      own.shape === "list" ? itemsOf(field).find((each) => touches(each, problem.span)) : soleValue(field);
    if (!item?.text || loneNumber(phraseOf(item).head)) continue;
    for (const spec of specs.filter((each) => each !== own && isRated(each) === isRated(own))) {
      const { value, problems } = tryReading(spec, { ...field, value: phraseOf(item).head, lines: [] }, sheet.ruleset);
      const fix = value !== undefined && problems.length === 0 ? moveTo(spec, item, field, sheet) : undefined;
      if (!fix) continue;
      redirect(problem, fix, `${quote(item.text)} belongs under “${spec.name}”, not “${field.key}”.`);
      break;
    }
  }
}

/** A word that adds to a sum is no slip for one that only names something, such as a nature. */
function isRated({ table }: FieldSpec): boolean {
  return table?.rows.some(({ value }) => value !== undefined) ?? true;
}

function redirect(problem: Problem, fix: Fix, message: string): void {
  problem.message = message;
  problem.fixes = [fix, ...(problem.fixes ?? [])];
}

function moveTo(spec: FieldSpec, item: Item, from: Field, sheet: Worksheet): Fix | undefined {
  const title = `Move ${quote(item.text)} to “${spec.name}”`;
  const target = sheet.owns(spec) ? sheet.fieldOf(spec) : undefined;
  if (!target) {
    if (!item.removal) return { title: `Change the label to “${spec.name}”`, edits: [setLabel(from, spec.name)] };
    return {
      title,
      edits: [replace(item.removal, "")],
      additions: [{ label: spec.name, value: item.text }],
    };
  }
  const removal = item.removal ?? from.removal;
  const last = spec.shape === "list" ? itemsOf(target).at(-1) : undefined;
  return removal && last && { title, edits: [replace(removal, ""), insert(last.end, `, ${item.text}`)] };
}
