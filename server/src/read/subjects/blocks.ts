import type { Game } from "../../model/game";
import { layoutField } from "../../model/layouts";
import type { SubjectEvidence, SubjectWording } from "../../model/phrase";
import type { Block, Field } from "../../notes/block";
import type { Document } from "../../notes/document";
import type { GameSection } from "../../notes/game-sections";
import { numbersIn } from "../../notes/numbers";
import { leadInOf } from "../../syntax/lead-in";
import type { Leaf } from "../../syntax/nodes";
import { excerpt, type Excerpt } from "../../text/span";
import { is, isOwnWord } from "../dictionary";
import type { TextUnit } from "../text-unit";
import { TextUnitReader } from "../unit-reader";
import { SubjectGrouper } from "./group";
import { nameOfThing } from "./names";
import { type Statement, SubjectReader } from "./passages";
import { isTriggered, type NamedThing, namingsIn } from "./thing";

const readers = new WeakMap<SubjectWording, SubjectReader>();
/** A paragraph this short may be a title with no marks. */
const MOST_IN_PLAIN_TITLE = 60;

/** The traps and the like in a section's prose. `isFree` rules out the leaves that a layout has claimed. */
export function subjectsIn(
  section: GameSection,
  isFree: (leaf: Leaf) => boolean,
  document: Document,
  game: Game,
): Block[] {
  const wording = game.layouts?.prose as SubjectWording;
  const { heading, listed, leaves } = section;
  const free = leaves.filter(isFree);
  const text = [listed, heading?.text, ...free.map((leaf) => document.sourceOf(leaf))].join("\n");
  if (!wording.needs.some((all) => all.every((pattern) => pattern.test(text)))) return [];

  const likely = free.filter((leaf) => leaf.kind === "heading" || wording.prefilter.test(document.sourceOf(leaf)));
  const reader = readers.get(wording) ?? new SubjectReader(game, wording);
  readers.set(wording, reader);
  const isListed = wording.evidence.some(({ noun, isAll }) => noun === listed && !isAll);
  const grouper = new SubjectGrouper(reader, heading && reader.captionOf(heading), isListed ? listed : undefined);
  for (const [unit, words] of unitsIn(section, new Set(likely), isFree, document, reader)) {
    const part = grouper.moveTo(unit);
    if (unit.start === heading?.start) continue;
    const values = wording.valuesIn(words).map(({ key, value }) => layoutField(key, value, true));
    grouper.add({ unit, values, statements: reader.statementsOf(unit, part, document) });
  }
  return grouper.things.flatMap((thing) => blockOf(thing, reader, document) ?? []);
}

/** Each with its words. A leaf that has nothing of the game's is read only if its title may end what stands above. */
function* unitsIn(
  section: GameSection,
  likely: ReadonlySet<Leaf>,
  isFree: (leaf: Leaf) => boolean,
  document: Document,
  { dictionary }: SubjectReader,
): Generator<[TextUnit, Excerpt]> {
  const own = new Set(section.leaves);
  const mayBeTitled = (leaf: Leaf): boolean =>
    leaf.kind === "title" ||
    leaf.end - leaf.start < MOST_IN_PLAIN_TITLE ||
    leadInOf(document.firstLineOf(leaf)) !== undefined;
  const reader = new TextUnitReader(document, dictionary, "names");
  const words: Excerpt[] = [];
  for (const leaf of document.leavesIn(section)) {
    reader[likely.has(leaf) || (own.has(leaf) && isFree(leaf) && mayBeTitled(leaf)) ? "read" : "pass"](leaf);
    const all = likely.has(leaf) ? document.wordsOf(leaf) : "";
    for (const { start, end } of reader.units.slice(words.length))
      words.push(excerpt(all.slice(start - leaf.start, end - leaf.start), start));
  }
  for (const [index, unit] of reader.units.entries()) yield [unit, words[index] as Excerpt];
}

/** One field for each key: the first, or else the least of those that are for the thing itself. */
function fieldsOf(thing: NamedThing, { noticedBy }: SubjectWording): Field[] {
  const { statements } = thing;
  const kept = new Map<string, Said>();
  const sizeOf = ({ field }: Said): number => numbersIn(field.value)[0]?.value ?? 0;
  // In untitled prose, a number to notice something that comes before the trap is brought up is for something else.
  const opening = thing.noun ? 0 : statements.findIndex(({ namings }) => namings.length > 0) - 1;
  for (const [index, statement] of statements.entries())
    for (const said of statement.fields) {
      const { key } = said.field;
      const earlier = kept.get(key);
      const displaces =
        earlier &&
        said.meaning.keepsLeast &&
        sizeOf(said) < sizeOf(earlier) &&
        (key !== noticedBy || noticesSameThing(said, earlier, statement, statements[index - 1]));
      if ((!earlier || displaces) && (key !== noticedBy || index >= opening)) kept.set(key, said);
    }
  const fields = new Map([...kept].map(([key, { field }]) => [key, field]));
  for (const field of thing.values) if (!fields.has(field.key)) fields.set(field.key, field);
  return [...fields.values()].sort((a, b) => a.value.start - b.value.start);
}

type Said = Statement["fields"][number];

/** Whether a second number to notice something is for what an earlier one was for. */
function noticesSameThing(
  said: Said,
  earlier: Said,
  { words, namings, fields }: Statement,
  above: Statement | undefined,
): boolean {
  const isNamedBy = (clause: Said["after"]): boolean =>
    namings.some((naming) => naming.words.some((word) => clause.includes(word)));
  // "It notices the pit, and DC 10 spots a ring at the bottom." Two checks with one object are two ways to the same end.
  const object = said.after.slice(said.after.findIndex((word) => is(word, "indefinite")));
  const noun = object.slice(
    0,
    Math.max(
      0,
      object.findIndex((word) => is(word, "preposition")),
    ) || undefined,
  );
  const bringsOther = is(noun[0], "indefinite") && noun.some(isOwnWord) && !isNamedBy(noun);
  if (bringsOther && earlier.after.some((word) => is(word, "it") || is(word, "determiner"))) return false;
  if (namings.length > 0 || fields.includes(earlier)) return true;
  // "A DC 12 check also notices it" has no word for anything else, so it goes on from the sentence above.
  return (
    above !== undefined &&
    !words.some(isOwnWord) &&
    (above.namings.length > 0 || above.fields.some(({ field }) => field.key === said.field.key))
  );
}

function isTold(thing: NamedThing, { noun, told }: SubjectEvidence): boolean {
  if (!told) return true;
  if (told === "triggered") return isTriggered(thing.statements);
  const namings = [...namingsIn(thing.statements), ...(thing.caption?.naming ? [thing.caption.naming] : [])];
  return (
    thing.noun === noun ||
    namings.some(({ subject }) => subject.noun === noun && (!subject.isWeak || told === "weakly named"))
  );
}

function blockOf(thing: NamedThing, reader: SubjectReader, document: Document): Block | undefined {
  const { statements, units, caption } = thing;
  if (
    statements.every(({ fields }) => fields.length === 0) ||
    statements.some(({ words }) => reader.has(words, "foreign"))
  )
    return undefined;
  const all = fieldsOf(thing, reader.wording);
  const evidence = reader.wording.evidence.find(
    (each) => isTold(thing, each) && each.fields.every((keys) => all.some(({ key }) => keys.includes(key))),
  );
  if (!evidence) return undefined;
  const fields = evidence.isAll ? all.filter(({ key }) => evidence.fields.flat().includes(key)) : all;
  const first = fields[0] as Field;
  const name = nameOfThing(thing, evidence.noun, first.value, document);
  const end =
    units.findLast((unit) => thing.reach !== "paragraph" || unit.start <= (fields.at(-1) as Field).value.start)?.end ??
    first.value.end;
  return {
    noun: evidence.noun,
    name,
    start: Math.min(name.start, first.value.start, thing.isCaptionOwn && caption ? caption.text.start : Infinity),
    end,
    head: { start: name.start, end: name.end },
    fenced: false,
    isQuiet: true,
    fields,
    unread: [],
    layout: { form: "inline", after: end, model: undefined },
  };
}
