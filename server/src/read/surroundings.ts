import { lastStartingBy, type Span } from "../text/span";
import type { Pattern } from "./pattern";
import type { Sentence } from "./sentences";

/** In characters. */
const REACH = 600;

/** The sentences under one title, for the phrases that hold only near some other word. */
export class Surroundings {
  private readonly places = new Map<Pattern, Span[]>();

  constructor(private readonly sentences: readonly Sentence[]) {}

  has(pattern: Pattern | undefined, offset: number): boolean {
    if (!pattern) return true;
    let places = this.places.get(pattern);
    if (!places) this.places.set(pattern, (places = this.sentences.flatMap((each) => placeIn(each, pattern) ?? [])));
    return (lastStartingBy(places, offset + REACH)?.end ?? -Infinity) >= offset - REACH;
  }
}

/** A fact has the labels over it, which its sentence has not. */
function placeIn({ words, facts }: Sentence, pattern: Pattern): Span | undefined {
  const isFound = pattern.within(words) ?? facts.some((fact) => pattern.within(fact.words));
  return isFound ? { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 } : undefined;
}
