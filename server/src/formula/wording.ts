// A writer's game is read in sentences by its own names, in the patterns that ours have.

import { labelsOf } from "../model/field";
import { type NumberWording, type Phrase, says } from "../model/phrase";
import type { RuleField, Rules } from "./rules";

const ANY = 1_000_000;

/** Gives each field and figure its phrases, in place. Dice and words with no number are read only under their labels. */
export function addWording({ fields, figures }: Rules): NumberWording {
  const words: Record<string, string> = {};
  const labels: string[] = [];
  const phrasesFor = (names: readonly string[], mark: "#" | "@"): Phrase[] => {
    const word = `name${labels.length}`;
    labels.push(...names);
    words[word] = names.map((name) => name.replaceAll(" ", "-")).join(" ");
    const patterns = mark === "#" ? [`${word} = #`, `# in ${word}`] : [`${word} = @`, `@ ${word}`];
    // "3 mana" is as often what someone has lost or spent.
    const guesses = mark === "#" ? [says(`# ${word}`, "", "", { isGuess: true })] : [];
    return [...patterns.map((pattern) => says(pattern, "", "")), ...guesses];
  };
  const told = [...fields.values()].filter(isTold);
  for (const { spec, type, bounds } of told)
    spec.phrasing = {
      phrases: phrasesFor(labelsOf(spec), type === "number" ? "#" : "@"),
      range: [Math.min(0, bounds?.least ?? -ANY), ANY],
      showsGame: true,
      isListed: type === "list" || undefined,
    };
  const own = [...figures.values()].filter(({ isPartys }) => !isPartys);
  for (const { spec } of own)
    spec.phrasing = {
      phrases: spec.words ? phrasesFor(labelsOf(spec), "@").slice(0, 1) : phrasesFor(labelsOf(spec), "#"),
      range: [-ANY, ANY],
      allowsPercent: true,
      showsGame: true,
      names: spec.words,
    };
  const sums = own.map(({ spec, restsOn }) => ({
    name: spec.name,
    needs: told.filter((field) => isNeeded(field, restsOn)).map(({ spec: each }) => each.name),
  }));
  const wholes = sums.filter(({ needs }) => needs.length > 0);
  return {
    words: { ...words, quantity: Object.values(words).join(" ") },
    otherNumbers: [],
    keywords: labels.map((label) => label.replaceAll(" ", "[\\W_]{1,3}")),
    echoes: [],
    verbs: [],
    evidence: wholes.map(({ name, needs }) => (needs.length > 1 ? needs : [...needs, name]).map((each) => [each])),
    wholes: wholes.map(({ needs }) => needs),
  };
}

function isTold({ type, spec }: RuleField): boolean {
  return type === "number" || type === "rating" || (type === "list" && spec.table !== undefined);
}

function isNeeded({ spec, usual, type }: RuleField, restsOn: ReadonlySet<string>): boolean {
  return restsOn.has(spec.name) && usual === undefined && type !== "list";
}
