import { DUPLICATE_FIELD } from "../checks/duplicate-field";
import { MISSPELLED_FIELD } from "../checks/misspelled-field";
import { NO_MEMBER } from "../checks/not-checked";
import { partyTooLarge, tooManyFindings } from "../checks/too-large";
import type { PassageCheck } from "../model/check";
import type { Game } from "../model/game";
import type { Fix, Problem } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import type { Document } from "../notes/document";
import { addFields } from "../notes/write-fields";
import { sparingComments } from "../syntax/comments";
import { keepingMarkupWhole } from "../syntax/number-edits";
import { LIMITS } from "../text/limits";
import { type Edit, touches, withoutOverlaps } from "../text/span";
import { analyseBlock, type BlockAnalysis } from "./block";
import { circumstancesOf } from "./circumstances";
import type { Config } from "./config";
import { restatesFight } from "./fights/analyse";
import { gated } from "./gate";
import {
  analyseWithLinks,
  type CampaignView,
  dependsOnCampaign,
  firstLeftOut,
  forget,
  namesOthers,
  partySheets,
} from "./links";
import { type Note, showsGame } from "./note";
import { hasHabit } from "./passages";
import type { NoteBlock } from "./recognise";
import { driftProblems, driftsOf, isSameThing, mayRestate, originalOf } from "./restatements";

/** A problem as the writer gets it. */
export interface Finding extends Problem {
  block?: NoteBlock;
}

/** In a note with more blocks, each is worked out again when needed, so that an absurd note can't fill the memory. */
const MOST_KEPT = 5_000;
/** Such a note keeps only its latest, since those that are kept for long and then dropped are slow to collect. */
const LATEST_KEPT = 50;

/** By origin: the config, or else the circumstances, under which a block had no finding. */
const faultless = new WeakMap<object, object>();

/** One note in its campaign. Each block is worked out when it is first asked for, and once. */
export class NoteAnalysis {
  private analyses = new Map<NoteBlock, BlockAnalysis>();
  /** Whether anything that it has worked out so far does. */
  dependsOnCampaign = false;
  private knownCircumstances: object | undefined;
  private isForGame: boolean | undefined;
  private allFindings: Finding[] | undefined;
  private allThings: NoteBlock[] | undefined;

  constructor(
    readonly note: Note,
    readonly view: CampaignView,
  ) {}

  get path(): string {
    return this.note.path;
  }

  get document(): Document {
    return this.note.document;
  }

  get blocks(): readonly NoteBlock[] {
    return this.note.blocks.all;
  }

  get system(): Game | undefined {
    return this.note.system;
  }

  get ruleset(): Ruleset {
    return this.view.config.ruleset;
  }

  /** Whether each block that it works out stays worked out. */
  get keepsAll(): boolean {
    return this.note.blocks.length <= MOST_KEPT;
  }

  private get showsGame(): boolean {
    return (this.isForGame ??= showsGame(this.note));
  }

  get circumstances(): object {
    this.dependsOnCampaign = true;
    return (this.knownCircumstances ??= circumstancesOf(this.view));
  }

  /** Whether what is worked out from a block may serve again, once an edit has moved it. */
  isWorthRemembering(block: NoteBlock): boolean {
    return !namesOthers(block) && this.note.checkpoints.length > 0;
  }

  of(block: NoteBlock): BlockAnalysis {
    const analysis =
      this.analyses.get(block) ??
      (namesOthers(block)
        ? analyseWithLinks(block, this.view)
        : analyseBlock(block, this.ruleset, {}, () => partySheets(this.view, this.path)));
    this.dependsOnCampaign ||= dependsOnCampaign(analysis);
    // A map that is only cleared keeps its old entries from the quick collections.
    if (!this.keepsAll && this.analyses.size >= LATEST_KEPT) this.analyses = new Map();
    this.analyses.set(block, analysis);
    return analysis;
  }

  /** Lets go of what the note keeps for the next analysis, in a run through many notes that is done with this one. */
  release(): void {
    for (const block of this.blocks) forget(block);
    if (this.note.checkpoints.length === 0) this.document.forgetParse();
  }

  /** The innermost block at an offset. */
  blockAt(offset: number): NoteBlock | undefined {
    const { blocks } = this.note;
    for (let index = blocks.countStartingBy(offset) - 1; index >= 0; index--)
      if (touches(blocks.at(index) as NoteBlock, offset)) return this.columnAt(index, offset);
    return undefined;
  }

  /** The blocks in a table's columns lie over each other, so the one whose value is there counts. */
  private columnAt(last: number, offset: number): NoteBlock {
    const { blocks } = this.note;
    const found = blocks.at(last) as NoteBlock;
    for (let index = last; index >= 0; index--) {
      const each = blocks.at(index) as NoteBlock;
      if (each.kind === "character" ? each.end !== found.end : !touches(each, offset)) break;
      if (each.fields.some(({ value }) => touches(value, offset))) return each;
    }
    return found;
  }

  /** In the order of the text, and no more than the limit. */
  get findings(): Finding[] {
    this.allFindings ??= capped(this.collect());
    return this.allFindings;
  }

  /** Its blocks, but for those that only speak of another. */
  get things(): NoteBlock[] {
    return (this.allThings ??= this.withoutRepeats());
  }

  private withoutRepeats(): NoteBlock[] {
    const all = this.blocks.filter(
      (block) => !block.isMention && (block.kind === "encounter" ? !this.of(block).isGuess : !this.isCopy(block)),
    );
    const isTwin = (block: NoteBlock, other: NoteBlock | undefined): boolean =>
      block.kind === "encounter" && other?.kind === "encounter" && restatesFight(this.of(block), this.of(other));
    return all.filter((block, index) => !isTwin(block, all[index + 1]) && !isTwin(block, all[index - 1]));
  }

  /** Within one note, even a plain name will do if all the inputs agree. */
  private isCopy(block: NoteBlock): boolean {
    const original = this.originalOf(block);
    if (!original) return false;
    const drifts = driftsOf(this.of(block), original);
    const agreesAtHome = drifts.length === 0 && original.block.path === this.path;
    return agreesAtHome || isSameThing(this.of(block), drifts, this.isJustAbove(block, original));
  }

  /** The block that this one mentions, or gives again. */
  originalOf(block: NoteBlock): BlockAnalysis | undefined {
    if (block.kind === "encounter") return undefined;
    if (block.isMention) return this.of(block).linked;
    this.dependsOnCampaign ||= mayRestate(block);
    const original = originalOf(block, this.view);
    return original && analyseWithLinks(original, this.view);
  }

  /** As a passage stands to the fence that was made from it. */
  isJustAbove(block: NoteBlock, { block: original }: BlockAnalysis): boolean {
    const { blocks } = this.note;
    return original.path === this.path && blocks.at(blocks.countStartingBy(block.start))?.origin === original.origin;
  }

  /** Its own. Those that take the rest of the campaign's names are only in `findings`. */
  findingsOf(block: NoteBlock, problems = this.of(block).problems): Finding[] {
    const analysis = this.of(block);
    const { silenced } = analysis;
    const { config } = this.view;
    const isLeftOut = block.kind === "character" && firstLeftOut(this.view) === block;
    return (isLeftOut ? [...problems, partyTooLarge(block.head)] : problems).flatMap((problem) => {
      // In a table with a row for each block, a label is a column's heading. Only a misspelt one is at fault itself.
      const isElsewhere =
        problem.span.end < block.start && problem.rule !== MISSPELLED_FIELD && problem.rule !== DUPLICATE_FIELD;
      const span = isElsewhere && problem.field ? problem.field.value : problem.span;
      if (this.document.directives.silences(problem.code, span.start) || (problem.needsGame && !this.showsGame))
        return [];
      return asFinding(gated({ ...problem, span }, this.document, config, analysis), config, silenced).map(
        (finding) => ({ ...finding, block }),
      );
    });
  }

  editsOf(fix: Fix, block: NoteBlock | undefined): Edit[] {
    const added = block ? addFields(this.document, block, fix.additions ?? []) : [];
    const edits = (fix.edits ?? []).map((edit) => keepingMarkupWhole(edit, this.document.visible));
    return sparingComments(this.document, [...edits, ...added]);
  }

  /** The preferred fix of each wrong or blank figure. */
  recalculation(): Edit[] {
    const edits = this.blocks.flatMap((block) => this.recalculationOf(block)).sort((a, b) => a.start - b.start);
    // Were two blocks to share a number, both edits would be typed in its place.
    return withoutOverlaps(edits);
  }

  private recalculationOf(block: NoteBlock): Edit[] {
    const isPreferred = ({ preferred }: Fix): boolean => preferred === true;
    const mended = this.findingsOf(block).filter(({ recalculates, fixes }) => recalculates && fixes?.some(isPreferred));
    return [...mended.flatMap(({ fixes = [] }) => fixes), ...(mended.find(({ knockOn }) => knockOn)?.knockOn ?? [])]
      .filter(isPreferred)
      .flatMap((fix) => this.editsOf(fix, block));
  }

  private collect(): Finding[] {
    const { note, view } = this;
    const findings: Finding[] = [];
    for (const [index, unplaced] of note.blocks.unplaced.entries()) {
      const { origin } = unplaced;
      if (findings.length > 2 * LIMITS.findingsPerNote) break;
      const known = faultless.get(origin);
      if (known && (known === view.config || known === this.circumstances) && !this.originalOf(unplaced)) continue;
      const block = note.blocks.at(index) as NoteBlock;
      const own = this.findingsOf(block, [...this.of(block).problems, ...this.driftProblemsOf(block)]);
      if (own.length === 0 && this.isWorthRemembering(block))
        faultless.set(origin, dependsOnCampaign(this.of(block)) ? this.circumstances : view.config);
      for (const finding of own) findings.push(finding);
    }
    return findings.concat(
      this.ofPassages(),
      note.problems.flatMap((problem) =>
        problem.rule !== NO_MEMBER || this.missesParty() ? this.outsideFields(problem, undefined) : [],
      ),
    );
  }

  /** The campaign has traps, and nobody to set them against. */
  private missesParty(): boolean {
    this.dependsOnCampaign = true;
    return this.view.ofKind("character").length === 0 && this.view.ofKind("trap").length > 0;
  }

  private driftProblemsOf(block: NoteBlock): Problem[] {
    const original = this.originalOf(block);
    return original ? driftProblems(this.of(block), original, this.isJustAbove(block, original)) : [];
  }

  private ofPassages(): Finding[] {
    const { passages } = this.note;
    const habits = new Map<PassageCheck, boolean>();
    const isHabit = (check: PassageCheck): boolean =>
      habits.get(check) ?? habits.set(check, hasHabit(passages, check)).get(check) === true;
    const findings: Finding[] = [];
    for (const { check, game, problems } of passages.all)
      for (const problem of problems)
        if (!problem.yieldsToHabit || !isHabit(check)) findings.push(...this.outsideFields(problem, game));
    return findings;
  }

  /** A game's check of ordinary text counts in that game's blocks, and elsewhere if the note is for that game. */
  private outsideFields(problem: Problem, game: Game | undefined): Finding[] {
    if (this.document.directives.silences(problem.code, problem.span.start)) return [];
    const { config } = this.view;
    const nearest = this.note.blocks.lastStartingBy(problem.span.start);
    const around = nearest && touches(nearest, problem.span) ? this.of(nearest) : undefined;
    const isExplained = around?.problems.some(({ explains }) => explains && touches(explains, problem.span));
    const isOwn = !game || game === (around ?? this.note).system;
    return isOwn && !isExplained ? asFinding(gated(problem, this.document, config), config, around?.silenced) : [];
  }
}

export function asFinding(problem: Problem, config: Config, silenced: readonly string[] = []): Finding[] {
  const severity = config.severities.get(problem.code) ?? problem.severity;
  return severity === "off" || silenced.includes(problem.code) ? [] : [{ ...problem, severity }];
}

/** Sorts, drops what two checks both found, and stops at the limit. */
export function capped(found: readonly Finding[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of found) {
    const key = `${finding.code} ${finding.span.start} ${finding.span.end}`;
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  const findings = [...distinct.values()].sort((a, b) => a.span.start - b.span.start);
  const next = findings[LIMITS.findingsPerNote];
  return next ? [...findings.slice(0, LIMITS.findingsPerNote), tooManyFindings(next.span)] : findings;
}
