import type { Stated, WorkedBlock } from "../model/check";
import { type Figure, type FigureSpec, isEstimate } from "../model/figure";
import type { Worksheet } from "../model/worksheet";
import { explainDoubts, writerFor } from "../model/writing";
import type { Field } from "../notes/block";
import { leastOf } from "../notes/certainty";
import { type Outcome, outcomeOf } from "./outcome";

/** How a stated figure stands to the one that was worked out. */
export interface Comparison extends Stated, Outcome {
  field: Field;
  figure: Figure;
  /** Why a number that looks wrong is not called so. */
  doubt?: Doubt;
}

/** The number may be another one; the figure's inputs may be misread; or too many numbers disagree. */
export type Doubt = "number" | "inputs" | "several";

/** Each stated figure against the block's inputs as they were read, before any guard has had its say. */
export function compareAll(block: WorkedBlock): Comparison[] {
  const write = writerFor(block.sheet);
  const all = [...block.stated].flatMap(([field, stated]): Comparison[] => {
    const readings = readingsOf(field, stated).map((figure) => {
      const outcome = outcomeOf(field, figure, block, write);
      const certainty = leastOf([
        stated.certainty,
        field.ownWords?.certainty ?? (outcome.isWhole ? "exact" : "phrase"),
      ]);
      return Object.assign({ field }, stated, { figure }, outcome, { certainty });
    });
    const right = readings.find(({ verdict }) => verdict === "right");
    return right
      ? [right]
      : readings.slice(0, 1).filter(({ verdict }) => verdict === "blank" || !stated.spec.isNeverMismatch);
  });
  return all.map((each) => (all.some((other) => followsFrom(each, other)) ? { ...each, verdict: "follows" } : each));
}

/** "Power 6 finds it" speaks of one threshold, or it would pass for being above the lowest. */
function readingsOf({ ownWords, value }: Field, { figure, others }: Stated): Figure[] {
  if (!figure) return [];
  const all = [figure, ...others];
  return ownWords?.bound === "enough"
    ? all.filter((each) => each === figure || each.value === Number(value.text))
    : all;
}

function followsFrom(later: Comparison, earlier: Comparison): boolean {
  const isTerm = later.figure.isSum && later.figure.terms.some(({ label }) => label === earlier.figure.spec.name);
  const isSameGap = Math.abs(gapOf(later)) === Math.abs(gapOf(earlier));
  return later.verdict === "wrong" && earlier.verdict === "wrong" && isTerm === true && isSameGap;
}

/** How far the stated number is above the figure. */
export function gapOf({ value = NaN, figure }: Comparison): number {
  return value - Number(figure.value);
}

export function statesFigure({ stated }: WorkedBlock): boolean {
  return stated.size > 0;
}

/** A figure's name in the middle of a sentence. */
export function inSentence({ name }: FigureSpec, { ruleset }: Worksheet): string {
  return ruleset.titled(` ${name}`).trimStart();
}

/** A sentence to add to a message, or nothing. */
export function estimateRemark(figure: Figure): string {
  return isEstimate(figure) ? ` That is an estimate: ${explainDoubts(figure.doubts)}.` : "";
}
