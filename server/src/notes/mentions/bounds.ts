import type { Bound } from "../block";
import { LESS, MORE, MORE_THAN, NEGATIONS } from "./english";
import type { Mention, Reach } from "./mention";
import type { Token } from "./tokens";

/** `greater than`, `>`, `must beat`, with perhaps the name of what is measured. */
const ABOVE = new RegExp(String.raw`(?:${MORE_THAN}|>|up to)(?: \w+){0,2}$`);
const OR_LESS = new RegExp(`^(?:or|and) (?:${LESS})`);
/** `at least 6`, `nothing under 6`, `needs 6` */
const LEAST =
  /\b(?:least|min\w*|under|below|less than|weaker|short|need\w*|takes?|requir\w*|unless|without|until|only|threshold|lowest|weakest|from|must)\b|≥/;
const OR_MORE = new RegExp(String.raw`^(?:\+|(?:or|and) (?:${MORE}))|\b(?:least|min\w*|needed|required)\b`);

/** What the words round a number make of it, if it is a threshold. Undefined where it is the threshold itself. */
export function boundOf(tokens: readonly Token[], { near, after }: Mention, isLabelled: boolean): Bound | undefined {
  const [before, later] = [wordsIn(tokens, near), wordsIn(tokens, after)];
  const next = wordsIn(tokens, [after[0], after[0] + 2]).join(" ");
  if (OR_MORE.test(next)) return undefined;
  if (ABOVE.test(before.join(" ")) || OR_LESS.test(next)) return "above";
  if (LEAST.test(before.join(" ")) || OR_MORE.test(later.join(" "))) return undefined;
  if ([...before, ...later].some((word) => NEGATIONS.has(word))) return "too little";
  return isLabelled ? undefined : "enough";
}

/** `6+` or `6 or more` */
export function isOpenEnded(tokens: readonly Token[], { at }: Mention): boolean {
  return OR_MORE.test(wordsIn(tokens, [at + 1, at + 3]).join(" "));
}

function wordsIn(tokens: readonly Token[], reach: Reach): string[] {
  return tokens.slice(...reach).map(({ plain }) => plain);
}
