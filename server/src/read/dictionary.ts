import type { Wording } from "../model/phrase";
import { excerpt, type Excerpt } from "../text/span";
import { ENGLISH, type EnglishClass } from "../text/english";
import { type Token, tokensIn } from "./tokens";

/** A token, or several that are one term, with what it may mean. */
export interface Word extends Token {
  classes: ReadonlySet<string>;
  /** Some game has it. */
  isGames: boolean;
}

type Definition = Pick<Word, "classes" | "isGames">;

const UNKNOWN: Definition = { classes: new Set(), isGames: false };
const ADVERB: Definition = { classes: new Set(["adverb"]), isGames: false };
const MOST_IN_TERM = 4;
const QUANTITY = "quantity";

/** The words of English and of some games, each with its classes. A game's classes are its own. */
export class Dictionary {
  private readonly entries = new Map<string, { classes: Set<string>; isGames: boolean }>();
  /** All but the last word of each term. */
  private readonly openings = new Set<string>();

  constructor(private readonly wordings: readonly Wording[]) {
    for (const [name, words] of Object.entries(ENGLISH)) this.learnAll(words, name, false);
    for (const wording of wordings)
      for (const [name, words] of Object.entries(wording.words))
        this.learnAll(words, this.classNamed(name, wording), true);
  }

  /** What a game's patterns mean by a name. All games share the class `quantity`. */
  classNamed(name: string, wording: Wording): string {
    return name !== QUANTITY && Object.hasOwn(wording.words, name) ? `${this.wordings.indexOf(wording)} ${name}` : name;
  }

  /** `term` is folded. */
  learn(term: string, name: string, isGames = true): void {
    const entry = this.entries.get(term) ?? { classes: new Set(), isGames };
    entry.classes.add(name);
    entry.isGames ||= isGames;
    this.entries.set(term, entry);
    for (let at = term.indexOf(" "); at > 0; at = term.indexOf(" ", at + 1)) this.openings.add(term.slice(0, at));
  }

  wordsOf(tokens: readonly Token[]): Word[] {
    const words: Word[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const term = this.openings.has(token.plain) ? this.termAt(tokens, at) : undefined;
      words.push(term ? this.wordOf(joined(tokens.slice(at, term.last + 1), term.plain)) : this.wordOf(token));
      at = term?.last ?? at;
    }
    return words;
  }

  private learnAll(list: string, name: string, isGames: boolean): void {
    for (const term of list.trim().split(/\s+/)) this.learn(term.replace(/\b-\b/g, " "), name, isGames);
  }

  private wordOf({ text, start, end, type, plain, value, working }: Token): Word {
    const { classes, isGames } =
      type === "number" ? UNKNOWN : (this.entries.get(plain) ?? (isAdverb(plain) ? ADVERB : UNKNOWN));
    return { text, start, end, type, plain, value, working, classes, isGames };
  }

  /** The longest. Its words may have hyphens between them. */
  private termAt(tokens: readonly Token[], at: number): { plain: string; last: number } | undefined {
    let [plain, found]: [string, { plain: string; last: number } | undefined] = [tokens[at]?.plain ?? "", undefined];
    for (let last = at, count = 1; count < MOST_IN_TERM && this.openings.has(plain); count++) {
      last += tokens[last + 1]?.plain === "-" ? 2 : 1;
      plain += ` ${tokens[last]?.plain}`;
      if (this.entries.has(plain)) found = { plain, last };
    }
    return found;
  }
}

function isAdverb(word: string): boolean {
  return word.length > "belly".length && word.endsWith("ly");
}

function joined(tokens: readonly Token[], plain: string): Token {
  const first = tokens[0] as Token;
  return { ...first, text: textOf(tokens), end: (tokens.at(-1) as Token).end, plain };
}

/** As they were typed, with spaces for what stands between. */
export function textOf(tokens: readonly Token[]): string {
  const start = tokens[0]?.start ?? 0;
  return tokens.reduce((text, token) => text.padEnd(token.start - start) + token.text, "");
}

export function excerptOf(words: readonly Token[]): Excerpt {
  return excerpt(textOf(words), words[0]?.start);
}

export function is(word: Word | undefined, name: EnglishClass | typeof QUANTITY): boolean {
  return word?.classes.has(name) === true;
}

/** A word of the writer's own, which neither English's grammar nor a game accounts for. */
export function isOwnWord(word: Word | undefined): word is Word & { type: "word" } {
  return word?.type === "word" && word.classes.size === 0;
}

export const ENGLISH_ONLY = new Dictionary([]);

/** Whether a label such as `sale price` or `disarm difficulty` gives its number to something other than a block's sums. */
export function namesOtherOwner(label: string): boolean {
  return ENGLISH_ONLY.wordsOf(tokensIn(excerpt(label))).some((word) => is(word, "owner") || is(word, "counter"));
}

export function asQuantity(word: Word): Word {
  return { ...word, classes: new Set([QUANTITY]), isGames: true };
}
