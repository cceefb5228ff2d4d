import { alternativesIn, type Meaning, type Wording } from "../../model/wording";
import { BeforeAsides, type TextUnit } from "../../notes/mentions/text-unit";
import type { Excerpt } from "../../text/span";
import { type Match, type Matched, matchUnit } from "./matcher";
import type { Senses } from "./senses";
import { WEIGHT } from "./weights";

/** The mentions that speak of one thing. */
export interface MentionGroup {
  wording: Wording;
  title: Excerpt | undefined;
  units: TextUnit[];
  matches: Match[];
  implied: Match[];
  topics: Set<string>;
  bystanders: number[];
}

/** One thing has no more numbers than this. */
const MOST_MATCHES = 40;
/** A paragraph with only figures speaks of the thing above, unless more units than this stand between. */
const MOST_IDLE = 3;

/** A unit as each game reads it. */
interface Read {
  unit: TextUnit;
  byGame: Matched[];
  /** The index of the game whose it is. */
  game?: number;
}

/** Sorts the units of one region into groups. Most are no blocks. */
export function groupsIn(units: readonly TextUnit[], games: readonly Senses[]): MentionGroup[] {
  const reads = units.map((unit): Read => ({ unit, byGame: games.map((game) => matchUnit(unit, game)) }));
  chooseGames(reads, games);
  const sorter = new Sorter(games);
  for (const read of reads) sorter.add(read);
  return sorter.groups;
}

class Sorter {
  readonly groups: MentionGroup[] = [];
  private group: MentionGroup | undefined;
  /** The group before the last title. */
  private above: MentionGroup | undefined;
  /** The units with no number since the last title or group, which may say what the next is about. */
  private lead: Read[] = [];

  private readonly before = new BeforeAsides<[MentionGroup | undefined, Read[]]>();

  constructor(private readonly games: readonly Senses[]) {}

  add(read: Read): void {
    const { unit, game = -1 } = read;
    const resumed = this.before.resumedAt(unit, [this.group, this.lead]);
    // The text after an aside may state the figures of a thing in it, but never takes its title.
    if (resumed) [this.group, this.lead] = this.group ? [this.group, []] : resumed;
    if (unit.opens) [this.above, this.group, this.lead] = [unit.title && this.group, undefined, []];
    const matched = read.byGame[game];
    if (!matched?.matches.length) return this.addWords(read);
    const { wording } = this.games[game] as Senses;
    let group = this.continuedBy(unit, matched, wording);
    for (const sentence of bySentence(matched.matches)) {
      if (!group || repeatsInput(group, sentence))
        this.groups.push((group = begin(wording, this.lead, read, game, group)));
      if (group.units.at(-1) !== unit) absorb(group, unit, matched);
      for (const match of sentence) take(group, match);
      this.lead = [];
    }
    this.group = group;
  }

  private addWords(read: Read): void {
    const { group, lead } = this;
    if (group?.units.at(-1)?.top === read.unit.top)
      absorb(group, read.unit, read.byGame[this.games.findIndex(({ wording }) => wording === group.wording)]);
    else this.lead = [...lead.slice(0, 1), ...lead.slice(1).slice(-MOST_IDLE), read];
  }

  private continuedBy(unit: TextUnit, matched: Matched, wording: Wording): MentionGroup | undefined {
    const group = this.group ?? (this.above && awaits(this.above, matched) ? this.above : undefined);
    const goesOn = group?.wording === wording && this.lead.length <= MOST_IDLE && !startsAnew(group, unit, matched);
    return goesOn ? group : undefined;
  }
}

/** Figures under a title of their own may be those that the inputs above it lack. */
function awaits({ matches }: MentionGroup, later: Matched): boolean {
  return !matches.some(({ meaning }) => meaning?.isFigure) && !later.matches.some(isInput);
}

/** A unit that is evidence by itself is that game's. The rest of a list or a paragraph is the likeliest game's. */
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
    if (first.unit.opens) last = undefined;
    const totals = games.map((_, game) =>
      pool.reduce((total, { byGame }) => total + totalOf(byGame[game] as Matched), 0),
    );
    if (last !== undefined && totals[last]) totals[last] = (totals[last] as number) + WEIGHT.before;
    if (totals.some(Boolean)) last = first.game ?? bestOf(totals);
    for (const read of pool) read.game = last;
  }
}

function continues(read: Read | undefined, first: Read): boolean {
  return read !== undefined && read.game === undefined && !read.unit.opens && read.unit.top === first.unit.top;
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

function begin(
  wording: Wording,
  lead: readonly Read[],
  read: Read,
  game: number,
  above: MentionGroup | undefined,
): MentionGroup {
  const isSecond = above?.units.at(-1) === read.unit;
  const title = isSecond ? undefined : (read.unit.title ?? lead[0]?.unit.title);
  const group: MentionGroup = {
    wording,
    title,
    units: [],
    matches: [],
    implied: [],
    topics: new Set(),
    bystanders: [],
  };
  for (const { unit, byGame } of lead) {
    const matched = byGame[game] as Matched;
    const isAboutIt = unit.title !== undefined || unit.top === read.unit.top || unit === lead.at(-1)?.unit;
    absorb(group, undefined, isAboutIt ? matched : { ...matched, implied: [] });
  }
  return group;
}

function absorb(group: MentionGroup, unit: TextUnit | undefined, matched: Matched | undefined): void {
  if (unit) group.units.push(unit);
  group.implied.push(...(matched?.implied.slice(0, MOST_MATCHES - group.implied.length) ?? []));
  if (unit) group.bystanders.push(...(matched?.bystanders.slice(0, MOST_MATCHES - group.bystanders.length) ?? []));
  for (const topic of matched?.topics ?? []) group.topics.add(topic);
}

function take(group: MentionGroup, match: Match): void {
  const meaning = meaningIn(group, match);
  const isHeading = !meaning && !match.inSentence && group.matches.length === 0;
  const isEcho =
    meaning?.company?.length === 0 &&
    group.matches.some(({ number }) => Math.abs(number?.value ?? NaN) === Math.abs(match.number?.value ?? NaN));
  if (isHeading || isEcho) return;
  const isRestated =
    isInput(match) &&
    group.matches.some((other) => other.meaning?.key === meaning?.key && !isRival(other, match) && !meaning?.repeats);
  if (meaning !== match.meaning || !isRestated) group.matches.push({ ...match, meaning });
}

function meaningIn(group: MentionGroup, { meaning }: Match): Meaning | undefined {
  return meaning?.after?.keys.every((key) => mentions(group, key)) ? meaning.after.means : meaning;
}

export function isInput({ meaning }: Match): boolean {
  return meaning?.key !== undefined && !meaning.isFigure;
}

export function mentions({ matches }: Pick<MentionGroup, "matches">, key: string): boolean {
  return matches.some(({ meaning }) => meaning?.key === key);
}

/** Two different numbers for one input. */
function isRival(a: Match, b: Match): boolean {
  const slotOf = ({ meaning }: Match): string | undefined => meaning?.slot ?? meaning?.key;
  const areInputs = isInput(a) && isInput(b) && !a.meaning?.repeats;
  return areInputs && slotOf(a) === slotOf(b) && Math.abs(a.number?.value ?? 0) !== Math.abs(b.number?.value ?? 0);
}

function repeatsInput(group: MentionGroup, sentence: readonly Match[]): boolean {
  // A lone label in a list is more of the same, even after a figure.
  const isLoneLabel =
    sentence.length === 1 && !sentence[0]?.inSentence && !mentions(group, sentence[0]?.meaning?.key ?? "");
  const hasFigure = !isLoneLabel && group.matches.some(({ meaning }) => meaning?.isFigure);
  const repeats = (match: Match): boolean =>
    meaningIn(group, match) === match.meaning &&
    group.matches.some((other) => isRival(other, match) && (hasFigure || other.meaning?.key === match.meaning?.key));
  return group.matches.length >= MOST_MATCHES || sentence.some(repeats);
}

/** One paragraph or item goes on into the next only if the first has an input, and the second's words leave no doubt. */
function isLooselyTied(group: MentionGroup, { top }: TextUnit, matched: Matched): boolean {
  const { matches } = matched;
  const followsInput = ({ meaning }: Match): boolean =>
    group.matches.some((other) => isInput(other) && meaning?.company?.includes(other.meaning?.key ?? ""));
  const isUnfinished = group.matches.some(isInput) && !group.matches.some(({ meaning }) => meaning?.isFigure);
  const isNextStep = (match: Match): boolean =>
    !match.inSentence || followsInput(match) || (isUnfinished && isInput(match));
  if (top === group.units.at(-1)?.top && matches.some(isNextStep)) return false;
  if (isMuddled(matched)) return true;
  const isSpacedList =
    group.units.at(-1)?.top !== group.units.at(-2)?.top && group.matches.at(-1)?.inSentence === false;
  const isSure = (match: Match): boolean =>
    (isSpacedList && !match.inSentence && match.meaning !== undefined) ||
    (isInput(match) && (!match.inSentence || !match.meaning?.repeats || match.meaning.joinedBy !== undefined)) ||
    statesFigurePlainly(match);
  const awaitsInputs = group.matches.some(statesFigurePlainly) && !isEvident({ ...matched, wording: group.wording });
  return (
    !matches.some(isSure) || (!awaitsInputs && group.matches.every((match) => match.inSentence && !isInput(match)))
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

function startsAnew(group: MentionGroup, unit: TextUnit, matched: Matched): boolean {
  const isBelow = unit.top !== group.units.at(-1)?.top;
  const isFilled = isBelow && matched.matches.some((match) => group.matches.some((other) => isRival(other, match)));
  const isComplete = (isFilled || group.matches.some(({ meaning }) => meaning?.isFigure)) && isEvident(group);
  return (
    isLooselyTied(group, unit, matched) ||
    (isComplete && matched.matches.some(leadsSentence)) ||
    saysItAgain(group, unit, matched)
  );
}

/** A unit that is a block by itself is another one, if it names an input again or the one above is complete. */
function saysItAgain(group: MentionGroup, unit: TextUnit, matched: Matched): boolean {
  const inputs = matched.matches.filter(isInput);
  const isBlock = isEvident({ ...matched, wording: group.wording });
  const restates = matched.matches.some(({ meaning }) => meaning?.isFigure && mentions(group, meaning.key ?? ""));
  const isBelow = unit.top !== group.units.at(-1)?.top;
  if (restates && inputs.length > 0 && (isBlock || isBelow)) return true;
  const namesAgain = inputs.some(
    ({ meaning }) => meaning?.key && (!meaning.repeats || meaning.joinedBy) && mentions(group, meaning.key),
  );
  const isApart = isBelow && isEvident(group) && inputs.length > 1;
  const hasFigure = group.matches.some(({ meaning }) => meaning?.isFigure);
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
