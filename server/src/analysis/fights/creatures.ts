// Who a foe is: one of the campaign's creatures, one of the books', or only a rating.

import type { Creature } from "../../model/creature";
import type { FightRules } from "../../model/fight";
import type { Game } from "../../model/game";
import { Worksheet } from "../../model/worksheet";
import type { Field, Mention } from "../../notes/block";
import { singularsOf } from "../../notes/fights/plurals";
import { cut, type Excerpt, matchesIn } from "../../text/span";
import { fold } from "../../text/words";
import type { IndexView } from "../index-view";
import type { NoteBlock } from "../recognise";
import { borrowedBy, borrows } from "./borrowing";
import { ALIAS, NAME, NOTE } from "./keys";

const MOST_NAMESAKES = 20;

/** The words that may be a foe's name, longest first. */
function wordsOf({ value, foe }: Field): Excerpt[] {
  if (foe?.run === undefined) return [value];
  return matchesIn(value.text, /\S+/g)
    .map(({ 0: word, index }) => cut(value, 0, index + word.length))
    .reverse();
}

/** The folded names that a mention may hold, likeliest first. */
function namesIn({ words, isBare }: Mention): string[] {
  const all = words.split(/\s+/);
  const from = (start: number): string[] =>
    all.slice(start).map((_, dropped) => fold(all.slice(start, all.length - dropped).join(" ")));
  return isBare ? from(0) : [...from(0), ...from(1)];
}

/** Every key that a foe could be found under, so that it is known which creatures an encounter rests on. */
export function keysSoughtBy(field: Field): string[] {
  const names = [...(field.foe?.otherNames ?? []), ...wordsOf(field).map(({ text }) => text)].map(fold);
  const { mentions = [] } = field.foe ?? {};
  const plain = [...names.flatMap((name) => [name, name.replace(/^\S+ /, "")]), ...mentions.flatMap(namesIn)];
  return [...new Set(plain.flatMap((name) => [name, ...singularsOf(name)]))].flatMap((name) => [
    NAME + name,
    ALIAS + name,
    NOTE + name,
    name,
  ]);
}

export interface Found {
  creature: Creature | undefined;
  /** Several, if they differ and there is no telling which is meant. */
  blocks: NoteBlock[];
  /** The words that name it. */
  name: Excerpt;
  isPlural: boolean;
}

export interface Search {
  view: IndexView;
  game: Game & { fights: FightRules };
  edition: string | undefined;
  /** The encounter's note, whose own creatures come first. */
  path: string;
}

export function findFoe(field: Field, search: Search): Found {
  const { foe: { otherNames = [], remark = "" } = {}, value } = field;
  const tries = [
    ...otherNames.map((text) => ({ text, name: value })),
    ...wordsOf(field).map((name) => ({ text: name.text, name })),
  ];
  for (const [index, { text, name }] of tries.entries()) {
    const named = withAdjustment(fold(text), search, index < otherNames.length);
    if (named) return withRemark(named, name, remark, search);
  }
  return withRemark({ creature: undefined, blocks: [], isPlural: false }, value, remark, search);
}

/** The name of the creature that some words mention, if they do. */
export function findMentioned(mention: Mention, search: Search): string | undefined {
  for (const name of namesIn(mention)) {
    const named = inAnyNumber(name, search, false);
    if (named) return named.creature?.name || name;
  }
  return undefined;
}

type Named = Omit<Found, "name"> & { adjustment?: string };

function withRemark(
  { creature, blocks, isPlural, adjustment }: Named,
  name: Excerpt,
  remark: string,
  { game }: Search,
): Found {
  return {
    creature: game.fights.remarked(remark, name.text.replace(/\s+/g, " "), creature, adjustment),
    blocks,
    name,
    isPlural,
  };
}

function withAdjustment(name: string, search: Search, isLinked: boolean): Named | undefined {
  const whole = inAnyNumber(name, search, isLinked);
  const adjustment = whole ? undefined : search.game.fights.adjustments?.find((word) => name.startsWith(`${word} `));
  const plain = adjustment && inAnyNumber(name.replace(/^\S+ /, ""), search, isLinked);
  return plain ? { ...plain, adjustment } : whole;
}

/** A note called "Wolves" need not be about a wolf, so its name counts last, unless it is linked to. */
function inAnyNumber(name: string, search: Search, isLinked: boolean): Named | undefined {
  const forms = [name, ...singularsOf(name)];
  for (const source of isLinked ? [NOTE, NAME, "", ALIAS, undefined] : [NAME, "", ALIAS, undefined, NOTE])
    for (const form of forms) {
      const creature = source === undefined ? search.game.fights.books?.named(form, search.edition) : undefined;
      const found = source === undefined ? creature && { creature, blocks: [] } : ownUnder(source + form, search);
      if (found) return { creature: found.creature, blocks: found.blocks, isPlural: form !== name };
    }
  return undefined;
}

function ownUnder(key: string, { view, game, path }: Search): Pick<Named, "creature" | "blocks"> | undefined {
  const all: NoteBlock[] = [];
  for (const block of view.named(key))
    if (block.system === game && creatureIn(block, game.fights, view) && all.push(block) === MOST_NAMESAKES) break;
  const rated = all.filter((block) => creatureIn(block, game.fights, view)?.rating !== undefined);
  const blocks = [rated.filter((block) => block.path === path), rated, all].find(({ length }) => length > 0);
  if (!blocks) return undefined;
  const [first, ...others] = blocks.map((block) => creatureIn(block, game.fights, view));
  return others.every((each) => each?.rating === first?.rating)
    ? { creature: first, blocks: blocks.slice(0, 1) }
    : { creature: undefined, blocks };
}

/** By each block's origin. */
const creatures = new WeakMap<object, Creature | undefined>();

function creatureIn(block: NoteBlock, rules: FightRules, view: IndexView): Creature | undefined {
  const { origin, kind, fields, name } = block;
  const isBorrower = borrows(block);
  if (isBorrower || !creatures.has(origin)) {
    const sheet = new Worksheet(kind, fields, view.config.ruleset);
    if (isBorrower) sheet.borrowed = borrowedBy(block, view).borrowed;
    creatures.set(origin, rules.creatureOf(sheet, name?.text.replace(/\s+/g, " ") ?? ""));
  }
  const creature = creatures.get(origin);
  if (!creature || !block.isUnprinted) return creature;
  const { rating, xp, lairXp, isMinor, doubt } = creature;
  return { name: "", rating, xp, lairXp, isMinor, doubt };
}

/** The names of the campaign's creatures, and then those of the books. */
export function creatureNames({ view, game }: Pick<Search, "view" | "game">): Set<string> {
  const own = view.ofKind("creature").flatMap(({ name, system }) => (name && system === game ? name.text : []));
  return new Set([...own, ...(game.fights.books?.names() ?? [])]);
}
