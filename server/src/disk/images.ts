import { readFileSync, statSync } from "node:fs";
import { lookup } from "mrmime";
import { isInside } from "../campaign/files";
import { disk, explaining } from "./files";

const MOST_MEGABYTES = 25;

/** An image as a `data:` address. Throws, with a reason for the writer, unless it is an image inside `folder`. */
export function embedImage(path: string, folder: string): string {
  return explaining(() => {
    const real = disk.realPath(path);
    if (!isInside(real, disk.realPath(folder))) throw new Error("it is outside the campaign's folder");
    const type = lookup(real.toLowerCase());
    if (!type?.startsWith("image/") || disk.typeOf(real) !== "file") throw new Error("it is not an image");
    if (statSync(real).size > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
    return `data:${type};base64,${readFileSync(real, "base64")}`;
  });
}
