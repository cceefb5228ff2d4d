import type { Ruleset } from "../../model/ruleset";
import { isPartyFile, PARTY_PREFILTER } from "../../notes/party";
import { groupBy } from "../../text/lists";
import { excerpt, type Excerpt, matchesIn } from "../../text/span";
import { fold } from "../../text/words";
import type { Note } from "../note";
import type { NoteBlock } from "../recognise";
import { listedIn, PLAYER_PREFILTER } from "./listed";
import { isInParty } from "./membership";
import { namesIn, ROSTER_PREFILTER, scoreLabels, tablesIn } from "./rosters";
import { titlesIn } from "./titles";

/** A word that may be a name. */
const CAPITALISED = /(?<![\p{L}\p{M}\d])[\p{Lu}\p{Lo}][\p{L}\p{M}]+/gu;
/** What stands before a name, or in the place of one. */
const NO_NAME =
  /^(?:the|sir|dame|lady|lord|brother|sister|father|mother|captain|doctor|dr|mrs?|ms|old|young|big|little|saint|st|someone|none|nobody|total|party|player|character|new|gm|dm|npc|pc|tb[acd])$/i;

/** A note's blocks: those of the party's characters, and the rest. */
export function splitByParty({ document, blocks }: Note): Record<"party" | "others", NoteBlock[]> {
  const { party = [], others = [] } = groupBy(blocks.all, (block) => (isInParty(block, document) ? "party" : "others"));
  return { party, others };
}

/** Who is at the writer's table: the characters, and their players too. */
export class Members {
  /** See `scoreLabels`. */
  readonly scores: ReadonlySet<string>;
  /** Folded. */
  private readonly characters = new Set<string>();
  /** The word that each is called by, by the same in capitals. */
  private readonly words = new Map<string, string>();
  /** Those capitals, with the word after it. */
  private readonly pairs = new Set<string>();

  constructor(ruleset: Ruleset) {
    this.scores = scoreLabels(ruleset);
  }

  /** Takes in those that a note names, in its blocks, its rosters and its lists. */
  learnFrom(note: Note): void {
    const { path, document } = note;
    const { party, others } = splitByParty(note);
    for (const { name } of party) if (name) this.addCharacter(name.text);
    const visible = document.visible.toString();
    const mayHaveRoster = ROSTER_PREFILTER.test(visible);
    if (!mayHaveRoster && !PARTY_PREFILTER.test(visible) && !PLAYER_PREFILTER.test(visible) && !isPartyFile(path))
      return;
    const tree = document.readTree();
    const titles = titlesIn(tree);
    const keptOut = new Set(
      others.flatMap(({ layout, name }) => (name && layout.form === "row" ? fold(name.text) : [])),
    );
    const tables = mayHaveRoster ? tablesIn(note, tree, titles, this.scores) : [];
    const rosters = tables.filter(({ people }) => people === "party");
    for (const { characters, players } of [...rosters.map(namesIn), listedIn(path, tree, titles)]) {
      for (const name of characters) if (!keptOut.has(fold(name))) this.addCharacter(name);
      for (const name of players) this.addWord(name);
    }
  }

  get isEmpty(): boolean {
    return this.words.size === 0;
  }

  /** Whether a title is a character's name, and no more. */
  isCharacter(title: string): boolean {
    return this.characters.has(fold(title));
  }

  /** Whether two words follow each other in the name of one of them. */
  hasName(words: string): boolean {
    return this.pairs.has(words.toUpperCase());
  }

  /** Each time that one of them is named, with the name as the party has it. */
  namedIn(text: string): Excerpt[] {
    if (this.words.size === 0) return [];
    return matchesIn(text, CAPITALISED).flatMap(({ 0: word, index }) => {
      const text = this.words.get(word.toUpperCase());
      return text ? { ...excerpt(word, index), text } : [];
    });
  }

  private addCharacter(name: string): void {
    if (fold(name) !== "" && !NO_NAME.test(name)) this.characters.add(fold(name));
    this.addWord(name);
  }

  private addWord(name: string): void {
    const [word, next] = name.match(CAPITALISED)?.filter((each) => !NO_NAME.test(each)) ?? [];
    if (word) this.words.set(word.toUpperCase(), word);
    if (next) this.pairs.add(`${word} ${next}`.toUpperCase());
  }
}
