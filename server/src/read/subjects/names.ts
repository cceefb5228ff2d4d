import type { Document } from "../../notes/document";
import { readTitle } from "../../notes/titles";
import { blankMarkup } from "../../syntax/inline";
import { unemphasised } from "../../syntax/lead-in";
import type { Excerpt, Span } from "../../text/span";
import { capitalise, fold, shorten } from "../../text/words";
import { excerptOf, is, type Word } from "../dictionary";
import { nounAt } from "../sentences";
import { isOnlyNoun } from "./captions";
import type { Naming } from "./passages";
import { type NamedThing, namingsIn } from "./thing";

/** Its own title, or else the noun that its text is about, with the place: "Pit, in The pantry". */
export function nameOfThing(thing: NamedThing, noun: string, number: Span, document: Document): Excerpt {
  const { caption, isCaptionOwn, statements, units, place } = thing;
  const title = titleOf(thing, document);
  if (title && (isCaptionOwn || caption?.naming)) return title;
  const namings = namingsIn(statements).filter(({ subject }) => subject.noun === noun);
  const named = mostTelling(namings, noun);
  const fitting = isLabel(thing) ? undefined : title;
  if (!named && fitting) return fitting;
  const words = named ?? aboutOf(thing) ?? namings[0]?.words;
  // A lead-in that is not its name is no place either.
  return withPlace(words ? excerptOf(words) : { ...number, text: noun }, units[0]?.title ? place : (fitting ?? place));
}

function titleOf({ caption }: NamedThing, { nouns }: Document): Excerpt | undefined {
  if (!caption || !/\p{L}{2}/u.test(caption.text.text) || isOnlyNoun(caption)) return undefined;
  return readTitle(caption.text, nouns).name ?? unemphasised(caption.text);
}

/** Its caption is one such as "Enemies:". */
function isLabel({ statements, caption, units }: NamedThing): boolean {
  return !units[0]?.title && statements[0]?.words.some(({ start }) => start === caption?.text.start) === true;
}

/** "A dart trap" says more than the pressure plate that sets it off, and that says more than "the trap". */
function mostTelling(namings: readonly Naming[], noun: string): readonly Word[] | undefined {
  const specific = namings.filter(({ isSpecific }) => isSpecific);
  return (specific.find(({ words }) => words.at(-1)?.plain.startsWith(noun)) ?? specific[0])?.words;
}

function withPlace({ start, end, text }: Excerpt, place: Excerpt | undefined): Excerpt {
  const spaced = (words: string): string => words.replace(/\s+/g, " ").trim();
  const [what, where] = [capitalise(spaced(text)), shorten(spaced(place ? blankMarkup(unemphasised(place).text) : ""))];
  return { start, end, text: fold(what).includes(fold(where)) ? what : `${what}, in ${where}` };
}

/** The noun that it opens with, or that its trigger is for. */
function aboutOf({ statements, caption }: NamedThing): readonly Word[] | undefined {
  const words =
    statements[0]?.words.filter(
      ({ start, plain }) => start >= (caption?.text.end ?? 0) && plain !== ":" && plain !== ".",
    ) ?? [];
  const opening = nounAt(words, 0);
  const next = words[words.indexOf(opening.at(-1) as Word) + 1];
  const isWhole = opening.length > 0 && (is(next, "be") || is(next, "have") || next?.plain === "(");
  return isWhole ? opening : statements.find(({ triggered }) => triggered?.length)?.triggered;
}
