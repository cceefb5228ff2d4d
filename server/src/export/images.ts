import { fromUint8Array } from "js-base64";
import { lookup } from "mrmime";
import type { Files } from "../campaign/files";
import { isInside } from "../notes/paths";

const MOST_MEGABYTES = 25;

const STAND_IN = /<img src="data:,(\d+)"/g;

interface Image {
  path: string;
  type: string;
  uses: number;
}

/** The images of a page. Each is on the page once, however often it is shown. */
export class Images {
  private readonly byPath = new Map<string, number>();
  private readonly images: Image[] = [];

  constructor(private readonly files: Files) {}

  /** A `src` that `embedIn` replaces. Throws, with a reason for the writer, unless it is an image inside `folder`. */
  add(path: string, folder: string): string {
    const { files } = this;
    const real = files.realPath(path);
    if (!isInside(real, files.realPath(folder))) throw new Error("it is outside the campaign's folder");
    const index = this.byPath.get(real) ?? this.images.push({ path: real, type: this.typeOf(real), uses: 0 }) - 1;
    this.byPath.set(real, index);
    (this.images[index] as Image).uses++;
    return `data:,${index}`;
  }

  /** With no script, only a style rule can show one image in several places. */
  *styles(): Generator<string> {
    for (const [index, image] of this.images.entries())
      if (image.uses > 1) yield `img[data-image="${index}"] { content: url("${this.addressOf(image)}"); }\n`;
  }

  /** In pieces, so that only one image is in memory at a time. */
  *embedIn(html: string): Generator<string> {
    for (const [at, piece] of html.split(STAND_IN).entries()) {
      const image = at % 2 === 1 ? this.images[Number(piece)] : undefined;
      if (!image) yield piece;
      else yield image.uses === 1 ? `<img src="${this.addressOf(image)}"` : `<img data-image="${piece}"`;
    }
  }

  private addressOf({ path, type }: Image): string {
    return `data:${type};base64,${fromUint8Array(this.files.readBytes(path))}`;
  }

  private typeOf(path: string): string {
    const { files } = this;
    const type = lookup(path.toLowerCase());
    if (!type?.startsWith("image/") || files.typeOf(path) !== "file") throw new Error("it is not an image");
    if (files.sizeOf(path) > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
    files.readBytes(path, 1); // It is left out now, if it can't be read.
    return type;
  }
}
