import { alternativesIn, type Meaning, type Wording } from "../../model/wording";
import { BeforeAsides, type Remark } from "../../notes/mentions/saying";
import type { Excerpt } from "../../text/span";
import { type Match, type Matched, matchRemark } from "./matcher";
import type { Senses } from "./senses";
import { WEIGHT } from "./weights";

/** The mentions that speak of one thing. */
export interface Entry {
  wording: Wording;
  title: Excerpt | undefined;
  remarks: Remark[];
  matches: Match[];
  implied: Match[];
  topics: Set<string>;
  bystanders: number[];
}

/** One thing has no more numbers than this. */
const MOST_MATCHES = 40;
/** A paragraph with only figures speaks of the thing above, unless more remarks than this stand between. */
const MOST_IDLE = 3;

/** A remark as each game reads it. */
interface Read {
  remark: Remark;
  byGame: Matched[];
  /** The index of the game whose it is. */
  game?: number;
}

/** Sorts the remarks of one stretch into entries. Most are no blocks. */
export function entriesIn(remarks: readonly Remark[], games: readonly Senses[]): Entry[] {
  const reads = remarks.map((remark): Read => ({ remark, byGame: games.map((game) => matchRemark(remark, game)) }));
  chooseGames(reads, games);
  const sorter = new Sorter(games);
  for (const read of reads) sorter.add(read);
  return sorter.entries;
}

class Sorter {
  readonly entries: Entry[] = [];
  private entry: Entry | undefined;
  /** The entry before the last title. */
  private above: Entry | undefined;
  /** The remarks with no number since the last title or entry, which may say what the next is about. */
  private lead: Read[] = [];

  private readonly before = new BeforeAsides<[Entry | undefined, Read[]]>();

  constructor(private readonly games: readonly Senses[]) {}

  add(read: Read): void {
    const { remark, game = -1 } = read;
    const resumed = this.before.resumedAt(remark, [this.entry, this.lead]);
    // The text after an aside may state the figures of a thing in it, but never takes its title.
    if (resumed) [this.entry, this.lead] = this.entry ? [this.entry, []] : resumed;
    if (remark.opens) [this.above, this.entry, this.lead] = [remark.title && this.entry, undefined, []];
    const matched = read.byGame[game];
    if (!matched?.matches.length) return this.addWords(read);
    const { wording } = this.games[game] as Senses;
    let entry = this.continuedBy(remark, matched, wording);
    for (const sentence of bySentence(matched.matches)) {
      if (!entry || repeatsInput(entry, sentence))
        this.entries.push((entry = begin(wording, this.lead, read, game, entry)));
      if (entry.remarks.at(-1) !== remark) absorb(entry, remark, matched);
      for (const match of sentence) take(entry, match);
      this.lead = [];
    }
    this.entry = entry;
  }

  private addWords(read: Read): void {
    const { entry, lead } = this;
    if (entry?.remarks.at(-1)?.top === read.remark.top)
      absorb(entry, read.remark, read.byGame[this.games.findIndex(({ wording }) => wording === entry.wording)]);
    else this.lead = [...lead.slice(0, 1), ...lead.slice(1).slice(-MOST_IDLE), read];
  }

  private continuedBy(remark: Remark, matched: Matched, wording: Wording): Entry | undefined {
    const entry = this.entry ?? (this.above && awaits(this.above, matched) ? this.above : undefined);
    const goesOn = entry?.wording === wording && this.lead.length <= MOST_IDLE && !startsAnew(entry, remark, matched);
    return goesOn ? entry : undefined;
  }
}

/** Figures under a title of their own may be those that the inputs above it lack. */
function awaits({ matches }: Entry, later: Matched): boolean {
  return !matches.some(({ meaning }) => meaning?.isFigure) && !later.matches.some(isInput);
}

/** A remark that is evidence by itself is that game's. The rest of a list or a paragraph is the likeliest game's. */
function chooseGames(reads: readonly Read[], games: readonly Senses[]): void {
  const totalOf = ({ matches }: Matched): number =>
    matches.reduce((total, { score }) => total + Math.min(score, WEIGHT.before), 0);
  const bestOf = (totals: readonly number[]): number => totals.indexOf(Math.max(...totals));
  for (const read of reads) {
    const totals = read.byGame.map((matched, game) =>
      isEvident({ ...matched, wording: (games[game] as Senses).wording }) ? totalOf(matched) : 0,
    );
    if (totals.some(Boolean)) read.game = bestOf(totals);
  }
  let last: number | undefined;
  for (let from = 0, to = 1; from < reads.length; from = to++) {
    const first = reads[from] as Read;
    while (first.game === undefined && continues(reads[to], first)) to++;
    const pool = reads.slice(from, to);
    if (first.remark.opens) last = undefined;
    const totals = games.map((_, game) =>
      pool.reduce((total, { byGame }) => total + totalOf(byGame[game] as Matched), 0),
    );
    if (last !== undefined && totals[last]) totals[last] = (totals[last] as number) + WEIGHT.before;
    if (totals.some(Boolean)) last = first.game ?? bestOf(totals);
    for (const read of pool) read.game = last;
  }
}

function continues(read: Read | undefined, first: Read): boolean {
  return read !== undefined && read.game === undefined && !read.remark.opens && read.remark.top === first.remark.top;
}

function bySentence(matches: readonly Match[]): Match[][] {
  const sentences: Match[][] = [];
  for (const match of matches) {
    const last = sentences.at(-1);
    const isSame =
      last?.[0]?.sentence === match.sentence &&
      last.length < MOST_MATCHES &&
      !last.some((other) => isRival(other, match) && other.meaning === match.meaning && !match.meaning?.after);
    if (isSame) last.push(match);
    else sentences.push([match]);
  }
  return sentences;
}

function begin(wording: Wording, lead: readonly Read[], read: Read, game: number, above: Entry | undefined): Entry {
  const isSecond = above?.remarks.at(-1) === read.remark;
  const title = isSecond ? undefined : (read.remark.title ?? lead[0]?.remark.title);
  const entry: Entry = { wording, title, remarks: [], matches: [], implied: [], topics: new Set(), bystanders: [] };
  for (const { remark, byGame } of lead) {
    const matched = byGame[game] as Matched;
    const isAboutIt = remark.title !== undefined || remark.top === read.remark.top || remark === lead.at(-1)?.remark;
    absorb(entry, undefined, isAboutIt ? matched : { ...matched, implied: [] });
  }
  return entry;
}

function absorb(entry: Entry, remark: Remark | undefined, matched: Matched | undefined): void {
  if (remark) entry.remarks.push(remark);
  entry.implied.push(...(matched?.implied.slice(0, MOST_MATCHES - entry.implied.length) ?? []));
  if (remark) entry.bystanders.push(...(matched?.bystanders.slice(0, MOST_MATCHES - entry.bystanders.length) ?? []));
  for (const topic of matched?.topics ?? []) entry.topics.add(topic);
}

function take(entry: Entry, match: Match): void {
  const meaning = meaningIn(entry, match);
  const isHeading = !meaning && !match.inSentence && entry.matches.length === 0;
  const isEcho =
    meaning?.company?.length === 0 &&
    entry.matches.some(({ number }) => Math.abs(number?.value ?? NaN) === Math.abs(match.number?.value ?? NaN));
  if (isHeading || isEcho) return;
  const isRestated =
    isInput(match) &&
    entry.matches.some((other) => other.meaning?.key === meaning?.key && !isRival(other, match) && !meaning?.repeats);
  if (meaning !== match.meaning || !isRestated) entry.matches.push({ ...match, meaning });
}

function meaningIn(entry: Entry, { meaning }: Match): Meaning | undefined {
  return meaning?.after?.keys.every((key) => mentions(entry, key)) ? meaning.after.means : meaning;
}

export function isInput({ meaning }: Match): boolean {
  return meaning?.key !== undefined && !meaning.isFigure;
}

export function mentions({ matches }: Pick<Entry, "matches">, key: string): boolean {
  return matches.some(({ meaning }) => meaning?.key === key);
}

/** Two different numbers for one input. */
function isRival(a: Match, b: Match): boolean {
  const slotOf = ({ meaning }: Match): string | undefined => meaning?.slot ?? meaning?.key;
  const areInputs = isInput(a) && isInput(b) && !a.meaning?.repeats;
  return areInputs && slotOf(a) === slotOf(b) && Math.abs(a.number?.value ?? 0) !== Math.abs(b.number?.value ?? 0);
}

function repeatsInput(entry: Entry, sentence: readonly Match[]): boolean {
  // A lone label in a list is more of the same, even after a figure.
  const isLoneLabel =
    sentence.length === 1 && !sentence[0]?.inSentence && !mentions(entry, sentence[0]?.meaning?.key ?? "");
  const hasFigure = !isLoneLabel && entry.matches.some(({ meaning }) => meaning?.isFigure);
  const repeats = (match: Match): boolean =>
    meaningIn(entry, match) === match.meaning &&
    entry.matches.some((other) => isRival(other, match) && (hasFigure || other.meaning?.key === match.meaning?.key));
  return entry.matches.length >= MOST_MATCHES || sentence.some(repeats);
}

/** One paragraph or item goes on into the next only if the first has an input, and the second's words leave no doubt. */
function isLooselyTied(entry: Entry, { top }: Remark, matched: Matched): boolean {
  const { matches } = matched;
  const followsInput = ({ meaning }: Match): boolean =>
    entry.matches.some((other) => isInput(other) && meaning?.company?.includes(other.meaning?.key ?? ""));
  const isUnfinished = entry.matches.some(isInput) && !entry.matches.some(({ meaning }) => meaning?.isFigure);
  const isNextStep = (match: Match): boolean =>
    !match.inSentence || followsInput(match) || (isUnfinished && isInput(match));
  if (top === entry.remarks.at(-1)?.top && matches.some(isNextStep)) return false;
  if (isMuddled(matched)) return true;
  const isSpacedList =
    entry.remarks.at(-1)?.top !== entry.remarks.at(-2)?.top && entry.matches.at(-1)?.inSentence === false;
  const isSure = (match: Match): boolean =>
    (isSpacedList && !match.inSentence && match.meaning !== undefined) ||
    (isInput(match) && (!match.inSentence || !match.meaning?.repeats || match.meaning.joinedBy !== undefined)) ||
    statesFigurePlainly(match);
  const awaitsInputs = entry.matches.some(statesFigurePlainly) && !isEvident({ ...matched, wording: entry.wording });
  return (
    !matches.some(isSure) || (!awaitsInputs && entry.matches.every((match) => match.inSentence && !isInput(match)))
  );
}

export function statesFigurePlainly({ meaning, isPlain, score }: Match): boolean {
  return (
    meaning?.isFigure === true && !meaning.company && (meaning.bias ?? 0) >= -1 && isPlain && score >= WEIGHT.after
  );
}

function leadsSentence({ meaning, inSentence }: Match): boolean {
  return meaning?.leads === true && inSentence;
}

/** No more than half of its numbers are understood. */
export function isMuddled({ matches }: Pick<Matched, "matches">): boolean {
  return 2 * matches.filter(({ meaning }) => !meaning).length >= matches.length;
}

function startsAnew(entry: Entry, remark: Remark, matched: Matched): boolean {
  const isBelow = remark.top !== entry.remarks.at(-1)?.top;
  const isFilled = isBelow && matched.matches.some((match) => entry.matches.some((other) => isRival(other, match)));
  const isComplete = (isFilled || entry.matches.some(({ meaning }) => meaning?.isFigure)) && isEvident(entry);
  return (
    isLooselyTied(entry, remark, matched) ||
    (isComplete && matched.matches.some(leadsSentence)) ||
    saysItAgain(entry, remark, matched)
  );
}

/** A remark that is a block by itself is another one, if it names an input again or the one above is complete. */
function saysItAgain(entry: Entry, remark: Remark, matched: Matched): boolean {
  const inputs = matched.matches.filter(isInput);
  const isBlock = isEvident({ ...matched, wording: entry.wording });
  const restates = matched.matches.some(({ meaning }) => meaning?.isFigure && mentions(entry, meaning.key ?? ""));
  const isBelow = remark.top !== entry.remarks.at(-1)?.top;
  if (restates && inputs.length > 0 && (isBlock || isBelow)) return true;
  const namesAgain = inputs.some(
    ({ meaning }) => meaning?.key && (!meaning.repeats || meaning.joinedBy) && mentions(entry, meaning.key),
  );
  const isApart = isBelow && isEvident(entry) && inputs.length > 1;
  const hasFigure = entry.matches.some(({ meaning }) => meaning?.isFigure);
  return namesAgain && (hasFigure || isApart) && (isBlock || isBelow);
}

/** Whether it has mentions that one sum relates. */
export function isEvident({ wording, matches, implied, topics }: Matched & { wording: Wording }): boolean {
  if (matches.length === 0) return false;
  const has = (keys: string, index: number): boolean =>
    [...matches, ...implied].some(
      ({ meaning, isPlain }) => alternativesIn(keys).includes(meaning?.key ?? "") && (isPlain || index > 0),
    );
  return wording.evidence.some(
    ({ keys, topic }) => keys.every(has) && (!topic || alternativesIn(topic).some((sense) => topics.has(sense))),
  );
}
