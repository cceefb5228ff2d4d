import type { Document } from "../../notes/document";
import { readTitle } from "../../notes/titles";
import { blankMarkup } from "../../syntax/inline";
import { unemphasised } from "../../syntax/lead-in";
import type { Excerpt, Span } from "../../text/span";
import { capitalise, fold, shorten } from "../../text/words";
import { is, type Word } from "../dictionary";
import { nounAt } from "../sentences";
import { type NamedThing, namingsOf } from "./group";

/** Its own title, or else the noun that its text is about, with the place: "Pit, in The pantry". */
export function nameOfThing(thing: NamedThing, noun: string, number: Span, { nouns }: Document): Excerpt {
  const { caption, isCaptionOwn, statements, units, place } = thing;
  const title =
    caption && /\p{L}{2}/u.test(caption.text.text)
      ? (readTitle(caption.text, nouns).name ?? unemphasised(caption.text))
      : undefined;
  const isOnlyNoun =
    caption?.naming?.isSpecific === false && caption.words.filter(({ type }) => type === "word").length === 1;
  if (title && (isCaptionOwn || caption?.naming) && !isOnlyNoun) return title;
  const namings = namingsOf(thing).filter(({ subject }) => subject.noun === noun);
  const specific = namings.filter(({ isSpecific }) => isSpecific);
  // "A dart trap" says more than the pressure plate that sets it off.
  const named = (specific.find(({ words }) => words.at(-1)?.plain.startsWith(noun)) ?? specific[0])?.words;
  // A label, such as "Description:", is no name.
  const isLabel = statements[0]?.words.some(({ start }) => start === caption?.text.start) && !units[0]?.title;
  if (!named && title && !isLabel && !isOnlyNoun) return title;
  const words = named ?? aboutOf(thing) ?? namings[0]?.words;
  const { start, end } = words ? { start: (words[0] as Word).start, end: (words.at(-1) as Word).end } : number;
  const what = capitalise(words?.map(({ text }) => text).join(" ") ?? noun);
  const around = title && !isLabel && !isOnlyNoun && !units[0]?.title ? title : place;
  const where = shorten(
    blankMarkup(around ? unemphasised(around).text : "")
      .replace(/\s+/g, " ")
      .trim(),
  );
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
