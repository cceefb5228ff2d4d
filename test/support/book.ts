import { atOnce } from "../../server/src/campaign/steps";
import { Workspace } from "../../server/src/campaign/workspace";
import { exportModule } from "../../server/src/export/job";
import { reviewOf } from "../../server/src/export/sharing/reviewing";
import { GAMES } from "../../server/src/games";
import { MemoryFiles } from "../../server/src/hosts/memory";

const ROOT = "/home/folderword";
export const OUT = "/home/out.html";

/** Exports some files with no disk. For the players, every piece is shared first. */
export function book(contents, edition = "gm") {
  const campaign = campaignOf(contents);
  if (edition === "players") campaign.share();
  return campaign.book(edition);
}

/** An export that has not yet begun. */
export function exportOf(contents, edition = "gm") {
  const { files, scope } = campaignOf(contents);
  return { files, steps: exportModule({ ...scope(), edition }, OUT) };
}

/** Some files with no disk. Each step reads them afresh, as a command would. */
export function campaignOf(contents) {
  const files = new MemoryFiles({});
  const write = (name, content) => files.replace(`${ROOT}/${name}`, content);
  for (const [name, content] of Object.entries(contents)) write(name, content);
  const scope = () => {
    const workspace = new Workspace(files, GAMES, [ROOT], {
      onWork() {
        while (workspace.step());
      },
    });
    const campaign = workspace.campaignAt(ROOT);
    return {
      files,
      workspace,
      notes: [...workspace.currentNotes(campaign)],
      folder: ROOT,
      campaigns: [campaign],
      homeOf: () => ROOT,
      isOutside: () => false,
      nameOf: (path) => path.slice(ROOT.length + 1),
    };
  };
  const review = (recipients = "players") => atOnce(reviewOf(scope(), recipients)).review;
  return {
    files,
    scope,
    write,
    review,
    read: (name) => files.read(`${ROOT}/${name}`),
    /** Says yes or no to the pieces that `chooses` picks, doubtful or not. */
    share(chooses = () => true, recipients = "players", isYes = true) {
      const current = review(recipients);
      current.answer(current.pieces.filter(chooses), isYes);
    },
    /** `body` is the page below its contents, and `words` that without its tags. */
    book(edition) {
      const result = atOnce(exportModule({ ...scope(), edition }, OUT));
      const html = files.read(OUT);
      const body = html.slice(Math.max(...["</nav>", "</header>", "<body>"].map((mark) => html.indexOf(mark))));
      const words = body
        .replace(/<\/?(?:a|b|em|strong|span|mark)\b[^>]*>/g, "")
        .replace(/<[^>]*>/g, " ")
        .replace(/\s+/g, " ")
        .trim();
      return { ...result, html, body, words };
    },
  };
}
