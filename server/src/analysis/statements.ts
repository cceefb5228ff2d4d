import type { Stated } from "../model/check";
import { answersTo, figuresByLabel } from "../model/field";
import type { Figure } from "../model/figure";
import type { Part } from "../model/game";
import type { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import { flatMap } from "../notes/lists";

/** The fields that state a figure, each with the figure that it means. */
export function statementsAmong(
  fields: readonly Field[],
  parts: readonly Part[],
  sheet: Sheet,
  figures: readonly Figure[],
): Map<Field, Stated> {
  const statements = new Map<Field, Stated>();
  for (const field of fields) {
    const claims = flatMap(parts, (part) =>
      (figuresByLabel(part).get(field.key) ?? []).map((spec) =>
        part.resolve ? part.resolve(spec, sheet, field) : spec,
      ),
    );
    const [spec] = claims;
    if (!spec) continue;
    const named = figures.filter((each) => each.spec === spec);
    const others = flatMap(field.said?.or ?? [], (key) =>
      figures.filter((each) => each.spec !== spec && answersTo(each.spec, key)),
    );
    const [figure, ...rest] = [...named, ...others];
    statements.set(field, {
      spec: figure?.spec ?? spec,
      figure,
      isAmbiguous: claims.length > 1 || rest.length > 0,
      others: rest,
    });
  }
  return statements;
}
