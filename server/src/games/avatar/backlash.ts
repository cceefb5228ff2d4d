import { OUT_OF_RANGE } from "../../checks/out-of-range";
import { isWithin, numberField, singleValue, unknownWord } from "../../kit/fields";
import { withOwnRating } from "../../kit/ratings";
import { takeValueApart, withLooseRating } from "../../kit/value-parts";
import type { FieldSpec } from "../../model/field";
import {
  assumed,
  doubtsOf,
  type Figure,
  type FigureSpec,
  namedTerm,
  rowTerm,
  shown,
  sum,
  type Term,
} from "../../model/figure";
import type { Lookups } from "../../model/lookups";
import { problemOf } from "../../model/problem";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { insert } from "../../text/span";
import { BACKLASH_TABLE, CASTING_TABLE, RITUAL } from "./tables";

export const BACKLASH: FigureSpec = {
  name: "backlash",
  help: "The modifier to the caster's 2d6 for backlash.",
  style: "signed",
};

export const CASTER_SKILL = numberField(
  {
    name: "caster skill",
    synonyms: ["casters skill"],
    help: "The caster's skill. Every full 5 that the difficulty exceeds it by adds 1 to the backlash.",
  },
  { least: 0 },
);

export const CAST_AS: FieldSpec<Term> = {
  name: "cast as",
  help: "On the spot, as a prepared spell, or as a ritual. Preparation lessens the backlash.",
  table: CASTING_TABLE,
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const table = reader.ruleset.table(CASTING_TABLE);
    const parts = withLooseRating(takeValueApart(value), true);
    const row = table.find(parts.words.text) ?? unknownWord("a way of casting", value, table, reader);
    if (!row) return undefined;
    const term = {
      ...rowTerm(table, row, row.name === "spot" ? "on the spot" : `as a ${row.name}`),
      field,
      span: value,
    };
    if (row.name !== "ritual") return withOwnRating(parts, [term], { name: "cast as", table }, field, reader)?.[0];
    const { rating } = parts;
    if (!rating) return row.origin === "house" ? term : { ...term, origin: "assumed", label: "the ritual's modifier" };
    if (-rating.value >= RITUAL.least && -rating.value <= RITUAL.most && /^\d/.test(rating.text)) {
      const fixes = [{ title: `Change to ${formatNumber(-rating.value)}`, edits: [insert(rating.start, "-")] }];
      reader.report(
        problemOf(OUT_OF_RANGE, rating, "A ritual lessens the backlash, so its modifier runs from -6 to -10.", {
          fixes,
        }),
      );
      return undefined;
    }
    return isWithin("a ritual's modifier", rating, RITUAL, reader)
      ? { ...term, value: rating.value, origin: "house", typed: true }
      : undefined;
  },
};

export function backlash(
  difficulty: Figure<number>,
  skill: Term,
  castAs: Term | undefined,
  ruleset: Lookups,
): Figure<number> {
  const steps = Math.trunc((difficulty.value - skill.value) / 5) + 0;
  const spare = steps < 0 ? namedTerm(ruleset, BACKLASH_TABLE, "skill to spare") : undefined;
  const gap: Term = {
    ...(spare ?? { label: "skill to spare", origin: "published" }),
    value: spare ? -steps * spare.value + 0 : steps,
    field: skill.field,
    doubts: [...difficulty.doubts, ...(spare ? doubtsOf(spare) : [])],
  };
  const against = `${formatSigned(gap.value)}${gap.origin === "suggested" ? "†" : ""} for difficulty ${shown(difficulty)} against skill ${formatNumber(skill.value)}`;
  const formula = castAs
    ? `${against}, ${formatSigned(castAs.value)} ${castAs.row?.name === "spot" ? "on the spot" : `as a ${castAs.row?.name}`}`
    : against;
  return sum(BACKLASH, [gap, castAs ?? assumed("casting on the spot")], { formula });
}
