export interface FolderEntry {
  name: string;
  type: "file" | "folder" | "link" | "other";
}

/** All the I/O that a campaign needs. */
export interface Files {
  /** Undefined for a file that is too large to open. Throws, with a reason for the writer, if it can't be read. */
  read(path: string): string | undefined;
  /** No more than the first `most`. Throws, with a reason for the writer, if the file can't be read. */
  readBytes(path: string, most?: number): Uint8Array;
  /** In bytes. Throws, with a reason for the writer, if nothing is there. */
  sizeOf(path: string): number;
  /** Throws if the folder can't be read. */
  list(folder: string): FolderEntry[];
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
