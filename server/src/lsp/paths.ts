import { URI } from "vscode-uri";

/** `/home`, `//server/share` or `C:/` */
const ON_DISK = /^(?:[A-Z]:)?\//;

/**
 * The core's name for a document. Under another scheme than `file`, all of the URI but its path stands where a drive
 * would. One that is in no folder gets a name with no slash.
 */
export function pathOf(uri: string): string {
  const parsed = URI.parse(uri);
  if (parsed.scheme === "untitled" || !parsed.path.startsWith("/")) return encodeURIComponent(uri);
  const [drive, path] =
    parsed.scheme === "file"
      ? [
          parsed.authority && `//${parsed.authority}`,
          parsed.path.replace(/^\/([a-z]):/i, (_, letter: string) => `${letter.toUpperCase()}:`),
        ]
      : [encodeURIComponent(parsed.with({ path: "", fragment: "" }).toString()), parsed.path];
  const whole = drive + path;
  return whole.indexOf("/") === whole.length - 1 ? whole : whole.replace(/\/$/, "");
}

export function uriOf(path: string): string {
  const slash = path.indexOf("/");
  if (slash < 0) return decodeURIComponent(path);
  if (isOnDisk(path)) return URI.file(path).toString();
  return URI.parse(decodeURIComponent(path.slice(0, slash)))
    .with({ path: path.slice(slash) })
    .toString();
}

export function isOnDisk(path: string): boolean {
  return ON_DISK.test(path);
}
