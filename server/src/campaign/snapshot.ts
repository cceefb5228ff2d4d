import type { Config } from "../analysis/config";
import { NoteAnalysis } from "../analysis/findings";
import { NO_FILES } from "../analysis/game-files";
import { firstNamed } from "../analysis/links";
import { emptyNote, type Note, readNote, rereadNote } from "../analysis/note";
import { readConfig } from "../analysis/read-config";
import type { NoteBlock } from "../analysis/recognise";
import { originalOf } from "../analysis/restatements";
import type { Game } from "../model/game";
import { MovingList } from "../text/moving-list";
import { folderOf, isInside } from "../text/paths";
import { fold } from "../text/words";
import { absenceOf, type BlockSnapshot, restoreBlock, snapshotOf } from "./block-snapshot";
import { Campaign } from "./campaign";
import { keysAskedBy } from "./keys";

/**
 * What the preview needs of the campaigns, as JSON: each one's config, its party, and the blocks that are linked to or given again.
 * It holds no positions, so it changes only when a card might.
 */
export type Snapshot = {
  root: string;
  config?: string;
  /** The text of each game's file that was read, by its name in the config. */
  games?: [name: string, text: string][];
  isIndexed: boolean;
  blocks: BlockSnapshot[];
  /** Open notes that are no longer on the disk. */
  gone: string[];
}[];

export function takeSnapshot(campaign: Campaign): Snapshot[number] {
  const outsiders = [...campaign.outsiders.values()];
  const ofOutsiders = outsiders.flatMap(({ note }) => note.blocks.all);
  const restated = [...campaign.notes.values()]
    .flatMap(({ blocks }) => blocks.unplaced)
    .concat(ofOutsiders)
    .flatMap((block) => originalOf(block, campaign)?.name?.text ?? []);
  const linked = [...new Set([...campaign.linkedNames(), ...ofOutsiders.flatMap(keysAskedBy), ...restated.map(fold)])]
    .sort()
    .flatMap((name) => firstNamed(name, campaign));
  const blocks = [...new Set([...campaign.ofKind("character"), ...linked])].map((block) =>
    snapshotOf(block, campaign.notes.get(block.path)),
  );
  const gone = outsiders.filter(({ isGone }) => isGone).map(({ note }) => note.path);
  const games = campaign.config.gameFiles.flatMap(({ name, text }): [string, string][] =>
    text === undefined ? [] : [[name, text]],
  );
  return {
    root: campaign.root,
    config: campaign.config.text,
    games: games.length > 0 ? games : undefined,
    isIndexed: campaign.isIndexed,
    blocks: [...blocks, ...campaign.absentees().map(absenceOf)],
    gone,
  };
}

/** How many previewed notes are kept, so that after an edit only what changed is read. */
const MOST_RECENT = 8;

/** Analyses a note against a snapshot, with no I/O and no waiting. `home` is the root for a note that is on no disk. */
export function analyserFor(
  snapshot: Snapshot,
  games: readonly Game[],
): (path: string, text: string, home?: string) => NoteAnalysis {
  const campaigns = snapshot.map((each) => restore(each, games)).sort((a, b) => b.root.length - a.root.length);
  const strays = campaigns.find(({ root }) => root === "") ?? new Campaign("", readConfig(undefined, games));
  const gone = new Set(snapshot.flatMap((campaign) => campaign.gone));
  const recent = new Map<string, { note: Note; config: Config }>();
  return (path, text, home) => {
    const place = folderOf(path) ?? home ?? "";
    const campaign = campaigns.find(({ root }) => isInside(place, root)) ?? strays;
    const earlier = recent.get(path);
    const isEdited = earlier?.config === campaign.config;
    const note = isEdited
      ? rereadNote(path, text, campaign.config, earlier.note)
      : readNote(path, text, campaign.config);
    if (!earlier && recent.size >= MOST_RECENT) recent.clear();
    recent.set(path, { note, config: campaign.config });
    return new NoteAnalysis(note, campaign.viewFrom(note, gone.has(path)));
  };
}

function restore(
  { root, config, games: files, isIndexed, blocks }: Snapshot[number],
  games: readonly Game[],
): Campaign {
  const campaign = new Campaign(
    root,
    readConfig(config, games, (name) => new Map(files).get(name) ?? NO_FILES(name)),
  );
  campaign.isIndexed = isIndexed;
  const byPath = new Map<string, NoteBlock[]>();
  blocks.forEach((block, index) => {
    if (!byPath.has(block.path)) byPath.set(block.path, []);
    byPath.get(block.path)?.push(restoreBlock(block, index, campaign.config.ruleset));
  });
  for (const [path, found] of byPath) campaign.put(path, { ...emptyNote(path), blocks: new MovingList(found) });
  return campaign;
}
