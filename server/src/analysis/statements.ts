import { COMMON_FIELDS, LINK } from "../kit/common-fields";
import type { Stated } from "../model/check";
import { answersTo, fieldsOf, type FieldSpec, figuresByLabel } from "../model/field";
import type { Figure, FigureSpec } from "../model/figure";
import type { Game, Calculation } from "../model/game";
import type { Worksheet } from "../model/worksheet";
import type { Field } from "../notes/block";
import { type Certainty, leastOf } from "../notes/certainty";
import { certaintyOf, isBlank } from "../notes/values";
import { flatMap } from "../text/lists";
import type { GameCalculation } from "./calculations";

/** The fields that state a figure, each with the figure that it means. */
export function statementsAmong(
  fields: readonly Field[],
  calculations: readonly GameCalculation[],
  sheet: Worksheet,
  figures: readonly Figure[],
): Map<Field, Stated> {
  const statements = new Map<Field, Stated>();
  const certainties = new Map<Game, Certainty>();
  for (const field of fields) {
    const key = field.key || (field.ownWords?.or[0] ?? "");
    const all = flatMap(calculations, ({ game, calculation }) =>
      (figuresByLabel(calculation).get(key) ?? []).map((spec) => ({
        game,
        calculation,
        spec: calculation.resolve ? calculation.resolve(spec, sheet, field) : spec,
      })),
    );
    const claims = all.length > 1 ? strongest(all, figures) : all;
    const { game, spec } = claims[0] ?? {};
    if (!game || !spec) continue;
    if (!certainties.has(game)) certainties.set(game, certaintyOfInputs(game, calculations, sheet, fields));
    const named = figures.filter((each) => each.spec === spec);
    const others = flatMap(field.ownWords?.or ?? [], (key) =>
      figures.filter((each) => each.spec !== spec && answersTo(each.spec, key)),
    );
    const [figure, ...rest] = [...named, ...others];
    statements.set(field, {
      spec: figure?.spec ?? spec,
      figure,
      isAmbiguous: claims.length > 1 || rest.length > 0,
      others: rest,
      certainty: leastOf([certainties.get(game) as Certainty, certaintyOfFigure(field, [...sheet.used.keys()])]),
    });
  }
  return statements;
}

/** A writer's figure wins where it was worked out, and ours where it was not. */
function strongest<Claim extends { calculation: Calculation; spec: FigureSpec | undefined }>(
  claims: Claim[],
  figures: readonly Figure[],
): Claim[] {
  const worked = claims.filter(
    ({ calculation, spec }) => calculation.writers && figures.some((figure) => figure.spec === spec),
  );
  return [worked, claims.filter(({ calculation }) => !calculation.writers)].find(({ length }) => length > 0) ?? claims;
}

/** Two games' numbers are never added together, so a doubt about one game's own fields is none about the other's. */
function certaintyOfInputs(
  game: Game,
  calculations: readonly GameCalculation[],
  sheet: Worksheet,
  others: readonly Field[],
): Certainty {
  const isIts = (spec: FieldSpec): boolean => {
    const readers = calculations.filter(({ calculation }) => fieldsOf(calculation).includes(spec));
    return readers.length > 0 ? readers.some((each) => each.game === game) : !COMMON_FIELDS.includes(spec);
  };
  const inputs = [...sheet.used.keys()];
  const company = [
    ...inputs,
    ...others.filter(({ key }) => calculations.some(({ calculation }) => figuresByLabel(calculation).has(key))),
  ];
  // Where all the rest is in sentences too, a lone label among them is no stranger.
  const hasLabels = inputs.filter(({ ownWords }) => !ownWords).length > 1;
  return leastOf(
    flatMap([...sheet.used], ([field, spec]) =>
      (field.ownWords && spec === LINK) || isIts(spec)
        ? [certaintyOf(field), hasLabels ? certaintyAmong(field, company) : "exact"]
        : [],
    ),
  );
}

/**
 * A figure is surely its inputs' only if the writer's own words part it from none of them. One that stands above words
 * such as "To cast it:", which are over all of the inputs, is parted from them too.
 */
function certaintyOfFigure(field: Field, inputs: readonly Field[]): Certainty {
  const { beside } = field;
  if (isBlank(field)) return "exact";
  if (beside) return inputs.every((input) => input.beside?.words === beside.words) ? "exact" : beside.certainty;
  const isAbove = (input: Field): boolean => input.beside !== undefined && field.value.end < input.value.start;
  return (inputs.every(isAbove) && inputs[0]?.beside?.certainty) || "exact";
}

/** A field that the writer's own words part from the rest of its sum may be another thing's, as under "To counter it:". */
function certaintyAmong(field: Field, rest: readonly Field[]): Certainty {
  const { beside } = field;
  if (!beside || isBlank(field)) return "exact";
  return rest.some((other) => other !== field && other.beside?.words === beside.words) ? "exact" : beside.certainty;
}
