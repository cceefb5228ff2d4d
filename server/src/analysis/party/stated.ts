// The party's size and level, where a writer gives them without its characters.

import type { Document } from "../../notes/document";
import { partyToldIn, STATED } from "../../notes/fights/stated";
import { numbersIn } from "../../notes/numbers";
import { settingsIn } from "../../syntax/front-matter";
import { blankMarkup, blankStruckOut } from "../../syntax/inline";
import { LIMITS } from "../../text/limits";
import { excerpt, matchesIn } from "../../text/span";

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

/** One character of a sentence, which may wrap. */
const IN_SENTENCE = String.raw`(?:[^\n.]|\n(?=[a-z\d]))`;
const MAY_TELL_PARTY = new RegExp(String.raw`\bfor\b${IN_SENTENCE}{0,60}level${IN_SENTENCE}{0,40}`, "gi");

const known = new WeakMap<Document, Record<"set" | "told", StatedParty>>();

/** What a note's front matter sets, and what its first such sentence tells. */
export function partyOfNote(document: Document): Record<"set" | "told", StatedParty> {
  let party = known.get(document);
  if (party) return party;
  const [size, level] = [STATED.size, STATED.level].map(
    (key) => settingsIn(document.sourceOf({ start: 0, end: document.frontMatter.end }), key.replace(" ", "[ _-]?"))[0],
  );
  const told =
    matchesIn(blankStruckOut(document.sourceOf({ start: 0, end: PARTY_REACH })), MAY_TELL_PARTY)
      .filter(({ index }) => !document.directives.dismisses(index))
      .map(([words]) => partyToldIn(excerpt(blankMarkup(words).replace(/\s+/g, " "))))
      .find(({ length }) => length > 0) ?? [];
  const valueOf = (key: string): string | undefined => told.find((field) => field.key === key)?.value.text;
  known.set(
    document,
    (party = { set: statedPartyOf(size, level), told: statedPartyOf(valueOf(STATED.size), valueOf(STATED.level)) }),
  );
  return party;
}
