import type { Word } from "./dictionary";

interface Step {
  /** Classes and plain words. Absent for any word at all. */
  names: readonly string[] | undefined;
  /** It takes only a game's words. */
  isGames: boolean;
  least: number;
  most: number;
}

/** The words that a pattern took: from the first up to the second. `size` counts a game's words among them, and any other that it needed. */
export interface Found {
  from: number;
  to: number;
  size: number;
}

const NUMBERS = ["#", "±", "#1", "#2", "(#)", "@"] as const;
const [OPTIONAL, REPEATED, LINKS, GAP, START, END] = "?~=…^$";
const MOST_REPEATED = 8;
const EDGE: Step = { names: [], isGames: false, least: 0, most: 0 };
const LINKING = ["link", "least", "above", "below", "adverb"];

/** A pattern of words, as `Phrase` describes it. No step takes more than a few, so matching is quick on any text. */
export class Pattern {
  /** How it marks its number, if it has one. */
  readonly number: (typeof NUMBERS)[number] | undefined;
  /** Those before its number, from the nearest. */
  private readonly before: Step[];
  private readonly after: Step[];
  /** The last step that must take a game's word, which rules out most sentences. */
  private readonly needed: Step | undefined;

  constructor(source: string, classNamed: (name: string) => string) {
    const parts = source.split(" ");
    this.number = NUMBERS.find((mark) => parts.includes(mark));
    const at = parts.indexOf(this.number ?? "");
    const steps = parts.map((part) => stepOf(part, classNamed));
    this.before = steps.slice(0, Math.max(0, at)).reverse();
    this.after = steps.slice(at + 1);
    this.needed = this.after.findLast(({ least, isGames }) => least > 0 && isGames);
  }

  /** For one with a number: what it takes round that. A value may run on to a `last` word. */
  round(words: readonly Word[], at: number, last = at): Found | undefined {
    const left = walk(this.before, 0, words, at - 1, -1);
    const right = left && walk(this.after, 0, words, last + 1, 1);
    return right && { from: left.at + 1, to: right.at, size: left.size + right.size };
  }

  /** For one with none: the first place where it is found. */
  within(words: readonly Word[], start = 0): Found | undefined {
    let last = words.length - 1;
    if (this.needed) while (last >= start && !takes(this.needed, words[last])) last--;
    for (let from = start; from <= last; from++) {
      if (this.after[0] === EDGE && from > 0) break;
      const found = walk(this.after, Number(this.after[0] === EDGE), words, from, 1);
      if (found) return { from, to: found.at, size: found.size };
    }
    return undefined;
  }
}

function stepOf(part: string, classNamed: (name: string) => string): Step {
  if (part === START || part === END) return EDGE;
  if (part === LINKS) return { names: LINKING, isGames: false, least: 0, most: MOST_REPEATED };
  if (part === GAP) return { names: undefined, isGames: false, least: 0, most: MOST_REPEATED };
  const mark = [OPTIONAL, REPEATED].find((each) => part.endsWith(each as string));
  const typed = (mark ? part.slice(0, -1) : part).split("/");
  return {
    names: typed.map(classNamed),
    isGames: typed.every((name) => classNamed(name) !== name),
    least: mark ? 0 : 1,
    most: mark === REPEATED ? MOST_REPEATED : 1,
  };
}

function takes({ names, isGames }: Step, word: Word | undefined): boolean {
  if (!word || (isGames && !word.isGames)) return false;
  if (!names) return word.plain !== ",";
  for (const name of names) if (word.plain === name || word.classes.has(name)) return true;
  return false;
}

interface Walked {
  /** The place past the last word that was taken. */
  at: number;
  size: number;
}

/** Takes the steps from `index` on, going one way from `at`. */
function walk(
  steps: readonly Step[],
  index: number,
  words: readonly Word[],
  at: number,
  way: 1 | -1,
): Walked | undefined {
  const step = steps[index];
  if (!step) return { at, size: 0 };
  if (step === EDGE) return words[at] ? undefined : { at, size: 0 };
  if (step.most > 1) return walkRepeating(steps, index, words, at, way);
  const rest = takes(step, words[at]) ? walk(steps, index + 1, words, at + way, way) : undefined;
  if (rest && (step.least > 0 || words[at]?.isGames)) rest.size++;
  return rest ?? (step.least === 0 ? walk(steps, index + 1, words, at, way) : undefined);
}

/** A step that repeats takes as few words as will do. */
function walkRepeating(
  steps: readonly Step[],
  index: number,
  words: readonly Word[],
  at: number,
  way: 1 | -1,
): Walked | undefined {
  const step = steps[index] as Step;
  for (let [count, next, size] = [0, at, 0]; count <= step.most; count++, next += way) {
    const rest = walk(steps, index + 1, words, next, way);
    if (rest) rest.size += size;
    if (rest || !takes(step, words[next])) return rest;
    if (step.names && words[next]?.isGames) size++;
  }
  return undefined;
}
