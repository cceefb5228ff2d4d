import { unemphasised } from "../syntax/lead-in";
import { cut, type Excerpt } from "../text/span";
import type { Nouns } from "./nouns";

export interface Title {
  noun: string | undefined;
  name: Excerpt | undefined;
}

/** What a heading, a callout's title or a bold lead-in calls the thing below it. */
export function readTitle(typed: Excerpt, nouns: Nouns): Title {
  const title = unemphasised(typed);
  const marked = nouns.labelling.exec(title.text) ?? nouns.bracketed.exec(title.text);
  if (!marked) {
    const word = nouns.inName.exec(title.text)?.slice(1).find(Boolean);
    return { noun: nouns.named(word), name: title.text ? title : undefined };
  }
  const isInFront = nouns.labelling.test(title.text);
  const name = unemphasised(isInFront ? cut(title, marked[0].length) : cut(title, 0, marked.index));
  return { noun: nouns.named(marked[1]), name: name.text ? name : title };
}

/** `Trap: Door` and `Door (trap)` can only be titles, where `Secret of the Black Crag` may be a chapter. */
export function isExplicitTitle({ text }: Excerpt, nouns: Nouns): boolean {
  return nouns.labelling.test(text) || nouns.bracketed.test(text);
}
