import { COMMON_FIELDS, LINK } from "../kit/common-fields";
import type { Stated } from "../model/check";
import { answersTo, fieldsOf, type FieldSpec, figuresByLabel } from "../model/field";
import type { Figure, FigureSpec } from "../model/figure";
import type { Game, Part } from "../model/game";
import type { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import { type Certainty, leastOf } from "../notes/certainty";
import { certaintyOf } from "../notes/values";
import { flatMap } from "../text/lists";
import type { GamePart } from "./parts";

/** The fields that state a figure, each with the figure that it means. */
export function statementsAmong(
  fields: readonly Field[],
  parts: readonly GamePart[],
  sheet: Sheet,
  figures: readonly Figure[],
): Map<Field, Stated> {
  const statements = new Map<Field, Stated>();
  const certainties = new Map<Game, Certainty>();
  for (const field of fields) {
    const key = field.key || (field.said?.or[0] ?? "");
    const all = flatMap(parts, ({ game, part }) =>
      (figuresByLabel(part).get(key) ?? []).map((spec) => ({
        game,
        part,
        spec: part.resolve ? part.resolve(spec, sheet, field) : spec,
      })),
    );
    const claims = all.length > 1 ? strongest(all, figures) : all;
    const { game, spec } = claims[0] ?? {};
    if (!game || !spec) continue;
    if (!certainties.has(game)) certainties.set(game, certaintyOfInputs(game, parts, sheet));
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
      certainty: certainties.get(game) as Certainty,
    });
  }
  return statements;
}

/** A writer's figure wins where it was worked out, and ours where it was not. */
function strongest<Claim extends { part: Part; spec: FigureSpec | undefined }>(
  claims: Claim[],
  figures: readonly Figure[],
): Claim[] {
  const worked = claims.filter(({ part, spec }) => part.writers && figures.some((figure) => figure.spec === spec));
  return [worked, claims.filter(({ part }) => !part.writers)].find(({ length }) => length > 0) ?? claims;
}

/** Two games' numbers are never added together, so a doubt about one game's own fields is none about the other's. */
function certaintyOfInputs(game: Game, parts: readonly GamePart[], sheet: Sheet): Certainty {
  const isIts = (spec: FieldSpec): boolean => {
    const readers = parts.filter(({ part }) => fieldsOf(part).includes(spec));
    return readers.length > 0 ? readers.some((each) => each.game === game) : !COMMON_FIELDS.includes(spec);
  };
  return leastOf(
    flatMap([...sheet.used], ([field, spec]) =>
      (field.said && spec === LINK) || isIts(spec) ? certaintyOf(field) : [],
    ),
  );
}
