export interface Entry {
  name: string;
  type: "file" | "folder" | "link" | "other";
}

/** All the I/O that a campaign needs. Paths are absolute, with forward slashes. */
export interface Files {
  /** Undefined for a file that is too large to open. Throws, with a reason for the writer, if it can't be read. */
  read(path: string): string | undefined;
  /** No more than the first `most`. Throws, with a reason for the writer, if the file can't be read. */
  readBytes(path: string, most?: number): Uint8Array;
  /** In bytes. Throws, with a reason for the writer, if nothing is there. */
  sizeOf(path: string): number;
  /** Throws if the folder can't be read. */
  list(folder: string): Entry[];
  /** Follows links. Undefined if nothing usable is there. */
  typeOf(path: string): "file" | "folder" | undefined;
  /** Whether anything has this name, even a link that leads nowhere. */
  has(path: string): boolean;
  /** Throws, with a reason for the writer, if nothing is there. */
  realPath(path: string): string;
  /** The one way that a file is written: it ends as it was, or whole. Missing folders are made. */
  startWriting(path: string): Writing;
}

/** A file's next text. Each step throws, with a reason for the writer, if it can't be done. */
export interface Writing {
  add(text: string): void;
  finish(): void;
  /** Must be called at the end. Before `finish`, it leaves the old file. */
  close(): void;
}

/** Takes a step for each piece. */
export function* writeFile(files: Files, path: string, pieces: Iterable<string>): Generator<void> {
  const writing = files.startWriting(path);
  try {
    for (const piece of pieces) yield writing.add(piece);
    writing.finish();
  } finally {
    writing.close();
  }
}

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

/** As a reader would order them: chapter 2 before chapter 10, folder by folder. */
export function naturalOrder(a: string, b: string): number {
  if (a === b) return 0;
  collator ??= new Intl.Collator("en", { numeric: true });
  const [left, right] = [a.split("/"), b.split("/")];
  const at = left.findIndex((part, index) => part !== right[index]);
  const [first, second] = [left[at] ?? "", right[at] ?? ""].map((name) => name.replace(/\.\w+$/, "")) as [
    string,
    string,
  ];
  return collator.compare(first, second) || (a < b ? -1 : 1);
}
