import type { FieldSpec } from "../model/field";
import type { Game } from "../model/game";
import { published, Table } from "../model/table";
import { phraseOf } from "../notes/values";
import { readItems, singleValue, unknownWord } from "./fields";

// The fields that any block may have, whatever its game.

export const NAME: FieldSpec = {
  name: "name",
  help: "What it is called, on its card and in links to it.",
  shape: "text",
  read: () => true,
};

export const LINK: FieldSpec = {
  name: "spell",
  synonyms: ["like"],
  help: "Takes the inputs of the spell or trap with this name, from any note of the campaign. This block's own fields win.",
  shape: "text",
  read: () => true,
};

// These two have no rows until a Ruleset gives them its games and its codes.
const SYSTEM_TABLE = new Table("", "system", []);
const CODE_TABLE = new Table("", "ignore", []);

export function commonTables(games: readonly Game[], codes: readonly string[]): [Table, Table][] {
  const systems = games.map(({ id, title, also }) => published(id, undefined, { help: title, also: [title, ...also] }));
  return [
    [SYSTEM_TABLE, new Table("", "system", systems)],
    [
      CODE_TABLE,
      new Table(
        "",
        "ignore",
        codes.map((code) => published(code)),
      ),
    ],
  ];
}

/** Its value is a game's id. */
export const SYSTEM: FieldSpec<string> = {
  name: "system",
  help: "The game that this block is for, where its fields and its note don't make that plain.",
  table: SYSTEM_TABLE,
  isCommonWord: true,
  read(field, reader) {
    const value = singleValue(field, reader);
    const table = reader.ruleset.table(SYSTEM_TABLE);
    return value && (table.find(phraseOf(value).head.text)?.name ?? unknownWord("a game", value, table, reader));
  },
};

export const IGNORE: FieldSpec<string[]> = {
  name: "ignore",
  help: "Kinds of finding to keep quiet about in this block.",
  shape: "list",
  table: CODE_TABLE,
  read(field, reader) {
    const codes: string[] = [];
    const table = reader.ruleset.table(CODE_TABLE);
    readItems(field, reader, undefined, (item) => {
      const row = table.find(phraseOf(item).head.text) ?? unknownWord("a kind of finding", item, table, reader);
      return row && codes.push(row.name);
    });
    return codes;
  },
};

export const COMMON_FIELDS: readonly FieldSpec[] = [LINK, NAME, SYSTEM, IGNORE];
