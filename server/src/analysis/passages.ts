import type { PassageCheck } from "../model/check";
import type { Game } from "../model/game";
import type { Fix, Problem } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import { type Document, PASSAGE_REACH } from "../notes/document";
import { type Change, movedExcerpt, movedSpan } from "../text/change";
import { LIMITS } from "../text/limits";
import { type Mover, MovingList } from "../text/moving-list";
import { PAST_END, type Span } from "../text/span";

/** What one check made of one passage. */
export interface CheckedPassage {
  start: number;
  check: PassageCheck;
  /** Absent for a check that belongs to none. */
  game?: Game;
  /** How many things it checked there. */
  count: number;
  /** How many more of those follow the check's habit than don't. */
  habit: number;
  problems: Problem[];
}

/** Some may yet be silenced, so more are kept than can be shown. */
const MOST_PROBLEMS = 2 * LIMITS.findingsPerNote;

export type PassageChecks = readonly Pick<CheckedPassage, "check" | "game">[];

/** The checks of ordinary text that belong to no game, and those of some games. */
export function passageChecksOf(ruleset: Ruleset, games: readonly Game[], isForPlay: boolean): PassageChecks {
  const checks: Pick<CheckedPassage, "check" | "game">[] = [];
  for (const check of ruleset.checks)
    if (check.of === "passage" && (isForPlay || !check.needsGame)) checks.push({ check });
  for (const game of games) for (const check of game.checks ?? []) checks.push({ check, game });
  return checks;
}

/** Runs them on a stretch of whole top-level blocks. */
export function checkPassages(document: Document, checks: PassageChecks, within: Span): CheckedPassage[] {
  const checked: CheckedPassage[] = [];
  for (const { check, game } of checks) {
    let room = MOST_PROBLEMS;
    for (const passage of document.passagesWith(check.prefilter, within)) {
      const result: CheckedPassage = { start: passage.start, check, game, count: 0, habit: 0, problems: [] };
      for (const { problem, followsHabit } of check.run(passage, document)) {
        result.count++;
        const yieldsToHabit = followsHabit !== undefined;
        if (yieldsToHabit) result.habit += followsHabit ? 1 : -1;
        if (problem && result.problems.push({ ...problem, yieldsToHabit }) >= room) break;
      }
      if (result.count > 0) checked.push(result);
      if ((room -= result.problems.length) <= 0) break;
    }
  }
  return checked.sort((a, b) => a.start - b.start);
}

/** Whether most of a note follows the habit that a check knows of. */
export function hasHabit(passages: MovingList<CheckedPassage>, check: PassageCheck): boolean {
  return passages.unplaced.reduce((lead, each) => lead + (each.check === check ? each.habit : 0), 0) > 0;
}

/** Whether checking stopped short, so that an edit can't tell what lies further on. */
export function isCutShort(passages: MovingList<CheckedPassage>): boolean {
  return passages.unplaced.reduce((count, { problems }) => count + problems.length, 0) >= MOST_PROBLEMS;
}

/** The same after a change. The passages near it are checked again too, since they may lean on its words. */
export function recheckPassages(
  old: MovingList<CheckedPassage>,
  document: Document,
  checks: PassageChecks,
  change: Change,
): MovingList<CheckedPassage> {
  const { leaves } = document;
  const start = leaves.at(leaves.countStartingBy(change.start - 1) - PASSAGE_REACH)?.start ?? 0;
  const end = leaves.at(leaves.countStartingBy(change.end + change.by - 1) + PASSAGE_REACH - 1)?.end ?? PAST_END;
  return old.spliced(
    [old.countStartingBy(start - 1), old.countStartingBy(end - change.by)],
    checkPassages(document, checks, { start, end }),
    change,
    passageMover,
  );
}

function passageMover(change: Change): Mover<CheckedPassage> {
  return (passage) => movedPassage(passage, change);
}

function movedPassage({ start, check, game, count, habit, problems }: CheckedPassage, change: Change): CheckedPassage {
  const movedFix = (fix: Fix): Fix => ({ ...fix, edits: fix.edits?.map((edit) => movedExcerpt(edit, change)) });
  const moved = (problem: Problem): Problem => ({
    ...problem,
    span: movedSpan(problem.span, change),
    fixes: problem.fixes?.map(movedFix),
  });
  return {
    start: start + change.by,
    check,
    game,
    count,
    habit,
    problems: problems.length > 0 ? problems.map(moved) : problems,
  };
}

/** One entry for each check, with all that it counted. */
export function totalled(passages: MovingList<CheckedPassage>): MovingList<CheckedPassage> {
  const counts = new Map<PassageCheck, number>();
  for (const { check, count } of passages.unplaced) counts.set(check, (counts.get(check) ?? 0) + count);
  return new MovingList<CheckedPassage>(
    [...counts].map(([check, count]) => ({ start: 0, check, count, habit: 0, problems: [] })),
  );
}
