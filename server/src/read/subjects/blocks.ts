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
import type { TextUnit } from "../text-unit";
import { TextUnitReader } from "../unit-reader";
import { SubjectGrouper } from "./group";
import { nameOfThing } from "./names";
import { SubjectReader } from "./passages";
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

/** One field for each key: the first, or else the least of those whose sentences name the thing. */
function fieldsOf(thing: NamedThing, { noticedBy }: SubjectWording): Field[] {
  const kept = new Map<string, Field>();
  const sizeOf = ({ value }: Field): number => numbersIn(value)[0]?.value ?? 0;
  // In untitled prose, a number to notice something that comes before the trap is brought up is for something else.
  const opening = thing.noun ? 0 : thing.statements.findIndex(({ namings }) => namings.length > 0) - 1;
  for (const [index, { fields, namings }] of thing.statements.entries())
    for (const { field, meaning } of fields) {
      const earlier = kept.get(field.key);
      const displaces =
        earlier &&
        meaning.keepsLeast &&
        sizeOf(field) < sizeOf(earlier) &&
        (field.key !== noticedBy || namings.length > 0 || fields.some((each) => each.field === earlier));
      if ((!earlier || displaces) && (field.key !== noticedBy || index >= opening)) kept.set(field.key, field);
    }
  for (const field of thing.values) if (!kept.has(field.key)) kept.set(field.key, field);
  return [...kept.values()].sort((a, b) => a.value.start - b.value.start);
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
