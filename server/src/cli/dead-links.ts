import { creatureKey } from "../analysis/fights/keys";
import { asFinding, capped, type Finding } from "../analysis/findings";
import type { Note } from "../analysis/note";
import type { Workspace } from "../campaign/workspace";
import { DEAD_LINK } from "../checks/dead-link";
import { Finder } from "../export/finder";
import { disk } from "../hosts/node/files";
import { problemOf } from "../model/problem";
import { linkedFilesIn } from "../syntax/anchors";
import { cut, excerpt, type Excerpt } from "../text/span";
import { fold, quote } from "../text/words";
import type { FileReport } from "./report";

/** A note's text, and the links and images in it that have no file. */
interface Fileless {
  text: string;
  links: (Excerpt & { file: string })[];
}

/** Keeps only the text of a note that has one, since a vault may have thousands. */
export class DeadLinks {
  private readonly notes = new Map<string, Fileless>();
  private finder: Finder | undefined;

  get paths(): string[] {
    return [...this.notes.keys()];
  }

  /** It looks only in a campaign with a config. */
  lookIn({ path, document }: Note, workspace: Workspace): void {
    const { config } = workspace.campaignOf(path);
    if (config.text === undefined || config.severities.get(DEAD_LINK.code) === "off") return;
    const finder = (this.finder ??= new Finder({
      files: disk,
      homeOf: (note) => workspace.campaignOf(note).root,
      isIgnored: (each, home, isFolder) => workspace.walker.skips(each, home, isFolder),
    }));
    const visible = cut(excerpt(document.visible.toString()), document.frontMatter.end);
    const links = linkedFilesIn(document, visible).filter(
      ({ file, start }) => !finder.has(file, path) && !document.directives.silences(DEAD_LINK.code, start),
    );
    if (links.length > 0) this.notes.set(path, { text: document.text, links });
    else this.notes.delete(path);
  }

  /** A link with no file may still name a block. One that has a finding already needs no other. */
  reportOn(path: string, workspace: Workspace, known: readonly Finding[] = []): FileReport {
    const { text = "", links = [] } = this.notes.get(path) ?? {};
    const campaign = workspace.campaignOf(path);
    const namesBlock = (name: string): boolean =>
      [fold(name), creatureKey(name)].some((key) => campaign.named(key)[Symbol.iterator]().next().done !== true);
    const starts = new Set(known.map(({ span }) => span.start));
    const dead = links
      .filter(({ file, start }) => !starts.has(start) && !namesBlock(file))
      .map((link) => problemOf(DEAD_LINK, link, `Nothing in this campaign is called ${quote(link.file)}.`))
      .flatMap((problem) => asFinding(problem, campaign.config));
    return { path, text, findings: dead.length > 0 ? capped([...known, ...dead]) : [...known] };
  }
}
