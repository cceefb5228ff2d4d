// The party's size and level, where a writer gives them without its characters.

import type { Document } from "../../notes/document";
import { partyToldIn, STATED } from "../../notes/fights/stated";
import { numbersIn } from "../../notes/numbers";
import { settingsIn } from "../../syntax/front-matter";
import { blankMarkup } from "../../syntax/inline";
import { LIMITS } from "../../text/limits";
import { excerpt } from "../../text/span";

export interface StatedParty {
  size?: number;
  level?: number;
}

export const MOST_LEVEL = 20;
/** A sentence counts within this many characters of a note's top. */
export const PARTY_REACH = 10_000;

export function statedPartyOf(size: string | undefined, level: string | undefined): StatedParty {
  const within = (text: string | undefined, most: number): number | undefined => {
    const numbers = numbersIn(excerpt(text ?? ""));
    const value = numbers.length === 1 ? numbers[0]?.value : undefined;
    return value !== undefined && Number.isInteger(value) && value >= 1 && value <= most ? value : undefined;
  };
  return { size: within(size, LIMITS.party), level: within(level, MOST_LEVEL) };
}

const known = new WeakMap<Document, Record<"set" | "told", StatedParty>>();

/** What a note's front matter sets, and what its first such sentence tells. */
export function partyOfNote(document: Document): Record<"set" | "told", StatedParty> {
  let party = known.get(document);
  if (party) return party;
  const { visible, frontMatter } = document;
  const [size, level] = [STATED.size, STATED.level].map(
    (key) => settingsIn(visible.slice(0, frontMatter.end), key.replace(" ", "[ _-]?"))[0],
  );
  const lines = visible.slice(0, PARTY_REACH).match(/\bfor\b[^\n.]{0,60}level[^\n.]{0,40}/gi) ?? [];
  const told = lines.map((line) => partyToldIn(excerpt(blankMarkup(line)))).find(({ length }) => length > 0) ?? [];
  const valueOf = (key: string): string | undefined => told.find((field) => field.key === key)?.value.text;
  known.set(
    document,
    (party = { set: statedPartyOf(size, level), told: statedPartyOf(valueOf(STATED.size), valueOf(STATED.level)) }),
  );
  return party;
}
