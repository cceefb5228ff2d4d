import { BOX_FENCE } from "../syntax/boxes";
import { STAT_BLOCK_FENCE } from "../syntax/fences";
import { EMPHASIS, STRESS } from "../syntax/patterns";
import { FENCE_START, IN_LEAD_IN, IN_TITLE } from "../syntax/prefilters";

/** Only a writer's own rules have a use for an `entry`. */
export type Kind = "spell" | "trap" | "character" | "creature" | "encounter" | "entry";

/** What a writer calls a block. It keeps that word on its card. */
export interface Noun {
  word: string;
  also?: readonly string[];
  kind: Kind;
  /** Other games' titles use the word too, so it names a block only after a fence's marks. */
  isFenceOnly?: true;
}

export const CHARACTER = "character";

/** The nouns of every game. A game may add its own. */
export const COMMON_NOUNS: readonly Noun[] = [
  { word: "spell", also: ["enchantment"], kind: "spell" },
  { word: "trap", kind: "trap" },
  { word: "item", kind: "trap" },
  { word: "secret", kind: "trap" },
  { word: CHARACTER, kind: "character" },
];

const LAST_PLURAL = /\b([a-z]+)s[^a-z]*$/i;
const MOST_IN_ENDING = 30;

/** Some nouns, and the patterns that find them. Each pattern's first group that matched is the noun. */
export class Nouns {
  /** `trap:` after a fence's marks. */
  readonly fenceWord: RegExp;
  /** `~~~trap`, anywhere. */
  readonly fencePrefilter: RegExp;
  /** `Trap: Door`, `3. Magic trap 6c — Door` */
  readonly labelling: RegExp;
  /** `Flying Anvil (spell)` */
  readonly bracketed: RegExp;
  /** `Pit trap`, `Secret door`, `Room 3: pit trap: the drop` */
  readonly inName: RegExp;
  /** `**Trap 2:** `, with more on its line. */
  readonly leadingLabel: RegExp;
  /** `Traps of the lower floor` */
  readonly anywhere: RegExp;
  /** A noun on a line that may be a title. */
  readonly titlePrefilter: RegExp;
  private readonly byWord: Map<string, Noun>;

  constructor(nouns: readonly Noun[]) {
    this.byWord = new Map(nouns.flatMap((noun) => [noun.word, ...(noun.also ?? [])].map((word) => [word, noun])));
    const all = [...this.byWord.keys()];
    // A heading "Character" is never a block's title.
    const isInTitles = (word: string): boolean =>
      this.kindOf(word) !== "character" && !this.byWord.get(word)?.isFenceOnly;
    const words = all.filter(isInTitles).join("|") || "(?!)";
    const opening = String.raw`(${all.join("|")})(?=$|[\s:])`;
    this.fenceWord = new RegExp(`^${opening}:?`, "i");
    this.fencePrefilter = new RegExp(String.raw`${FENCE_START}${opening}`, "i");
    this.labelling = new RegExp(
      String.raw`^[^\p{L}]{0,12}(?:\p{L}{1,20} )??(${words})(?: #?\p{L}?\d{1,4}\p{L}?)?${EMPHASIS}?(?:\s{0,3}[:：.—–]|\s{1,3}[-−]\s)${EMPHASIS}?`,
      "iu",
    );
    this.bracketed = new RegExp(
      String.raw`[([][^()[\]]{0,30}?\b(${words})\b[^()[\]]{0,30}[)\]][${STRESS}.]{0,4}$`,
      "i",
    );
    this.inName = new RegExp(String.raw`^[^\p{L}]{0,12}(${words})\b|\b(${words})(?:[^\p{L}]{0,8}$|\s?[:(])`, "iu");
    this.leadingLabel = new RegExp(
      String.raw`^${EMPHASIS}?(${words})(?: #?\d{1,4}[a-z]?)?${EMPHASIS}?\s?:${EMPHASIS}?\s*(?=\S)`,
      "i",
    );
    this.anywhere = new RegExp(String.raw`\b(${words})s?\b`, "i");
    this.titlePrefilter = new RegExp(
      String.raw`(?:${words})(?![a-z]{2})(?:${IN_TITLE}|${IN_LEAD_IN}|[^:\n]{0,8}:)`,
      "i",
    );
  }

  /** The usual word for a noun, however it was typed. */
  named(word: string | undefined): string | undefined {
    return word === undefined ? undefined : this.byWord.get(word.toLowerCase())?.word;
  }

  kindOf(word: string): Kind | undefined {
    return this.byWord.get(word)?.kind;
  }

  /** The noun in a heading or a column's name, in the plural or not. */
  in(text: string): string | undefined {
    return this.named(this.anywhere.exec(text)?.[1]);
  }

  /** The noun of `Traps` or `Environmental Hazards`. */
  pluralEnding(title: string): string | undefined {
    return this.named(LAST_PLURAL.exec(title.slice(-MOST_IN_ENDING))?.[1]);
  }

  /** Any other fence is code, which is neither checked nor searched for comments. */
  holdsAdventureText(fenceWords: string): boolean {
    return STAT_BLOCK_FENCE.test(fenceWords) || BOX_FENCE.test(fenceWords) || this.fenceWord.test(fenceWords);
  }
}
