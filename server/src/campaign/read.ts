import { type Config, CONFIG_FILE } from "../analysis/config";
import { isRefused, type Note, readNote, uncheckedNote } from "../analysis/note";
import { readConfig, unreadConfig } from "../analysis/read-config";
import type { Game } from "../model/game";
import { isInside, join } from "../text/paths";
import type { Files } from "./files";
import { realPathOf } from "./spelling";
import type { Found } from "./walk";

const reasons = new WeakMap<Note, string>();

/** Why the disk would not give this note, if it would not. */
export function whyUnread(note: Note): string | undefined {
  return reasons.get(note);
}

function unread(path: string, reason: string): Note {
  const note = uncheckedNote(path, reason);
  reasons.set(note, reason);
  return note;
}

/** Never throws: what can't be read becomes a note that says so, and costs the rest nothing. `known` is kept if it is unchanged. */
export function noteOnDisk(files: Files, { path, error }: Found, config: Config, known?: Note): Note {
  if (error) return unread(path, `it is a folder whose notes can't be listed, as ${(error as Error).message}`);
  let text: string | undefined;
  try {
    text = files.read(path);
  } catch (failure) {
    return unread(path, (failure as Error).message);
  }
  if (known && !isRefused(known) && known.document.text === text && known.document.nouns === config.ruleset.nouns)
    return known;
  const note = readNote(path, text, config);
  note.document.forgetParse();
  return note;
}

/** Whether a walk's find gives a note: it is one, or is a folder that may hide some. */
export function givesNote({ type, error }: Found): boolean {
  return type === "note" || error !== undefined;
}

/** A config that is there and can't be read is not the same as none. `openText` gives a file's buffer, which beats the disk. */
export function configIn(
  root: string,
  files: Files,
  games: readonly Game[],
  openText: (path: string) => string | undefined,
): Config {
  const path = join(root, CONFIG_FILE);
  if (root === "" || (openText(path) === undefined && !files.has(path))) return readConfig(undefined, games);
  const gameText = (name: string): string => {
    const file = join(root, name);
    if (files.typeOf(file) && !isInside(realPathOf(files, file), realPathOf(files, root)))
      throw new Error("it is a link that leads out of this folder");
    if (openText(file) === undefined && !files.has(file)) throw new Error("there is no such file");
    return openText(file) ?? settingsText(files, file);
  };
  let text: string;
  try {
    text = openText(path) ?? settingsText(files, path);
  } catch (error) {
    return unreadConfig((error as Error).message, games);
  }
  return readConfig(text, games, gameText);
}

function settingsText(files: Files, path: string): string {
  if (files.typeOf(path) !== "file") throw new Error("it is not a file, or is a link to one that isn't there");
  const text = files.read(path);
  if (text === undefined) throw new Error("it is too large");
  return text;
}
