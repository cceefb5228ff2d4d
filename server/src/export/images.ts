import { lookup } from "mrmime";
import { type Files, isInside } from "../campaign/files";

const MOST_MEGABYTES = 25;
/** Few enough to be the arguments of one call, and a multiple of three, so that only the last piece is padded. */
const BYTES_AT_ONCE = 3 * 8192;

const STAND_IN = /<img src="data:,(\d+)"/g;

/** The images of a page. Each is read once and is on the page once, however often it is shown. */
export class Images {
  private readonly byPath = new Map<string, number>();
  private readonly images: { address: string; uses: number }[] = [];

  constructor(private readonly files: Files) {}

  /** A `src` that `embedIn` replaces. Throws, with a reason for the writer, unless it is an image inside `folder`. */
  add(path: string, folder: string): string {
    const { files } = this;
    const real = files.realPath(path);
    if (!isInside(real, files.realPath(folder))) throw new Error("it is outside the campaign's folder");
    const index = this.byPath.get(real) ?? this.images.push({ address: this.read(real), uses: 0 }) - 1;
    this.byPath.set(real, index);
    (this.images[index] as { uses: number }).uses++;
    return `data:,${index}`;
  }

  /** With no script, only a style rule can show one image in several places. */
  embedIn(html: string): { html: string; style: string } {
    return {
      html: html.replace(STAND_IN, (_, index: string) => {
        const image = this.images[Number(index)];
        return image?.uses === 1 ? `<img src="${image.address}"` : `<img data-image="${index}"`;
      }),
      style: this.images
        .map(({ address, uses }, index) =>
          uses > 1 ? `img[data-image="${index}"] { content: url("${address}"); }\n` : "",
        )
        .join(""),
    };
  }

  private read(path: string): string {
    const { files } = this;
    const type = lookup(path.toLowerCase());
    if (!type?.startsWith("image/") || files.typeOf(path) !== "file") throw new Error("it is not an image");
    if (files.sizeOf(path) > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
    return `data:${type};base64,${base64Of(files.readBytes(path))}`;
  }
}

function base64Of(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE)) as string);
  return text;
}
