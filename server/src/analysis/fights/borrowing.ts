// What a creature takes from the rest of its campaign: another's numbers, and its spells.

import { UNKNOWN_CREATURE } from "../../checks/unknown-creature";
import { BASED_ON, type Borrowed, CASTS, type Creature } from "../../model/creature";
import type { Game } from "../../model/game";
import { type Problem, problemOf } from "../../model/problem";
import type { Field } from "../../notes/block";
import { LIMITS } from "../../text/limits";
import { fold, quote } from "../../text/words";
import type { IndexView } from "../index-view";
import type { NoteBlock } from "../recognise";
import { creatureKey } from "./keys";

export function borrows({ kind, fields }: NoteBlock): boolean {
  return kind === "creature" && fields.some(({ key }) => key === BASED_ON || key === CASTS);
}

export function parentsOf({ fields }: NoteBlock): Field[] {
  return fields.filter(({ key }) => key === BASED_ON);
}

function spellsOf({ fields }: NoteBlock): string[] {
  return fields.flatMap(({ key, value }) => (key === CASTS ? fold(value.text) : []));
}

export function keysBorrowedBy(block: NoteBlock): string[] {
  return [...parentsOf(block).map(({ value }) => creatureKey(value.text)), ...spellsOf(block)];
}

function first(blocks: Iterable<NoteBlock>, test: (block: NoteBlock) => boolean): NoteBlock | undefined {
  for (const block of blocks) if (test(block)) return block;
  return undefined;
}

/** It keeps the name of the creature that it is based on. Two such are not based on each other. */
function isVariant(block: NoteBlock): boolean {
  return parentsOf(block).some(({ value }) => fold(value.text) === fold(block.name?.text ?? ""));
}

/** The year in the `system` that holds in a note, if it has one. `own` is a block's own `system`. */
export function editionOf(path: string, view: IndexView, own?: string): string | undefined {
  const typed = own ?? view.notes?.get(path)?.document.frontMatter.system?.text ?? view.config.systemAsTyped;
  return /\b20\d\d\b/.exec(typed ?? "")?.[0];
}

/** What asks for a parent. A fence that only shows another creature is no block. */
export interface Heir {
  path: string;
  system: Game | undefined;
  block: NoteBlock | undefined;
}

/** The creature of the campaign that a name means, or else the one of the books. The sums and the page both go by this. */
export function parentNamed(
  name: string,
  { path, system, block }: Heir,
  view: IndexView,
): { parent?: NoteBlock; inBooks?: Creature } {
  const skipsVariants = block !== undefined && isVariant(block);
  const parent = first(
    view.named(creatureKey(name)),
    (each) => each.origin !== block?.origin && !(skipsVariants && isVariant(each)),
  );
  return parent ? { parent } : { inBooks: system?.fights?.books?.named(fold(name), editionOf(path, view)) };
}

/** The one that a creature casts, by its folded name. */
export function spellNamed(name: string, view: IndexView): NoteBlock | undefined {
  return first(view.named(name), ({ kind }) => kind === "spell");
}

export function borrowedBy(block: NoteBlock, view: IndexView): { borrowed: Borrowed; problems: Problem[] } {
  const chain: NoteBlock[] = [];
  const problems: Problem[] = [];
  let base: Creature | undefined;
  const follow = (child: NoteBlock, below: readonly NoteBlock[], own?: Field): void => {
    // Of several, the last counts first.
    for (const field of parentsOf(child).reverse()) {
      const name = field.value.text;
      const { parent, inBooks } = parentNamed(name, { path: child.path, system: block.system, block: child }, view);
      const complain = (message: string): unknown =>
        view.isIndexed && problems.push(problemOf(UNKNOWN_CREATURE, (own ?? field).value, message));
      base ??= inBooks;
      if (parent && below.some(({ origin }) => origin === parent.origin))
        complain(`This goes round in a circle: ${quote(child.name?.text ?? "")} is based on ${quote(name)}.`);
      else if (parent && chain.push(parent) < LIMITS.parents) follow(parent, [...below, parent], own ?? field);
      else if (!parent && !inBooks && !own)
        complain(`No creature in this campaign is called ${quote(name)}, so none of its numbers are taken.`);
    }
  };
  follow(block, [block]);
  const spells = new Map<string, readonly Field[] | undefined>();
  for (const name of [block, ...chain].flatMap(spellsOf)) spells.set(name, spellNamed(name, view)?.fields);
  return { borrowed: { parents: chain.map(({ fields }) => fields), base, spells }, problems };
}
