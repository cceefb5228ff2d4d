// Paths are absolute, with forward slashes.

const NOTE_ENDING = /\.(?:md|markdown)$/i;

/** Undefined at the top, and for a note that is on no disk. */
export function folderOf(path: string): string | undefined {
  const slash = path.lastIndexOf("/");
  return slash < 0 || path.endsWith("/") ? undefined : path.slice(0, slash === path.indexOf("/") ? slash + 1 : slash);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A note's file name without its ending. */
export function noteNameOf(path: string): string {
  return withoutNoteEnding(fileNameOf(path));
}

export function withoutNoteEnding(path: string): string {
  return path.replace(NOTE_ENDING, "");
}

export function join(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

export function isInside(path: string, folder: string): boolean {
  return folder !== "" && (path === folder || path.startsWith(join(folder, "")));
}

export function relativeTo(folder: string, path: string): string {
  return path.slice(join(folder, "").length);
}

export function isNoteFile(path: string): boolean {
  return NOTE_ENDING.test(path);
}

let collator: Intl.Collator | undefined;

/** Room 2 comes before room 10. */
export function alphabetically(a: string, b: string): number {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(a, b);
}

/** As a reader would order them: chapter 2 before chapter 10, folder by folder. */
export function naturalOrder(a: string, b: string): number {
  if (a === b) return 0;
  const [left, right] = [a.split("/"), b.split("/")];
  const at = left.findIndex((part, index) => part !== right[index]);
  const [first, second] = [left[at] ?? "", right[at] ?? ""].map((name) => name.replace(/\.\w+$/, "")) as [
    string,
    string,
  ];
  return alphabetically(first, second) || (a < b ? -1 : 1);
}

/** The same for every spelling of a name. */
export function looseKey(name: string): string {
  return name.normalize().toLowerCase();
}
