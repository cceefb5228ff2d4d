import type { Term } from "../model/figure";
import type { Advice } from "../model/game";
import type { Fix } from "../model/problem";
import { replace, type Span } from "../text/span";
import { shorten } from "../text/words";

/** The value that just suits one character. */
export interface Suited {
  name: string;
  value: number;
}

const MOST_NAMED = 8;

/** A fix for the party's best, and one for each character, but none that would change nothing. */
export function fixesFor<Each extends Suited>(
  party: readonly Each[],
  now: number,
  fixOf: (suited: Each, who: string) => Fix,
): Fix[] {
  const ranked = party.toSorted((a, b) => b.value - a.value);
  const best = ranked.length > 1 ? [[ranked[0] as Each, "the party's best"] as const] : [];
  return [...best, ...ranked.slice(0, MOST_NAMED).map((each) => [each, shorten(each.name)] as const)]
    .filter(([{ value }]) => value !== now)
    .map(([suited, who]) => fixOf(suited, who));
}

/** Half the faces of a d20 reach this. */
const EVEN_ROLL = 11;

/** A number to reach on a d20, and what a title calls it and the roll: "the save's number", "to save". */
export interface Target {
  value: number;
  span: Span | undefined;
  label: string;
  doing: string;
  write?: (value: number) => string;
}

/** Sets a target to what gives each of some bonuses an even chance. */
export function evenChances(
  { value, span, label, doing, write = String }: Target,
  party: readonly { name: string; bonus: Term | undefined }[],
): Advice | undefined {
  const suited = party.flatMap(({ name, bonus }) => (bonus ? { name, value: bonus.value + EVEN_ROLL } : []));
  if (!span) return undefined;
  return {
    fixes: fixesFor(suited, value, (each, who) => ({
      title: `Set the ${label} to ${each.value}, an even chance for ${who} ${doing}`,
      edits: [replace(span, write(each.value))],
    })),
  };
}
