import type { Noun } from "./block";
import { cut, type Excerpt } from "./span";

export interface Title {
  noun: Noun | undefined;
  name: Excerpt | undefined;
}

export const NOUN_WORDS = "spell|enchantment|trap|item|secret";

/** `Trap: Door`, `3. Magic trap 6c — Door` */
const LABELLED = new RegExp(
  String.raw`^[^\p{L}]{0,12}(?:\p{L}{1,20} )??(${NOUN_WORDS})(?: #?\p{L}?\d{1,4}\p{L}?)?[*_]{0,3}(?:\s{0,3}[:：.—–]|\s{1,3}[-−]\s)[*_]{0,3}`,
  "iu",
);
/** `Flying Anvil (spell)` */
const BRACKETED = new RegExp(String.raw`[([][^()[\]]{0,30}?\b(${NOUN_WORDS})\b[^()[\]]{0,30}[)\]][*_.]{0,4}$`, "i");
/** `Pit trap`, `Secret door`, `Room 3: pit trap: the drop` */
const IN_THE_NAME = new RegExp(
  String.raw`^[^\p{L}]{0,12}(${NOUN_WORDS})\b|\b(${NOUN_WORDS})(?:[^\p{L}]{0,8}$|\s?[:(])`,
  "iu",
);

/** What a heading, a callout's title or a bold lead-in calls the thing below it. */
export function readTitle(typed: Excerpt): Title {
  const title = unemphasised(typed);
  const labelled = LABELLED.exec(title.text);
  const bracketed = labelled ? null : BRACKETED.exec(title.text);
  const name = unemphasised(cut(title, labelled?.[0].length, bracketed?.index));
  const word = labelled?.[1] ?? bracketed?.[1] ?? IN_THE_NAME.exec(title.text)?.slice(1).find(Boolean);
  return { noun: nounOf(word ?? ""), name: name.text ? name : title.text ? title : undefined };
}

/** `Trap: Door` and `Door (trap)` can only be titles, where `Secret of the Black Crag` may be a chapter. */
export function isExplicitTitle({ text }: Excerpt): boolean {
  return LABELLED.test(text) || BRACKETED.test(text);
}

export function nounOf(word: string): Noun | undefined {
  const lower = word.toLowerCase();
  if (lower === "enchantment") return "spell";
  return (["spell", "trap", "item", "secret", "character"] as const).find((noun) => noun === lower);
}

/** Without the emphasis, quotes or link round the whole of it, or a closing stop. */
export function unemphasised(text: Excerpt): Excerpt {
  const stopless = (part: Excerpt): Excerpt =>
    /[^.][.:]$/.test(part.text) ? cut(part, 0, part.text.length - 1) : part;
  const outer = stopless(text);
  const wrapped = /^(?:([*_`]{1,3})[^*_`]+\1|["“'‘][^"“”]+["”'’]|(\[\[)[^[\]|]+\]\])$/.exec(outer.text);
  const width = (wrapped?.[1] ?? wrapped?.[2] ?? " ").length;
  return wrapped ? stopless(cut(outer, width, outer.text.length - width)) : outer;
}
