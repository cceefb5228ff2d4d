import { type Code, CODES, type Fix, type Problem, type Severity } from "../model/problem";
import { sparingComments } from "../notes/comments";
import { LIMITS } from "../notes/limits";
import { type Edit, lastStartingBy, touches } from "../notes/span";
import { counted } from "../notes/words";
import { addFields } from "../notes/write-fields";
import { analyseBlock, type BlockAnalysis } from "./block";
import { allowsRewriting, type Config } from "./config";
import { analyseWithLinks, type CampaignView } from "./links";
import type { Note } from "./note";
import type { NoteBlock } from "./recognise";

/** A problem as the writer gets it. */
export interface Finding extends Problem {
  severity: Severity;
  block?: NoteBlock;
}

/** Past this many, a block is worked out again when needed, so that an absurd note can't fill the memory. */
const MOST_KEPT = 5_000;

/** One note in its campaign. Each block is worked out when it is first asked for, and once. */
export class NoteAnalysis {
  private readonly analyses = new Map<NoteBlock, BlockAnalysis>();
  private allFindings: Finding[] | undefined;

  constructor(
    readonly note: Note,
    readonly view: CampaignView,
  ) {}

  of(block: NoteBlock): BlockAnalysis {
    const analysis =
      this.analyses.get(block) ??
      (block.link ? analyseWithLinks(block, this.view) : analyseBlock(block, this.view.config.rules));
    if (this.analyses.size >= MOST_KEPT) this.analyses.clear();
    this.analyses.set(block, analysis);
    return analysis;
  }

  /** The innermost block at an offset. */
  blockAt(offset: number): NoteBlock | undefined {
    const nearest = lastStartingBy(this.note.blocks, offset);
    return nearest && touches(nearest, offset) ? nearest : this.note.blocks.findLast((block) => touches(block, offset));
  }

  /** In the order of the text, and no more than the limit. */
  get findings(): Finding[] {
    this.allFindings ??= capped(this.collect());
    return this.allFindings;
  }

  findingsOf(block: NoteBlock): Finding[] {
    const { problems, silenced } = this.of(block);
    return problems.flatMap((problem) => {
      // In a table with a row for each block, a label is a column's heading. Only a misspelt one is at fault itself.
      const isElsewhere =
        problem.span.end < block.start && problem.code !== "misspelled-field" && problem.code !== "duplicate-field";
      const span = isElsewhere && problem.field ? problem.field.value : problem.span;
      return asFinding({ ...problem, span }, this.view.config, silenced).map((finding) => ({ ...finding, block }));
    });
  }

  editsOf(fix: Fix, block: NoteBlock | undefined): Edit[] {
    const added = block ? addFields(this.note.visible, block, fix.additions ?? []) : [];
    return sparingComments(this.note, [...(fix.edits ?? []), ...added]);
  }

  /** The preferred fix of each wrong or blank figure, where the config and the whole of its block were understood. */
  recalculation(): Edit[] {
    if (!allowsRewriting(this.view.config)) return [];
    return this.note.blocks.flatMap((block) => {
      const findings = this.findingsOf(block);
      if (!findings.some(({ recalculates }) => recalculates) || !isUnderstood(this.of(block), this.view.config))
        return [];
      return findings.flatMap(({ recalculates, fixes }) => {
        const fix = recalculates ? fixes?.find(({ preferred }) => preferred) : undefined;
        return fix ? this.editsOf(fix, block) : [];
      });
    });
  }

  private collect(): Finding[] {
    const { blocks, problems, system } = this.note;
    const findings: Finding[] = [];
    for (const block of blocks) {
      if (findings.length > 2 * LIMITS.findingsPerNote) break;
      for (const finding of this.findingsOf(block)) findings.push(finding);
    }
    for (const problem of problems) {
      const nearest = lastStartingBy(blocks, problem.span.start);
      const around = nearest && touches(nearest, problem.span) ? this.of(nearest) : undefined;
      if (!around || around.system === system) findings.push(...asFinding(problem, this.view.config, around?.silenced));
    }
    return findings;
  }
}

/** Silencing one of these makes the value no clearer. */
const NOT_UNDERSTOOD: readonly Code[] = [
  "unreadable",
  "out-of-range",
  "misspelled-field",
  "unknown-spell",
  "too-large",
];

/** A block with any fault but a wrong figure may lack a term, however quiet the writer has made that fault. */
function isUnderstood({ problems, silenced, sheet, uncounted }: BlockAnalysis, { severities }: Config): boolean {
  const castsDoubt = ({ code, severity = CODES[code] }: Problem): boolean =>
    NOT_UNDERSTOOD.includes(code) ||
    (code !== "mismatch" && isSerious({ severity }) && !silenced.includes(code) && severities.get(code) !== "off");
  return !sheet.isIncomplete && !problems.some(castsDoubt) && uncounted.length === 0;
}

export function isSerious({ severity }: Pick<Finding, "severity">): boolean {
  return severity === "error" || severity === "warning";
}

export function configFindings(config: Config): Finding[] {
  return capped(config.problems.flatMap((problem) => asFinding(problem, config)));
}

function asFinding(problem: Problem, config: Config, silenced: readonly Code[] = []): Finding[] {
  const severity = config.severities.get(problem.code) ?? problem.severity ?? CODES[problem.code];
  return severity === "off" || silenced.includes(problem.code) ? [] : [{ ...problem, severity }];
}

/** Sorts, drops what two checks both found, and stops at the limit. */
function capped(found: readonly Finding[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of found) {
    const key = `${finding.code} ${finding.span.start} ${finding.span.end}`;
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  const findings = [...distinct.values()].sort((a, b) => a.span.start - b.span.start);
  const next = findings[LIMITS.findingsPerNote];
  if (!next) return findings;
  const message = `This note has more than ${counted(LIMITS.findingsPerNote, "finding")}. Those from here on will show once some above are mended.`;
  return [
    ...findings.slice(0, LIMITS.findingsPerNote),
    { code: "too-large", severity: CODES["too-large"], span: next.span, message },
  ];
}
