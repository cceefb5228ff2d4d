// A thing that text names, and where it ends.

import type { Field } from "../../notes/block";
import { flatMap } from "../../text/lists";
import type { Excerpt } from "../../text/span";
import type { TextUnit } from "../text-unit";
import type { Caption, Naming, Statement } from "./passages";

export interface NamedThing {
  caption: Caption | undefined;
  /** Its caption is its name, whatever that says, as under "Traps" or over a subtitle. */
  isCaptionOwn: boolean;
  /** What a title over it or under it calls it. */
  noun: string | undefined;
  /** The nearest title that is not its own. */
  place: Excerpt | undefined;
  statements: Statement[];
  /** Those that are no single number. */
  values: Field[];
  units: TextUnit[];
  /** All that follows its title is about it, up to another. Under a subtitle, lead-ins are too. */
  reach: "paragraph" | "title" | "subtitle";
}

/** A unit, and what it says. */
export interface Passage {
  unit: TextUnit;
  statements: Statement[];
  values: Field[];
}

/** One thing has no more sentences than this. */
const MOST_STATEMENTS = 200;

export function isFull({ statements }: NamedThing): boolean {
  return statements.length > MOST_STATEMENTS;
}

export function namingsIn(statements: readonly Statement[]): Naming[] {
  return flatMap(statements, ({ namings }) => namings);
}

export function fieldsIn(statements: readonly Statement[]): Statement["fields"] {
  return flatMap(statements, ({ fields }) => fields);
}

export function isTriggered(statements: readonly Statement[]): boolean {
  return statements.some(({ triggered }) => triggered);
}

export function nounOf({ noun, statements }: NamedThing): string | undefined {
  return noun ?? statements.find(({ namings }) => namings.length > 0)?.namings[0]?.subject.noun;
}

/** "A dart trap" does. "The trap", and "a trap" with no more said, speak of one that we know. */
export function bringsNewThing(statements: readonly Statement[]): boolean {
  return namingsIn(statements).some(({ isNew, isSpecific }) => isNew && isSpecific);
}

/** Whether some sentences give one of a thing's numbers again. The same number may only be said twice. */
export function repeatsField(thing: NamedThing, statements: readonly Statement[]): boolean {
  const [given, isNew] = [fieldsIn(thing.statements), bringsNewThing(statements)];
  return fieldsIn(statements).some(({ field }) =>
    given.some((each) => each.field.key === field.key && (isNew || each.field.value.text !== field.value.text)),
  );
}

/** Even under a trap's own title, "a dart trap" with a second DC to notice it is another. */
export function bringsAnother(whole: NamedThing, { statements }: Passage): boolean {
  const isAnother = ({ isNew, words }: Naming): boolean =>
    isNew && words.length > 1 && words.at(-1)?.plain === whole.noun;
  return whole.reach === "title" && namingsIn(statements).some(isAnother) && repeatsField(whole, statements);
}

/** A trap goes on into the next paragraph if that speaks of it or says what it does, and gives no number again. */
export function spillsInto(thing: NamedThing, { statements, unit }: Passage, isPart: boolean): boolean {
  const hasFields = fieldsIn(thing.statements).length > 0;
  if (unit.isInTable || repeatsField(thing, statements) || (hasFields && bringsNewThing(statements))) return false;
  if (thing.statements.length === 0 || (thing.caption && (isPart || (hasFields && isTriggered(statements)))))
    return true;
  return isSpokenOfIn(thing, statements, hasFields);
}

function isSpokenOfIn(
  { noun, statements: own }: NamedThing,
  statements: readonly Statement[],
  hasFields: boolean,
): boolean {
  const namings = namingsIn(own);
  const namesIt = namingsIn(statements).some(({ isNew, isSpecific }) => !isNew || !isSpecific);
  if (namesIt && (noun !== undefined || namings.length > 0 || isTriggered(own))) return true;
  // Rooms are full of things to notice, so one more is never what ties a paragraph to the trap above.
  const saysWhatItDoes = fieldsIn(statements).some(({ meaning }) => !meaning.keepsLeast || !hasFields);
  return saysWhatItDoes && (noun !== undefined || namings.some(({ subject }) => !subject.isWeak));
}
