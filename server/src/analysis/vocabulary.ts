import { GAMES, gamesUnder } from "../games";
import type { FigureSpec } from "../model/figure";
import { fieldsOf, type FieldSpec, type Game, labelsOf } from "../model/game";
import type { Rules } from "../model/table";
import type { Shape, Vocabulary } from "../notes/block";
import { Cue } from "../notes/cue";
import { fold } from "../notes/words";
import { COMMON_FIELDS, SYSTEM } from "./common-fields";

const PARTS = GAMES.flatMap((game) => game.parts);
export const ALL_FIELDS: readonly FieldSpec[] = [...new Set([...COMMON_FIELDS, ...PARTS.flatMap(fieldsOf)])];

interface Meanings {
  inputs: FieldSpec[];
  figures: FigureSpec[];
}

const BY_LABEL = new Map<string, Meanings>();
for (const spec of [...ALL_FIELDS, ...PARTS.flatMap((part) => part.figures)]) {
  for (const key of labelsOf(spec)) {
    const meanings = BY_LABEL.get(key) ?? { inputs: [], figures: [] };
    if ("read" in spec) meanings.inputs.push(spec);
    else meanings.figures.push(spec);
    BY_LABEL.set(key, meanings);
  }
}
const FIRST_WORDS = new Set([...BY_LABEL.keys()].map((key) => key.split(" ")[0]));

export function isKnownLabel(key: string): boolean {
  return BY_LABEL.has(key);
}

/** Every input, in any game, that goes by a label. */
export function inputsLabelled(key: string): readonly FieldSpec[] {
  return BY_LABEL.get(key)?.inputs ?? [];
}

const INPUTS_UNDER = new Map(
  [undefined, ...GAMES].map((system) => [
    system,
    new Set(gamesUnder(system).flatMap((game) => game.parts.flatMap(fieldsOf))),
  ]),
);

/** Whether a label is an input of this game and means nothing in any other. */
export function isOwnLabel(game: Game, key: string): boolean {
  const { inputs = [], figures = [] } = BY_LABEL.get(key) ?? {};
  const isGames = (spec: FieldSpec | FigureSpec): boolean =>
    game.parts.some((part) => [...fieldsOf(part), ...part.figures].includes(spec));
  return inputs.length > 0 && [...inputs, ...figures].every(isGames);
}

/** The same, of just the games that are on. */
export function inputsUnder(system: Game | undefined, key: string): FieldSpec[] {
  return inputsLabelled(key).filter((spec) => INPUTS_UNDER.get(system)?.has(spec));
}

export function vocabularyFor(rules: Rules, system: Game | undefined): Vocabulary {
  return {
    shapeOf: (key): Shape | undefined => BY_LABEL.get(key) && (inputsLabelled(key)[0]?.shape ?? "value"),
    opensLabel: (word) => FIRST_WORDS.has(word),
    opensValue: (key, text) =>
      inputsLabelled(key).some(
        ({ table, examples }) =>
          table && (rules.table(table).opens(text) || examples?.some((word) => fold(text).startsWith(word))),
      ) || (BY_LABEL.get(key)?.figures ?? []).some(({ words }) => words?.some((word) => fold(text).startsWith(word))),
    cue: CUES.get(system?.isExclusive ? undefined : system) as Cue,
    titledCue: system?.isExclusive ? CUES.get(system) : undefined,
  };
}

/** Unfenced evidence always includes a field that switches a part on. */
function cueFor(system: Game | undefined): Cue {
  const parts = gamesUnder(system).flatMap((game) => game.parts.filter((part) => !part.kinds.includes("character")));
  const specs = [SYSTEM, ...parts.flatMap((part) => part.switches)].filter((spec) => system || !spec.needsCompany);
  return new Cue(specs.flatMap(labelsOf));
}

const CUES = new Map([undefined, ...GAMES].map((system) => [system, cueFor(system)]));
