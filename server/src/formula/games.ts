// The two ways in which a writer gives rules: a game's file, and the formulas of a config.

import type { Node } from "jsonc-parser";
import { BAD_CONFIG } from "../checks/bad-config";
import type { Game } from "../model/game";
import { type Problem, problemOf } from "../model/problem";
import { fold, quote } from "../text/words";
import { calculationsOf } from "./calculations";
import { readFields } from "./declarations";
import { tryExamples } from "./examples";
import { type Declared, readFigures } from "./figures";
import { JsonReader } from "./json-reader";
import { parseConfig } from "./json-syntax";
import type { Rules } from "./rules";
import { GAME_SETTINGS, keysOf } from "./schema";
import { readTables } from "./tables";
import { readTemplates } from "./templates";
import { addWording } from "./wording";

export interface GameFile {
  rules: Rules;
  /** All but its parts and its wording, which a game of ours may give its own hooks. */
  outline: Omit<Game, "calculations">;
}

/** Whatever is wrong in it is left out, and the rest applies. `isTaken` says whether another game has a name. */
export function readGameFile(
  text: string,
  problems: Problem[],
  isTaken: (name: string) => boolean = () => false,
): GameFile | undefined {
  const root = parseConfig(text, problems);
  const json = new JsonReader(problems);
  const options = json.options(root, "a game", keysOf(GAME_SETTINGS));
  const title = json.text(options.name)?.replace(/\s+/g, " ");
  if (!title)
    return options.name
      ? undefined
      : json.add(
          problemOf(
            BAD_CONFIG,
            { start: root?.offset ?? 0, end: (root?.offset ?? -1) + 1 },
            'A game needs a name, as in "name": "Lantern and Rope".',
          ),
        );
  if (isTaken(title))
    return json.report(
      options.name as Node,
      `Another game is called ${quote(title)}. Give this one a name of its own.`,
    );
  const id = fold(title).replaceAll(" ", "-");
  const rules: Rules = { tables: readTables(options.tables, id, json), fields: new Map(), figures: new Map() };
  readFields(options.fields, rules, json);
  readFigures(
    [...declaredIn(options.figures, "“figures”", json), ...declaredIn(options.party, "“party”", json, true)],
    rules,
    json,
    false,
  );
  const also = json.names(options.also, "“also” needs names in quotes.").filter((name) => !isTaken(name));
  const tables = [...rules.tables.values()].filter(({ words }) => words.size === 0).map(({ table }) => table);
  const shorts = [...rules.fields.values(), ...rules.figures.values()].filter(
    ({ short, spec }) => short === spec.name.toUpperCase(),
  );
  const capitals = shorts.map(({ spec }) => spec.name);
  const outline = {
    id,
    title,
    also,
    capitals,
    mixes: true,
    tables,
    ...readTemplates(options.templates, rules, json),
  } as const;
  // A faulty formula would fail its examples too.
  if (problems.length === 0) tryExamples(options.examples, rules, json);
  return { rules, outline };
}

export function gameOf({ rules, outline }: GameFile): Game {
  return { ...outline, wording: addWording(rules), calculations: calculationsOf(rules, "game") };
}

/** Undefined where there are none. */
export function readFormulas(formulas: readonly Node[], tables: readonly Node[], json: JsonReader): Game | undefined {
  const rules: Rules = {
    tables: new Map(tables.flatMap((node) => [...readTables(node, "", json)])),
    fields: new Map(),
    figures: new Map(),
  };
  readFigures(
    formulas.flatMap((node) => declaredIn(node, "“formulas”", json)),
    rules,
    json,
    true,
  );
  if (rules.figures.size === 0) return undefined;
  return {
    id: "formulas",
    title: "House rules",
    also: [],
    mixes: true,
    tables: [],
    templates: [],
    calculations: calculationsOf(rules, "formulas"),
  };
}

function declaredIn(node: Node | undefined, what: string, json: JsonReader, isPartys = false): Declared[] {
  return json.entries(node, what).map((entry) => ({ ...entry, isPartys }));
}
