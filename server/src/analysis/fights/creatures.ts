// Who a foe is: one of the campaign's creatures, one of the books', or only a rating.

import type { Creature, FightRules } from "../../model/fight";
import type { Game } from "../../model/game";
import { Sheet } from "../../model/sheet";
import type { Field } from "../../notes/block";
import { singularsOf } from "../../notes/fights/plurals";
import { settingsIn } from "../../syntax/front-matter";
import { noteNameOf } from "../../text/paths";
import { cut, type Excerpt, matchesIn } from "../../text/span";
import { fold } from "../../text/words";
import type { CampaignView } from "../links";
import type { Note } from "../note";
import type { NoteBlock } from "../recognise";

/** Creatures are filed apart from what links may name: by name, by alias, and by their note's name. */
const [NAME, ALIAS, NOTE] = ["creature:", "alias:", "note:"];
const MOST_NAMESAKES = 20;

export function creatureKey(name: string): string {
  return NAME + fold(name);
}

/** The keys that a creature is filed under. Only a note's one creature takes that note's name and aliases. */
export function creatureKeysOf({ name, aliases }: NoteBlock, note: Note): string[] {
  return [...(name ? [creatureKey(name.text)] : []), ...(aliases ?? aliasesIn(note))];
}

const knownAliases = new WeakMap<Note, string[]>();

export function aliasesIn(note: Note): string[] {
  let keys = knownAliases.get(note);
  if (keys) return keys;
  const { visible, frontMatter } = note.document;
  const settings = visible.slice(0, frontMatter.end);
  const listed = /^alias(?:es)?:\s*\n((?:\s*- .*\n?){1,20})/m.exec(settings)?.[1]?.split("\n") ?? [];
  const aliases = [...settingsIn(settings, "alias(?:es)?").flatMap((value) => value.split(",", 20)), ...listed]
    .map(fold)
    .filter(Boolean);
  const isOnlyOne = note.blocks.unplaced.filter(({ kind }) => kind === "creature").length === 1;
  keys = isOnlyOne ? [...aliases.map((alias) => ALIAS + alias), NOTE + fold(noteNameOf(note.path))] : [];
  knownAliases.set(note, keys);
  return keys;
}

/** The words that may be a foe's name, longest first. */
function wordsOf({ value, foe }: Field): Excerpt[] {
  if (foe?.run === undefined) return [value];
  return matchesIn(value.text, /\S+/g)
    .map(({ 0: word, index }) => cut(value, 0, index + word.length))
    .reverse();
}

/** Every key that a foe could be found under, so that it is known which creatures an encounter rests on. */
export function keysSoughtBy(field: Field): string[] {
  const names = [...(field.foe?.otherNames ?? []), ...wordsOf(field).map(({ text }) => text)].map(fold);
  const plain = names.flatMap((name) => [name, name.replace(/^\S+ /, "")]);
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
  view: CampaignView;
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
  let found: Found = { creature: undefined, blocks: [], name: value, isPlural: false };
  for (const [index, { text, name }] of tries.entries()) {
    const named = withAdjustment(fold(text), search, index < otherNames.length);
    if (!named) continue;
    found = { ...named, name };
    break;
  }
  return {
    ...found,
    creature: search.game.fights.remarked(remark, found.name.text.replace(/\s+/g, " "), found.creature),
  };
}

type Named = Omit<Found, "name">;

function withAdjustment(name: string, search: Search, isLinked: boolean): Named | undefined {
  const whole = inAnyNumber(name, search, isLinked);
  const adjust = whole ? undefined : search.game.fights.adjusted?.get(name.split(" ")[0] ?? "");
  const plain = adjust && inAnyNumber(name.replace(/^\S+ /, ""), search, isLinked);
  return plain ? { ...plain, creature: plain.creature && adjust(plain.creature) } : whole;
}

/** A note called "Wolves" need not be about a wolf, so its name counts last, unless it is linked to. */
function inAnyNumber(name: string, search: Search, isLinked: boolean): Named | undefined {
  const forms = [name, ...singularsOf(name)];
  for (const source of isLinked ? [NOTE, NAME, "", ALIAS, undefined] : [NAME, "", ALIAS, undefined, NOTE])
    for (const form of forms) {
      const creature = source === undefined ? search.game.fights.books?.named(form, search.edition) : undefined;
      const found = source === undefined ? creature && { creature, blocks: [] } : ownUnder(source + form, search);
      if (found) return { ...found, isPlural: form !== name };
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

function creatureIn(
  { origin, kind, fields, name }: NoteBlock,
  rules: FightRules,
  { config }: CampaignView,
): Creature | undefined {
  if (!creatures.has(origin))
    creatures.set(
      origin,
      rules.creatureOf(new Sheet(kind, fields, config.ruleset), name?.text.replace(/\s+/g, " ") ?? ""),
    );
  return creatures.get(origin);
}

/** The names of the campaign's creatures, and then those of the books. */
export function creatureNames({ view, game }: Pick<Search, "view" | "game">): Set<string> {
  const own = view.ofKind("creature").flatMap(({ name, system }) => (name && system === game ? name.text : []));
  return new Set([...own, ...(game.fights.books?.names() ?? [])]);
}
