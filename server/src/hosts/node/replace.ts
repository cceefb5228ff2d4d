import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { Writing } from "../../campaign/files";

/** Writes a draft and renames it into place. The file keeps its owner, its permissions and any symbolic link to it. */
export function startReplacing(path: string): Writing {
  const old = fs.lstatSync(path, { throwIfNoEntry: false }) ? fs.statSync(path) : undefined;
  const target = old ? fs.realpathSync(path) : path;
  if (old) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(dirname(target), { recursive: true });
  if (old && old.nlink > 1)
    throw new Error("it has a second name on the disk (a hard link), which would be left with the old text");

  const draft = join(dirname(target), `.wardwright-${randomUUID()}.tmp`);
  const file = fs.openSync(draft, "wx", old ? 0o600 : 0o666);
  let isOpen = true;
  return {
    add: (text) => fs.writeFileSync(file, text),
    finish() {
      if (old) {
        keepOwner(file, old);
        fs.fchmodSync(file, old.mode);
      }
      fs.fsyncSync(file);
      isOpen = false;
      fs.closeSync(file);
      fs.renameSync(draft, target);
    },
    close() {
      if (isOpen) fs.closeSync(file);
      fs.rmSync(draft, { force: true });
    },
  };
}

function keepOwner(file: number, { uid, gid }: fs.Stats): void {
  const now = fs.fstatSync(file);
  try {
    if (now.uid !== uid || now.gid !== gid) fs.fchownSync(file, uid, gid);
  } catch (error) {
    throw new Error("it belongs to another user or group, and writing it would take it from them", { cause: error });
  }
}
