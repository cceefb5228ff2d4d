import { lookup } from "mrmime";
import { type Files, isInside } from "../campaign/files";

const MOST_MEGABYTES = 25;
/** Few enough to be the arguments of one call, and a multiple of three, so that only the last piece is padded. */
const BYTES_AT_ONCE = 3 * 8192;

/** An image as a `data:` address. Throws, with a reason for the writer, unless it is an image inside `folder`. */
export function embedImage(files: Files, path: string, folder: string): string {
  const real = files.realPath(path);
  if (!isInside(real, files.realPath(folder))) throw new Error("it is outside the campaign's folder");
  const type = lookup(real.toLowerCase());
  if (!type?.startsWith("image/") || files.typeOf(real) !== "file") throw new Error("it is not an image");
  if (files.sizeOf(real) > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
  return `data:${type};base64,${base64Of(files.readBytes(real))}`;
}

function base64Of(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE)) as string);
  return text;
}
