import type { BlockAnalysis } from "../analysis/block";
import { itemText, statementOf } from "../analysis/own-words";
import { nameOf } from "../analysis/party/rows";
import { LINK } from "../kit/common-fields";
import { answersTo, type FieldSpec } from "../model/field";
import { doubtsOf, type Figure, type FigureSpec, isEstimate, shown, type Term, termText, total } from "../model/figure";
import type { Advice } from "../model/game";
import type { Row, Table } from "../model/table";
import { explainDoubts } from "../model/writing";
import type { Field, OwnWordsReading } from "../notes/block";
import { formatNumber, formatSigned } from "../notes/numbers";
import { phraseOf, soleValue } from "../notes/values";
import { touches } from "../text/span";
import { capitalise, shorten } from "../text/words";
import { titleOf } from "./card";
import { bold, escapeMarkdown, layOut, sumLine, table, valueLine } from "./markdown";

const NEARBY_ROWS = 5;

/** A figure, and the terms that one field gives it. */
interface Use {
  figure: Figure;
  terms: Term[];
}

/** What a field means, what this value adds, and the nearby rows of its table. */
export function fieldMarkdown(
  analysis: BlockAnalysis,
  field: Field,
  offset: number,
  advice: Advice | undefined,
): string {
  const input = analysis.inputs.get(field);
  const stated = statementOf(field, analysis);
  if (!input && !stated)
    return `${bold(field.label.text)} is description: it is shown on the card, but not used in the sums.`;

  const spec = (input ?? stated?.spec) as FieldSpec | FigureSpec;
  const uses = usesOf(field, analysis);
  const figure = stated?.figure;
  const terms = termsBehind(figure, uses);
  const lines = [
    `${bold(analysis.ruleset.titled(input === LINK ? field.key : spec.name))} · ${escapeMarkdown(spec.help)}`,
    ...(figure ? figureLines(figure) : effectLines(uses)),
    input === LINK && analysis.linked ? linkLine(analysis.linked) : undefined,
    advice?.text && escapeMarkdown(advice.text),
  ];
  return [layOut([lines]), tableOf(field, analysis, termAt(terms, offset))].filter(Boolean).join("\n\n");
}

/** The same for a number in the writer's own words, after what it was taken for. */
export function saidMarkdown(analysis: BlockAnalysis, field: Field): { line: string; isInSums: boolean } {
  const spec = analysis.inputs.get(field) ?? statementOf(field, analysis)?.spec;
  const value = escapeMarkdown(field.value.text);
  const unknown = `${bold(field.value.text)} was not understood: its words don't say which number of the rules it is, so it is in no sum.`;
  const { role, or, certainty } = field.ownWords as OwnWordsReading;
  if (role === "rival")
    return {
      line: `${bold(field.value.text)} gives one of this block's inputs again, or another value for it. A figure is right if it is right for either.`,
      isInSums: false,
    };
  if (role === "score") return { line: `Read as ${bold(or.join())} ${value}`, isInSums: true };
  if (!spec)
    return {
      line: field.key === "" ? unknown : `Read as ${bold(field.key)} ${value}, but no sum here uses it.`,
      isInSums: false,
    };
  const name = "title" in spec && spec.title ? spec.title.toLowerCase() : spec.name;
  const item = "read" in spec && !answersTo(spec, field.key) ? escapeMarkdown(itemText(field, spec)) : value;
  const doubt = certainty === "guess" ? ", though its words may mean something else" : "";
  return { line: `Read as ${bold(name)} ${item}${doubt}`, isInSums: true };
}

function usesOf(field: Field, { figures }: BlockAnalysis): Use[] {
  return figures
    .map((figure) => ({ figure, terms: figure.terms.filter((term) => term.field === field) }))
    .filter(({ terms }) => terms.length > 0);
}

/** The terms that may point at a table's row. A stated sum has many tables, and so shows none. */
function termsBehind(stated: Figure | undefined, uses: readonly Use[]): Term[] {
  return stated ? stated.terms.slice(0, stated.isSum ? 0 : 1) : uses.flatMap((use) => use.terms);
}

/** Of the terms that come from a table, the one under the cursor, or else the first. */
function termAt(terms: readonly Term[], offset: number): Term | undefined {
  return terms.find(({ span, row }) => row && span && touches(span, offset)) ?? terms.find(({ row }) => row);
}

function tableOf(field: Field, analysis: BlockAnalysis, marked: Term | undefined): string | undefined {
  const input = analysis.inputs.get(field);
  const scale = marked?.table ?? (input?.table && analysis.sheet.ruleset.table(input.table));
  return scale && nearbyRows(scale, marked?.row ?? scale.find(phraseOf(soleValue(field)).head.text));
}

function figureLines(figure: Figure): (string | undefined)[] {
  return [
    (sumLine(figure) ?? valueLine(figure)) + (figure.gloss ? ` · ${escapeMarkdown(figure.gloss)}` : ""),
    figure.alsoRight === undefined ? undefined : escapeMarkdown(figure.alsoRight.reason),
    isEstimate(figure) ? `*An estimate: ${escapeMarkdown(explainDoubts(figure.doubts))}.*` : undefined,
  ];
}

function effectLines(uses: readonly Use[]): string[] {
  const sums = uses
    .filter(({ figure }) => figure.isSum)
    .map(({ figure, terms }) => {
      const mark = terms.some((term) => doubtsOf(term).length > 0) ? "≈" : "";
      const parts = terms.length > 1 ? ` (${escapeMarkdown(shorten(terms.map(termText).join(", "), 200))})` : "";
      const source = terms.some(({ origin }) => origin === "suggested")
        ? " House rules can replace a suggested value (†)."
        : "";
      return `Adds **${mark}${formatSigned(total(terms))}**${parts} to ${titleOf(figure).toLowerCase()}, which comes to ${bold(shown(figure))}.${source}`;
    });
  return [
    ...sums,
    uses
      .filter(({ figure }) => !figure.isSum)
      .map(({ figure }) => valueLine(figure))
      .join(" · "),
  ];
}

function linkLine({ block, figures }: BlockAnalysis): string {
  return [bold(shorten(nameOf(block))), ...figures.filter(({ headline }) => headline).map(valueLine)].join(" · ");
}

function nearbyRows(scale: Table, marked: Row | undefined): string {
  const rows = scale.rows.filter(({ group }) => group === (marked ?? scale.rows[0])?.group);
  const from = Math.max(
    0,
    Math.min(rows.indexOf(marked as Row) - Math.floor(NEARBY_ROWS / 2), rows.length - NEARBY_ROWS),
  );
  const hasValues = rows.some(({ value }) => value !== undefined);
  const body = rows.slice(from, from + NEARBY_ROWS).map((row) => {
    const cells = [row.name, ...(hasValues ? [ratingOf(row, scale)] : []), row.help ?? ""];
    return [
      row === marked ? "▶" : "",
      ...cells.map((cell) => (row === marked && cell ? bold(cell) : escapeMarkdown(cell))),
    ];
  });
  return table([["", capitalise(scale.name), ...(hasValues ? ["Rating"] : []), ""], ...body], (column) =>
    hasValues && column === 2 ? ":-:" : ":--",
  );
}

function ratingOf({ value, origin }: Row, scale: Table): string {
  if (value === undefined) return "yours";
  return (
    (scale.options.signed ? formatSigned(value) : formatNumber(value)) +
    { published: "", suggested: "†", house: " (house)" }[origin]
  );
}
