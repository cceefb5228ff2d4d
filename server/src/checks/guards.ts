// What must hold, in every game, before a number is called wrong. The third guard, that a number has one owner, is
// `read/owners`.

import type { WorkedBlock } from "../model/check";
import { fieldsOf } from "../model/field";
import { isEstimate } from "../model/figure";
import type { Field, Rival } from "../notes/block";
import { formatNumber, formatSigned, hasSign, loneNumber, numbersIn, type TypedNumber } from "../notes/numbers";
import { currentValue, phraseOf } from "../notes/values";
import { touches } from "../text/span";
import { compareAll, type Comparison, type Doubt, gapOf } from "./comparison";

const known = new WeakMap<WorkedBlock, Comparison[]>();
/** Each other reading works the block out again, which an absurd block is not worth. */
const MOST_FIELDS = 100;
const MOST_WRONG_PHRASES = 8;
const MOST_RIVALS = 12;
const MOST_UNREAD_TERMS = 3;

/** The one comparison that all games share. Several checks read its verdicts. */
export function comparisonsIn(block: WorkedBlock, verdict: Comparison["verdict"]): Comparison[] {
  let all = known.get(block);
  if (!all) known.set(block, (all = guarded(compareAll(block), block)));
  return all.filter((each) => each.verdict === verdict);
}

function isWrong({ verdict }: Comparison): boolean {
  return verdict === "wrong" || verdict === "follows";
}

function guarded(compared: Comparison[], block: WorkedBlock): Comparison[] {
  if (!compared.some(isWrong)) return compared;
  const isSmall =
    block.block.fields.length <= MOST_FIELDS && compared.filter(isPhraseAtFault).length <= MOST_WRONG_PHRASES;
  const rivals = isSmall ? ownRivalsOf(block).flatMap((fields) => compareAll(block.readAs(fields))) : [];
  const all = compared.map(
    (each) =>
      (isWrong(each) && rivals.find(({ field, verdict }) => field === each.field && verdict === "right")) || each,
  );
  const doubts = new Map(
    all.filter(isPhraseAtFault).map((each) => [each, isSmall ? doubtOf(each, all, block) : "several"]),
  );
  const rest = all.filter(
    (each) => each.verdict === "wrong" && each.certainty !== "guess" && doubts.get(each) !== "number",
  );
  if (doubts.size > 0 && isSmall && !isOneSlip(rest, all, block))
    for (const [each, doubt] of doubts) doubts.set(each, doubt ?? "several");
  return all.map((each) => (doubts.get(each) ? { ...each, doubt: doubts.get(each), certainty: "guess" } : each));
}

function isPhraseAtFault({ verdict, certainty }: Comparison): boolean {
  return verdict === "wrong" && certainty === "phrase";
}

// Rivals.

/** The block's fields with each other value that it gives an input: in a variant, a second line or a remark. */
function ownRivalsOf(block: WorkedBlock): Field[][] {
  const { inputs, sheet } = block;
  const { fields, rivals = [] } = block.block;
  const overridden = [...inputs]
    .filter(([field]) => !sheet.used.has(field))
    .map(([field, spec]) => fields.filter((each) => each === field || inputs.get(each) !== spec));
  const remarked = numberedInputsOf(block).flatMap(([field]) =>
    phraseOf(currentValue(field))
      .asides.flatMap(numbersIn)
      .filter((number) => !fields.some(({ ownWords, value }) => ownWords?.role === "figure" && touches(value, number)))
      .map(({ text }) => withValue(fields, field, text)),
  );
  const variants = rivals.filter(({ isOwn }) => isOwn).map((rival) => withInputsOf(rival, block));
  return [...variants, ...overridden, ...remarked].slice(0, MOST_RIVALS);
}

/** Items take the place of all the items of their list. */
function withInputsOf({ inputs: given }: Rival, { block, inputs, sheet }: WorkedBlock): Field[] {
  const fields = given.map(({ key, text }): Field => ({
    ...(block.fields[0] as Field),
    key,
    value: { text, start: 0, end: text.length },
    lines: [],
  }));
  const isItem = (field: Field): boolean => inputs.get(field)?.items !== undefined;
  const hasItems = fields.some(({ key }) => !sheet.calculations.flatMap(fieldsOf).some(({ name }) => name === key));
  const isReplaced = (field: Field): boolean =>
    isItem(field) ? hasItems : fields.some(({ key }) => key === field.key || key === inputs.get(field)?.name);
  return [...block.fields.filter((field) => !isReplaced(field)), ...fields];
}

/** An input that was a linked block's becomes the block's own. */
export function withValue(fields: readonly Field[], changed: Field, text: string): Field[] {
  const { start } = changed.value;
  const field = { ...changed, value: { text, start, end: start + text.length }, lines: [] };
  return fields.includes(changed) ? fields.map((each) => (each === changed ? field : each)) : [...fields, field];
}

function numberedInputsOf({ inputs, sheet }: WorkedBlock): [Field, TypedNumber][] {
  return [...new Set([...inputs.keys(), ...sheet.used.keys()])].flatMap((field): [Field, TypedNumber][] => {
    const number = loneNumber(phraseOf(currentValue(field)).head);
    return number ? [[field, number]] : [];
  });
}

/** Whether the text could be read so that the number is right, and so that all that is right now still is. */
function doubtOf(wrong: Comparison, all: readonly Comparison[], block: WorkedBlock): Doubt | undefined {
  const { strays = [], rivals = [], fields } = block.block;
  const isRightElsewhere = all.some(
    (other) =>
      other.verdict === "right" && other.figure.spec === wrong.figure.spec && other.field.ownWords?.bound !== "enough",
  );
  // A guess that does not come out right is one more number with no known meaning.
  const guesses = all.flatMap(({ field, verdict, value }) =>
    field.ownWords?.certainty === "guess" && verdict !== "right" ? (value ?? []) : [],
  );
  const others = [...new Set([...strays, ...guesses])].filter((value) => value !== wrong.value);
  // Each person has a figure of their own.
  if (
    (wrong.field.ownWords && !wrong.field.ownWords.scores && isRightElsewhere) ||
    others.includes(Number(wrong.figure.value))
  )
    return "number";
  const mends = (reading: readonly Field[]): boolean => makesRight(reading, [wrong], all, block);
  if (rivals.some((rival) => !rival.isOwn && mends(withInputsOf(rival, block)))) return "number";
  const readings = [
    ...numberedInputsOf(block).flatMap(([field, number]) => {
      const [least, most] = block.sheet.used.get(field)?.phrasing?.range ?? [-Infinity, Infinity];
      const possible = others.filter((value) => least <= value && value <= most);
      const values = [...possible, ...(field.ownWords?.doubt === "sign" ? [-number.value] : [])];
      return values.map((value) =>
        withValue(fields, field, hasSign(number) ? formatSigned(value) : formatNumber(value)),
      );
    }),
    ...fields
      .filter(({ ownWords }) => ownWords?.doubt === "presence")
      .map((absent) => fields.filter((field) => field !== absent)),
  ];
  return readings.some(mends) || mayLackTerms(wrong, others, all, block) ? "inputs" : undefined;
}

function makesRight(
  reading: readonly Field[],
  wrong: readonly Comparison[],
  all: readonly Comparison[],
  block: WorkedBlock,
): boolean {
  const right = new Set(
    compareAll(block.readAs(reading)).flatMap(({ field, verdict }) => (verdict === "right" ? field : [])),
  );
  const sure = all.filter(({ verdict, certainty }) => verdict === "right" && certainty !== "guess");
  return [...wrong, ...sure].every(({ field }) => right.has(field));
}

/** Whether a sum would come out with some of its passage's other numbers, or with a row that its words may have meant. */
function mayLackTerms(
  wrong: Comparison,
  strays: readonly number[],
  all: readonly Comparison[],
  block: WorkedBlock,
): boolean {
  const { figure, field, isInDoubt } = wrong;
  const isConfirmed = all.some(
    (other) => other.verdict === "right" && figure.terms.some(({ label }) => label === other.figure.spec.name),
  );
  if (!figure.spec.phrasing?.isOpenSum || (isConfirmed && figure.spec.phrasing.isOpenSum === "at its start"))
    return false;
  if (block.block.hasLooseTerms) return true;
  const gap = gapOf(wrong);
  // A formula's own numbers are often spelt out beside it.
  const unread = figure.isSum
    ? strays
    : strays.filter((stray) => !figure.terms.some(({ value }) => value === Math.abs(stray)));
  if ((isInDoubt && field.ownWords) || addsUpTo(gap, unread, MOST_UNREAD_TERMS)) return true;
  const terms = [figure, ...block.figures].flatMap((each) => each.terms).filter(({ field: source }) => source);
  const isUsualSlip = terms.some(({ value }) => gap === -value || gap === -2 * value);
  const tables = block.sheet.calculations
    .flatMap(fieldsOf)
    .flatMap(({ phrasing, table }) => (phrasing?.itemKey && table ? block.sheet.ruleset.table(table) : []));
  const isTold = [...block.inputs.keys()].some(({ ownWords }) => ownWords?.inSentence);
  return isTold && !isUsualSlip && tables.some(({ rows }) => rows.some(({ value }) => value === gap));
}

/** With either sign. */
function addsUpTo(gap: number, numbers: readonly number[], most: number): boolean {
  if (gap === 0 || most === 0) return gap === 0;
  return numbers.some((number, index) =>
    [number, -number].some((term) => addsUpTo(gap - term, numbers.slice(index + 1), most - 1)),
  );
}

// One slip must explain it.

/** Whether one wrong number, or one changed input, accounts for all of them. */
function isOneSlip(wrong: readonly Comparison[], all: readonly Comparison[], block: WorkedBlock): boolean {
  const exact = wrong.filter(({ figure }) => !isEstimate(figure));
  if (new Set(exact.map(({ figure, value }) => `${figure.spec.name} ${value}`)).size <= 1) return true;
  const gaps = exact.map(gapOf).flatMap((gap) => [gap, -gap, 2 * gap]);
  return numberedInputsOf(block).some(([field, number]) => {
    const usual = block.sheet.used.get(field)?.examples?.map(Number) ?? [];
    const values = new Set([...gaps.map((gap) => number.value + gap), ...usual].filter(Number.isFinite));
    return [...values].some((value) =>
      makesRight(
        withValue(block.block.fields, field, hasSign(number) ? formatSigned(value) : formatNumber(value)),
        exact,
        all,
        block,
      ),
    );
  });
}
