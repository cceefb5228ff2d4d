import type { Stated, Uncounted, WorkedBlock } from "../model/check";
import { type Figure, type FigureSpec, isEstimate, type Term } from "../model/figure";
import type { Sheet } from "../model/sheet";
import { explainDoubts, writerFor, written } from "../model/writing";
import { sumsIn } from "../notes/arithmetic";
import type { Bound, Field } from "../notes/block";
import { leastOf } from "../notes/certainty";
import { type Claim, claimsIn } from "../notes/claims";
import { formatNumber } from "../notes/numbers";
import { currentValue, isBlank, phraseOf, soleValue } from "../notes/values";
import type { Excerpt } from "../text/span";
import { capitalise, fold } from "../text/words";

/** How a stated figure stands to the one that was worked out. */
export interface Comparison extends Stated {
  field: Field;
  figure: Figure;
  /** "unsaid": the value does not single out a number or a word. "follows": it is rightly worked from a wrong one. */
  verdict: "right" | "blank" | "wrong" | "unsaid" | "follows";
  /** What a fix would replace. */
  target: Excerpt;
  /** What it would put there, and the same as a message says it. */
  right: string;
  rightInWords: string;
  /** The writer's own value, as a message says it. */
  said: string;
  /** Its number, if it is one. */
  value?: number;
  /** It would be right if a field that no rule reads were counted. */
  isInDoubt?: boolean;
}

type Outcome = Omit<Comparison, keyof Stated | "field"> & {
  /** Its value is a lone number, a word, a revision or a written sum. */
  isWhole: boolean;
};

const known = new WeakMap<WorkedBlock, Comparison[]>();

/** The one comparison that all games share. Several checks read its verdicts. */
export function comparisonsIn(block: WorkedBlock, verdict: Comparison["verdict"]): Comparison[] {
  if (!known.has(block)) {
    const write = writerFor(block.sheet);
    const compare = ([field, stated]: [Field, Stated]): Comparison[] => {
      const readings = readingsOf(field, stated).map((figure) => {
        const { isWhole, ...outcome } = outcomeOf(field, figure, block, write);
        const certainty = leastOf([stated.certainty, field.said?.certainty ?? (isWhole ? "exact" : "phrase")]);
        return { ...stated, field, figure, ...outcome, certainty };
      });
      const right = readings.find(({ verdict }) => verdict === "right");
      return right
        ? [right]
        : readings.slice(0, 1).filter(({ verdict }) => verdict === "blank" || !stated.spec.isNeverMismatch);
    };
    const all = [...block.stated].flatMap(compare);
    known.set(
      block,
      all.map((each) => ({
        ...each,
        verdict: all.some((other) => followsFrom(each, other)) ? "follows" : each.verdict,
        certainty: mayBeMisread(each, all, block) ? "guess" : each.certainty,
      })),
    );
  }
  return known.get(block)?.filter((each) => each.verdict === verdict) ?? [];
}

/** "Power 6 finds it" speaks of one threshold, or it would pass for being above the lowest. */
function readingsOf({ said }: Field, { figure, others }: Stated): Figure[] {
  if (!figure) return [];
  return said?.bound === "enough" && figure.spec.style === "threshold" ? [figure] : [figure, ...others];
}

/** Whether the writer's own words would be right if they were read another way. */
function mayBeMisread(
  { field, figure, verdict, isInDoubt }: Comparison,
  all: readonly Comparison[],
  block: WorkedBlock,
): boolean {
  if (verdict === "right") return false;
  const { said } = field;
  const isRightElsewhere = (other: Comparison): boolean =>
    other.verdict === "right" &&
    other.figure === figure &&
    other.field.said?.bound === undefined &&
    other.field.said !== undefined;
  return (
    (figure.isSum === true && all.some((other) => other.verdict === "wrong" && isRightAnotherWay(other, block))) ||
    (said?.bound === "too little" && figure.spec.style === "threshold") ||
    (said !== undefined && (all.some(isRightElsewhere) || (isInDoubt === true && said.operands !== undefined))) ||
    [...block.inputs.keys()].some((input) => input.said && !block.sheet.used.has(input))
  );
}

/** Whether a sum in sentences comes out as stated with one more term, one fewer, or one of the other sign. */
function isRightAnotherWay({ field, figure, value = NaN }: Comparison, { figures }: WorkedBlock): boolean {
  const gap = value - Number(figure.value);
  const closesGap = (term: Term): boolean => {
    const doubt = term.field?.said?.doubt;
    return doubt !== undefined && gap === (doubt === "sign" ? -2 : -1) * term.value;
  };
  return (
    figure.isSum === true &&
    (figures.some(({ terms }) => terms.some(closesGap)) ||
      field.said?.bystanders?.some((number) => Math.abs(number) === Math.abs(gap)) === true)
  );
}

function followsFrom(later: Comparison, earlier: Comparison): boolean {
  const slipOf = ({ value, figure }: Comparison): number => (value ?? NaN) - Number(figure.value);
  const isTerm = later.figure.isSum && later.figure.terms.some(({ label }) => label === earlier.figure.spec.name);
  return (
    later.verdict === "wrong" && earlier.verdict === "wrong" && isTerm === true && slipOf(later) === slipOf(earlier)
  );
}

export function statesFigure({ stated }: WorkedBlock): boolean {
  return stated.size > 0;
}

/** A figure's name in the middle of a sentence. */
export function inSentence({ name }: FigureSpec, { ruleset }: Sheet): string {
  return ruleset.titled(` ${name}`).trimStart();
}

/** A sentence to add to a message, or nothing. */
export function estimateRemark(figure: Figure): string {
  return isEstimate(figure) ? ` That is an estimate: ${explainDoubts(figure.doubts)}.` : "";
}

type Write = ReturnType<typeof writerFor>;

function outcomeOf(field: Field, figure: Figure, block: WorkedBlock, write: Write): Outcome {
  const target = currentValue(field);
  const right = written(figure, write);
  const whole = { target, right, rightInWords: right, said: target.text, isWhole: true };
  if (isBlank(field)) return { ...whole, verdict: "blank" };
  return { ...whole, ...(figure.spec.words ? ofWord(target, figure) : ofNumber(field, figure, block, write)) };
}

function ofWord(value: Excerpt, figure: Figure): Partial<Outcome> & Pick<Outcome, "verdict"> {
  const { head } = phraseOf(value);
  const [said] = (figure.spec.words ?? [])
    .filter((word) => ` ${fold(head.text)} `.includes(` ${word} `))
    .sort((a, b) => b.length - a.length);
  if (said === figure.value) return { verdict: "right" };
  if (!said || fold(head.text).replace(/^a /, "") !== said) return { verdict: "unsaid" };
  const right = String(figure.value);
  return { verdict: "wrong", target: head, said, right: /^\p{Lu}/u.test(head.text) ? capitalise(right) : right };
}

/** `7 + 3`, where the total is still to come. */
const OPEN_SUM = /^\d+ ?\+/;

function ofNumber(
  field: Field,
  figure: Figure,
  block: WorkedBlock,
  write: Write,
): Partial<Outcome> & Pick<Outcome, "verdict"> {
  const units = block.figures.flatMap(({ spec }) => spec.unit ?? []);
  const value = currentValue(field);
  const { claims, isSure, isLone } = claimsIn(value, block.sheet.ruleset.numberLead, units, figure.spec.unit);
  const bound = figure.spec.style === "threshold" ? field.said?.bound : undefined;
  for (const claim of claims) claim.isExceeded ||= bound === "above";
  if (claims.some((claim) => isWithinBound(claim, bound, figure) ?? accepts(figure, claim, isSure)))
    return { verdict: "right" };
  const [only] = claims;
  if (!only || !isSure) return ofUnsure(value, claims, figure, write);
  const [above, less] = isStrict(figure, only) ? ["above ", 1] : ["", 0];
  const number = (figure.value as number) - less;
  const right = write(number, only);
  return {
    verdict: "wrong",
    target: field.said ? { ...only, end: field.value.end } : only,
    right,
    rightInWords: above + right,
    said: above + formatNumber(only.value),
    value: only.value,
    isInDoubt: hasUncountedTerm(field, figure, only.value - number, block),
    isWhole: isLone,
  };
}

/** A value that singles out no number is right only if it is the game's name for the figure. */
function ofUnsure(
  value: Excerpt,
  claims: readonly Claim[],
  figure: Figure,
  write: Write,
): Partial<Outcome> & Pick<Outcome, "verdict"> {
  if (fold(value.text) === figure.spec.nameOf?.(Number(figure.value)).toLowerCase()) return { verdict: "right" };
  const [digits, more] = OPEN_SUM.test(value.text) ? [] : claims.filter(({ text }) => /\d/.test(text));
  const right = write(figure.value as number, claims.length === 1 ? claims[0] : undefined);
  return { verdict: "unsaid", target: digits && !more ? digits : value, right };
}

/** Undefined where the number must be the figure itself. */
function isWithinBound({ value }: Claim, bound: Bound | undefined, figure: Figure): boolean | undefined {
  if (bound === "enough") return value >= Number(figure.value);
  return bound === "too little" ? value < Number(figure.value) : undefined;
}

/** "Greater than 5" says 6 of a threshold. Of any other figure, "beat 12" may as well mean "reach 12". */
function isStrict({ spec }: Figure, claim: Claim): boolean {
  return claim.isExceeded && spec.style === "threshold";
}

function accepts(figure: Figure, claim: Claim, isAlone: boolean): boolean {
  const { spec, alsoRight } = figure;
  const [stated, value] = [claim.value, figure.value as number];
  if (claim.isExceeded && Math.floor(stated) + 1 === value) return true;
  if (isStrict(figure, claim)) return false;
  const slack = (spec.style === "chance" ? 0.5 / 10 ** decimalsIn(claim) : 0) + 1e-9;
  return (
    Math.abs(stated - value) <= slack ||
    stated === alsoRight?.value ||
    (spec.style === "least" && isAlone && stated > value)
  );
}

function decimalsIn({ text, value }: Claim): number {
  return /[.,](\d+)$/.exec(text)?.[1]?.length ?? (Number.isInteger(value) ? 0 : 1);
}

/** Whether the writer's working has a term that no field gives, or a field that no rule reads would close the gap. */
function hasUncountedTerm(field: Field, figure: Figure, gap: number, { uncounted }: WorkedBlock): boolean {
  const operands = field.said?.operands ?? sumsIn(soleValue(field))[0]?.operands.length ?? 0;
  if (figure.isSum && operands > figure.terms.filter(({ value }) => value !== 0).length) return true;
  return (figure.isSum || !figure.formula) && couldClose(gap, uncounted);
}

/** Whether counting them, one way or the other, would close a gap between a stated figure and ours. */
function couldClose(gap: number, uncounted: readonly Uncounted[]): boolean {
  const values = uncounted.map(({ value }) => value ?? 0);
  return [...values, values.reduce((sum, value) => sum + value, 0)].some((value) => Math.abs(value) === Math.abs(gap));
}
