import { describe, expect, test } from "vitest";
import { GAMES } from "../../server/src/games";
import { bind } from "../../server/src/read/bind";
import { Pattern } from "../../server/src/read/pattern";
import { PhraseBook } from "../../server/src/read/phrase-book";
import { rowsNamedIn } from "../../server/src/read/readings";
import { sentencesOf } from "../../server/src/read/sentences";
import { SubjectReader } from "../../server/src/read/subjects/passages";
import { tokensIn } from "../../server/src/read/tokens";
import { Surroundings } from "../../server/src/read/surroundings";
import { valuesIn } from "../../server/src/read/values";
import { excerpt } from "../../server/src/text/span";
import { configOf } from "../support/notes";

/** An example's sentence, and the span between its marks. */
function exampleOf(marked, dictionary) {
  const text = excerpt(marked.replace(/[«»]/g, ""));
  const unit = { ...text, parts: [{ tokens: tokensIn(text), headers: [] }], opens: true, title: undefined, top: 0 };
  expect(marked).toMatch(/«.+»/);
  const sentences = sentencesOf(unit, dictionary);
  return { sentences, sentence: sentences[0], start: marked.indexOf("«"), end: marked.indexOf("»") - 1 };
}

/** What a game makes of the marked number, after those before it. */
function bindingIn(marked, game, dictionary) {
  const { sentence, start } = exampleOf(marked, dictionary);
  const bindings = [];
  for (const fact of sentence.facts) bindings.push(bind(fact, game, bindings, new Surroundings([sentence])));
  return bindings[sentence.facts.findIndex(({ number }) => number.start === start)];
}

const mixing = new PhraseBook(GAMES.flatMap((game) => (game.wording ? [[game, game.wording] as const] : [])));
const told = GAMES.flatMap((game) => (game.layouts?.prose ? [[game, game.layouts.prose] as const] : []));

for (const { dictionary, games } of [mixing, ...told.map((each) => new PhraseBook([each]))])
  for (const game of games)
    describe(game.game.title, () => {
      const named = (entries) => entries.map((entry) => [entry.meaning?.key ?? "no field", entry.phrase.says, entry]);

      test.each(named([...game.numbered, ...game.narrowing]))("%s: %s", (_key, _says, { phrase, meaning }) => {
        const [reads, leaves] = phrase.examples.map((example) => bindingIn(example, game, dictionary));
        expect(reads?.phrases, phrase.examples[0]).toContain(phrase);
        expect([reads.family, reads.meaning?.key], phrase.examples[0]).toContain(meaning?.key);
        expect(reads.isGuess, phrase.examples[0]).toBe(phrase.isGuess === true);
        // A guess must not even guess at it. No other phrase may be sure that it is this field.
        if (phrase.isGuess || !meaning) expect(leaves?.phrases ?? [], phrase.examples[1]).not.toContain(phrase);
        else expect(leaves?.meaning === meaning && !leaves.isGuess, phrase.examples[1]).toBe(false);
      });

      if (game.valued.length > 0)
        test.each(named(game.valued))("%s, in words: %s", (_key, _says, { phrase }) => {
          const isRead = (example) => {
            const { sentences, start, end } = exampleOf(example, dictionary);
            return sentences
              .flatMap((sentence) => valuesIn(sentence, game, new Surroundings(sentences), configOf(undefined).ruleset))
              .some(
                ({ binding, fact: { number } }) =>
                  binding.phrases[0] === phrase && number.start === start && number.end === end,
              );
          };
          expect(phrase.examples.map(isRead)).toEqual([true, false]);
        });

      if (game.numberless.length > 0)
        test.each(named(game.numberless))("%s, with no number: %s", (_key, _says, { phrase }) => {
          const isNamed = (example) =>
            rowsNamedIn(exampleOf(example, dictionary).sentence, game).some((row) => row.phrase === phrase);
          expect(phrase.examples.map(isNamed)).toEqual([true, false]);
        });
    });

describe.each(told.map(([game, wording]) => [game.title, game, wording] as const))("%s", (_, game, wording) => {
  const reader = new SubjectReader(game, wording);
  const wordsOf = (example) => exampleOf(example, reader.dictionary).sentence.words;

  test.each(wording.subjects)("the subject $says", (subject) => {
    const isNamed = (example) => reader.namingsIn(wordsOf(example)).some((naming) => naming.subject === subject);
    expect(subject.examples.map(isNamed)).toEqual([true, false]);
  });

  test.each(wording.triggers)("the trigger $says", ({ says, examples }) => {
    const pattern = new Pattern(says, (name) => reader.dictionary.classNamed(name, wording));
    expect(examples.map((example) => pattern.within(wordsOf(example)) !== undefined)).toEqual([true, false]);
  });
});
