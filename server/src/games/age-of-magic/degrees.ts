import { OUT_OF_RANGE } from "../../checks/out-of-range";
import { UNREADABLE } from "../../checks/unreadable";
import { answersTo, type FieldSpec } from "../../model/field";
import { figure, type Figure, type FigureSpec, type Term, termText } from "../../model/figure";
import { type Fix, problemOf } from "../../model/problem";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { isBlank } from "../../notes/values";
import { setLabel } from "../../notes/write-fields";
import { replace } from "../../text/span";
import { CASTING_RIVALRY } from "../magic/casting";
import { MISSING_DEGREE } from "./checks/missing-field";
import { CONCEALMENT, DORMANT, MANIFEST, NATURE, SKILL } from "./fields";
import { isInvested } from "./invested";
import { INVESTMENT } from "./investment";
import { AVERAGE_PHRASING } from "./phrases";
import { HIGHEST_DEGREE } from "./tables";

export const CONCEALMENT_FIGURE: FigureSpec = {
  name: CONCEALMENT.name,
  synonyms: CONCEALMENT.synonyms,
  phrasing: AVERAGE_PHRASING,
  help: CONCEALMENT.help,
};

/** What is known of a block's degrees. An enchantment that is not invested has the same degree throughout. */
export interface Degrees {
  dormant?: Term;
  manifest?: Term;
  concealment?: Figure<number>;
}

const worked = new WeakMap<Worksheet, Degrees>();

/** Concealment and casting both need the degrees, and their problems must be reported once. */
export function degreesOf(sheet: Worksheet): Degrees {
  let degrees = worked.get(sheet);
  if (!degrees) {
    degrees = workOut(sheet);
    worked.set(sheet, degrees);
    sheet.read(SKILL);
  }
  return degrees;
}

function workOut(sheet: Worksheet): Degrees {
  const stated = sheet.fieldOf(CONCEALMENT);
  const isGiven = stated !== undefined && !isBlank(stated);
  preferOwnFields(sheet, isGiven);

  const [dormant, manifest] = [sheet.read(DORMANT), sheet.read(MANIFEST)];
  const known = { dormant: dormant.value, manifest: manifest.value };
  if (known.dormant && known.manifest) return { ...known, concealment: average(known.dormant, known.manifest, sheet) };
  const isInput = isGiven && sheet.has(CONCEALMENT);
  const statesNoDegree = !dormant.field && !manifest.field;
  if (statesNoDegree) {
    const isSuspect = [DORMANT, MANIFEST].some((spec) => sheet.suspected.has(spec));
    return isInput && !isSuspect ? fromLoneConcealment(sheet) : {};
  }
  const isInDoubt = dormant.isUnknown || manifest.isUnknown || sheet.suspected.has(CONCEALMENT);
  return isInDoubt ? known : fromOneDegree(sheet, known, isInput);
}

/** A block's own degrees replace an inherited average, and its own average replaces inherited degrees. */
function preferOwnFields(sheet: Worksheet, givesConcealment: boolean): void {
  if (sheet.owns(DORMANT) || sheet.owns(MANIFEST)) {
    const linksDegree = [DORMANT, MANIFEST].some((spec) => sheet.inherits(spec));
    if (!linksDegree) sheet.disinherit(CONCEALMENT);
  } else if (sheet.owns(CONCEALMENT) && givesConcealment) {
    sheet.disinherit(DORMANT);
    sheet.disinherit(MANIFEST);
  }
}

/** The other degree follows from a stated average, and is missing without one. */
function fromOneDegree(sheet: Worksheet, known: Degrees, hasAverage: boolean): Degrees {
  const given = known.dormant ?? known.manifest;
  if (!given?.field) return known;
  const other = known.dormant ? MANIFEST : DORMANT;
  if (hasAverage) return withOtherDegree(sheet, known, given, other);

  sheet.report(
    given.field,
    problemOf(
      MISSING_DEGREE,
      given.field.label,
      `There is a ${given.label} degree but no ${other.name} one, so the concealment (their average) can't be worked out.`,
      {
        fixes: [...new Set([given.value, 0])].map((degree) => ({
          title: `Add ${other.name}: ${formatNumber(degree)}`,
          additions: [{ label: other.name, value: formatNumber(degree) }],
        })),
      },
    ),
  );
  return known;
}

function average(dormant: Term, manifest: Term, sheet: Worksheet): Figure<number> {
  const value = (dormant.value + manifest.value) / 2;
  const [first, second] = [dormant, manifest].map(termText);
  return figure(CONCEALMENT_FIGURE, value, [dormant, manifest], {
    formula: `(${first} + ${second}) ÷ 2`,
    because: `${first} and ${second} average ${formatNumber(value)}`,
    keep: (stated, write) =>
      (
        [
          [manifest, dormant],
          [dormant, manifest],
        ] as const
      ).flatMap(([changed, kept]): Fix[] => {
        const degree = 2 * stated - kept.value;
        if (degree < 0 || !changed.field || !changed.span) return [];
        const title = `Keep ${write(stated)}: set ${changed.label} to ${write(degree)}`;
        if (sheet.isInherited(changed.field))
          return [{ title, additions: [{ label: changed.label, value: write(degree) }] }];
        return [{ title, edits: [replace(changed.span, write(degree))] }];
      }),
  });
}

function withOtherDegree(sheet: Worksheet, known: Degrees, given: Term, other: FieldSpec): Degrees {
  const stated = sheet.read(CONCEALMENT).value;
  if (!stated?.field || !stated.span) return known;
  const value = 2 * stated.value - given.value;
  if (value < 0) {
    const least = formatNumber(given.value / 2);
    sheet.report(
      stated.field,
      problemOf(
        OUT_OF_RANGE,
        stated.span,
        `With ${termText(given)}, concealment is at least ${least}: to average ${formatNumber(stated.value)}, ${other.name} would have to be ${formatNumber(value)}.`,
        { fixes: [{ title: `Set concealment to ${least}`, edits: [replace(stated.span, least)] }] },
      ),
    );
    return known;
  }
  const degree: Term = { label: other.name, value, origin: "given", field: stated.field };
  const [dormant, manifest] = [known.dormant ?? degree, known.manifest ?? degree];
  const formula = `(dormant ${formatNumber(dormant.value)} + manifest ${formatNumber(manifest.value)}) ÷ 2, which gives the ${other.name} degree`;
  return { dormant, manifest, concealment: figure(CONCEALMENT_FIGURE, stated.value, [stated], { formula }) };
}

function fromLoneConcealment(sheet: Worksheet): Degrees {
  const stated = sheet.read(CONCEALMENT).value;
  if (!stated?.field || !stated.span) return {};
  const { field, span, value } = stated;
  if (value > HIGHEST_DEGREE && !field.key.includes("degree") && !looksMagical(sheet)) {
    sheet.report(
      field,
      problemOf(
        UNREADABLE,
        span,
        `Magical concealment runs from 0 to about 10, so ${formatNumber(value)} looks like something hidden by hand. Use “hiding” for its difficulty, or “hider skill” for the skill of whoever hid it. If it is magic, write “degree of concealment”.`,
        {
          fixes: ["hiding", "hider skill"].map((label) => ({
            title: `Change the label to “${label}”`,
            edits: [setLabel(field, label)],
          })),
        },
      ),
    );
    return {};
  }
  const concealment = figure(CONCEALMENT_FIGURE, value, [stated]);
  if (!isInvested(sheet) || Number.isInteger(value)) return { dormant: stated, manifest: stated, concealment };

  const degrees = { dormant: Math.ceil(value), manifest: 2 * value - Math.ceil(value) };
  const additions = Object.entries(degrees).map(([label, degree]) => ({ label, value: formatNumber(degree) }));
  sheet.report(
    field,
    problemOf(
      MISSING_DEGREE,
      span,
      `Concealment ${formatNumber(value)} is the average of two different degrees. Add dormant and manifest: until then, noticing and detecting it are estimates.`,
      {
        fixes:
          degrees.manifest < 0
            ? []
            : [{ title: `Add ${additions.map((each) => `${each.label} ${each.value}`).join(" and ")}`, additions }],
      },
    ),
  );
  const guess: Term = { ...stated, doubts: [{ label: "the dormant and manifest degrees", origin: "assumed" }] };
  return { dormant: guess, manifest: guess, concealment };
}

function looksMagical(sheet: Worksheet): boolean {
  const statesFigure = sheet.calculations.some(
    (part) =>
      part.switches.includes(CONCEALMENT) &&
      part.figures.some((spec) => spec.name.includes(" ") && sheet.own.some(({ key }) => answersTo(spec, key))),
  );
  const namesMagic = [SKILL, NATURE, INVESTMENT].some((spec: FieldSpec) => sheet.peek(spec).value !== undefined);
  return (
    sheet.traits.has(CASTING_RIVALRY.trait) ||
    sheet.isIncomplete ||
    namesMagic ||
    statesFigure ||
    sheet.inherits(CONCEALMENT)
  );
}
