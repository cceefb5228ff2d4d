import type { Node } from "jsonc-parser";
import { FORMULA_LIMITS } from "../formula/expression";
import { gameOf, readGameFile } from "../formula/games";
import { itemsIn, type JsonReader } from "../formula/json-reader";
import { fold, quote } from "../text/words";
import { NO_GAME } from "./clues";
import { type Config, isConfigFile, isSettingsFile, type NamedGameFile } from "./config";
import { rulesetOf } from "./ruleset";

/** Throws, with a reason for the writer, if the file can't be read. */
export type FileAt = (name: string) => string;

export const NO_FILES: FileAt = () => {
  throw new Error("there is no such file");
};

/** `/games`, `C:/games`, `~/games`, `https://…` or `../games` */
const LEADS_OUT = /^(?:[/~]|[a-z][a-z+]*:)|(?:^|\/)\.\.(?:\/|$)/i;

/** Adds the games of the files that a config names. They come first, so that they win a tie with ours. */
export function readGames(node: Node, config: Config, fileAt: FileAt, json: JsonReader): void {
  for (const item of itemsIn(node)) {
    const name = nameIn(item, config, json);
    if (name === undefined) continue;
    const file: NamedGameFile = { name, text: undefined, problems: [] };
    config.gameFiles.push(file);
    try {
      file.text = fileAt(name);
    } catch (error) {
      json.report(item, `The game in ${quote(name)} was not read: ${(error as Error).message}.`);
      continue;
    }
    const { ruleset } = config;
    const read = readGameFile(file.text, file.problems, (each) => fold(each) === NO_GAME || !!ruleset.gameNamed(each));
    if (read) config.ruleset = rulesetOf([gameOf(read), ...ruleset.games]);
  }
}

function nameIn(item: Node, { gameFiles }: Config, json: JsonReader): string | undefined {
  const name =
    typeof item.value === "string"
      ? item.value
          .trim()
          .replaceAll("\\", "/")
          .replace(/(?<=^|\/)\.\//g, "")
      : "";
  if (!isSettingsFile(name) || isConfigFile(name))
    return json.report(item, '“games” needs the names of JSON files in quotes, such as ["lantern.game.json"].');
  if (LEADS_OUT.test(name))
    return json.report(
      item,
      "A game's file must be in this folder or below it. Copy it here, and give its path from here.",
    );
  if (gameFiles.length >= FORMULA_LIMITS.games)
    return json.report(item, `A campaign may have up to ${FORMULA_LIMITS.games} games of its own.`);
  return gameFiles.some((file) => file.name === name) ? undefined : name;
}
