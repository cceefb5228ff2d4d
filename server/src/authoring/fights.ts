// What can be done to a fight: tuning it, adding a roster, and making one of a sentence.

import type { BlockAnalysis } from "../analysis/block";
import { foeAt } from "../analysis/fights/at";
import { type Fight, resized } from "../analysis/fights/fight";
import { verdictFor } from "../analysis/fights/figures";
import type { Foe } from "../analysis/fights/foes";
import { judgedAmong } from "../analysis/fights/problems";
import type { NoteAnalysis } from "../analysis/findings";
import { analyseWithLinks } from "../analysis/links";
import { withAllThatFollows } from "../analysis/restating";
import type { Rewrite } from "../model/game";
import type { Document } from "../notes/document";
import { pluralOf, singularsOf } from "../notes/fights/plurals";
import { isFigure, STATED } from "../notes/fights/stated";
import { casedLike } from "../notes/write-fields";
import { sparingComments } from "../syntax/comments";
import { blankMarkup } from "../syntax/inline";
import { continuation, prefixOf } from "../syntax/prefixes";
import { type Edit, insert, lineAt, lineEndOf, replace, touches } from "../text/span";
import { fold } from "../text/words";
import { endOfTopBlock } from "./insertion";

/** No tuning asks for more foes of one kind than this. */
const MOST_TUNED = 20;

export function fightActionsAt(note: NoteAnalysis, offset: number): Rewrite[] {
  const at = foeAt(note, offset);
  const block = note.blockAt(offset);
  const analysis = block?.kind === "encounter" && !block.isMention ? note.of(block) : undefined;
  const fight = analysis?.fight;
  const actions = at?.isImagined
    ? asEncounter(at.fight, offset, note.document)
    : analysis && fight && isTunable(fight) && !hasColumnOfTotals(analysis, note.document)
      ? [...tunings(note, analysis, fight, at?.foe), ...rosters(analysis, fight, note.document)]
      : [];
  return actions.map((action) => ({ ...action, edits: sparingComments(note.document, action.edits) }));
}

/** Its stated figures can follow only a sum that is whole and sure. */
function isTunable({ party, isPartial, isRange, unread, least, all }: Fight): boolean {
  const isSure = !isPartial && !isRange && unread.length === 0 && least.doubts.length === 0;
  return party !== undefined && isSure && !all.some(({ remark }) => isOwnTotal(remark));
}

/** `3 ghouls (600 XP)`, which another count would make false. */
function isOwnTotal(words = ""): boolean {
  return /XP/i.test(words) && !/each|apiece/i.test(words);
}

/** The same in a table with a row for each kind of foe. In one with a row for each fight, that column is a stated figure. */
function hasColumnOfTotals({ block: { fields } }: BlockAnalysis, document: Document): boolean {
  const table = document.leafAt(fields.find(({ foe }) => foe)?.value.start ?? -1);
  if (table?.kind !== "table" || fields.some((field) => isFigure(field) && touches(table, field.value))) return false;
  return document.firstRowsOf(table, 1).some(({ cells }) => cells.some(({ text }) => isOwnTotal(text)));
}

/** The name as the writer has it, for so many. */
function nameFor({ name, isPlural, creature, otherNames = [] }: Foe, count: number): string {
  const typed = name.text.replace(/\s+/g, " ");
  if (otherNames.length > 0 || isPlural === count > 1) return typed;
  const words = /\p{Ll}/u.test(typed) ? typed : typed.toLowerCase();
  const other =
    count > 1 ? pluralOf(words) : singularsOf(words).find((each) => fold(each).endsWith(fold(creature?.name ?? "")));
  return casedLike(typed, other ?? typed);
}

function phraseFor(foe: Foe, count = foe.count?.least ?? 1): string {
  return `${count} ${nameFor(foe, count)}`;
}

/** The smallest change to one kind of foe that gives a verdict. The most numerous is tried first. */
function changeFor(
  fight: Fight,
  verdict: string | undefined,
  party: Fight["party"],
  among: readonly Foe[],
): { foe: Foe; count: number } | undefined {
  for (const foe of among.toSorted((a, b) => (b.count?.least ?? 0) - (a.count?.least ?? 0))) {
    const now = foe.count?.least ?? 1;
    const count = Array.from({ length: MOST_TUNED }, (_, index) => index + 1)
      .sort((a, b) => Math.abs(a - now) - Math.abs(b - now))
      .find((least) => {
        const foes = fight.foes.map((each) => (each === foe ? { ...foe, count: { least, most: least } } : each));
        return verdictFor(fight, foes, party) === verdict;
      });
    if (count !== undefined) return { foe, count };
  }
  return undefined;
}

function tunings(note: NoteAnalysis, analysis: BlockAnalysis, fight: Fight, chosen: Foe | undefined): Rewrite[] {
  const among = fight.foes.filter((foe) => (foe === chosen || !chosen) && countEdits(foe, 2, note.document).length > 0);
  const now = verdictFor(fight, fight.foes, fight.party);
  return (fight.rules.verdicts.get(fight.scales[0] ?? "") ?? []).flatMap((verdict) => {
    const change = verdict === now ? undefined : changeFor(fight, verdict, fight.party, among);
    if (!change) return [];
    const { foe, count } = change;
    return {
      title: `Make it ${verdict}: ${phraseFor(foe, count)}`,
      edits: [...countEdits(foe, count, note.document), ...statedEdits(note, analysis, foe, count)],
    };
  });
}

/** None where a count has no place, as in one of Initiative Tracker's maps. */
function countEdits(foe: Foe, count: number, { visible }: Document): Edit[] {
  const { field, name, isOne, otherNames = [] } = foe;
  const { label, removal = name } = field;
  const isWords = !isOne && otherNames.length === 0 && label.start <= name.start;
  const isRunOn = label.text === "" || blankMarkup(visible.slice(label.end, name.end)).trim() === name.text;
  const renaming = isWords && isRunOn && nameFor(foe, count) !== name.text ? [replace(name, nameFor(foe, count))] : [];
  if (label.text !== "") return [replace(label, String(count)), ...renaming];
  const before = visible.slice(Math.max(0, removal.start - 12), removal.start);
  if (isOne && !/(?:-|,|encounter:)\s*$/i.test(before)) return [];
  const text = `${count}${isOne ? ":" : ""} `;
  const [renamed] = renaming;
  return renamed?.start === removal.start
    ? [{ ...renamed, text: text + renamed.text }]
    : [insert(removal.start, text), ...renaming];
}

/** A total that was right in another sense, such as one character's share, or that was not judged, is left for the writer. */
function statedEdits({ view, document }: NoteAnalysis, before: BlockAnalysis, foe: Foe, count: number): Edit[] {
  const { block, judged = [] } = before;
  const fields = block.fields.map((field) =>
    field === foe.field ? { ...field, label: { ...field.label, text: String(count) } } : field,
  );
  const { fight, figures } = analyseWithLinks({ ...block, fields }, view);
  return (fight ? judgedAmong(fields, fight, figures) : []).flatMap(({ field, right }) => {
    const was = judged.find((each) => each.field === field);
    const follows = was && (field.key === STATED.verdict || !was.isRight || was.right === field.value.text);
    const edits = follows && right !== field.value.text ? [replace(field.value, right)] : [];
    return withAllThatFollows({ title: "", edits }, document).edits ?? [];
  });
}

/** A line for one character fewer or more, with the same verdict. Only foes under a label can take one. */
function rosters({ block }: BlockAnalysis, fight: Fight, document: Document): Rewrite[] {
  const { foes, all, party, size } = fight;
  const isPlain = all.every(
    ({ run, wave, isOne, otherNames }) => run === undefined && !wave && !isOne && !otherNames?.length,
  );
  if (!party || !isPlain || !takesLineAt(block.end, document)) return [];
  const verdict = verdictFor(fight, foes, party);
  const line = lineAt(document.text, block.end);
  const prefix = /\d/.test(prefixOf(line)) ? continuation(prefixOf(line)) : prefixOf(line);
  return [size - 1, size + 1].flatMap((other) => {
    const isThere = all.some(({ roster }) => roster && roster[0] <= other && other <= roster[1]);
    const change = isThere || other < 1 ? undefined : changeFor(fight, verdict, resized(party, other), foes);
    if (!change || change.count === change.foe.count?.least) return [];
    const list = foes.map((foe) => withRemark(foe, foe === change.foe ? change.count : undefined)).join(", ");
    return {
      title: `Add a roster for ${other} characters: ${list}`,
      edits: [insert(line.end, `${lineEndOf(document.text)}${prefix}**${other} players:** ${list}`)],
    };
  });
}

/** Whether a line of markdown could go below the one at an offset, and part no sentence. */
function takesLineAt(offset: number, document: Document): boolean {
  const leaf = document.leafAt(offset);
  if (leaf?.kind !== "paragraph" || leaf.isTagged) return false;
  const next = document.linesOf(leaf).find(({ start }) => start > offset);
  return !next || next.text.includes(":");
}

function withRemark(foe: Foe, count?: number): string {
  const { remark, field } = foe;
  const phrase = foe.count?.least === foe.count?.most ? phraseFor(foe, count) : `${field.label.text} ${foe.name.text}`;
  const isCount = remark?.replace(/^[x×] ?/i, "") === field.label.text;
  return remark && !isCount ? `${phrase} (${remark})` : phrase;
}

/** The writer's sentence stays as it is. A line goes below its paragraph, or below its quote, which may be read aloud. */
function asEncounter({ foes }: Fight, offset: number, document: Document): Rewrite[] {
  const { text, leaves } = document;
  const prefix = continuation(prefixOf(lineAt(text, offset)));
  const isQuoted = prefix.trim() !== "";
  const end = isQuoted ? endOfTopBlock(offset, document) : lineAt(text, document.leafAt(offset)?.end ?? offset).end;
  const list = foes.map((foe) => withRemark(foe)).join(", ");
  const line = `**Enemies:** ${list}`;
  const below = leaves.at(leaves.countStartingBy(end));
  if (below && text.slice(below.start, below.end).includes(line)) return [];
  const edit = insert(end, lineEndOf(text).repeat(2) + (isQuoted ? "" : prefix) + line);
  return [{ title: `Make this an encounter: ${list}`, edits: [edit] }];
}
