import type { Figure } from "../games/figure";
import type { FieldSpec, Game, Result } from "../games/game";
import type { Code, Problem } from "../games/problem";
import { Sheet } from "../games/sheet";
import type { Rules } from "../games/table";
import type { Field } from "../notes/block";
import { LIMITS } from "../notes/limits";
import { counted } from "../notes/words";
import { COMMON_FIELDS, IGNORE, LINK, SYSTEM } from "./common-fields";
import { checkDuplicates, checkSpelling } from "./labels";
import { linkProblems } from "./link-problems";
import { offerMoves } from "./misplaced";
import type { NoteBlock } from "./note";
import { switchOn } from "./parts";
import { checkStated, type Stated } from "./stated";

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
  const system = readIfOurs(SYSTEM) ?? block.system ?? linked?.system;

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
  const stated = checkStated(
    sheet,
    figures,
    block.fields.filter((field) => !inputs.has(field)),
  );
  const problems = [
    ...sheet.problems.filter(({ field }) => !field || !sheet.isInherited(field)),
    ...linkProblems(block, sheet, link),
    ...unreadProblems(block),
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
    linked,
    isCutOff: link?.isBroken ?? linked?.isCutOff ?? false,
  };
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
