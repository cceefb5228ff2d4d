import type { Game } from "../model/game";
import type { LayoutMatch, Layouts } from "../model/layouts";
import type { Ruleset } from "../model/ruleset";
import { type Block, type Field, startOfFields } from "../notes/block";
import type { Document } from "../notes/document";
import type { GameSection } from "../notes/game-sections";
import { SectionText } from "../notes/section-text";
import { subjectsIn } from "../read/subjects/blocks";
import { countStartingBy, inOrder, isInAny, lastStartingBy, type Span } from "../text/span";
import { isReadable } from "./evidence";
import { asNoteBlock, type NoteBlock } from "./recognise";

interface NoteContext {
  document: Document;
  path: string;
  ruleset: Ruleset;
  /** Whose layouts these are. */
  game: Game;
}

/** Some blocks, with those that stand in a game's own layouts and prose. A spell in our labels, or a trap in prose and our labels, stays as it is labelled. */
export function withLayouts(
  blocks: readonly NoteBlock[],
  sections: readonly GameSection[],
  context: NoteContext,
): NoteBlock[] {
  const { document, path, game } = context;
  const layouts = game.layouts as Layouts;
  const labelled = blocks
    .filter(({ fenced, system }) => !fenced && system === game)
    .map(withExtent)
    .sort(inOrder);
  const dropped = new Set<NoteBlock>();
  const made: NoteBlock[] = [];
  for (const section of sections) {
    const isBookLayout = section.leaves.length > 0 && layouts.layoutPrefilter.test(document.sourceOf(section));
    const claimed = isBookLayout ? claimsIn(new SectionText(document, section), section, layouts) : [];
    for (const claim of claimed) {
      const { block } = claim;
      const inside = labelledIn(labelled, claim);
      if (!block || !takesOver(block, inside, document)) continue;
      for (const each of inside) if (each.isQuiet || block.kind !== "spell") dropped.add(each);
      made.push(asNoteBlock(layoutBlock(block, claim), block.kind, path, game));
    }
    if (!layouts.prose) continue;
    const isFree = (leaf: Span): boolean => (lastStartingBy(claimed, leaf.end - 1)?.end ?? -1) <= leaf.start;
    for (const block of subjectsIn(section, isFree, document, game)) {
      const host = labelledIn(labelled, withExtent(block)).find(
        (each) => each.kind === "trap" && !dropped.has(each) && (block.noun !== "secret" || each.noun === block.noun),
      );
      if (host) lend(host, block.fields, context);
      else made.push(asNoteBlock(block, "trap", path, game));
    }
  }
  return blocks
    .filter((block) => !dropped.has(block))
    .concat(made)
    .sort(inOrder);
}

function takesOver(
  block: NonNullable<LayoutMatch["block"]>,
  inside: readonly NoteBlock[],
  { directives }: Document,
): boolean {
  const isDismissed = block.fields.some(({ value }) => directives.dismisses(value.start));
  return !isDismissed && !inside.some(({ kind, isQuiet }) => kind === "spell" && block.kind === "spell" && !isQuiet);
}

interface Claim extends Span {
  block: LayoutMatch["block"];
}

/** In order, and none within another. */
function claimsIn(section: SectionText, { start, end }: Span, { readers }: Layouts): Claim[] {
  let claimed: Claim[] = [];
  for (const read of readers) {
    const fresh = read(section)
      .map(({ claim, block }) => ({ start: Math.max(start, claim.start), end: Math.min(end, claim.end), block }))
      .filter((each) => !isInAny(claimed, each.start));
    if (fresh.length > 0) claimed = claimed.concat(fresh).sort(inOrder);
  }
  return claimed;
}

interface Extent<Held> extends Span {
  block: Held;
}

function withExtent<Held extends Block>(block: Held): Extent<Held> {
  return { block, start: startOfFields(block), end: block.end };
}

function labelledIn(labelled: readonly Extent<NoteBlock>[], { start, end }: Span): NoteBlock[] {
  return labelled
    .slice(Math.max(0, countStartingBy(labelled, start) - 1), countStartingBy(labelled, end))
    .filter((each) => each.end >= start)
    .map(({ block }) => block);
}

function layoutBlock({ kind, noun = kind, name, fields }: NonNullable<LayoutMatch["block"]>, claim: Span): Block {
  const { start, end } = name ?? { start: claim.start, end: claim.start };
  return {
    noun,
    name,
    start: Math.min(start, claim.start),
    end: claim.end,
    head: { start, end },
    fenced: false,
    isQuiet: true,
    isBookLayout: true,
    fields: fields.toSorted((a, b) => a.value.start - b.value.start),
    unread: [],
    layout: { form: "inline", after: claim.end, model: undefined },
  };
}

/** Gives a labelled block the inputs that only its sentences have. */
function lend(host: NoteBlock, fields: readonly Field[], { ruleset, game }: NoteContext): void {
  const lexicon = ruleset.lexiconUnder(game);
  for (const field of fields) {
    const specs = lexicon.inputsLabelled(field.key);
    const own = host.fields.filter(({ key }) => lexicon.inputsLabelled(key).some((spec) => specs.includes(spec)));
    const isGiven = host.isQuiet
      ? own.some((each) => specs.some((spec) => isReadable(spec, each, ruleset)))
      : own.length > 0;
    if (specs.length === 0 || isGiven) continue;
    host.fields = [...host.fields.filter((each) => !own.includes(each)), field].sort(
      (a, b) => a.value.start - b.value.start,
    );
    [host.start, host.end] = [Math.min(host.start, field.value.start), Math.max(host.end, field.value.end)];
  }
}
