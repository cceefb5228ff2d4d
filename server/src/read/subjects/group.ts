// Sorts a section's text into the things that it names, such as a trap among a room's other checks.

import type { Field } from "../../notes/block";
import type { Excerpt } from "../../text/span";
import { excerptOf, is, type Word } from "../dictionary";
import { BeforeAsides, type TextUnit } from "../text-unit";
import type { Caption, Naming, Statement, SubjectReader } from "./passages";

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

interface State {
  /** The thing whose title is in force. */
  whole: NamedThing | undefined;
  current: NamedThing | undefined;
  /** What the title in force calls the things that it lists. */
  listed: string | undefined;
  place: Excerpt | undefined;
  isAside: boolean;
  /** The title of the part of a thing that is being read. */
  part: readonly Word[];
}

/** A subtitle or a title with no marks has no more words than this: `Deadly Trap (Levels 1–4)`. */
const MOST_IN_SUBTITLE = 24;
const MOST_IN_PLAIN_TITLE = 6;

export class SubjectGrouper {
  readonly things: NamedThing[] = [];
  private state: State;
  private readonly before = new BeforeAsides<State>();
  /** The list that a line such as "Hazards:" stands over, and what held before that line. */
  private list: { top: number | undefined; outer: State } | undefined;

  /** `listed` is the noun of a heading over the section that lists such things. */
  constructor(
    private readonly reader: SubjectReader,
    private readonly heading: Caption | undefined,
    listed: string | undefined,
  ) {
    this.state = {
      whole: undefined,
      current: undefined,
      listed: undefined,
      place: heading?.text,
      isAside: false,
      part: [],
    };
    if (heading) this.entitle(heading, listed);
  }

  /** Is told of each unit in turn, before it is read. Gives the title of the part that it stands in. */
  moveTo(unit: TextUnit): readonly Word[] {
    const resumed = this.before.resumedAt(unit, { ...this.state });
    if (resumed) this.state = resumed;
    const { list } = this;
    if (list && unit.top !== (list.top ??= unit.top)) [this.state, this.list] = [list.outer, undefined];
    const words = unit.title && !unit.isInTable ? this.reader.captionOf(unit.title)?.words : undefined;
    if (words) this.state.part = this.reader.has(words, "part") ? words : [];
    return this.state.part;
  }

  add(passage: Passage): void {
    const { unit, statements } = passage;
    const { reader, state } = this;
    const caption = this.captionOf(passage);
    if (caption && !unit.isInTable) state.isAside = reader.has(caption.words, "aside");
    // A row that opens with a sentence, where a name would stand, is an example.
    if (state.isAside || (unit.isInTable && unit.title?.start === unit.start && unit.title.text.endsWith("."))) return;
    if (this.isSubtitle(passage, caption)) return this.takeSubtitle(passage);
    const isTitle = caption !== undefined && !this.isPart(caption);
    const standsAlone =
      isTitle &&
      statements.every(({ words }) => words.every(({ start, type }) => start < caption.text.end || type === "mark"));
    if (standsAlone && !unit.isInTable) return this.takeTitle(caption, unit);
    this.fill(isTitle ? this.thingTitled(caption, passage) : this.thingFor(passage, caption !== undefined), passage);
  }

  private captionOf({ unit, statements }: Passage): Caption | undefined {
    if (unit.title) return this.reader.captionOf(unit.title);
    const label = unit.isInTable ? undefined : this.reader.labelIn(statements);
    const words = statements.flatMap((each) => each.words);
    if (label || keysIn(statements).length > 0 || unit.top !== unit.start || words.length > MOST_IN_PLAIN_TITLE)
      return label;
    // Text that is pasted from a PDF keeps its titles, but not their marks.
    const isTitleCase = words.every(
      (word) =>
        /^[\p{Lu}\d]/u.test(word.text) || is(word, "preposition") || is(word, "determiner") || word.text === ".",
    );
    return words.length > 0 && isTitleCase && words.at(-1)?.text !== "."
      ? this.reader.captionOf(excerptOf(words))
      : undefined;
  }

  /** `Trigger`, `Dexterity Saving Throw` or `DC 15 Perception`: it names no thing. */
  private isPart({ words, naming }: Caption): boolean {
    const own = words.filter(({ type }) => type === "word");
    const isRules = own.every((word) => word.isGames || !is(word, "owner") === word.classes.size > 0);
    return !naming && (this.reader.has(words, "part") || isRules);
  }

  /** `Mechanical trap` under a heading, or under a name in bold. */
  private isSubtitle({ statements: [only, another] }: Passage, caption: Caption | undefined): boolean {
    if (
      !only ||
      another ||
      only.fields.length > 0 ||
      only.words.length > MOST_IN_SUBTITLE ||
      only.words.at(-1)?.plain === "."
    )
      return false;
    const [first, second] = only.words;
    const isKindOfSubject =
      first !== undefined && this.reader.has([first], "kind") && only.namings[0]?.words.at(-1) === second;
    return isKindOfSubject && !this.reader.has(only.words, "several") && (!caption || only.words.at(-1)?.plain !== ":");
  }

  private takeSubtitle(passage: Passage): void {
    const { whole, current } = this.state;
    const named = [current, whole].find(
      (thing) => thing?.caption && thing.statements.every(({ fields }) => fields.length === 0),
    );
    const thing = named ?? this.begin(this.things.length === 0 ? this.heading : undefined);
    Object.assign(thing, {
      isCaptionOwn: true,
      reach: "subtitle",
      noun: passage.statements[0]?.namings[0]?.subject.noun,
    });
    thing.values.push(...passage.values);
    thing.units.push(passage.unit);
    this.state.whole = this.state.current = thing;
  }

  /** A title on a line of its own. One that ends in a colon holds only for the list below it. */
  private takeTitle(caption: Caption, unit: TextUnit): void {
    const { state } = this;
    if (state.whole?.reach === "subtitle" && !caption.naming && unit.title === undefined) return;
    if (unit.title === undefined && unit.end > caption.text.end) this.list ??= { top: undefined, outer: { ...state } };
    this.entitle(caption, this.list ? undefined : this.headingLists());
  }

  private headingLists(): string | undefined {
    return this.heading && this.reader.has(this.heading.words, "several")
      ? this.heading.naming?.subject.noun
      : undefined;
  }

  private entitle(caption: Caption, listed: string | undefined): void {
    const { state } = this;
    const { naming, words } = caption;
    const isSeveral = this.reader.has(words, "several");
    const noun = naming && !naming.subject.isWeak ? naming.subject.noun : listed;
    state.listed = isSeveral ? naming?.subject.noun : undefined;
    state.whole = undefined;
    state.current = caption === this.heading && !noun && !naming ? undefined : this.begin(caption);
    if (noun && !isSeveral)
      state.whole = Object.assign(state.current as NamedThing, { noun, isCaptionOwn: true, reach: "title" });
    else if (!isSeveral && !this.list) state.place = caption.text;
    if (isSeveral) state.current = undefined;
  }

  private thingTitled(caption: Caption, { unit }: Passage): NamedThing {
    const { whole, listed } = this.state;
    const isBareNoun = caption.naming !== undefined && !caption.naming.isSpecific && caption.words.length === 1;
    const isSecret =
      caption.naming !== undefined && whole?.noun !== caption.naming.subject.noun && caption.naming.isSpecific;
    const isLabel = unit.title === undefined || unit.isInTable === true;
    if (whole && !isSecret && (whole.reach === "subtitle" || isBareNoun || (isLabel && !caption.naming))) return whole;
    const thing = this.begin(caption);
    if (!isLabel) this.state.whole = undefined;
    if (caption.naming && !caption.naming.subject.isWeak)
      return Object.assign(thing, { noun: caption.naming.subject.noun, isCaptionOwn: true });
    return Object.assign(thing, { noun: listed, isCaptionOwn: listed !== undefined });
  }

  private thingFor(passage: Passage, isPart: boolean): NamedThing {
    const { whole, current, listed } = this.state;
    const owner = whole ?? current;
    if (owner && (whole ? !bringsAnother(whole, passage) : spillsInto(owner, passage, isPart))) return owner;
    return Object.assign(this.begin(undefined), { noun: listed });
  }

  /** A sentence that names a secret door is about that, and so are those after it until one names the trap again. */
  private fill(main: NamedThing, { unit, statements, values }: Passage): void {
    let [trap, thing] = [main, main];
    let brought: Statement[] = [];
    for (const statement of statements) {
      const nouns = statement.namings.map(({ subject }) => subject.noun);
      const [own, named] = [nounOf(trap), nouns[0]];
      if (named !== undefined && own !== undefined && isApart(named, own, this.reader))
        thing = nounOf(thing) === named ? thing : this.begin(undefined);
      else if (named !== undefined) thing = trap;
      if (
        thing.reach === "paragraph" &&
        brought.length + Number(statement.namings.some(isNewThing)) > 0 &&
        repeatsField(thing, [statement])
      ) {
        thing.statements = thing.statements.filter((each) => !brought.includes(each));
        trap = thing = Object.assign(this.begin(undefined), { statements: brought });
      }
      brought =
        statement.fields.length > 0
          ? []
          : statement.namings.some(isNewThing)
            ? [statement]
            : brought.length > 0
              ? [...brought, statement]
              : [];
      thing.statements.push(statement);
      if (thing.units.at(-1) !== unit) thing.units.push(unit);
      const end = statement.words.at(-1)?.end ?? 0;
      thing.values.push(
        ...values.filter(({ value }) => value.start >= (statement.words[0]?.start ?? 0) && value.start < end),
      );
    }
    this.state.current = thing;
  }

  private begin(caption: Caption | undefined): NamedThing {
    const { place } = this.state;
    const thing: NamedThing = {
      caption,
      isCaptionOwn: false,
      noun: undefined,
      place: caption === this.heading && caption ? undefined : place,
      statements: [],
      values: [],
      units: [],
      reach: "paragraph",
    };
    this.things.push(thing);
    return thing;
  }
}

export function namingsOf({ statements }: { statements: readonly Statement[] }): Naming[] {
  return statements.flatMap(({ namings }) => namings);
}

function nounOf(thing: NamedThing): string | undefined {
  return thing.noun ?? thing.statements.find(({ namings }) => namings.length > 0)?.namings[0]?.subject.noun;
}

/** Of two nouns, one is for things that have only some of the fields, as a secret door has. */
function isApart(a: string, b: string, { wording }: SubjectReader): boolean {
  return a !== b && wording.evidence.some(({ noun, isAll }) => isAll && (noun === a || noun === b));
}

function isNewThing({ isNew, isSpecific }: Naming): boolean {
  return isNew && isSpecific;
}

function keysIn(statements: readonly Statement[]): string[] {
  return statements.flatMap(({ fields }) => fields.map(({ field }) => field.key));
}

function repeatsField(thing: NamedThing, statements: readonly Statement[]): boolean {
  const [given, more] = [thing.statements, statements].map((each) => each.flatMap(({ fields }) => fields)) as [
    Statement["fields"],
    Statement["fields"],
  ];
  const isNew = namingsOf({ statements }).some(isNewThing);
  return more.some(({ field }) =>
    given.some((each) => each.field.key === field.key && (isNew || each.field.value.text !== field.value.text)),
  );
}

/** Even under a trap's own title, "a dart trap" with a second DC to notice it is another. */
function bringsAnother(whole: NamedThing, { statements }: Passage): boolean {
  const isAnother = (naming: Naming): boolean =>
    isNewThing(naming) && naming.words.length > 1 && naming.words.at(-1)?.plain === whole.noun;
  return whole.reach === "title" && namingsOf({ statements }).some(isAnother) && repeatsField(whole, statements);
}

/** A trap goes on into the next paragraph if that speaks of it or says what it does, and gives no number again. */
function spillsInto(thing: NamedThing, { statements, unit }: Passage, isPart: boolean): boolean {
  const [given, keys] = [keysIn(thing.statements), keysIn(statements)];
  const namings = namingsOf({ statements });
  if (unit.isInTable || repeatsField(thing, statements) || (given.length > 0 && namings.some(isNewThing))) return false;
  const isNamed = thing.noun !== undefined || namingsOf(thing).some(({ subject }) => !subject.isWeak);
  if (thing.statements.length === 0 || (isPart && thing.caption)) return true;
  const isTold = isNamed || thing.statements.some(({ triggered }) => triggered);
  if (thing.caption && given.length > 0 && statements.some(({ triggered }) => triggered)) return true;
  const speaksOfIt = namings.some(({ isNew, isSpecific }) => !isNew || !isSpecific);
  const saysWhatItDoes = statements.some(({ fields }) => fields.some(({ meaning }) => !meaning.keepsLeast));
  return (
    (speaksOfIt && (isTold || namingsOf(thing).length > 0)) ||
    (isNamed && (saysWhatItDoes || (given.length === 0 && keys.length > 0)))
  );
}
