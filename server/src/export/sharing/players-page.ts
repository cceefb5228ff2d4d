import { Images } from "../images";
import { coverHtml, pageOf } from "../page";
import type { Picture } from "./pictures";
import type { SharedPiece } from "./review";

/** Neither a folder's name nor a note's has been shared. */
const NO_TITLE = "For the players";

/** `title` is the one that the campaign's config gives. A handout or a whole note has a sheet of its own. */
export function playersPage(pieces: readonly SharedPiece[], title: string | undefined): Generator<string> {
  const images = new Images();
  const sections = pieces.map(({ kind, html, pictures }) => {
    const byHash = new Map(pictures.map((picture) => [picture.hash, picture]));
    const shown = html.replace(/(?<=<img src=")data:,(\w+)/g, (_, hash: string) =>
      images.add(hash, (byHash.get(hash) as Picture).read),
    );
    return kind === "read-aloud" ? shown : `<div class="sheet">${shown}</div>`;
  });
  const heading = pieces.length > 1 ? title : undefined;
  const cover = heading === undefined ? [] : [coverHtml(heading)];
  return pageOf(heading ?? NO_TITLE, "players", [...cover, ...sections], images);
}
