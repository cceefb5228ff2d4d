import { layoutField, type Prose } from "../../model/layouts";
import { alternativesIn, type Proof } from "../../model/wording";
import type { Block, Field } from "../../notes/block";
import type { Document } from "../../notes/document";
import type { GameSection } from "../../notes/game-sections";
import { FILLER } from "../../notes/mentions/english";
import { BeforeAsides, type TextUnit } from "../../notes/mentions/text-unit";
import { type Token, tokensIn } from "../../notes/mentions/tokens";
import { TextUnitReader } from "../../notes/mentions/unit-reader";
import { readTitle } from "../../notes/titles";
import { leadInOf, unemphasised } from "../../syntax/lead-in";
import type { Leaf } from "../../syntax/nodes";
import { flatMap } from "../../text/lists";
import { excerpt, type Excerpt, type Span } from "../../text/span";
import { type Match, matchMarked } from "./matcher";
import { ruleWordsOf, Senses } from "./senses";

// Sorts prose into things that their subject tells, such as a trap among a room's other checks.

/** A unit, and what it says. */
interface MatchedUnit {
  unit: TextUnit;
  matches: Match[];
  phrases: Field[];
  topics: ReadonlySet<string>;
  /** The senses of its title. */
  titled: ReadonlySet<string>;
}

/** The units that speak of one thing. */
interface Thing {
  title: Excerpt | undefined;
  topics: Set<string>;
  matched: MatchedUnit[];
  /** A heading or a subtitle names its subject, so all that follows is about it. */
  ownsSection: boolean;
  isSubtitled?: boolean;
}

const sensesByProse = new WeakMap<Prose, Senses>();
/** A subtitle has no more tokens than this: `Deadly Trap (Levels 1–4)`. */
const MOST_IN_SUBTITLE = 14;
/** A title's own closing marks take no more. */
const MOST_AFTER_TITLE = 20;
const NO_SENSES: ReadonlySet<string> = new Set();

/** `isFree` rules out the leaves that a layout has claimed. */
export function subjectsIn(
  { start, end, heading, leaves: own }: GameSection,
  isFree: (leaf: Leaf) => boolean,
  document: Document,
  prose: Prose,
): Block[] {
  const textOf = (span: Span): string => document.visible.slice(span.start, span.end);
  const hasNeeds = (text: string): boolean => prose.needs.some((all) => all.every((pattern) => pattern.test(text)));
  const likely = own.filter((leaf) => isFree(leaf) && (leaf.kind === "heading" || prose.prefilter.test(textOf(leaf))));
  if (!hasNeeds([heading?.text, ...likely.map(textOf)].join("\n"))) return [];
  const leaves = document.leavesIn({ start, end });
  // A title or a lead-in may end what stands above it.
  const isTitled = (leaf: Leaf): boolean => leaf.kind === "title" || leadInOf(document.firstLineOf(leaf)) !== undefined;
  const [mayMatter, wanted] = [new Set(likely), new Set(likely)];
  for (const leaf of own) if (!wanted.has(leaf) && isFree(leaf) && isTitled(leaf)) wanted.add(leaf);
  const senses = sensesByProse.get(prose) ?? new Senses(prose, new Map());
  sensesByProse.set(prose, senses);

  const reader = new TextUnitReader(document, (tokens) => (ruleWordsOf([senses], tokens) === "none" ? "none" : "some"));
  const wordsOf = new Map<TextUnit, Excerpt>();
  for (const leaf of leaves) {
    const known = reader.units.length;
    reader[wanted.has(leaf) ? "read" : "pass"](leaf);
    const words = mayMatter.has(leaf) ? document.wordsOf(leaf) : "";
    for (const unit of reader.units.slice(known))
      wordsOf.set(unit, excerpt(words.slice(unit.start - leaf.start, unit.end - leaf.start), unit.start));
  }
  const sensesOf = (title: Excerpt | undefined): ReadonlySet<string> =>
    title ? new Set(flatMap(senses.of(tokensIn(title)), (each) => each)) : NO_SENSES;
  const sorter = new ThingSorter(prose, heading, sensesOf(heading));
  for (const unit of reader.units) {
    sorter.moveTo(unit);
    if (unit.start === heading?.start) continue;
    const phrases = prose
      .phrasesIn(wordsOf.get(unit) as Excerpt)
      .map(({ key, value }) => layoutField(key, value, true));
    const { matches, topics } = matchMarked(unit, senses);
    sorter.add({ unit, matches, topics, phrases, titled: sensesOf(unit.title) });
  }
  return sorter.things.flatMap((thing) => blockOf(thing, heading, senses, document) ?? []);
}

class ThingSorter {
  readonly things: Thing[] = [];
  private readonly subjects: readonly string[];
  /** The thing that the whole section is about, if it is about one. */
  private whole: Thing | undefined;
  private current: Thing | undefined;
  private isAside = false;
  private readonly before = new BeforeAsides<[Thing | undefined, Thing | undefined, boolean]>();

  constructor(
    { evidence }: Prose,
    private readonly heading: Excerpt | undefined,
    private readonly headed: ReadonlySet<string>,
  ) {
    this.subjects = evidence.flatMap(({ topic }) => topic ?? []);
    if (this.namesSubject(headed)) this.whole = this.begin(heading, headed, true);
  }

  /** A thing ends with its aside, and the text after it goes on from the text before. */
  moveTo(unit: TextUnit): void {
    const resumed = this.before.resumedAt(unit, [this.whole, this.current, this.isAside]);
    if (resumed) [this.whole, this.current, this.isAside] = resumed;
  }

  add(matched: MatchedUnit): void {
    const { unit, titled } = matched;
    if (unit.title && !unit.isInTable) this.isAside = titled.has("aside");
    // A row that opens with a sentence, where a name would stand, is an example.
    if (this.isAside || (unit.isInTable && unit.title?.start === unit.start && unit.title.text.endsWith("."))) return;
    if (this.isSubtitle(matched)) return this.takeSubtitle(matched);
    const thing = unit.title ? this.thingTitled(matched) : this.thingFor(matched);
    thing.matched.push(matched);
    for (const topic of matched.topics) thing.topics.add(topic);
    this.current = thing;
  }

  private namesSubject(senses: ReadonlySet<string>): boolean {
    return this.subjects.some((subject) => senses.has(subject));
  }

  /** `Mechanical trap` under a heading, or under a name in bold. */
  private isSubtitle({ unit, matches, topics, titled }: MatchedUnit): boolean {
    const tokens = unit.parts[0]?.tokens ?? [];
    const isShort = unit.parts.length === 1 && tokens.length <= MOST_IN_SUBTITLE && tokens.at(-1)?.plain !== ".";
    const isWords = !tokens.some(({ plain }) => FILLER.has(plain) && plain !== "to");
    return (
      isShort && isWords && matches.length === 0 && this.namesSubject(topics) && (!unit.title || titled.has("kind"))
    );
  }

  private takeSubtitle(matched: MatchedUnit): void {
    const { current } = this;
    const isUnderName = current?.title !== undefined && current.matched.every(({ matches }) => matches.length === 0);
    const thing = isUnderName
      ? current
      : this.begin(this.things.length === 0 ? this.heading : undefined, matched.topics, true);
    thing.matched.push(matched);
    for (const topic of matched.topics) thing.topics.add(topic);
    thing.ownsSection = thing.isSubtitled = true;
    this.whole = this.current = thing;
  }

  private thingTitled({ unit, titled }: MatchedUnit): Thing {
    const { current, whole } = this;
    const isPart = titled.has("part") || (titled.has("mark") && !this.namesSubject(titled));
    const owner = current && this.namesSubject(current.topics) ? current : (whole ?? current);
    if (isPart && owner) return owner;
    if (whole && this.isOfWhole(whole, unit, titled)) return whole;
    const inherited = this.headed.has("several") ? this.headed : [];
    return this.begin(isPart ? undefined : unit.title, new Set([...titled, ...inherited]), false);
  }

  private isOfWhole(whole: Thing, { title, end }: TextUnit, titled: ReadonlySet<string>): boolean {
    // Under a subtitle, a lead-in only opens one more paragraph of that thing.
    if (whole.isSubtitled && (title as Excerpt).end + MOST_AFTER_TITLE < end) return true;
    // "Trap." under "The Pit Trap" is that trap. Under "Traps", each title is another.
    return (
      whole.matched.every(({ matches }) => matches.length === 0) &&
      this.namesSubject(titled) &&
      !this.headed.has("several")
    );
  }

  private thingFor(matched: MatchedUnit): Thing {
    const { current } = this;
    if (!current) return this.begin(undefined, new Set(), false);
    const isSameList = current.matched.at(-1)?.unit.top === matched.unit.top;
    const isAboutOne =
      current.title !== undefined ||
      this.namesSubject(current.topics) ||
      current.matched.some(({ phrases }) => phrases.length > 0);
    if (current.ownsSection || (isSameList && current.title)) return current;
    return isAboutOne && this.goesOn(current, matched) ? current : this.begin(undefined, new Set(), false);
  }

  /** The next paragraph is more of the same if it names the subject or what it does, and repeats no number. */
  private goesOn(thing: Thing, { matches, phrases, topics }: MatchedUnit): boolean {
    const has = (key: string | undefined): boolean =>
      thing.matched.some((each) => each.matches.some(({ meaning }) => meaning?.key === key));
    const keyed = matches.flatMap(({ meaning }) => (meaning?.key ? meaning : []));
    const isRelated = this.namesSubject(topics) || phrases.length > 0 || keyed.some(({ repeats }) => !repeats);
    return keyed.length === 0 || (isRelated && !keyed.some(({ key, repeats }) => !repeats && has(key)));
  }

  private begin(title: Excerpt | undefined, topics: ReadonlySet<string>, ownsSection: boolean): Thing {
    this.current = { title, topics: new Set(topics), matched: [], ownsSection };
    this.things.push(this.current);
    return this.current;
  }
}

function displaces({ meaning, number }: Match, earlier: Match | undefined): boolean {
  const rise = (number?.value ?? 0) - (earlier?.number?.value ?? 0);
  return !earlier || (meaning?.keeps === "least" ? rise < 0 : meaning?.keeps === "most" && rise > 0);
}

/** One field for each key: the first phrase, or the number that its meaning keeps. */
function fieldsOf({ matched }: Thing): Field[] {
  const kept = new Map<string, Match>();
  for (const match of flatMap(matched, ({ matches }) => matches)) {
    const key = match.meaning?.key;
    if (key && displaces(match, kept.get(key))) kept.set(key, match);
  }
  const fields = [...kept].map(([key, { meaning, value }]) =>
    layoutField(
      key,
      { start: value.start, end: value.end, text: (meaning?.writtenAs ?? "#").replace("#", value.text) },
      true,
    ),
  );
  for (const phrase of flatMap(matched, ({ phrases }) => phrases))
    if (!fields.some(({ key }) => key === phrase.key)) fields.push(phrase);
  return fields.sort((a, b) => a.value.start - b.value.start);
}

function blockOf(thing: Thing, heading: Excerpt | undefined, senses: Senses, document: Document): Block | undefined {
  if (thing.matched.every(({ matches, phrases }) => matches.length + phrases.length === 0)) return undefined;
  const fields = fieldsOf(thing);
  const holds = ({ keys, topic, unless = [] }: Proof): boolean =>
    !unless.some((sense) => thing.topics.has(sense)) &&
    (!topic || thing.topics.has(topic)) &&
    keys.every((any) => fields.some(({ key }) => alternativesIn(any).includes(key)));
  const proof = senses.wording.evidence.find(holds);
  const [first, last] = [thing.matched[0]?.unit, thing.matched.at(-1)?.unit];
  if (!proof || !first || !last) return undefined;
  const titled = thing.title && (readTitle(thing.title, document.nouns).name ?? unemphasised(thing.title));
  const name = titled ?? subjectOf(thing, proof, senses) ?? (heading && unemphasised(heading));
  const own = thing.title ?? (name && name.start >= first.start ? name : (fields[0] as Field).value);
  return {
    noun: proof.noun,
    name,
    start: Math.min(own.start, first.start),
    end: last.end,
    head: { start: own.start, end: own.end },
    fenced: false,
    isQuiet: true,
    fields,
    unread: [],
    layout: { form: "inline", after: last.end, model: undefined },
  };
}

/** The first words that call it what it is, with the word that describes them: "poison needle trap". */
function subjectOf({ matched }: Thing, { topic = "" }: Proof, senses: Senses): Excerpt | undefined {
  for (const { tokens } of matched.flatMap(({ unit }) => unit.parts)) {
    const named = senses.of(tokens).map((each) => each.includes(topic));
    const at = named.indexOf(true);
    if (at < 0) continue;
    const joins = (place: number): boolean =>
      tokens[place]?.type === "word" &&
      !FILLER.has(tokens[place].plain) &&
      tokens[place + 1]?.start === tokens[place].end + 1;
    let [from, to] = [joins(at - 1) ? at - 1 : at, at];
    while (named[to + 1] && joins(to)) to++;
    if (FILLER.has(tokens[from]?.plain ?? "")) from = to;
    const words = tokens.slice(from, to + 1) as [Token, ...Token[]];
    return excerpt(words.map(({ text }) => text).join(" "), words[0].start);
  }
  return undefined;
}
