import {
  closeSync,
  type Dirent,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { resolve, sep } from "node:path";
import type { FolderEntry, Files } from "../../campaign/files";
import { LIMITS } from "../../text/limits";
import { join } from "../../text/paths";
import { startReplacing } from "./replace";

const decoder = new TextDecoder("utf-8", { fatal: true });
const buffer = new Uint8Array(256 * 1024);

export function toPath(file: string): string {
  return resolve(file).replaceAll(sep, "/");
}

export const disk: Files = {
  read: (path) =>
    reading(path, () =>
      opened(path, (file) => {
        // Most notes fit one buffer, which spares asking for each one's size.
        const size = readSync(file, buffer, 0, buffer.length, 0);
        if (size < buffer.length) return decoder.decode(buffer.subarray(0, size));
        return fstatSync(file).size > LIMITS.noteBytes ? undefined : decoder.decode(readFileSync(file));
      }),
    ),
  readBytes: (path, most) =>
    explaining(() => {
      if (most === undefined) return readFileSync(path);
      const head = new Uint8Array(most);
      return opened(path, (file) => head.subarray(0, readSync(file, head)));
    }),
  sizeOf: (path) => explaining(() => statSync(path).size),
  list: (folder) =>
    reading(folder, () => readdirSync(folder, { withFileTypes: true })).map((entry) => ({
      name: entry.name,
      // Windows lists each of OneDrive's files and folders as a link.
      type: typeOfEntry((entry.isSymbolicLink() && ownStatsOf(join(folder, entry.name))) || entry),
    })),
  typeOf(path) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : undefined;
    } catch {
      return undefined; // A loop of links, or a folder that we may not enter.
    }
  },
  has: (path) => ownStatsOf(path) !== undefined,
  realPath: (path) => toPath(explaining(() => realpathSync(path))),
  startWriting(path) {
    const { add, finish, close } = explaining(() => startReplacing(path));
    return { add: (text) => explaining(() => add(text)), finish: () => explaining(finish), close };
  },
};

function opened<T>(path: string, work: (file: number) => T): T {
  const file = openSync(path, "r");
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

/** Of a link itself, and not of what it leads to. */
function ownStatsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined; // A folder that we may not enter.
  }
}

function typeOfEntry(entry: Dirent | Stats): FolderEntry["type"] {
  return entry.isFile() ? "file" : entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : "other";
}

export function isDeadLink(path: string): boolean {
  return disk.has(path) && !existsSync(path);
}

const REASONS = new Map([
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "it isn't saved as UTF-8 text"],
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "there is no such file or folder"],
  ["EACCES", "permission was refused"],
  ["EPERM", "permission was refused"],
  ["EISDIR", "it is a folder"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "your share of the disk is full"],
  ["EFBIG", "there is no room for a file that large"],
  ["EROFS", "the disk is read-only"],
]);

const CURES = new Map([
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "Save it again with the encoding UTF-8"],
  ["EACCES", "Give yourself permission to read it"],
  ["EPERM", "Give yourself permission to read it"],
]);

/** Runs a read, and gives any failure its cause and its cure. */
function reading<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const words =
      !CURES.has(code) && isDeadLink(path)
        ? ["it is a link to a file that isn't there", "Mend the link or delete it"]
        : [REASONS.get(code) ?? message, CURES.get(code)];
    throw new Error(words.filter(Boolean).join(". "), { cause: error });
  }
}

/** Runs some I/O, and puts any failure in a writer's words. */
function explaining<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(REASONS.get(code ?? "") ?? message, { cause: error });
  }
}
