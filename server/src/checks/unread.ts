import type { BlockCheck, WorkedBlock } from "../model/check";
import { shown } from "../model/figure";
import { type Problem, problemOf } from "../model/problem";
import type { Field } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { soleValue } from "../notes/values";
import { uncheckedAmong } from "../read/unchecked";
import { counted, quote } from "../text/words";
import { type Comparison, inSentence } from "./comparison";
import { DUPLICATE_FIELD } from "./duplicate-field";
import { comparisonsIn } from "./guards";
import { isGuessed } from "./mismatch";
import { MISSING_FIELD } from "./missing-field";
import { RATING_MISMATCH } from "./rating-mismatch";
import { UNUSED_FIELD } from "./unused-field";

export const UNREAD: BlockCheck = {
  code: "unread",
  severity: "info",
  help: "A block has what looks like a rules number, and it was not checked: its words are not ones that we know, could mean two things, or lack a number that the sum needs. A block has at most one of these. From the light bulb you can [say which field it is](own-words.md#you-have-the-last-word), or dismiss it. *Recalculate* leaves such a block alone.",
  leavesGap: true,
  waitsFor: "block",
  of: "block",
  prefilter: ({ block, unknownNumbers, stated }) =>
    unknownNumbers.length > 0 || stated.size > 0 || block.fields.some(({ ownWords }) => ownWords),
  run: (block) => [
    ...doubted(block),
    ...presumed(block),
    ...unworked(block),
    ...underUnknownLabels(block),
    ...unknown(block),
  ],
};

function unread(field: Field, message: string): Problem {
  return problemOf(UNREAD, field.ownWords ? field.value : soleValue(field), message, { field });
}

/** Those that look wrong, the surest reading first. A guess at a figure that is surely stated elsewhere is some other number. */
function doubted(block: WorkedBlock): Problem[] {
  const stated = new Set(
    [...comparisonsIn(block, "right"), ...comparisonsIn(block, "wrong")].flatMap(({ figure, certainty }) =>
      certainty === "guess" ? [] : figure.spec,
    ),
  );
  return comparisonsIn(block, "wrong")
    .filter((each) => isGuessed(each) && (each.doubt !== undefined || !stated.has(each.figure.spec)))
    .sort((a, b) => Number(b.doubt !== undefined) - Number(a.doubt !== undefined))
    .map((each) => unread(each.field, whyDoubted(each, block)));
}

function whyDoubted({ said, figure, doubt }: Comparison, { sheet }: WorkedBlock): string {
  const [name, ours] = [inSentence(figure.spec, sheet), shown(figure)];
  if (doubt === "several")
    return `We make the ${name} ${ours}, not ${said}. But other numbers here don't fit either, so we may have misread the passage.`;
  if (doubt === "inputs")
    return `We make the ${name} ${ours}, not ${said}. But we can't tell which of the numbers here count towards it, and ${said} may be right.`;
  return `We can't tell whether ${said} is the ${name} here. If it is, that comes to ${ours}.`;
}

/** Those that are right only for a figure that their words hardly mean. */
function presumed(block: WorkedBlock): Problem[] {
  const right = comparisonsIn(block, "right");
  return right.flatMap(({ field, figure, said, others }) => {
    const meant = block.stated.get(field)?.figure;
    if (!meant?.spec.phrasing?.isPresumed || !others.includes(figure) || field.ownWords?.certainty !== "phrase")
      return [];
    if (right.some((each) => each.figure.spec === meant.spec)) return [];
    const [name, other] = [meant, figure].map(({ spec }) => inSentence(spec, block.sheet));
    return unread(
      field,
      `${said} is right for the ${other}. But if you mean the ${name}, that comes to ${shown(meant)}.`,
    );
  });
}

/** For text that has a game's numbers, but too few for any sum, and that names no block. */
export function adrift({ block: { fields } }: WorkedBlock): Problem[] {
  return uncheckedAmong(fields).map((field) => ({
    ...lacksInputs(field, field.ownWords?.certainty === "phrase" ? field.key || field.ownWords.or[0] : undefined),
    needsGame: true,
  }));
}

function lacksInputs(field: Field, name: string | undefined): Problem {
  const reading = name ? `was read as the ${name}` : "looks like a number from the rules";
  return unread(
    field,
    `${field.value.text} ${reading}, but we couldn't find all the numbers that it comes from, so it wasn't checked.`,
  );
}

/** Figures in the writer's own words that could not be worked out, although the block has some of their inputs. */
function unworked({ block, stated, sheet, inputs, figures }: WorkedBlock): Problem[] {
  const isIdle = (field: Field): boolean =>
    field.ownWords?.role === "input" && !figures.some(({ terms }) => terms.some((term) => term.field === field));
  const hasIdleInput = [...inputs.keys()].some(isIdle);
  return [
    ...[...stated].flatMap(([field, { spec, figure }]) =>
      !figure && field.ownWords?.certainty === "phrase" ? { field, name: inSentence(spec, sheet) } : [],
    ),
    ...[...inputs].flatMap(([field, { name }]) =>
      hasIdleInput && field.ownWords?.role === "figure" ? { field, name } : [],
    ),
  ].map(({ field, name }) => ({ ...lacksInputs(field, name), needsGame: block.isMention }));
}

/** Numbers under labels that no rule reads, unless the finding for a wrong sum names them already. */
function underUnknownLabels(block: WorkedBlock): Problem[] {
  if (block.unknownNumbers.length === 0) return [];
  const namesUncounted = comparisonsIn(block, "wrong").some((wrong) => wrong.figure.isSum && !isGuessed(wrong));
  const named = new Set(namesUncounted ? block.uncounted.map(({ field }) => field) : []);
  return block.unknownNumbers
    .filter((field) => !named.has(field))
    .map((field) =>
      unread(
        field,
        `${quote(soleValue(field).text)} looks like a number from the rules, but it wasn't checked: no rule reads ${quote(field.label.text)}.`,
      ),
    );
}

/** One that is any of the block's own numbers is no cause for worry, and nor is one that no unstated figure could be. */
function unknown(block: WorkedBlock): Problem[] {
  const fields = block.block.fields.filter(({ ownWords }) => ownWords?.role === "unknown");
  if (fields.length === 0 || block.sheet.calculations.every(({ writers }) => writers)) return [];
  const own = new Set(block.figures.flatMap(({ value, terms }) => [value, ...terms.map((term) => term.value)]));
  const stated = new Set(comparisonsIn(block, "right").map(({ figure }) => figure.spec));
  const ranges = block.figures.flatMap(({ spec }) => (stated.has(spec) || !spec.phrasing ? [] : [spec.phrasing.range]));
  return fields.flatMap((field) => {
    const value = loneNumber(field.value)?.value ?? NaN;
    if (own.has(value) || own.has(-value) || !ranges.some(([least, most]) => least <= value && value <= most))
      return [];
    return unread(field, `We can't tell which number of the rules ${field.value.text} is, so it wasn't checked.`);
  });
}

/**
 * A writer's own words are never at fault for not fitting a field, and nor are labels in text that was not plainly
 * written for Wardwright. What their own words leave out is no fault at all.
 */
function softened(problem: Problem, { block }: WorkedBlock): Problem[] {
  const { field, code, rule, fixes, span } = problem;
  if (!field || standsAsItIs(problem)) return [problem];
  const message = `This wasn't checked, because we may have misread it. ${problem.message}`;
  if (field.ownWords) return code === MISSING_FIELD.code || code === UNUSED_FIELD.code ? [] : [unread(field, message)];
  const isInformal =
    !block.fenced &&
    (block.noun === undefined || block.fields.some(({ ownWords }) => ownWords?.certainty === "phrase"));
  const isOfForm = rule.leavesGap === true || code === DUPLICATE_FIELD.code || code === MISSING_FIELD.code;
  return [
    isInformal && isOfForm && field !== block.link ? problemOf(UNREAD, span, message, { field, fixes }) : problem,
  ];
}

/** A wrong figure has been through the guards. A rating in a sentence has not. */
function standsAsItIs({ code, rule, field }: Problem): boolean {
  return code === UNREAD.code || (code.endsWith("mismatch") && !(field?.ownWords && rule === RATING_MISMATCH));
}

/** All that was not understood in a block is one finding. */
export function withOneUnread(problems: readonly Problem[], block: WorkedBlock): Problem[] {
  if (problems.length === 0) return [];
  const all = problems.flatMap((problem) => softened(problem, block));
  const [first, ...more] = all.filter(({ code }) => code === UNREAD.code);
  const others = new Set(more.flatMap(({ field }) => (field === first?.field ? [] : field))).size;
  const message = `${first?.message}${others > 0 ? ` ${counted(others, "other number")} here ${others === 1 ? "wasn't" : "weren't"} checked.` : ""}`;
  return all.flatMap((problem) => (problem === first ? { ...first, message } : more.includes(problem) ? [] : problem));
}
