import { linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "../syntax/links";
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

/** `**Door**` */
const EMPHASISED = "([*_`]{1,3})[^*_`]+\\1";
/** `“Door”` */
const QUOTED = `["“'‘][^"“”]+["”'’]`;
/** `[[Door]]` */
const LINKED = `(${WIKI_OPEN})${linkCharacter("|")}+${WIKI_CLOSE}`;
const WRAPPED = new RegExp(`^(?:${EMPHASISED}|${QUOTED}|${LINKED})$`);

/** Without the emphasis, quotes or link round the whole of it, or a closing stop. */
export function unemphasised(text: Excerpt): Excerpt {
  const stopless = (part: Excerpt): Excerpt =>
    /[^.][.:]$/.test(part.text) ? cut(part, 0, part.text.length - 1) : part;
  const outer = stopless(text);
  const wrapped = WRAPPED.exec(outer.text);
  const width = (wrapped?.[1] ?? wrapped?.[2] ?? " ").length;
  return wrapped ? stopless(cut(outer, width, outer.text.length - width)) : outer;
}
