import type { Game } from "../model/game";
import { type Problem, SEVERITIES, type Severity } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import type { Table } from "../model/table";
import { fileNameOf } from "../text/paths";
import { fold } from "../text/words";
import type { BookSettings } from "./book-settings";
import type { StatedParty } from "./party/stated";

export const CONFIG_FILE = "wardwright.json";

/** A campaign's `wardwright.json`. Whatever is wrong in it is left out, and the rest applies. */
export interface Config {
  /** Undefined where there is no file. */
  text: string | undefined;
  system: Game | undefined;
  /** It may name an edition too. */
  systemAsTyped?: string;
  party: StatedParty;
  /** A note with no game chosen may show its own. */
  seeksClues: boolean;
  ruleset: Ruleset;
  severities: Map<string, Severity | "off">;
  ignore: string[];
  book: BookSettings;
  /** The notes and folders that come first in the book. */
  order: string[];
  /** More names for a box that is read aloud, folded. */
  readAloud: string[];
  problems: Problem[];
  gameFiles: NamedGameFile[];
  /** A problem may have cost it an `ignore` pattern, so notes that the writer hid may be in view. */
  mayHideNotes: boolean;
}

/** A file that “games” names, by its path from the config's folder. It has no text if it can't be read. */
export interface NamedGameFile {
  name: string;
  text: string | undefined;
  problems: Problem[];
}

export const LEVELS = [...SEVERITIES, "off"] as const;

/** Numbers are rewritten only under a config with no error at all, and no row that may be a slip. */
export function allowsRewriting({ problems, gameFiles }: Config): boolean {
  return problems.length === 0 && gameFiles.every((file) => file.problems.length === 0);
}

export function tableNamed(game: Game, name: string): Table | undefined {
  return game.tables.find((table) => table.name === fold(name) || table.options.also?.includes(fold(name)));
}

export function isConfigFile(path: string): boolean {
  return fileNameOf(path) === CONFIG_FILE;
}

/** A config, or what may be a game's file. */
export function isSettingsFile(path: string): boolean {
  return /\.jsonc?$/i.test(path);
}

export function isSameConfig(a: Config, b: Config): boolean {
  const isSameFile = ({ text }: NamedGameFile, index: number): boolean => text === b.gameFiles[index]?.text;
  return a.text === b.text && a.problems.length === b.problems.length && a.gameFiles.every(isSameFile);
}
