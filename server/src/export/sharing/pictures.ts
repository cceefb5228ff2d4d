import { toUint8Array } from "js-base64";
import { buffer, detectFormat, gif, jpeg, png, webp } from "picscrub";
import { dataAddress } from "../images";
import { hashOf } from "./hash";
import { cleanSvg } from "./svg";
import { AS_PNG } from "./svg-cover";

/** An image as the players would get it, with nothing that can't be seen. */
export interface Picture {
  /** Of its cleaned bytes. */
  hash: string;
  /** Those that a drawing has as text. */
  words: string;
  /** A `data:` address. Throws, with a reason for the writer, if the file is no longer what was hashed. */
  read(): string;
}

interface Cleaned {
  type: string;
  bytes: Uint8Array;
  words?: string;
}

const CLEANERS = new Map<string, (bytes: Uint8Array) => Uint8Array>([
  ["png", (bytes) => withDrawingChunks(png.remove(bytes))],
  ["jpeg", (bytes) => firstJpegIn(jpeg.remove(bytes, { preserveOrientation: true }))],
  ["gif", (bytes) => gif.remove(bytes)],
  ["webp", (bytes) => webp.remove(bytes)],
]);

/** Throws, with a reason for the writer, if it can't be cleaned. The bytes are not kept. */
export function pictureOf(name: string, bytes: () => Uint8Array): Picture {
  const first = cleaned(bytes());
  const [hash, words] = [hashOf(first.bytes), first.words ?? ""];
  return { hash, words, read: () => addressOf(name, cleaned(bytes()), hash) };
}

function addressOf(name: string, { type, bytes }: Cleaned, hash: string): string {
  if (hashOf(bytes) !== hash) throw new Error(`${name} has just changed. Try again`);
  return dataAddress(type, bytes);
}

/** Throws, with a reason for the writer, if it has none. */
export function bytesAt(address: string): Uint8Array {
  const [opening, base64] = /^data:[^,]*?(;base64)?,/i.exec(address) ?? [];
  if (!opening) throw new Error("its address is damaged");
  const data = address.slice(opening.length);
  return base64 ? toUint8Array(data) : new TextEncoder().encode(decodeURIComponent(data));
}

function cleaned(bytes: Uint8Array): Cleaned {
  const format = detectFormat(bytes);
  const clean = CLEANERS.get(format);
  if (clean) {
    try {
      return { type: `image/${format}`, bytes: clean(bytes) };
    } catch (error) {
      throw new Error("its file is damaged", { cause: error });
    }
  }
  const source = new TextDecoder().decode(bytes);
  if (!source.includes("<svg"))
    throw new Error("only PNG, JPEG, GIF, WebP and SVG files can be cleared of hidden data");
  const { text, words } = cleanSvg(source, innerPicture);
  return { type: "image/svg+xml", bytes: new TextEncoder().encode(text), words };
}

function innerPicture(address: string): { address: string; words: string } {
  if (!/^data:/i.test(address)) throw new Error(`this drawing shows a picture from another file. ${AS_PNG}`);
  const { type, bytes, words = "" } = cleaned(bytesAt(address));
  return { address: dataAddress(type, bytes), words };
}

/** A drawing program may keep its layers in chunks of its own, which the library leaves in. */
function withDrawingChunks(bytes: Uint8Array): Uint8Array {
  let end = 8;
  const kept = png.parseChunks(bytes).flatMap(({ type, data }) => {
    const chunk = bytes.subarray(end, (end += data.length + 12));
    return /^(?:IHDR|PLTE|IDAT|IEND|tRNS|gAMA|sRGB|cHRM)$/.test(type) ? [chunk] : [];
  });
  return buffer.concat(bytes.subarray(0, 8), ...kept);
}

/** A phone may put more pictures after it, each with its own metadata. */
function firstJpegIn(bytes: Uint8Array): Uint8Array {
  const scan = jpeg.parseSegments(bytes).find(({ marker }) => marker === 0xffda)?.offset ?? 0;
  const end = buffer.indexOf(bytes, [0xff, 0xd9], scan);
  return end < 0 ? bytes : bytes.subarray(0, end + 2);
}
