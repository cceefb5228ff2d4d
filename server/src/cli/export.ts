import { whyUnread } from "../campaign/read";
import { atOnce } from "../campaign/steps";
import { EDITIONS } from "../export/editions";
import { exportModule } from "../export/job";
import { disk, toPath } from "../hosts/node/files";
import { folderOf, isInside } from "../notes/paths";
import { listOf } from "../notes/words";
import { Gathered } from "./gather";
import { printable, Refusal, shownPath, warn } from "./output";

/** Returns the exit code. Errors in the module are reported, but don't stop it from being printed. */
export function exportCommand(paths: readonly string[], out: string, audience: string = EDITIONS[0].id): number {
  const edition = EDITIONS.find(({ id }) => id === audience.toLowerCase())?.id;
  if (!edition)
    throw new Refusal(
      `--for takes ${listOf(
        EDITIONS.map(({ id }) => id),
        "or",
      )}, not “${audience}”.`,
    );
  const gathered = new Gathered(paths, () => true, { entersOtherCampaigns: false });
  const { workspace, notes, campaigns } = gathered;
  const named = new Set(gathered.named);
  const unread = notes.find((note) => named.has(note.path) && whyUnread(note));
  if (unread) throw new Refusal(`Can't read ${shownPath(unread.path)}: ${whyUnread(unread)}.`);
  if (notes.length === 0) throw nothingIn(gathered);

  // A note outside every campaign's folder keeps to the folder that was named.
  const folders = [...named].filter((path) => disk.typeOf(path) === "folder");
  const homeOf = (note: string): string =>
    [workspace.campaignOf(note).root, ...folders].find((folder) => isInside(note, folder)) ?? folderOf(note) ?? note;
  try {
    const isOutside = (path: string): boolean => gathered.isOutside(path);
    const [only = toPath("."), another] = named;
    const folder = another === undefined && disk.typeOf(only) === "folder" ? only : homeOf(notes[0]?.path ?? "");
    const job = {
      edition,
      files: disk,
      workspace,
      notes,
      folder,
      campaigns: [...campaigns],
      homeOf,
      isOutside,
      nameOf: shownPath,
    };
    const { contents, verdict, included, messages } = atOnce(exportModule(job, toPath(out)));
    for (const message of messages) warn(message);
    console.log(printable([`Wrote ${contents} to ${out}.`, verdict].filter(Boolean).join(" ")));
    for (const line of included) console.log(printable(`  ${line}`));
    return 0;
  } catch (error) {
    throw new Refusal(`Can't write ${out}: ${(error as Error).message}.`);
  }
}

function nothingIn({ workspace, campaigns }: Gathered): Refusal {
  const inner = workspace.knownCampaigns().find((each) => !campaigns.has(each) && each.config.text !== undefined);
  const cure = inner ? ` Name the folder of one campaign, such as ${shownPath(inner.root)}.` : "";
  return new Refusal(`There are no markdown notes there to export.${cure}`);
}
