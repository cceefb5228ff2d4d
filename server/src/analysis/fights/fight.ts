// One encounter, rated for its party.

import { type Counted, type FightParty, type FightRules, type Rating, type Scale, USUAL_SIZE } from "../../model/fight";
import type { Game } from "../../model/game";
import type { Worksheet } from "../../model/worksheet";
import type { Field } from "../../notes/block";
import { STATED } from "../../notes/fights/stated";
import { loneNumber } from "../../notes/numbers";
import { LIMITS } from "../../text/limits";
import { fold } from "../../text/words";
import type { IndexView } from "../index-view";
import { partyOfNote, type StatedParty, statedPartyOf } from "../party/stated";
import type { NoteBlock } from "../recognise";
import { editionOf } from "./borrowing";
import type { Search } from "./creatures";
import { type Foe, foesOf, isCounted, rostersOf, unreadAmong } from "./foes";

export interface Fight {
  search: Search;
  rules: FightRules;
  /** Whether the whole campaign had been read when it was worked out. */
  isIndexed: boolean;
  /** Every foe and ally, of whatever roster. */
  all: Foe[];
  /** Those that this party meets. */
  foes: Foe[];
  otherRosters: Foe[][];
  /** The other creatures that its words speak of. They may be foes too, unless its stated XP shows otherwise. */
  unread: string[];
  size: number;
  party: FightParty | undefined;
  /** With the fewest foes that there may be, and with the most. Both leave out those that can't be counted. */
  least: Rating;
  most: Rating;
  /** Some foe can't be counted, so the XP is only a least, and there is no verdict. */
  isPartial: boolean;
  isRange: boolean;
  /** Those that the writer means: by a stated word, by their `system`, or else all. */
  scales: readonly string[];
  /** The one past a limit, if there is one. Nothing is then rated. */
  excess: Field | undefined;
}

type FightingGame = Search["game"];

export function canFight(game: Game | undefined): game is FightingGame {
  return game?.fights !== undefined;
}

/** `members` are the party's characters. Undefined where the note is for a game with no encounters. */
export function fightOf(block: NoteBlock, view: IndexView, members: readonly Worksheet[]): Fight | undefined {
  const fields = block.fields.filter(({ foe }, index) => !foe || index < LIMITS.kindsOfFoe);
  const read = readIn(block, fields, view);
  if (!read) return undefined;

  const { search, all } = read;
  const rules = search.game.fights;
  const document = view.notes?.get(block.path)?.document;
  const { set, told } = document ? partyOfNote(document) : { set: {}, told: {} };
  const own = statedPartyOf(statedIn(block, STATED.size), statedIn(block, STATED.level));
  const { size, party } = partyFrom(
    [own, set, view.config.party],
    members.map((member) => rules.levelOf(member)),
    told,
    { size: isUnread(block, STATED.size, own.size), level: isUnread(block, STATED.level, own.level) },
  );
  const { chosen, others } = rostersOf(
    all.filter(({ isAlly }) => !isAlly),
    size,
  );
  const excess =
    block.fields.find((field) => !fields.includes(field)) ??
    all.find(({ count }) => (count?.most ?? 0) > LIMITS.foes)?.field;
  const foes = excess ? [] : chosen;
  const isRange = foes.some(({ count }) => count && count.least !== count.most);
  const least = rules.rate(countedAmong(foes, "least"), party);
  const aside = all.filter((foe) => !chosen.includes(foe)).map(({ field }) => field);
  const unread = unreadAmong(
    fields.filter((field) => !aside.includes(field)),
    all,
    search,
  );
  const isBorneOut = fields.some(
    ({ key, value }) => key === STATED.xp && loneNumber(value)?.value === (least.xp ?? NaN),
  );
  return {
    search,
    rules,
    all,
    foes,
    otherRosters: others,
    unread,
    size,
    party,
    least,
    isRange,
    excess,
    isIndexed: view.isIndexed,
    most: isRange ? rules.rate(countedAmong(foes, "most"), party) : least,
    isPartial: foes.length === 0 || !foes.every(isCounted) || (unread.length > 0 && !isBorneOut),
    scales: scalesMeant(rules, fold(statedIn(block, STATED.verdict) ?? ""), search.edition),
  };
}

/** With no game to go by, it takes the one that knows most of the foes. */
function readIn(
  block: NoteBlock,
  fields: readonly Field[],
  view: IndexView,
): { search: Search; all: Foe[] } | undefined {
  const { ruleset } = view.config;
  const own = statedIn(block, "system");
  const edition = editionOf(block.path, view, own);
  const system = ruleset.gameNamed(own ?? "") ?? block.system;
  return (canFight(system) ? [system] : ruleset.games.filter(canFight))
    .map((game) => ({ view, game, edition, path: block.path }))
    .map((search) => ({ search, all: foesOf(fields, search) }))
    .sort((a, b) => knownAmong(b.all) - knownAmong(a.all))[0];
}

function knownAmong(foes: readonly Foe[]): number {
  return foes.reduce((sum, { blocks, creature }) => sum + (blocks.length > 0 ? 2 : Number(creature !== undefined)), 0);
}

function statedIn({ fields }: NoteBlock, key: string): string | undefined {
  return fields.findLast((field) => field.key === key)?.value.text;
}

/** The encounter gives its party's size or level in words that could not be read. */
function isUnread(block: NoteBlock, key: string, value: number | undefined): boolean {
  return value === undefined && (statedIn(block, key) ?? statedIn(block, STATED.unreadParty)) !== undefined;
}

/** The size and the level each come from the first that gives one. One that stands in for an `unread` one is assumed. */
function partyFrom(
  given: readonly StatedParty[],
  members: readonly (number | undefined)[],
  told: StatedParty,
  unread: Record<keyof StatedParty, boolean>,
): Pick<Fight, "size" | "party"> {
  const known = given.find(({ size }) => size)?.size ?? (members.length || told.size);
  const size = known ?? USUAL_SIZE;
  const theirs = members.filter((level) => level !== undefined);
  const level = given.find((each) => each.level)?.level ?? (theirs.length > 0 ? undefined : told.level);
  const levels = level === undefined ? theirs : [level];
  if (levels.length === 0) return { size, party: undefined };
  const areAllKnown =
    level !== undefined || levels.length === size || (levels.length > size && new Set(levels).size === 1);
  const isAssumed = known === undefined || unread.size;
  return { size, party: { levels: levelsFor(levels, size), isAssumed, isLevelAssumed: unread.level || !areAllKnown } };
}

export function resized({ levels, isLevelAssumed }: FightParty, size: number): FightParty {
  return { levels: levelsFor(levels, size), isAssumed: false, isLevelAssumed };
}

/** Any that they lack are of their usual level. */
function levelsFor(levels: readonly number[], size: number): readonly number[] {
  const usual = levels.toSorted((a, b) => a - b)[levels.length >> 1] as number;
  return levels.length === size
    ? levels
    : Array.from({ length: size }, (_, index) => (levels.length < size ? levels[index] : undefined) ?? usual);
}

export function countedAmong(foes: readonly Foe[], end: "least" | "most"): Counted[] {
  return foes.flatMap((foe) =>
    isCounted(foe) && foe.creature && foe.count ? { creature: foe.creature, count: foe.count[end] } : [],
  );
}

function scalesMeant({ verdicts }: FightRules, word: string, edition: string | undefined): string[] {
  const all = [...verdicts.keys()];
  const byWord = all.filter((name) => verdicts.get(name)?.includes(word));
  const byEdition = all.filter((name) => edition !== undefined && name.includes(edition));
  return [byWord, byEdition].find(({ length }) => length > 0) ?? all;
}

/** "deadly", or "easy to hard" for a range of counts. Undefined where there is none. */
export function verdictOn(
  { least, most, isPartial }: Pick<Fight, "least" | "most" | "isPartial">,
  name: string,
): string | undefined {
  const [from, to] = [least, most].map((rating) => scaleNamed(rating, name)?.verdict);
  return isPartial || from === undefined ? undefined : from === to ? from : `${from} to ${to}`;
}

export function scaleNamed({ scales }: Rating, name: string | undefined): Scale | undefined {
  return scales.find((scale) => scale.name === name);
}
