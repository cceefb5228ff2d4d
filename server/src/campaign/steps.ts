import { type Clock, pause } from "./host";

// Long work is a generator, which yields wherever it may be paused.

/** How long such work may hold the thread. */
const TURN_MS = 3;
/** A message takes several pauses to be read and answered. After a step this long, there is a rest that holds them all. */
const LONG_STEP = { milliseconds: 20, rest: 4 };

export function atOnce<Result>(steps: Iterator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets waiting messages in between turns. `onTurn` gets what was last yielded, and may throw to stop the work. */
export async function inTurns<Step, Result>(
  clock: Clock,
  steps: Generator<Step, Result>,
  onTurn: (step: Step) => void = () => {},
): Promise<Result> {
  try {
    for (let until = clock.now() + TURN_MS; ;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (clock.now() < until) continue;
      await pause(clock, clock.now() > until + LONG_STEP.milliseconds ? LONG_STEP.rest : 0);
      onTurn(step.value);
      until = clock.now() + TURN_MS;
    }
  } finally {
    steps.return(undefined as Result);
  }
}

/** How far some long work has come. */
export interface Progress {
  /** "setting the pages" */
  doing: string;
  done: number;
  /** Undefined where that is not yet known. */
  of?: number;
}

/** Like `map`, with a step for each item. */
export function* eachOf<Item, Result>(
  items: Iterable<Item>,
  doing: string,
  work: (item: Item, index: number) => Result,
): Generator<Progress, Result[]> {
  const results: Result[] = [];
  const of = Array.isArray(items) ? items.length : undefined;
  for (const item of items) yield { doing, done: results.push(work(item, results.length)), of };
  return results;
}
