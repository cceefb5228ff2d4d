// One encounter, rated for its party.

import type { Counted, FightParty, FightRules, Rating, Scale } from "../../model/fight";
import type { Game } from "../../model/game";
import type { Worksheet } from "../../model/worksheet";
import type { Field } from "../../notes/block";
import { STATED } from "../../notes/fights/stated";
import { LIMITS } from "../../text/limits";
import { fold } from "../../text/words";
import type { IndexView } from "../index-view";
import { partyOfNote, type StatedParty, statedPartyOf } from "../party/stated";
import type { NoteBlock } from "../recognise";
import { editionOf } from "./borrowing";
import type { Search } from "./creatures";
import { type Foe, foesOf, isCounted, rostersOf } from "./foes";

const USUAL_SIZE = 4;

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
  const given = [statedPartyOf(statedIn(block, STATED.size), statedIn(block, STATED.level)), set, view.config.party];
  const { size, party } = partyFrom(
    given,
    members.map((member) => rules.levelOf(member)),
    told,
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
  return {
    ...{ search, rules, all, foes, otherRosters: others, size, party, least, isRange, excess },
    isIndexed: view.isIndexed,
    most: isRange ? rules.rate(countedAmong(foes, "most"), party) : least,
    isPartial: foes.length === 0 || !foes.every(isCounted),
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

/** The size and the level each come from the first that gives one. */
function partyFrom(
  given: readonly StatedParty[],
  members: readonly (number | undefined)[],
  told: StatedParty,
): Pick<Fight, "size" | "party"> {
  const known = given.find(({ size }) => size)?.size ?? (members.length || told.size);
  const size = known ?? USUAL_SIZE;
  const theirs = members.filter((level) => level !== undefined);
  const level = given.find((each) => each.level)?.level ?? (theirs.length > 0 ? undefined : told.level);
  const levels = level === undefined ? theirs : [level];
  return { size, party: levels.length > 0 ? resized({ levels, isAssumed: known === undefined }, size) : undefined };
}

/** Any that it lacks are of its usual level. */
export function resized(party: FightParty, size: number): FightParty {
  const { levels } = party;
  const usual = levels.toSorted((a, b) => a - b)[levels.length >> 1] as number;
  return {
    ...party,
    levels:
      levels.length === size
        ? levels
        : Array.from({ length: size }, (_, index) => (levels.length < size ? levels[index] : undefined) ?? usual),
  };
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
