import type { Figure } from "../model/figure";
import type { FieldSpec, Game, Result } from "../model/game";
import type { Code, Problem } from "../model/problem";
import { Sheet } from "../model/sheet";
import type { Rules } from "../model/table";
import type { Field } from "../notes/block";
import { LIMITS } from "../notes/limits";
import { counted } from "../notes/words";
import { COMMON_FIELDS, IGNORE, LINK, NAME, SYSTEM } from "./common-fields";
import { checkDuplicates, checkSpelling } from "./labels";
import { linkProblems } from "./link-problems";
import { offerMoves } from "./misplaced";
import { switchOn } from "./parts";
import { type NoteBlock, switchedOff, usesGame } from "./recognise";
import { checkStated, type Stated, statementsAmong } from "./stated";
import { type Uncounted, uncountedAmong } from "./uncounted";

/** One block, worked out. Every view of it reads this. */
export interface BlockAnalysis {
  block: NoteBlock;
  sheet: Sheet;
  system: Game | undefined;
  results: { game: Game; result: Result }[];
  figures: Figure[];
  problems: Problem[];
  /** The codes that its `ignore` field names. */
  silenced: readonly Code[];
  /** Its own fields that are inputs, and those that state a figure. All others are description. */
  inputs: Map<Field, FieldSpec>;
  stated: Map<Field, Stated>;
  /** Descriptions, here or in the linked block, that may have been meant for the sums. */
  uncounted: Uncounted[];
  linked: BlockAnalysis | undefined;
  /** Its link, or one further along, is broken. */
  isCutOff: boolean;
}

/** Where a block's link led. It is empty while the campaign is still being indexed. */
export interface Link {
  target?: BlockAnalysis;
  isBroken?: true;
  /** What to tell the writer, unless another link of the same circle does. */
  complaint?: string;
}

/** A long chain of links must not gather them without end. */
const MOST_UNCOUNTED = 20;

export function analyseBlock(block: NoteBlock, rules: Rules, link?: Link): BlockAnalysis {
  const linked = link?.target;
  const sheet = new Sheet(block.kind, block.fields, rules, linked ? inheritance(linked, block) : []);
  sheet.isIncomplete = block.unread.length > 0 || (link !== undefined && (linked?.sheet.isIncomplete ?? true));
  for (const spec of linked?.sheet.suspected ?? []) if (!sheet.owns(spec)) sheet.suspected.add(spec);
  if (block.link) sheet.read(LINK);
  // Outside a fence, "Ignore:" and "System:" may be a sentence's.
  const readIfOurs = <Value>(spec: FieldSpec<Value>): Value | undefined => {
    const { value } = sheet.peek(spec);
    return block.fenced || (Array.isArray(value) ? value.length > 0 : value) ? sheet.read(spec).value : undefined;
  };
  const silenced = readIfOurs(IGNORE) ?? [];
  const system = readIfOurs(SYSTEM) ?? inheritedSystem(block, linked);

  const parts = switchOn(sheet, system);
  if (!silenced.includes("misspelled-field")) checkSpelling(sheet, system);
  const results = parts
    .filter(({ isContested }) => !isContested)
    .map(({ game, part }) => ({ game, result: part.compute(sheet) }));
  const figures = results.flatMap(({ result }) => result.figures);
  offerMoves(sheet);

  const inputs = new Map([
    ...checkDuplicates(sheet),
    ...[...sheet.used].filter(([field]) => !sheet.isInherited(field)),
  ]);
  const others = block.fields.filter((field) => !inputs.has(field) && !field.headsPassage);
  const stated = statementsAmong(others, sheet, figures);
  const descriptions = others.filter((field) => !stated.has(field) && field.key !== NAME.name);
  const uncounted = [...uncountedAmong(descriptions, sheet, figures), ...(linked?.uncounted ?? [])].slice(
    0,
    MOST_UNCOUNTED,
  );
  checkStated(sheet, stated, uncounted);
  const problems = [
    ...sheet.problems.filter(({ field }) => !field || !sheet.isInherited(field)),
    ...linkProblems(block, sheet, link),
    ...unreadProblems(block),
    ...switchedOff(block, system, rules),
  ];
  return {
    block,
    sheet,
    system,
    results,
    figures,
    problems,
    silenced,
    inputs,
    stated,
    uncounted,
    linked,
    isCutOff: link?.isBroken ?? linked?.isCutOff ?? false,
  };
}

/** A block that has nothing of the chosen game's follows its link into another game. */
function inheritedSystem(block: NoteBlock, linked: BlockAnalysis | undefined): Game | undefined {
  const { system } = block;
  return !system || (linked && system.isExclusive && !usesGame(block, system)) ? linked?.system : system;
}

/** Whatever acts as an input there. */
function inheritance({ sheet }: BlockAnalysis, heir: NoteBlock): Field[] {
  return [...sheet.used]
    .filter(
      ([, spec]) =>
        (spec === SYSTEM || !COMMON_FIELDS.includes(spec)) && !(spec.staysWithKind && sheet.kind !== heir.kind),
    )
    .map(([field, spec]) => (spec.carriesAs ? { ...field, key: spec.carriesAs } : field));
}

function unreadProblems({ unread }: NoteBlock): Problem[] {
  return unread.map((span) => {
    const cause = span.isLong
      ? `This line is longer than ${counted(LIMITS.lineCharacters, "character")}, so it was not read`
      : `This block is longer than ${counted(LIMITS.linesPerBlock, "line")}, so the rest was not read`;
    return { code: "too-large", span, message: `${cause}, and the sums that may need it are left out.` };
  });
}
