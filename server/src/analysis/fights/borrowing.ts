// What a creature takes from the rest of its campaign: another's numbers, and its spells.

import { UNKNOWN_CREATURE } from "../../checks/unknown-creature";
import { BASED_ON, type Borrowed, CASTS, type Creature } from "../../model/creature";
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

function parentsOf({ fields }: NoteBlock): Field[] {
  return fields.filter(({ key }) => key === BASED_ON);
}

function spellsOf({ fields }: NoteBlock): string[] {
  return fields.flatMap(({ key, value }) => (key === CASTS ? value.text.split(",").map(fold) : []));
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

export function borrowedBy(block: NoteBlock, view: IndexView): { borrowed: Borrowed; problems: Problem[] } {
  const chain: NoteBlock[] = [];
  const problems: Problem[] = [];
  const books = block.system?.fights?.books;
  let base: Creature | undefined;
  const follow = (child: NoteBlock, below: readonly NoteBlock[], own?: Field): void => {
    // Of several, the last counts first.
    for (const field of parentsOf(child).reverse()) {
      const name = field.value.text;
      const parent = first(
        view.named(creatureKey(name)),
        (each) => each.origin !== child.origin && !(isVariant(child) && isVariant(each)),
      );
      const inBooks = parent ? undefined : books?.named(fold(name), editionOf(child.path, view));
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
  for (const name of [block, ...chain].flatMap(spellsOf))
    spells.set(name, first(view.named(name), ({ kind }) => kind === "spell")?.fields);
  return { borrowed: { parents: chain.map(({ fields }) => fields), base, spells }, problems };
}
