// Sorts a section's text into the things that it names, such as a trap among a room's other checks.

import type { Field } from "../../notes/block";
import type { Excerpt } from "../../text/span";
import type { Word } from "../dictionary";
import { BeforeAsides, type TextUnit } from "../text-unit";
import { captionIn, isOnlyNoun, isPart, isSubtitle, standsAlone } from "./captions";
import type { Caption, Statement, SubjectReader } from "./passages";
import {
  bringsAnother,
  bringsNewThing,
  isFull,
  type NamedThing,
  nounOf,
  type Passage,
  repeatsField,
  spillsInto,
} from "./thing";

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
    const { unit } = passage;
    const { reader, state } = this;
    const caption = captionIn(passage, reader);
    if (caption && !unit.isInTable) state.isAside = reader.has(caption.words, "aside");
    // A row that opens with a sentence, where a name would stand, is an example.
    if (state.isAside || (unit.isInTable && unit.title?.start === unit.start && unit.title.text.endsWith("."))) return;
    if (isSubtitle(passage, reader)) return this.takeSubtitle(passage);
    if (!caption || isPart(caption, reader)) return this.fill(this.thingFor(passage, caption !== undefined), passage);
    if (standsAlone(caption, passage)) this.takeTitle(caption, unit);
    else this.fill(this.thingTitled(caption, passage), passage);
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
    const { naming } = caption;
    const isLabel = unit.title === undefined || unit.isInTable === true;
    if (whole && isPartOf(whole, caption, isLabel)) return whole;
    if (!isLabel) this.state.whole = undefined;
    const noun = naming && !naming.subject.isWeak ? naming.subject.noun : listed;
    return Object.assign(this.begin(caption), { noun, isCaptionOwn: noun !== undefined });
  }

  private thingFor(passage: Passage, isUnderPart: boolean): NamedThing {
    const { whole, current, listed } = this.state;
    const owner = whole ?? current;
    const goesOn =
      owner && !isFull(owner) && (whole ? !bringsAnother(whole, passage) : spillsInto(owner, passage, isUnderPart));
    return goesOn ? owner : Object.assign(this.begin(undefined), { noun: listed });
  }

  /** Gives each sentence of a passage to the thing that it speaks of, which is `main` unless it names another. */
  private fill(main: NamedThing, { unit, statements, values }: Passage): void {
    let [trap, thing] = [main, main];
    // The sentences since one that brought in something new, as long as none of them has had a number.
    let brought: Statement[] = [];
    for (const statement of statements) {
      thing = this.spokenOf(statement, thing, trap);
      const mayBeAnother = thing.reach === "paragraph" && (brought.length > 0 || bringsNewThing([statement]));
      if (isFull(thing) || (mayBeAnother && repeatsField(thing, [statement]))) {
        thing.statements = thing.statements.filter((each) => !brought.includes(each));
        trap = thing = Object.assign(this.begin(undefined), { statements: brought });
      }
      brought = broughtAfter(brought, statement);
      take(thing, statement, unit, values);
    }
    this.state.current = thing;
  }

  /** A sentence that names a secret door is about that, and so are those after it until one names the trap again. */
  private spokenOf({ namings: [naming] }: Statement, last: NamedThing, trap: NamedThing): NamedThing {
    const [named, own] = [naming?.subject.noun, nounOf(trap)];
    if (named === undefined) return last;
    if (own === undefined || !isApart(named, own, this.reader)) return trap;
    return nounOf(last) === named ? last : this.begin(undefined);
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

/** Of two nouns, one is for things that have only some of the fields, as a secret door has. */
function isApart(a: string, b: string, { wording }: SubjectReader): boolean {
  return a !== b && wording.evidence.some(({ noun, isAll }) => isAll && (noun === a || noun === b));
}

/** Under a subtitle every lead-in is one more part. Under a title, only a label or the bare noun is. */
function isPartOf(whole: NamedThing, caption: Caption, isLabel: boolean): boolean {
  const { naming } = caption;
  if (isFull(whole) || (naming?.isSpecific && naming.subject.noun !== whole.noun)) return false;
  return whole.reach === "subtitle" || isOnlyNoun(caption) || (isLabel && !naming);
}

const MOST_BROUGHT = 4;

function broughtAfter(brought: readonly Statement[], statement: Statement): Statement[] {
  if (statement.fields.length > 0) return [];
  if (bringsNewThing([statement])) return [statement];
  return brought.length > 0 && brought.length < MOST_BROUGHT ? [...brought, statement] : [];
}

function take(thing: NamedThing, statement: Statement, unit: TextUnit, values: readonly Field[]): void {
  const [start, end] = [statement.words[0]?.start ?? 0, statement.words.at(-1)?.end ?? 0];
  thing.statements.push(statement);
  if (thing.units.at(-1) !== unit) thing.units.push(unit);
  thing.values.push(...values.filter(({ value }) => start <= value.start && value.start < end));
}
