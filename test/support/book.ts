import { atOnce } from "../../server/src/campaign/steps";
import { Workspace } from "../../server/src/campaign/workspace";
import { exportModule } from "../../server/src/export/job";
import { GAMES } from "../../server/src/games";
import { MemoryFiles } from "../../server/src/hosts/memory";

const ROOT = "/home/folderword";
export const OUT = "/home/out.html";

/** Exports some files with no disk. `body` is the page below its contents, and `words` that without its tags. */
export function book(contents, edition = "gm") {
  const { files, steps } = exportOf(contents, edition);
  const result = atOnce(steps);
  const html = files.read(OUT);
  const body = html.slice(Math.max(html.indexOf("</nav>"), html.indexOf("</header>")));
  const words = body
    .replace(/<\/?(?:a|b|em|strong|span|mark)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return { ...result, html, body, words };
}

/** An export that has not yet begun. */
export function exportOf(contents, edition = "gm") {
  const files = new MemoryFiles(
    Object.fromEntries(Object.entries(contents).map(([name, text]) => [`${ROOT}/${name}`, text])),
  );
  const workspace = new Workspace(files, GAMES, [ROOT], {
    onWork() {
      while (workspace.step());
    },
  });
  const campaign = workspace.campaignAt(ROOT);
  const job = {
    edition,
    files,
    workspace,
    notes: [...workspace.currentNotes(campaign)],
    folder: ROOT,
    campaigns: [campaign],
    homeOf: () => ROOT,
    isOutside: () => false,
    nameOf: (path) => path.slice(ROOT.length + 1),
  };
  return { files, steps: exportModule(job, OUT) };
}
