// After an input has changed: the edits that bring all that follows from it up to date, in any note.

import { type BlockAnalysis, workOut } from "../analysis/block";
import { allowsRewriting } from "../analysis/config";
import { NoteAnalysis } from "../analysis/findings";
import { partySheets } from "../analysis/links";
import type { NoteBlock } from "../analysis/recognise";
import { driftsOf, isSameThing } from "../analysis/restatements";
import { withAllThatFollows } from "../analysis/restating";
import type { Campaign } from "../campaign/campaign";
import { compareAll, type Comparison } from "../checks/comparison";
import { comparisonsIn, withValue } from "../checks/guards";
import { correctionOf, isGuessed, isSurelyWrong } from "../checks/mismatch";
import { COMMON_FIELDS } from "../kit/common-fields";
import type { WorkedBlock } from "../model/check";
import type { FieldSpec } from "../model/field";
import type { Fix } from "../model/problem";
import { type Field, fieldAt } from "../notes/block";
import { withOtherArticle } from "../notes/link-names";
import { currentValue } from "../notes/values";
import { type Edit, inOrder, replace, touches, withoutOverlaps } from "../text/span";
import { lineIn } from "../text/text";
import { fold, shorten } from "../text/words";

export interface Update {
  title: string;
  /** Each note that it changes, with edits in order. */
  notes: { note: NoteAnalysis; edits: Edit[] }[];
  /** All was read exactly, so the writer need not see the edits first. */
  isExact: boolean;
}

const MOST_ON_LINE = 4;

/** For the input under the cursor, or else for each on its line that anything is out of step with. */
export function updatesAt(note: NoteAnalysis, offset: number, campaign: Campaign): Update[] {
  const line = lineIn(note.document.source, offset);
  const block = note.blockAt(offset) ?? note.blockAt(line.end);
  const analysis = block && !block.isBookLayout && !block.isMention ? note.of(block) : undefined;
  if (!analysis || analysis.isGuess) return [];
  const onLine = [...analysis.inputs].filter(
    ([{ value }, spec]) => touches(line, value) && !COMMON_FIELDS.includes(spec),
  );
  const under = fieldAt(analysis.block, offset)?.field;
  return (under ? onLine.filter(([field]) => field === under) : onLine.slice(0, MOST_ON_LINE)).flatMap(
    ([field, spec]) => new Updater(note, campaign, spec).updateFrom(analysis, field) ?? [],
  );
}

class Updater {
  private readonly notes: Map<string, { note: NoteAnalysis; edits: Edit[] }>;
  /** The origins of blocks, and folded names. */
  private readonly seen = new Set<object | string>();
  private isExact = true;

  constructor(
    private readonly home: NoteAnalysis,
    private readonly campaign: Campaign,
    private readonly spec: FieldSpec,
  ) {
    this.notes = new Map([[home.path, { note: home, edits: [] }]]);
  }

  updateFrom(source: BlockAnalysis, field: Field): Update | undefined {
    const { block, linked } = source;
    // A figure follows from the input if it would be another without it.
    const pending = [
      {
        now: source,
        without: this.workOut({ ...block, fields: block.fields.filter((each) => each !== field) }, linked),
      },
    ];
    for (const { now, without } of pending) {
      this.mend(now, [...comparisonsIn(now, "wrong"), ...comparisonsIn(now, "follows")], without);
      for (const { note, block: other } of this.speakingOf(now.block)) {
        const heir = note.of(other);
        const isCopy = note.originalOf(other)?.block.origin === now.block.origin;
        if (isCopy && this.restate(heir, now, note)) continue;
        if (heir.linked?.block.origin === now.block.origin)
          pending.push({ now: heir, without: this.workOut(other, without) });
      }
    }
    const notes = [...this.notes.values()]
      .filter(({ edits }) => edits.length > 0)
      .map(({ note, edits }) => ({ note, edits: withoutOverlaps(edits.sort(inOrder)) }));
    const title = `Update all that follows from ${this.spec.name} ${shorten(currentValue(field).text)}`;
    return notes.length > 0 ? { title, notes, isExact: this.isExact } : undefined;
  }

  private workOut(block: NoteBlock, target: BlockAnalysis | undefined): BlockAnalysis {
    return workOut(block, this.home.ruleset, { target }, () => partySheets(this.home.view, block.path));
  }

  /** The blocks that have its name or a link with it, each once. */
  private *speakingOf({ name, origin }: NoteBlock): Generator<{ note: NoteAnalysis; block: NoteBlock }> {
    const { campaign, home, seen } = this;
    seen.add(origin);
    const keys = name ? [name.text, withOtherArticle(name.text)].map(fold).filter((key) => !seen.has(key)) : [];
    for (const key of keys) seen.add(key);
    for (const block of keys.flatMap((key) => [...campaign.linkingTo(key), ...campaign.named(key)])) {
      const saved = campaign.notes.get(block.path);
      if (seen.has(block.origin) || !saved || (block.path === home.path && saved !== home.note)) continue;
      seen.add(block.origin);
      const entry = this.notes.get(block.path) ?? { note: new NoteAnalysis(saved, home.view), edits: [] };
      this.notes.set(block.path, entry);
      yield { note: entry.note, block };
    }
  }

  /** Says whether a copy gives the input again with another value. Its own figures then follow the right one. */
  private restate(copy: BlockAnalysis, original: BlockAnalysis, note: NoteAnalysis): boolean {
    const drifts = copy.isGuess ? [] : driftsOf(copy, original);
    const drift = drifts.find(({ spec }) => spec === this.spec);
    const isAverage = !drift && drifts.length === 1 && !original.sheet.has(drifts[0]?.spec ?? this.spec);
    const { field, typed, right } = drift ?? ((isAverage && drifts[0]) || {});
    if (!field || !typed || !right || !isSameThing(copy, drifts, note.isJustAbove(copy.block, original))) return false;
    this.add(copy.block, { title: "", edits: [replace(typed, right)] });
    const mended = copy.readAs(withValue(copy.block.fields, field, right));
    const wasRight = new Set(comparisonsIn(copy, "right").map((each) => each.field));
    // What the old value bears out was rightly read, however loose its words.
    const stale = compareAll(mended).filter(
      (each) => each.verdict !== "right" && each.verdict !== "unsaid" && wasRight.has(each.field),
    );
    for (const each of stale.filter(isSurelyWrong))
      this.add(copy.block, { ...correctionOf(each, mended), preferred: false });
    return true;
  }

  private mend(block: BlockAnalysis, wrong: readonly Comparison[], without: WorkedBlock): void {
    const follows = ({ figure }: Comparison): boolean =>
      !without.figures.some(
        ({ spec, value, doubts }) => spec === figure.spec && value === figure.value && doubts.length === 0,
      );
    for (const each of wrong.filter((one) => isSurelyWrong(one) && !isGuessed(one) && follows(one)))
      this.add(block.block, correctionOf(each, block));
  }

  private add(block: NoteBlock, fix: Fix): void {
    const { note, edits } = this.notes.get(block.path) as { note: NoteAnalysis; edits: Edit[] };
    const whole = withAllThatFollows(fix, note.document);
    this.isExact &&=
      whole.preferred === true && note === this.home && allowsRewriting(note.view.config) && !block.isAgainstChoice;
    edits.push(...note.editsOf(whole, block));
  }
}
