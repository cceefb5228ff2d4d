import { isOpenEnded } from "../../notes/mentions/bounds";
import { FILLER } from "../../notes/mentions/english";
import type { Mention, Reach } from "../../notes/mentions/mention";
import type { LabelledTokens } from "../../notes/mentions/text-unit";
import { isSigned, type Token } from "../../notes/mentions/tokens";

/** How strongly each sense governs a number. */
export type Weights = Map<string, number>;

/** A saying with one game's senses on its words. */
export interface Sensed extends LabelledTokens {
  senses: (readonly string[])[];
  headerSenses: (readonly string[])[][];
}

/** A word's weight by where it stands. It loses 1 for each word, other than filler, between it and the number. */
export const WEIGHT = {
  before: 10,
  after: 8.5,
  header: 8,
  earlier: 7,
  label: 6,
  sign: 5,
  own: 4,
  far: 3,
  carried: 2,
} as const;

export function weightsOf(part: Sensed, mention: Mention, isFirst: boolean): Weights {
  const weights: Weights = new Map();
  const { near, after, far, label, number } = mention;
  const lost = WEIGHT.before - spread(weights, part, backwards(near), WEIGHT.before, WEIGHT.own);
  const isGoverned = weights.size > 0;
  spread(weights, part, forwards(after), WEIGHT.after, isGoverned ? WEIGHT.far : WEIGHT.own);
  spread(
    weights,
    part,
    backwards(far),
    isGoverned ? WEIGHT.far : Math.max(WEIGHT.own, WEIGHT.earlier - lost),
    WEIGHT.far - 0.9,
  );
  if (isMostlySensed(part, label)) spread(weights, part, forwards(label), WEIGHT.label, WEIGHT.label);
  for (const sense of part.headerSenses.flat(2)) raise(weights, sense, isFirst ? WEIGHT.header : WEIGHT.label);
  if (isSigned(number)) raise(weights, "signed", WEIGHT.sign);
  if (isOpenEnded(part.tokens, mention)) raise(weights, "open", WEIGHT.sign);
  return weights;
}

export function raise(weights: Weights, sense: string, weight: number): void {
  if (weight > (weights.get(sense) ?? 0)) weights.set(sense, weight);
}

export function forwards([from, to]: Reach): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

function backwards(reach: Reach): number[] {
  return forwards(reach).reverse();
}

/** Gives the weight that a further word would have. */
function spread(
  weights: Weights,
  { tokens, senses }: Sensed,
  places: readonly number[],
  most: number,
  least: number,
): number {
  let weight = most;
  for (const at of places) {
    const { type, plain } = tokens[at] as Token;
    for (const sense of senses[at] ?? []) raise(weights, sense, Math.max(least, weight));
    if (type === "word" && (senses[at]?.length || !FILLER.has(plain))) weight -= weight > WEIGHT.far ? 1 : 0.1;
  }
  return weight;
}

/** The words before a colon may as well be a name, which governs nothing. */
function isMostlySensed({ tokens, senses }: Sensed, label: Reach): boolean {
  const words = forwards(label).filter((at) => tokens[at]?.type === "word" && !FILLER.has(tokens[at].plain));
  return 2 * words.filter((at) => senses[at]?.length).length > words.length - 1;
}
