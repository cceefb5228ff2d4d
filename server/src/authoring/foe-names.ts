// The names of foes, for references, rename and completion.

import { creatureNames } from "../analysis/fights/creatures";
import { canFight } from "../analysis/fights/fight";
import type { Foe } from "../analysis/fights/foes";
import { creatureKeysOf } from "../analysis/fights/keys";
import type { NoteAnalysis } from "../analysis/findings";
import { analyseWithLinks, type CampaignView } from "../analysis/links";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { isFoesLabel } from "../notes/fights/labelled";
import { pluralOf, singularsOf } from "../notes/fights/plurals";
import { casedLike } from "../notes/write-fields";
import { isInComment } from "../syntax/comments";
import { blankMarkup } from "../syntax/inline";
import { EMPHASIS } from "../syntax/patterns";
import { prefixOf } from "../syntax/prefixes";
import { cut, type Edit, type Excerpt, lineAt, matchesIn, replace, type Span, touches } from "../text/span";
import { fold } from "../text/words";
import type { Completion } from "./offer";

/** The keys under which encounters may ask for a block. */
export function keysOfFoe(block: NoteBlock, note: Note | undefined): string[] {
  return block.kind === "creature" && note ? creatureKeysOf(block, note) : [];
}

/** The foes of some blocks that are one creature or hazard. */
export function foesThatAre(
  target: NoteBlock,
  among: Iterable<NoteBlock>,
  view: CampaignView,
): (Foe & { path: string })[] {
  return foesAmong(among, view).filter(({ blocks }) => blocks.length === 1 && blocks[0] === target);
}

/** The first whose creature has a name, though it is one of the books'. */
export function foeCalled(name: string, among: Iterable<NoteBlock>, view: CampaignView): Foe | undefined {
  return foesAmong(among, view).find(({ creature }) => creature && fold(creature.name) === fold(name));
}

function foesAmong(blocks: Iterable<NoteBlock>, view: CampaignView): (Foe & { path: string })[] {
  return [...blocks].flatMap((block) => {
    const foes = block.kind === "encounter" ? (analyseWithLinks(block, view).fight?.all ?? []) : [];
    return foes.map((foe) => ({ ...foe, path: block.path }));
  });
}

/** None for a foe that is found by a link, an alias or a note's name. It keeps its number, and its small letters. */
export function foeRenamed({ name, otherNames = [] }: Foe, oldName: string, newName: string): Edit[] {
  const endings = otherNames.length > 0 ? [] : matchesIn(name.text, /\S+/g).map(({ index }) => cut(name, index));
  return endings.flatMap((ending) => {
    const isSame = fold(ending.text) === fold(oldName);
    if (!isSame && !singularsOf(fold(ending.text)).includes(fold(oldName))) return [];
    return replace(ending, nameLike(ending.text, isSame ? newName : pluralOf(newName)));
  });
}

/** In small letters or in capitals, if the old name was. */
export function nameLike(typed: string, name: string): string {
  return typed === typed.toLowerCase() ? name.toLowerCase() : casedLike(typed, name);
}

/** The name that is being typed: after a label, a comma, an item's mark or a count. */
const TYPED = /(?:^|[-:,;]|\band\b|\d)\s*(?!.*\band\s)(\p{L}[\p{L}' -]{0,60})?$/u;

/** `2` or `**Enemies:**`, but not `2 **`. */
const AWAITS_NAME = new RegExp(String.raw`(?:[\d,;]|:${EMPHASIS}?)$`);

/** Where a name is begun in a fence's list or after a label, and is no foe as yet. */
function begunAt(line: Excerpt, offset: number, isInFence: boolean): Span | undefined {
  const before = blankMarkup(line.text.slice(prefixOf(line).length, offset - line.start));
  const isListing = isInFence
    ? prefixOf(line).includes("-")
    : isFoesLabel(/^[^:]*(?=:)/.exec(before)?.[0].trim() ?? "");
  const typed = isListing ? TYPED.exec(before.slice(-80)) : null;
  return typed ? { start: offset - (typed[1]?.length ?? 0), end: offset } : undefined;
}

export function foeCompletions(note: NoteAnalysis, offset: number): Completion[] {
  const line = lineAt(note.document.text, offset);
  const block = note.blockAt(offset) ?? note.blockAt(line.start);
  const { fields = [], fenced = false } = block?.kind === "encounter" ? block : {};
  const own = fields.find(({ foe, value }) => foe && foe.run === undefined && touches(value, offset));
  const span = own?.value ?? begunAt(line, offset, fenced);
  if (!span || isInComment(note.document, offset)) return [];
  const lead = AWAITS_NAME.test(line.text.slice(0, span.start - line.start).slice(-12)) ? " " : "";
  const games = canFight(note.system) ? [note.system] : note.ruleset.games.filter(canFight);
  const names = new Set(games.flatMap((game) => [...creatureNames({ view: note.view, game })]));
  return [...names].map((name) => ({ kind: "value", label: name, span, text: lead + name }));
}
