import { distance } from "fastest-levenshtein";

const PLAIN_WORDS = /^(?:[A-Za-z0-9]+(?: [A-Za-z0-9]+){0,30})?$/;
/** The apostrophe of `Charles’s`, a soft hyphen, or a space of no width. */
const UNSPOKEN = /['’‘ʼ\u00AD\u200B-\u200D\u2060\uFEFF]/g;
/** The ` — ` of `Trap — Pit`. */
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu;

/** The form in which labels, words and names are compared: lower case, with single spaces for all punctuation. */
export function fold(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKC")
    .toUpperCase() // so that ß meets SS
    .toLowerCase()
    .replace(UNSPOKEN, "")
    .replace(BETWEEN_WORDS, " ")
    .trim();
}

/** The sign of `-5`, `B+` or `4+`, but not the hyphen of `1-5`. */
const TELLING_SIGN = /[-−–](?<![\p{L}\d].)(?=\d)|(?<=[\p{L}\d]\+{0,2})[-−–+](?=\+{0,2}$)/gu;

/** The same for values, where a sign tells one from another. */
export function foldKeepingSigns(text: string): string {
  return fold(text.replace(TELLING_SIGN, (sign) => (sign === "+" ? "plus" : "minus")));
}

/** Whether one folded word is a likely slip of the keyboard for another. */
export function isNear(typed: string, word: string): boolean {
  const allowed = word.length < 4 ? 0 : word.length < 7 ? 1 : 2;
  if (allowed === 0 || Math.abs(typed.length - word.length) > allowed) return false;
  const edits = distance(typed, word);
  if (edits === 2 && letters(typed) === letters(word)) return true;
  // Another first letter usually makes another word: rock, potion, tower.
  return edits <= (typed[0] === word[0] ? allowed : allowed - 1);
}

function letters(word: string): string {
  return word.split("").sort().join("");
}

export function holdsWords(text: string, words: string): boolean {
  const held = text.split(" ");
  return words.split(" ").every((word) => held.includes(word));
}

/** Up to three choices that the writer may have meant, likeliest first. */
export function nearest<T>(typed: string, choices: Iterable<T>, namesOf: (choice: T) => readonly string[]): T[] {
  const key = fold(typed);
  if (key === "" || key.length > 80) return [];
  const ranked: { choice: T; edits: number }[] = [];
  for (const choice of choices) {
    const likely = namesOf(choice)
      .map(fold)
      .filter((name) => isNear(key, name) || name.startsWith(key) || holdsWords(name, key) || holdsWords(key, name));
    if (likely.length > 0) ranked.push({ choice, edits: Math.min(...likely.map((name) => distance(key, name))) });
  }
  return ranked
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ choice }) => choice);
}

/** "a, b and c" */
export function listOf(words: readonly string[], conjunction = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${count === 1 ? noun : `${noun.replace(/(?<=[^aeiou])y$/, "ie")}s`}`;
}

export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function shorten(text: string, most = 60): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

/** A writer's words, for a message. */
export function quote(text: string): string {
  return `“${shorten(text.trim().replace(/\s+/g, " "))}”`;
}
