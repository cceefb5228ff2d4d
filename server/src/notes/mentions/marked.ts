import { isJoint, type Mention } from "./mention";
import type { Token } from "./tokens";

/** How many tokens may stand between a mark and its number, as in "the DC to spot the trip wire and net is 10". */
const MOST_AFTER_MARK = 14;
/** How many tokens away a word may be, and still govern a number. */
const MOST_AWAY = 40;

interface Marked {
  mark: number;
  at: number;
}

/**
 * Mentions for a game that marks its numbers, as "DC" does. Each number counts only if it is the first after a mark,
 * or `standsAlone`, and takes all the words up to the clause of the next.
 */
export function markedMentionsIn(
  tokens: readonly Token[],
  isMark: (at: number) => boolean,
  standsAlone: (at: number) => boolean,
): Mention[] {
  const mentions: Mention[] = [];
  let found: Marked[] = [];
  let [sentence, mark] = [0, -Infinity];
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    if (!token || token.plain === ".") {
      for (const mention of inSentence(tokens, found, sentence, at)) mentions.push(mention);
      [found, sentence, mark] = [[], at + 1, -Infinity];
    } else if (isMark(at)) mark = at;
    else if (token.type === "number" && /\d/.test(token.text)) {
      const isMarked = at - mark <= MOST_AFTER_MARK;
      if (isMarked || standsAlone(at)) found.push({ mark: isMarked ? mark : at, at });
      mark = -Infinity;
    }
  }
  return mentions;
}

function inSentence(tokens: readonly Token[], found: readonly Marked[], start: number, end: number): Mention[] {
  const frees = found.map(({ mark }, index) => Math.max(mark - MOST_AWAY, (found[index - 1]?.at ?? start - 1) + 1));
  const clauses = found.map(({ mark, at: number }, index) => {
    // In "Perception, DC 10," the number has no words but those before its comma.
    const isTag = tokens[mark - 1]?.plain === "," && tokens[number + 1]?.type !== "word";
    for (let at = mark - (isTag ? 2 : 1); at >= (frees[index] as number); at--)
      if (isJoint(tokens, at) && !"()".includes(tokens[at]?.plain ?? "")) return at;
    return index === 0 || tokens[mark - 1]?.plain === "(" ? (frees[index] as number) : mark;
  });
  return found.map(({ at }, index) => {
    const clause = clauses[index] as number;
    return {
      number: tokens[at] as Token,
      at,
      near: [clause, at],
      after: [at + 1, Math.min(clauses[index + 1] ?? end, at + MOST_AWAY)],
      far: [index === 0 ? (frees[0] as number) : clause, clause],
      label: [start, start],
      sentence: start,
      joint: undefined,
    };
  });
}
