import type { Part } from "../../model/game";
import type { Sheet } from "../../model/sheet";
import { STATED } from "../../notes/fights/stated";
import { fold } from "../../text/words";
import { type BlockAnalysis, workOut } from "../block";
import type { CampaignView } from "../links";
import type { NoteBlock } from "../recognise";
import { canFight, type Fight, fightOf } from "./fight";
import { resultOf } from "./figures";
import { isCounted } from "./foes";
import { judgedAmong, problemsIn } from "./problems";

/** Its figures come from its foes, and from none of its fields. */
const FIGHTING: Part = {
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
  view: CampaignView,
  members: readonly Sheet[],
  earlier?: BlockAnalysis,
): BlockAnalysis {
  const fight = fightOf(block, view, members);
  if (earlier?.fight && fight && isSame(earlier.fight, fight)) return earlier;
  const analysis = workOut({ ...block, fields: [] }, view.config.ruleset);
  if (!fight || (block.isGuess && !isEvident(block, fight))) return { ...analysis, block, isGuess: true };
  const result = resultOf(fight);
  const judged = judgedAmong(block.fields, fight, result.figures);
  return {
    ...analysis,
    block,
    fight,
    judged,
    system: fight.search.game,
    results: [{ game: fight.search.game, part: FIGHTING, result }],
    figures: result.figures,
    problems: block.isMention ? [] : problemsIn(block.fields, fight, judged),
  };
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
  if (canFight(system))
    return counted.length > 0 || excess !== undefined || (states && foes.some(({ field }) => field.label.text !== ""));
  return counted.some(({ creature }) => states || !creature?.source);
}

/** A fight with an unknown foe offers the nearest names, which any new creature may change. */
function isSame(old: Fight, now: Fight): boolean {
  const wordsOf = ({ all, party, size, search }: Fight): string =>
    JSON.stringify([
      all.map(({ creature, blocks }) => [creature, blocks.length]),
      party,
      size,
      search.game.id,
      search.view.isIndexed,
    ]);
  return (
    !now.isPartial &&
    old.search.view === now.search.view &&
    now.all.every(({ blocks }, index) => blocks[0] === old.all[index]?.blocks[0]) &&
    wordsOf(old) === wordsOf(now)
  );
}
