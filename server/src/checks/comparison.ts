import type { Stated, Uncounted, WorkedBlock } from "../model/check";
import { type Figure, type FigureSpec, isEstimate } from "../model/figure";
import type { Sheet } from "../model/sheet";
import { explainDoubts, writerFor, written } from "../model/writing";
import type { Bound, Field } from "../notes/block";
import { type Claim, claimsIn } from "../notes/claims";
import { formatNumber } from "../notes/numbers";
import type { Excerpt } from "../notes/span";
import { isBlank, phraseOf, soleValue } from "../notes/values";
import { capitalise, fold } from "../notes/words";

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

type Outcome = Omit<Comparison, keyof Stated | "field">;

const known = new WeakMap<WorkedBlock, Comparison[]>();

/** The one comparison that all games share. Several checks read its verdicts. */
export function comparisonsIn(block: WorkedBlock, verdict: Comparison["verdict"]): Comparison[] {
  if (!known.has(block)) {
    const write = writerFor(block.sheet);
    const compare = ([field, stated]: [Field, Stated]): Comparison[] => {
      const readings = readingsOf(field, stated).map((figure) => ({
        ...stated,
        field,
        figure,
        ...outcomeOf(field, figure, block, write),
      }));
      const right = readings.find(({ verdict }) => verdict === "right");
      return right
        ? [right]
        : readings.slice(0, 1).filter(({ verdict }) => verdict === "blank" || !stated.spec.isNeverMismatch);
    };
    const all = [...block.stated].flatMap(compare);
    known.set(
      block,
      all.map((each) => (all.some((other) => followsFrom(each, other)) ? { ...each, verdict: "follows" } : each)),
    );
  }
  return known.get(block)?.filter((each) => each.verdict === verdict) ?? [];
}

/** "Power 6 finds it" speaks of one threshold, or it would pass for being above the lowest. */
function readingsOf({ said }: Field, { figure, others }: Stated): Figure[] {
  if (!figure) return [];
  return said?.bound === "enough" && figure.spec.style === "threshold" ? [figure] : [figure, ...others];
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
  const target = soleValue(field);
  const right = written(figure, write);
  const whole = { target, right, rightInWords: right, said: target.text };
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
  const value = soleValue(field);
  const { claims, isSure } = claimsIn(value, block.sheet.ruleset.numberLead, units, figure.spec.unit);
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
    isInDoubt: (figure.isSum || !figure.formula) && couldClose(only.value - number, block.uncounted),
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

/** Whether counting them, one way or the other, would close a gap between a stated figure and ours. */
function couldClose(gap: number, uncounted: readonly Uncounted[]): boolean {
  const values = uncounted.map(({ value }) => value ?? 0);
  return [...values, values.reduce((sum, value) => sum + value, 0)].some((value) => Math.abs(value) === Math.abs(gap));
}
