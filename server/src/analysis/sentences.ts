// Has the text round a note's labelled blocks read, a region at a time.

import type { Game } from "../model/game";
import type { Ruleset } from "../model/ruleset";
import { type Block, startOfFields } from "../notes/block";
import type { Document } from "../notes/document";
import { type RereadRegion, type SentenceRegion, sentenceRegionsIn } from "../notes/sentence-regions";
import { blocksIn } from "../read/blocks";
import { phrasesOf } from "../read/mixing";
import { TextUnitReader } from "../read/unit-reader";
import { withoutTags } from "../syntax/inline";
import type { Leaf } from "../syntax/nodes";
import { inOrder, type Span } from "../text/span";
import { asLabelled } from "./exact-fields";
import { type NoteBlock, underItsGame } from "./recognise";

interface NoteContext {
  document: Document;
  path: string;
  system: Game | undefined;
  ruleset: Ruleset;
}

/** The blocks of a region: those in our labels, with what else is said of them, and those in the writer's own words. */
export function withSentences(labelled: NoteBlock[], region: RereadRegion, context: NoteContext): NoteBlock[] {
  const { document, ruleset, path, system } = context;
  const { prefilter, echo } = phrasesOf(ruleset);
  const mayMatter = ({ start, end }: Span): boolean =>
    document.sourceOf({ start: Math.max(0, start), end }).search(prefilter) >= 0;
  if (labelled.length === 0 && !mayMatter(region)) return labelled;
  const blocks = new Set<Block>(labelled);
  const read = (leaves: readonly Leaf[] | undefined, hosts: readonly NoteBlock[]): void => {
    const { book } = phrasesOf(ruleset);
    const reader = new TextUnitReader(document, book.dictionary);
    if (leaves) for (const leaf of leaves) reader.read(leaf);
    else reader.readFrontMatter();
    const { made, changed, dropped } = blocksIn(
      reader.units,
      hosts.map((host) => asLabelled(host, ruleset)),
      book,
      context,
    );
    for (const block of [...made, ...changed]) blocks.add(underItsGame(block, path, system, ruleset));
    for (const block of dropped) blocks.delete(block);
  };
  if (region.start < 0 && mayMatter({ start: 0, end: document.frontMatter.end })) read(undefined, []);
  const hostsIn = hostFinder(labelled);
  for (const sentenceRegion of sentenceRegionsIn(document, region, echo)) {
    const { leaves } = sentenceRegion;
    const span = { start: (leaves[0] as Leaf).start, end: (leaves.at(-1) as Leaf).end };
    const hosts = hostsIn(span);
    if (hosts.length === 0 ? mayMatter(span) : hasMoreToRead(span, sentenceRegion, hosts, context)) read(leaves, hosts);
  }
  return ([...blocks] as NoteBlock[]).sort(inOrder);
}

/** Finds the blocks whose fields touch a span, since a title may stand far above. Spans must be asked about in order. */
function hostFinder(labelled: readonly NoteBlock[]): (span: Span) => NoteBlock[] {
  const byEnd = labelled.toSorted((a, b) => a.end - b.end);
  let from = 0;
  return ({ start, end }) => {
    while ((byEnd[from]?.end ?? Infinity) < start) from++;
    let to = from;
    while (to < byEnd.length && startOfFields(byEnd[to] as NoteBlock) <= end) to++;
    return byEnd.slice(from, to);
  };
}

/** Most labelled blocks have only plain numbers under labels that we know, and there is then nothing more to read. */
function hasMoreToRead(
  span: Span,
  { heading, leaves }: SentenceRegion,
  hosts: readonly NoteBlock[],
  { document, ruleset }: NoteContext,
): boolean {
  const lexicon = ruleset.lexiconUnder(undefined);
  const { echo } = phrasesOf(ruleset);
  const passed: Span[] = leaves.filter(({ kind }) => kind === "markup");
  // The digits of `Area 12` are its own.
  for (const title of [heading, ...hosts.map(({ head }) => head)])
    if (title && document.visible.slice(title.start, title.end).search(echo) < 0) passed.push(title);
  for (const { fields, fenced } of hosts)
    for (const { key, label, value } of fields)
      if (lexicon.knows(key) && !(fenced ? SECOND_NUMBER : NUMBER_THEN_MORE).test(value.text))
        passed.push(label, value);
  let [text, from] = ["", span.start];
  for (const { start, end } of passed.sort(inOrder)) {
    text += `${document.visible.slice(from, Math.min(start, span.end))} `;
    from = Math.max(from, end);
  }
  const rest = withoutTags(text + document.visible.slice(from, span.end));
  const isAllExact = (host: NoteBlock): boolean =>
    host.fenced || asLabelled(host, ruleset).exact.size === host.fields.filter(({ key }) => lexicon.knows(key)).length;
  return (
    /\d/.test(rest) || (!hosts.every(({ fenced }) => fenced) && rest.search(echo) >= 0) || !hosts.every(isAllExact)
  );
}

/** `2 (average 3)` or `2, so 3` */
const SECOND_NUMBER = /\d[^\d(,;]{0,200}[(,;]\D{0,200}\d/;
/** The same, or `4 (casting)`. */
const NUMBER_THEN_MORE = /\d[^\d(,;]{0,200}[(,;]/;
