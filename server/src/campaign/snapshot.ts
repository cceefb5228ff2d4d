import { readConfig } from "../analysis/config";
import { NoteAnalysis } from "../analysis/findings";
import { withoutConverted } from "../analysis/links";
import { emptyNote, readNote } from "../analysis/note";
import { asNoteBlock, type NoteBlock } from "../analysis/recognise";
import type { Game } from "../model/game";
import type { Ruleset } from "../model/ruleset";
import type { Field, Said } from "../notes/block";
import { namesInLink } from "../notes/link-names";
import { MovingList } from "../notes/moving-list";
import type { Kind } from "../notes/nouns";
import { type Excerpt, excerpt } from "../notes/span";
import { fold } from "../notes/words";
import { Campaign } from "./campaign";
import { folderOf, isInside } from "./files";

/**
 * What the preview needs of the campaigns, as JSON: each one's config, its party and the blocks that are linked to.
 * It holds no positions, so it changes only when a card might.
 */
export type Snapshot = {
  root: string;
  config?: string;
  isIndexed: boolean;
  blocks: BlockSnapshot[];
  /** Open notes that are no longer on the disk. */
  gone: string[];
}[];

interface BlockSnapshot {
  path: string;
  kind: Kind;
  name?: string;
  system?: string;
  isQuiet?: true;
  fields: { key: string; said?: Said; texts: [label: string, value: string, ...lines: string[]] }[];
}

export function takeSnapshot(campaigns: readonly Campaign[]): Snapshot {
  return campaigns.map((campaign) => {
    const outsiders = [...campaign.outsiders.values()];
    const namedByOutsiders = outsiders
      .flatMap(({ note }) => note.blocks.all)
      .flatMap(({ link }) => (link ? namesInLink(link) : []))
      .map(({ text }) => fold(text));
    const linked = [...new Set([...campaign.linkedNames(), ...namedByOutsiders])]
      .sort()
      .flatMap((name) => withoutConverted([...campaign.named(name)]));
    const blocks = [...campaign.ofKind("character"), ...linked].map(
      ({ path, kind, name, system, isQuiet, fields }): BlockSnapshot => ({
        isQuiet,
        path,
        kind,
        name: name?.text,
        system: system?.id,
        fields: fields
          .filter(({ vacant }) => !vacant)
          .map(({ key, said, label, value, lines }) => ({
            key,
            said,
            texts: [label.text, value.text, ...lines.map((line) => line.value.text)],
          })),
      }),
    );
    const gone = outsiders.filter(({ isGone }) => isGone).map(({ note }) => note.path);
    return { root: campaign.root, config: campaign.config.text, isIndexed: campaign.isIndexed, blocks, gone };
  });
}

/** Analyses a note against a snapshot, with no I/O and no waiting. `home` is the root for a note that is on no disk. */
export function analyserFor(
  snapshot: Snapshot,
  games: readonly Game[],
): (path: string, text: string, home?: string) => NoteAnalysis {
  const campaigns = snapshot.map((each) => restore(each, games)).sort((a, b) => b.root.length - a.root.length);
  const strays = campaigns.find(({ root }) => root === "") ?? new Campaign("", readConfig(undefined, games));
  const gone = new Set(snapshot.flatMap((campaign) => campaign.gone));
  return (path, text, home) => {
    const place = folderOf(path) ?? home ?? "";
    const campaign = campaigns.find(({ root }) => isInside(place, root)) ?? strays;
    const note = readNote(path, text, campaign.config);
    return new NoteAnalysis(note, campaign.viewFrom(note, gone.has(path)));
  };
}

function restore({ root, config, isIndexed, blocks }: Snapshot[number], games: readonly Game[]): Campaign {
  const campaign = new Campaign(root, readConfig(config, games));
  campaign.isIndexed = isIndexed;
  const byPath = new Map<string, NoteBlock[]>();
  blocks.forEach((block, index) => {
    if (!byPath.has(block.path)) byPath.set(block.path, []);
    byPath.get(block.path)?.push(restoreBlock(block, index, campaign.config.ruleset));
  });
  for (const [path, found] of byPath) campaign.put(path, { ...emptyNote(path), blocks: new MovingList(found) });
  return campaign;
}

function restoreBlock(
  { path, kind, name, system, isQuiet, fields }: BlockSnapshot,
  order: number,
  ruleset: Ruleset,
): NoteBlock {
  const span = { start: order, end: order };
  // A value's lines stand apart, as in a note: side by side, 7 and 5 would join as the decimal 7,5.
  let offset = 0;
  const next = (text: string): Excerpt => {
    const laid = excerpt(text, offset);
    offset = laid.end + ", ".length;
    return laid;
  };
  const restored = fields.map(({ key, said, texts: [label, value, ...lines] }): Field => ({
    key,
    said,
    label: next(label),
    value: next(value),
    lines: lines.map((line) => ({ value: next(line), line: span })),
  }));
  const layout = { form: "lines", after: 0, model: undefined } as const;
  const block = {
    ...span,
    noun: kind,
    name: name === undefined ? undefined : excerpt(name),
    head: span,
    fenced: true,
    isQuiet,
    fields: restored,
    unread: [],
    layout,
  };
  return asNoteBlock(block, kind, path, ruleset.gameNamed(system ?? ""));
}
