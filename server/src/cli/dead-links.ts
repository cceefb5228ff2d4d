import { asFinding, type Finding } from "../analysis/findings";
import { creatureKey } from "../analysis/fights/keys";
import type { Note } from "../analysis/note";
import type { Workspace } from "../campaign/workspace";
import { DEAD_LINK } from "../checks/dead-link";
import { Finder } from "../export/finder";
import { disk } from "../hosts/node/files";
import { problemOf } from "../model/problem";
import { linkedFilesIn } from "../syntax/anchors";
import { cut, excerpt, type Excerpt } from "../text/span";
import { fold, quote } from "../text/words";

const finders = new WeakMap<Workspace, Finder>();

/** The links and images of a note that have no file. None in a campaign with no config. */
export function filelessIn({ path, document }: Note, workspace: Workspace): (Excerpt & { file: string })[] {
  const { config } = workspace.campaignOf(path);
  if (config.text === undefined || config.severities.get(DEAD_LINK.code) === "off") return [];
  const finder =
    finders.get(workspace) ??
    new Finder({
      files: disk,
      homeOf: (note) => workspace.campaignOf(note).root,
      isIgnored: (each, home, isFolder) => workspace.walker.skips(each, home, isFolder),
    });
  finders.set(workspace, finder);
  const visible = cut(excerpt(document.visible.toString()), document.frontMatter.end);
  return linkedFilesIn(document, visible).filter(({ file }) => !finder.has(file, path));
}

/** A link with no file may still name a block. One that has a finding already needs no other. */
export function deadLinksIn(note: Note, workspace: Workspace, known: readonly Finding[]): Finding[] {
  const campaign = workspace.campaignOf(note.path);
  const namesBlock = (name: string): boolean =>
    [fold(name), creatureKey(name)].some((key) => campaign.named(key)[Symbol.iterator]().next().done !== true);
  const starts = new Set(known.map(({ span }) => span.start));
  return filelessIn(note, workspace)
    .filter(
      ({ file, start }) =>
        !starts.has(start) && !namesBlock(file) && !note.document.directives.silences(DEAD_LINK.code, start),
    )
    .flatMap((link) =>
      asFinding(problemOf(DEAD_LINK, link, `Nothing in this campaign is called ${quote(link.file)}.`), campaign.config),
    );
}
