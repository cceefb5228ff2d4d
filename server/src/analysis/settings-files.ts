import { join } from "../text/paths";
import { type Config, CONFIG_FILE } from "./config";
import { asFinding, capped, type Finding } from "./findings";

export interface SettingsFile {
  path: string;
  text: string;
  findings: Finding[];
}

/** A campaign's config, and then the files of its games. */
export function settingsFilesOf({ root, config }: { root: string; config: Config }): SettingsFile[] {
  return [{ ...config, name: CONFIG_FILE }, ...config.gameFiles].map(({ name, text = "", problems }) => ({
    path: join(root, name),
    text,
    findings: capped(problems.flatMap((problem) => asFinding(problem, config))),
  }));
}

export function settingsPathsOf({ root, config }: { root: string; config: Config }): string[] {
  return [CONFIG_FILE, ...config.gameFiles.map(({ name }) => name)].map((name) => join(root, name));
}
