import { givenTerm, numberField, readItems, singleValue, unreadable } from "../../kit/fields";
import type { FieldSpec, Reader } from "../../model/field";
import type { Term } from "../../model/figure";
import type { Calculation } from "../../model/game";
import type { Field } from "../../notes/block";
import { formatSigned } from "../../notes/numbers";
import { soleValue } from "../../notes/values";
import type { Excerpt } from "../../text/span";
import { capitalise, quote } from "../../text/words";
import { numberOf, rankIn, saveNamedIn, SKILL_NAME, skillNamed } from "./phrases";
import { RANKS, SAVES } from "./tables";

export interface Score {
  modifier: Term;
  /** Undefined where it is not given. */
  rank: number | undefined;
}

function scoreIn(value: Excerpt, label: string, field: Field): Score | undefined {
  const match = /([+-]\s?\d\d?|\b\d\d?)(?![\dd])/d.exec(value.text);
  return match ? { modifier: givenTerm(label, numberOf(value, match), field), rank: rankIn(value.text) } : undefined;
}

/** A list of scores by name. Each may also be a field or a column of its own. */
function scoresField(
  name: string,
  help: string,
  example: string,
  nameIn: (text: string) => string | undefined,
): FieldSpec<Map<string, Score>> {
  const readOne = (item: Excerpt, field: Field, reader: Reader): [string, Score] | undefined => {
    const named = nameIn(item.text);
    const score = named && scoreIn(item, named, field);
    return named && score
      ? [named, score]
      : unreadable(item, `Write ${quote(item.text)} as a name and a modifier, such as “${example}”.`, reader);
  };
  return {
    name,
    help,
    shape: "phrases",
    examples: [example],
    items: {
      read(field) {
        const found = nameIn(field.key);
        const named = !field.key.includes(" ") || found === field.key ? found : undefined;
        const score = named && scoreIn(soleValue(field), named, field);
        return named && score ? new Map([[named, score]]) : undefined;
      },
      join: (lists) => new Map(lists.flatMap((list) => [...list])),
    },
    read(field, reader) {
      const scores = readItems(field, reader, undefined, (item) => readOne(item, field, reader));
      return scores && new Map(scores);
    },
  };
}

export const CHARACTER_LEVEL = numberField(
  { name: "level", synonyms: ["lvl"], help: "The character's level. A hazard's XP is for the party's." },
  { least: 1, most: 20, whole: true },
);

export const PERCEPTION: FieldSpec<Score> = {
  name: "perception",
  help: "Their Perception modifier, and its rank, which decides what they may search for.",
  examples: RANKS.slice(1).map((rank) => `+9 (${rank})`),
  read(field, reader) {
    const value = singleValue(field, reader);
    return (
      value &&
      (scoreIn(value, "Perception", field) ??
        unreadable(value, "Perception needs a modifier, such as “+9 (expert)”.", reader))
    );
  },
};

const SKILL = new RegExp(String.raw`\b(?:${SKILL_NAME})(?![a-z])`, "i");

export const SKILL_SCORES = scoresField(
  "skills",
  "The skills that they may disable a hazard with.",
  "thievery +11 (trained)",
  (text) => {
    const typed = SKILL.exec(text)?.[0];
    return typed && skillNamed(typed);
  },
);
export const SAVE_SCORES = scoresField("saves", `Their modifiers for ${SAVES.join(", ")}.`, "ref +11", saveNamedIn);

const SCORES: FieldSpec[] = [PERCEPTION, SKILL_SCORES, SAVE_SCORES];

export const HERO: Calculation = {
  kinds: ["character"],
  switches: SCORES,
  inputs: [CHARACTER_LEVEL],
  figures: [],
  isAlwaysOn: true,
  isEvident: ({ hasAtLeast }) => hasAtLeast(1, SCORES),
  compute(sheet) {
    sheet.read(CHARACTER_LEVEL);
    const perception = sheet.read(PERCEPTION).value;
    const scores = [SKILL_SCORES, SAVE_SCORES].flatMap((spec) => [...(sheet.read(spec).value?.values() ?? [])]);
    const said = [...(perception ? [perception] : []), ...scores].map(
      ({ modifier, rank }) =>
        `${capitalise(modifier.label)} ${formatSigned(modifier.value)}${rank === undefined ? "" : ` (${RANKS[rank]})`}`,
    );
    return { figures: [], notes: said.length > 0 ? [`${said.join(", ")}.`] : [] };
  },
};
