import type { BlockAnalysis } from "../analysis/block";
import { possibleCalculations } from "../analysis/calculations";
import { COMMON_FIELDS, LINK, NAME } from "../kit/common-fields";
import { answersTo, fieldsOf } from "../model/field";
import type { FigureSpec } from "../model/figure";
import { begunLabel, boldBefore } from "../syntax/begun-label";
import { type Excerpt, type Span, touches } from "../text/span";
import { capitalise, fold } from "../text/words";
import type { Completion } from "./offer";

const TRIGGER = { name: "trigger", help: "What sets it off. It is description, shown on the card." };

/** The labels that fit the block and are not there yet, if the cursor is where one could go. `start` is past the line's prefix. */
export function labelCompletions(
  analysis: BlockAnalysis,
  text: string,
  line: Excerpt,
  start: number,
  offset: number,
): Completion[] {
  const { fields, fenced, layout } = analysis.block;
  const inCell = layout.form === "cells";
  const begun = begunLabel(text.slice(start, offset), text.slice(offset, line.end), inCell);
  if (!begun || layout.form === "row") return [];
  const { bold: opened, words: typed } = begun;
  const bullet = typed === "-" && !opened && !inCell ? "- " : "";
  const span = { start: start + begun.from, end: offset + begun.closing };
  const present = fields.filter(({ label }) => !touches(label, span));
  const model = present[0]?.label;
  const marks = opened || boldBefore(text, model?.start ?? 0);
  const written = (name: string): string =>
    bullet +
    (opened ? "" : marks) +
    (/^\p{Lu}/u.test(model?.text ?? "") ? capitalise(name) : name) +
    (inCell ? marks : `:${marks} `);
  const wanted = fold(typed);
  return fitting(analysis, span)
    .filter(
      (spec, index, all) =>
        all.findIndex(({ name }) => name === spec.name) === index && !present.some(({ key }) => answersTo(spec, key)),
    )
    .filter(({ name }) => fold(name).startsWith(wanted) || (fenced && fold(name).includes(wanted)))
    .map((spec) => ({
      kind: "label",
      label: spec.name,
      help: spec.help,
      span,
      text: written(spec.name),
      hasValues: !inCell && hasValues(spec, analysis),
    }));
}

/** Where we have none to offer, an editor would list the note's own words instead. */
function hasValues(spec: FigureSpec, { figures }: BlockAnalysis): boolean {
  return "table" in spec || "examples" in spec || spec === LINK || figures.some((figure) => figure.spec === spec);
}

/** The inputs of the parts that are on, then what would switch others on, then the figures that could be stated. */
function fitting({ block, sheet, system, figures, stated, ruleset }: BlockAnalysis, span: Span): FigureSpec[] {
  const canJoin = possibleCalculations(sheet.kind, system, ruleset)
    .filter(
      ({ calculation }) =>
        !sheet.calculations.includes(calculation) &&
        !(calculation.rivalry && sheet.traits.has(calculation.rivalry.trait)),
    )
    .sort((a, b) => Number(b.game === system) - Number(a.game === system));
  return [
    ...sheet.calculations.flatMap(fieldsOf),
    ...canJoin.flatMap(({ calculation }) => calculation.switches),
    ...(sheet.calculations.length > 0 ? [] : canJoin.flatMap(({ calculation }) => calculation.inputs)),
    ...(block.kind === "trap" ? [TRIGGER] : []),
    ...figures
      .map(({ spec }) => spec)
      .filter((spec) => ![...stated].some(([field, each]) => each.spec === spec && !touches(field.label, span))),
    ...COMMON_FIELDS.filter(
      (spec) =>
        (spec !== LINK || block.kind !== "character") &&
        (spec !== NAME || !block.name || block.name.start < block.start),
    ),
  ];
}
