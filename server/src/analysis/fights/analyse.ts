import type { Calculation } from "../../model/game";
import type { Problem } from "../../model/problem";
import type { Worksheet } from "../../model/worksheet";
import { hasCount, onlyJoins } from "../../notes/fights/foes";
import { STATED } from "../../notes/fights/stated";
import { numbersIn } from "../../notes/numbers";
import { excerpt } from "../../text/span";
import { fold } from "../../text/words";
import { type BlockAnalysis, workOut } from "../block";
import type { IndexView } from "../index-view";
import type { NoteBlock } from "../recognise";
import { canFight, type Fight, fightOf } from "./fight";
import { resultOf } from "./figures";
import { countText, type Foe, isCounted, nameText } from "./foes";
import { doubtOf, type Judged, judgedAmong, problemsIn } from "./problems";

/** Its figures come from its foes, and from none of its fields. */
const FIGHTING: Calculation = {
  kinds: ["encounter"],
  switches: [],
  inputs: [],
  figures: [],
  isEvident: () => false,
  compute: () => ({ figures: [] }),
};

/** `earlier` is kept if its foes and its party are as they were, so that a change to one creature reworks only the fights that have it. */
export function analyseEncounter(
  block: NoteBlock,
  view: IndexView,
  members: readonly Worksheet[],
  earlier?: BlockAnalysis,
): BlockAnalysis {
  const fight = fightOf(block, view, members);
  if (earlier?.fight && fight && isSame(earlier.fight, fight)) return earlier;
  const analysis = workOut({ ...block, fields: [] }, view.config.ruleset);
  const unsure = (problems: Problem[] = []): BlockAnalysis =>
    Object.assign(analysis, { block, isGuess: true, problems });
  if (!fight || (block.isGuess && !isEvident(block, fight))) return unsure();
  const result = resultOf(fight);
  const all = judgedAmong(block.fields, fight, result.figures);
  if (block.isGuess && isLikelyMisread(block, fight, all)) return unsure(doubtAmong(all, fight));
  const isSure = ({ isRight, isApart }: Judged): boolean => isRight || !(isApart || fight.foes.some(isAltered));
  const judged = all.filter(isSure);
  return Object.assign(analysis, {
    block,
    fight,
    judged,
    system: fight.search.game,
    results: [{ game: fight.search.game, calculation: FIGHTING, result }],
    figures: result.figures,
    problems: block.isMention
      ? []
      : [
          ...problemsIn(block.fields, fight, judged),
          ...doubtAmong(
            all.filter((each) => !isSure(each)),
            fight,
          ),
        ],
  });
}

/** At most one, for an XP that is too low. A foe that we missed would account for one that is too high. */
function doubtAmong(doubted: readonly Judged[], fight: Fight): Problem[] {
  const low = doubted.find(({ isBelow }) => isBelow);
  return low && !mayBeWorthLess(fight) ? [doubtOf(low)] : [];
}

/** A sentence can bring in a foe in more ways than we read, and that is likelier than a figure that is far too high. */
function isLikelyMisread(block: NoteBlock, fight: Fight, judged: readonly Judged[]): boolean {
  if (isLooselyTold(block, fight)) return judged.length === 0 || judged.some(({ isRight }) => !isRight);
  return fight.all.some(({ run }) => run !== undefined) && judged.some(({ isFarAbove }) => isFarAbove);
}

/** Any game may have goblins. So where no game is known, it takes one of the campaign's creatures, a rating or a stated figure. */
function isEvident({ system, fields }: NoteBlock, { foes, rules, excess }: Fight): boolean {
  const verdicts = [...rules.verdicts.values()].flat();
  const states = fields.some(
    ({ key, value }) =>
      key === STATED.xp || key === STATED.adjusted || (key === STATED.verdict && verdicts.includes(fold(value.text))),
  );
  const isTold = fields.some(({ foe }) => foe?.run !== undefined);
  const counted = foes.filter(isCounted);
  if (isTold) return states && counted.length > 0;
  // With no count at all, it may be an index or a list of ideas.
  const hasCounts = foes.some(({ field }) => hasCount(field));
  if (!hasCounts && !states && counted.length < foes.length) return false;
  if (canFight(system)) return counted.length > 0 || excess !== undefined || (states && hasCounts);
  return counted.some(({ creature }) => states || !creature?.source);
}

/**
 * Its sentence has other counts, foes that are not one whole list, someone else's name, or a name that may only describe
 * the next word, as in "a gnoll band". It is then an encounter only if its stated figures bear that out.
 */
function isLooselyTold({ fields }: NoteBlock, { all, isPartial }: Fight): boolean {
  const told = fields.filter(({ foe }) => foe?.run !== undefined);
  const mayHaveMore = isPartial || told.length > all.length || all.some(isAltered) || goesOn(all.at(-1));
  return told.length > 0 && (mayHaveMore || !isOneList(all));
}

/** Some of its foes may be weakened, or be no part of what the XP is for. */
function mayBeWorthLess({ foes }: Fight): boolean {
  return foes.some(isInDoubt) || (foes.some(({ run }) => run !== undefined) && !isOneList(foes));
}

/** Nothing but joining words stands between them, and no name runs on into the next word. */
function isOneList(foes: readonly Foe[]): boolean {
  return foes.every((foe, index) => {
    const [after, next] = [wordsAfter(foe), foes[index + 1]];
    const runsOn = foe.isPlural ? /\s\p{Lu}\p{Ll}/u.test(after) : after !== "";
    return !runsOn && (!next || (next.run === foe.run && onlyJoins(after)));
  });
}

/** Joining words follow the last foe that was read. */
function goesOn(last: Foe | undefined): boolean {
  return last !== undefined && onlyJoins(wordsAfter(last)) && (wordsAfter(last) !== "" || last.isListedOn === true);
}

function wordsAfter({ name, field: { value } }: Foe): string {
  return value.text.slice(name.end - value.start);
}

/** Its worth is in doubt, or someone who is named beside its list may add to it. */
function isAltered(foe: Foe): boolean {
  const { hasMoreSaid = false, mentions = [], run } = foe;
  return hasMoreSaid || (run === undefined && mentions.some(({ isProper }) => isProper)) || isInDoubt(foe);
}

/** The XP may be another's, or a remark such as "(cut to 11 hp)" may make it worth more or less. */
function isInDoubt({ remark = "", isAmongTotals }: Foe): boolean {
  if (isAmongTotals) return true;
  const rest = remark.replace(/[\d,]+ ?XP|\b(?:cr|challenge|creature|hazard|level|lvl):? ?[-\d/]+|^x? ?\d+$/gi, "");
  return /\d/.test(rest) || numbersIn(excerpt(rest)).length > 0;
}

/** A fight with an unknown foe offers the nearest names, which any new creature may change. */
function isSame(old: Fight, now: Fight): boolean {
  const wordsOf = ({ all, unread, party, size, search, isIndexed }: Fight): string =>
    JSON.stringify([
      all.map(({ creature, blocks }) => [creature, blocks.length]),
      unread,
      party,
      size,
      search.game.id,
      isIndexed,
    ]);
  return (
    !now.isPartial &&
    old.search.view === now.search.view &&
    now.all.every(({ blocks }, index) => blocks[0] === old.all[index]?.blocks[0]) &&
    wordsOf(old) === wordsOf(now)
  );
}

/** A list for readers often stands beside the fence that runs the same fight. */
export function restatesFight(list: BlockAnalysis, fence: BlockAnalysis): boolean {
  const foesIn = ({ fight }: BlockAnalysis): string =>
    String(
      fight?.foes
        .filter(isCounted)
        .map((foe) => `${countText(foe)} ${nameText(foe)}`)
        .sort(),
    );
  return list.block.isGuess === true && !fence.block.isGuess && foesIn(list) !== "" && foesIn(list) === foesIn(fence);
}
