import type { Game } from "../../model/game";
import type { Ruleset } from "../../model/ruleset";
import { STEM_MARK, type Wording } from "../../model/wording";
import { FILLER } from "../../notes/mentions/english";
import type { RuleWords } from "../../notes/mentions/text-unit";
import { type Token, tokensIn } from "../../notes/mentions/tokens";
import { flatMap } from "../../text/lists";
import { excerpt } from "../../text/span";

const NO_SENSES: readonly string[] = [];
const MOST_IN_PHRASE = 3;
const LEAST_IN_STEM = 3;
const LEAST_IN_SHORT_FORM = 2;
const CONTRACTION = /^[b-df-hj-np-tv-xz]{3,5}$/;

/** One game's words, and what each may mean. */
export class Senses {
  private readonly exact = new Map<string, string[]>();
  private readonly stems = new Map<string, string[]>();
  private readonly shortForms = new Map<string, string[]>();
  /** The terms that may be cut short, each with its sense. */
  private readonly terms = new Map<string, string>();
  // These rule out most words at once: the first letters of each stem, and the first word and two words of each phrase.
  private readonly stemOpenings = new Set<string>();
  private readonly firstWords = new Set<string>();
  private readonly openers = new Set<string>();

  /** `taught` maps a campaign's own folded labels to those of the games. */
  constructor(
    readonly wording: Wording,
    taught: ReadonlyMap<string, string>,
  ) {
    for (const [sense, list] of Object.entries(wording.words)) {
      const words = list.trim().split(/\s+/);
      for (const word of words) this.learn(word.replaceAll("-", " "), [sense]);
      const [term = ""] = words;
      if (/^[a-z]+$/.test(term) && wording.keywords.length > 0) this.terms.set(term, sense);
    }
    for (const [term, sense] of this.terms)
      for (let length = LEAST_IN_SHORT_FORM; length < term.length; length++)
        file(this.shortForms, term.slice(0, length), [sense]);
    for (const [label, meant] of taught) this.learn(label, this.of(tokensIn(excerpt(meant))).flat());
  }

  /** The senses of each token. Those of a phrase stand on all its words. */
  of(tokens: readonly Token[]): (readonly string[])[] {
    const senses: (readonly string[])[] = [];
    while (senses.length < tokens.length) {
      const at = senses.length;
      const phrase = this.phraseAt(tokens, at);
      if (phrase) for (let count = 0; count < phrase.length; count++) senses.push(phrase.senses);
      else senses.push(this.ofWord(tokens, at));
    }
    return senses;
  }

  private learn(word: string, senses: readonly string[]): void {
    if (word.endsWith(STEM_MARK)) {
      this.stemOpenings.add(word.slice(0, LEAST_IN_STEM));
      return file(this.stems, word.slice(0, -1), senses);
    }
    file(this.exact, word, senses);
    if (word.includes(" ")) this.firstWords.add(word.slice(0, word.indexOf(" ")));
    if (word.includes(" ")) this.openers.add(word.split(" ", 2).join(" "));
  }

  private phraseAt(tokens: readonly Token[], at: number): { length: number; senses: readonly string[] } | undefined {
    const { plain: first } = tokens[at] as Token;
    if (!this.firstWords.has(first)) return undefined;
    const second = tokens[tokens[at + 1]?.type === "mark" ? at + 2 : at + 1];
    if (!this.openers.has(`${first} ${second?.plain}`)) return undefined;
    for (let length = Math.min(2 * MOST_IN_PHRASE - 1, tokens.length - at); length > 1; length--) {
      const words = tokens.slice(at, at + length).map(({ plain }) => plain);
      const senses = this.exact.get(words.filter((word) => word !== "-" && word !== ":").join(" "));
      if (senses && /\p{L}/u.test(words.at(-1) ?? "")) return { length, senses };
    }
    return undefined;
  }

  private ofWholeWord(word: string): readonly string[] {
    let senses: readonly string[] = this.exact.get(word) ?? NO_SENSES;
    if (!this.stemOpenings.has(word.slice(0, LEAST_IN_STEM))) return senses;
    for (let length = LEAST_IN_STEM; length <= word.length; length++) {
      const more = this.stems.get(word.slice(0, length));
      if (more) senses = [...senses, ...more];
    }
    return senses;
  }

  private ofWord(tokens: readonly Token[], at: number): readonly string[] {
    const { type, plain } = tokens[at] as Token;
    if (type === "number") return NO_SENSES;
    const next = tokens[at + 1];
    const standsAlone = next?.type !== "word" || tokens[at - 1]?.type === "number";
    if (type === "word" && plain.length === 1 && !standsAlone) return NO_SENSES;
    const senses = this.ofWholeWord(plain);
    if (senses.length > 0) return senses;
    const short = (standsAlone || plain.length > 2) && !FILLER.has(plain) ? this.shortForms.get(plain) : undefined;
    return short?.length === 1 ? short : CONTRACTION.test(plain) ? this.ofContraction(plain) : NO_SENSES;
  }

  /** `ntc` and `dmt` keep some of one term's letters, in order. */
  private ofContraction(word: string): readonly string[] {
    const letters = new RegExp(`^${[...word].join("[a-z]*")}`);
    const senses = [...this.terms].flatMap(([term, sense]) => (letters.test(term) ? sense : []));
    return senses.length === 1 ? senses : NO_SENSES;
  }
}

function file(index: Map<string, string[]>, word: string, senses: readonly string[]): void {
  index.set(word, [...new Set([...(index.get(word) ?? []), ...senses])]);
}

/** The words of every game that has a wording, as one campaign has them. */
class Wordings {
  readonly games: readonly Senses[];
  /** A global pattern, found near any mention that could make a block. */
  readonly prefilter: RegExp;
  /** The same for any mention at all. */
  readonly echo: RegExp;

  constructor(games: readonly Game[], taught: ReadonlyMap<string, string> = new Map()) {
    this.games = games.flatMap(({ wording }) => (wording ? new Senses(wording, taught) : []));
    const keywords = [
      ...this.games.flatMap(({ wording }) => wording.keywords),
      ...[...taught.keys()].map((label) => label.replaceAll(" ", "[\\W_]{1,3}")),
    ];
    this.prefilter = new RegExp([...new Set(keywords)].join("|") || "(?!)", "gi");
    this.echo = new RegExp(
      [this.prefilter.source, ...this.games.flatMap(({ wording }) => wording.echoes)].join("|"),
      "gi",
    );
  }

  readonly ruleWords: RuleWords = (tokens) => ruleWordsOf(this.games, tokens);
}

export function ruleWordsOf(games: readonly Senses[], tokens: readonly Token[]): ReturnType<RuleWords> {
  const senses = games.map((game) => game.of(tokens));
  const isKnown = flatMap(tokens, ({ type, plain }, at) => {
    const known = senses.some((each) => each[at]?.length);
    return type === "word" && (known || !FILLER.has(plain)) ? [known] : [];
  });
  const count = isKnown.filter(Boolean).length;
  if (count === 0) return "none";
  return count === isKnown.length ? "all" : 2 * count >= isKnown.length ? "half" : "some";
}

const wordings = new WeakMap<Ruleset, Wordings>();

export function wordingsOf(ruleset: Ruleset): Wordings {
  if (!wordings.has(ruleset)) wordings.set(ruleset, new Wordings(ruleset.games, ruleset.taught));
  return wordings.get(ruleset) as Wordings;
}
