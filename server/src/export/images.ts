import { fromUint8Array } from "js-base64";

const STAND_IN = /<img src="data:,(\d+)"/g;

interface Image {
  index: number;
  uses: number;
  read(): string;
}

export function dataAddress(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${fromUint8Array(bytes)}`;
}

/** The images of a page. Each is on the page once, however often it is shown. */
export class Images {
  private readonly byKey = new Map<string, Image>();
  private readonly images: Image[] = [];

  /** A `src` that `embedIn` replaces with the address that `read` gives. */
  add(key: string, read: () => string): string {
    const image = this.byKey.get(key) ?? { index: this.images.length, uses: 0, read };
    this.byKey.set(key, (this.images[image.index] = image));
    image.uses++;
    return `data:,${image.index}`;
  }

  /** With no script, only a style rule can show one image in several places. */
  *styles(): Generator<string> {
    for (const { index, uses, read } of this.images)
      if (uses > 1) yield `img[data-image="${index}"] { content: url("${read()}"); }\n`;
  }

  /** In pieces, so that only one image is in memory at a time. */
  *embedIn(html: string): Generator<string> {
    for (const [at, piece] of html.split(STAND_IN).entries()) {
      const image = at % 2 === 1 ? this.images[Number(piece)] : undefined;
      if (!image) yield piece;
      else yield image.uses === 1 ? `<img src="${image.read()}"` : `<img data-image="${piece}"`;
    }
  }
}
