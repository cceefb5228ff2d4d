import { CONFIG_FILE } from "../analysis/config";
import { whyUnread } from "../campaign/read";
import type { Scope } from "../export/scope";
import type { Piece } from "../export/sharing/piece";
import { RECORD_FILE } from "../export/sharing/record";
import { disk, toPath } from "../hosts/node/files";
import { folderOf, isInside, join } from "../text/paths";
import { listOf } from "../text/words";
import { Gathered } from "./gather";
import { Refusal, shownPath } from "./output";

/** The notes that a command line names. */
export interface Named {
  scope: Scope;
  /** Whether a piece is named, by itself or with its note or its folder. */
  has(piece: Piece): boolean;
  /** Whether it is named by its line. */
  isSingledOut(piece: Piece): boolean;
  hasLines: boolean;
  /** Throws if a line was named that none of these stands on. */
  refuseMissed(pieces: readonly Piece[]): void;
}

/** A path may end in a line, as in `crypt.md:12`. */
export function scopeOf(typed: readonly string[], doing: string): Named {
  const places = typed.map((text) => {
    const [, path = text, line] = (!disk.has(toPath(text)) && /^(.+):(\d+)$/.exec(text)) || [];
    return { text, path, line: line === undefined ? undefined : Number(line) - 1 };
  });
  const gathered = new Gathered(
    places.map(({ path }) => path),
    () => true,
    { entersOtherCampaigns: false },
  );
  const { workspace, notes, campaigns } = gathered;
  const named = new Set(gathered.named);
  const unread = notes.find((note) => named.has(note.path) && whyUnread(note));
  if (unread) throw new Refusal(`Can't read ${shownPath(unread.path)}: ${whyUnread(unread)}.`);
  if (notes.length === 0) throw nothingIn(gathered, doing);

  // A note outside every campaign's folder keeps to the folder that was named.
  const folders = [...named].filter((path) => disk.typeOf(path) === "folder");
  const homeOf = (note: string): string =>
    [workspace.campaignOf(note).root, ...folders].find((folder) => isInside(note, folder)) ?? folderOf(note) ?? note;
  const [only = toPath("."), another] = named;
  const folder = another === undefined && disk.typeOf(only) === "folder" ? only : homeOf(notes[0]?.path ?? "");
  const isOutside = (path: string): boolean => gathered.isOutside(path);

  const spelt = places.map((place, index) => ({ ...place, path: gathered.named[index] ?? "" }));
  const isAt = ({ path, line }: (typeof spelt)[number], piece: Piece): boolean =>
    line !== undefined && path === piece.path && piece.lines[0] <= line && line <= piece.lines[1];
  const isSingledOut = (piece: Piece): boolean => spelt.some((place) => isAt(place, piece));
  return {
    scope: {
      files: disk,
      workspace,
      notes,
      folder,
      campaigns: [...campaigns],
      homeOf,
      recordHomeOf: (note) => recordHomeOf(note, homeOf(note)),
      isOutside,
      nameOf: shownPath,
    },
    has: (piece) =>
      spelt.length === 0 ||
      isSingledOut(piece) ||
      spelt.some(({ path, line }) => line === undefined && isInside(piece.path, path)),
    isSingledOut,
    hasLines: spelt.some(({ line }) => line !== undefined),
    refuseMissed(pieces) {
      const missed = spelt.find((place) => place.line !== undefined && !pieces.some((piece) => isAt(place, piece)));
      if (missed)
        throw new Refusal(`There is nothing to share at ${missed.text}. “wardwright share” gives each piece's line.`);
    },
  };
}

/** With no config, a campaign's top is wherever the command is run, so an earlier run may have left the record elsewhere. */
function recordHomeOf(note: string, home: string): string {
  if ([CONFIG_FILE, RECORD_FILE].some((name) => disk.has(join(home, name)))) return home;
  let folder = folderOf(note);
  while (folder !== undefined && !disk.has(join(folder, RECORD_FILE))) folder = folderOf(folder);
  return folder ?? home;
}

function nothingIn({ workspace, campaigns }: Gathered, doing: string): Refusal {
  const inner = workspace.knownCampaigns().find((each) => !campaigns.has(each) && each.config.text !== undefined);
  const cure = inner ? ` Name the folder of one campaign, such as ${shownPath(inner.root)}.` : "";
  return new Refusal(`There are no markdown notes there to ${doing}.${cure}`);
}

/** The value of `--for`. */
export function chosenAmong<Id extends string>(ids: readonly Id[], typed: string | undefined): Id {
  const id = typed === undefined ? ids[0] : ids.find((each) => each === typed.toLowerCase());
  if (!id) throw new Refusal(`--for takes ${listOf(ids, "or")}, not “${typed}”.`);
  return id;
}
