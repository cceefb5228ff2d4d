import { COMMON_FIELDS, SYSTEM } from "../kit/common-fields";
import { answersTo, fieldsOf, type FieldSpec, labelsOf } from "../model/field";
import type { FigureSpec } from "../model/figure";
import type { Game, Calculation } from "../model/game";
import type { Lexicon, Ruleset } from "../model/ruleset";
import type { Vocabulary } from "../notes/block";
import { LabelPrefilter } from "../notes/label-prefilter";
import { Nouns } from "../notes/nouns";
import { startsWithNumber } from "../notes/numbers";
import { phrasesOf } from "../read/mixing";
import { fold, quote } from "../text/words";

/** The labels of some games, and of the fields that any block may have. */
export class Labels implements Lexicon {
  private readonly byLabel = new Map<string, { inputs: FieldSpec[]; figures: FigureSpec[] }>();
  private readonly firstWords: Set<string>;

  constructor(games: readonly Game[], taught: ReadonlyMap<string, string> = new Map()) {
    const calculations = labelledPartsOf(games);
    for (const spec of new Set([
      ...COMMON_FIELDS,
      ...calculations.flatMap(fieldsOf),
      ...calculations.flatMap((calculation) => calculation.figures),
    ])) {
      for (const key of labelsOf(spec)) {
        const meanings = this.byLabel.get(key) ?? { inputs: [], figures: [] };
        if ("read" in spec) meanings.inputs.push(spec);
        else meanings.figures.push(spec);
        this.byLabel.set(key, meanings);
      }
    }
    for (const [label, meant] of taught) {
      const meanings = this.byLabel.get(meant);
      if (meanings) this.byLabel.set(label, meanings);
    }
    this.firstWords = new Set([...this.byLabel.keys()].map((key) => key.split(" ")[0] as string));
  }

  inputsLabelled(key: string): readonly FieldSpec[] {
    return this.byLabel.get(key)?.inputs ?? [];
  }

  figuresLabelled(key: string): readonly FigureSpec[] {
    return this.byLabel.get(key)?.figures ?? [];
  }

  knows(key: string): boolean {
    return this.byLabel.has(key);
  }

  opensLabel(word: string): boolean {
    return this.firstWords.has(word);
  }
}

function labelledPartsOf(games: readonly Game[]): Calculation[] {
  return games.flatMap(({ calculations }) => calculations).filter(({ hasNoLabels }) => !hasNoLabels);
}

/** The fields and figures of some games, which a campaign's own labels may stand for. */
export function specsOf(games: readonly Game[]): (FieldSpec | FigureSpec)[] {
  return [
    ...new Set(labelledPartsOf(games).flatMap((calculation) => [...fieldsOf(calculation), ...calculation.figures])),
  ];
}

const MOST_IN_LABEL = 60;

/** Why a campaign can't give a label a meaning of its own, if that is so. */
export function whyUnteachable(label: string, games: readonly Game[]): string | undefined {
  const key = fold(label);
  if (!/\p{L}/u.test(key) || key.length > MOST_IN_LABEL) return 'A label needs to be a word or a few, such as "veil".';
  const isTaken = [...COMMON_FIELDS, ...specsOf(games)].some((spec) => answersTo(spec, key));
  return isTaken ? `${quote(label)} already has a meaning in Wardwright, so it can't be given another.` : undefined;
}

/** All that reading needs to know of the games that mix, and of some `chosen` ones. */
export function vocabularyOf(
  chosen: readonly Game[],
  ruleset: Ruleset,
  widenedBy: (name: string) => Vocabulary,
): Vocabulary {
  const games = [...ruleset.games, ruleset.formulas ?? []].flat().filter((game) => game.mixes || chosen.includes(game));
  const labels = new Labels(games, ruleset.taught);
  const titled = games.filter(({ needsTitle }) => needsTitle);
  const otherNouns = ruleset.games
    .flatMap((game) => (games.includes(game) ? [] : (game.nouns ?? [])))
    .filter(({ isFenceOnly }) => !isFenceOnly);
  const opensWith = (words: readonly string[] | undefined, text: string): boolean =>
    words?.some((word) => fold(text).startsWith(word)) === true;
  return {
    shapeOf: (key) => (labels.knows(key) ? (labels.inputsLabelled(key)[0]?.shape ?? "value") : undefined),
    opensLabel: (word) => labels.opensLabel(word),
    opensValue: (key, text) =>
      labels
        .inputsLabelled(key)
        .some(({ table, examples }) => table && (ruleset.table(table).opens(text) || opensWith(examples, text))) ||
      labels.figuresLabelled(key).some(({ words }) => opensWith(words, text)),
    opensNumber: (text) => startsWithNumber(text, ruleset.numberLead),
    nouns: ruleset.nouns,
    prefilter: prefilterFor(
      games.filter(({ needsTitle }) => !needsTitle),
      chosen.some(({ needsTitle }) => !needsTitle),
      ruleset,
    ),
    titledPrefilter: titled.length > 0 ? prefilterFor(titled, true, ruleset) : undefined,
    otherNouns: otherNouns.length > 0 ? new Nouns(otherNouns) : undefined,
    widenedBy,
    hasWritersRules: games.some(({ calculations }) => calculations[0]?.writers),
    sentencePrefilter: phrasesOf(ruleset).echo,
  };
}

/** Unfenced evidence always includes a field that switches a calculation on. */
function prefilterFor(games: readonly Game[], isChosen: boolean, { taught }: Ruleset): LabelPrefilter {
  const calculations = labelledPartsOf(games).filter((calculation) => !calculation.kinds.includes("character"));
  const neededLabelsOf = ({ neededLabels, switches }: Calculation): readonly string[] =>
    neededLabels ?? switches.filter((spec) => isChosen || !spec.needsCompany).flatMap(labelsOf);
  const labels = [...labelsOf(SYSTEM), ...calculations.flatMap(neededLabelsOf)];
  return new LabelPrefilter([...labels, ...[...taught].flatMap(([own, meant]) => (labels.includes(meant) ? own : []))]);
}
