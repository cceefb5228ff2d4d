import { URI } from "vscode-uri";

/** The core's name for a document. One that is on no disk gets a name with no folder in it. */
export function pathOf(uri: string): string {
  const parsed = URI.parse(uri);
  if (parsed.scheme !== "file") return encodeURIComponent(uri);
  const path =
    (parsed.authority ? `//${parsed.authority}` : "") +
    parsed.path.replace(/^\/([a-z]):/i, (_, drive: string) => `${drive.toUpperCase()}:`);
  return path.replace(/(?<=[^:/])\/$/, "");
}

export function uriOf(path: string): string {
  return path.includes("/") ? URI.file(path).toString() : decodeURIComponent(path);
}
