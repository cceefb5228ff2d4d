import { applyEdits, type Edit, findNodeAtLocation, type JSONPath, modify, type Node } from "jsonc-parser";
import { BOOK_SETTINGS } from "../analysis/book-settings";
import { NO_GAME } from "../analysis/clues";
import { type Config, LEVELS, tableNamed } from "../analysis/config";
import { specsOf } from "../analysis/lexicon";
import { parseConfig } from "../formula/json-syntax";
import { FORMULAS_SCHEMA, TABLES_SCHEMA } from "../formula/schema";
import type { Problem } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import type { Row, Table } from "../model/table";
import { plainSpaces } from "../syntax/line-state";
import { lineEndOf, type Span } from "../text/span";

// Writes `wardwright.json`: its first draft, single settings, and the schema that completes it.

/** Why nothing can safely be written into a config, if that is so. Every function below needs there to be no reason. */
export function obstacleIn({ text = "", problems }: Config): string | undefined {
  if (text === "") return problems[0]?.message;
  const slips: Problem[] = [];
  const root = parseConfig(text, slips);
  const [slip] = slips;
  if (slip) return `Mend line ${text.slice(0, slip.span.start).split("\n").length} first. ${slip.message}`;
  return root && root.type !== "object" ? "Put its settings in curly brackets first: { }." : undefined;
}

/** The text, with an empty object added if it holds nothing but comments. */
function withRoot(text = ""): { start: string; root: Node } {
  const root = parseConfig(text);
  if (root) return { start: text, root };
  const comments = text.trim() ? [text.trimEnd()] : [];
  const start = [...comments, "{", "}", ""].join(lineEndOf(text));
  return {
    start,
    root: { type: "object", offset: start.lastIndexOf("{"), length: start.length - start.lastIndexOf("{") },
  };
}

/** The value of a setting, in whatever case it is typed. Of two, the last. */
function settingIn(root: Node, name: string): Node | undefined {
  return root.children?.findLast(({ children }) => String(children?.[0]?.value).toLowerCase() === name)?.children?.[1];
}

/** A setting, a game or a table, with the lines or the entries that belong in it. */
interface Listing {
  name: string;
  isNamed(name: string): boolean;
  entries: Listing[];
  rows: readonly Row[];
}

const ABOUT_SUGGESTIONS = [
  "// The values in comments are Wardwright's suggestions, so figures that use them are estimates (≈).",
  "// To make one exact, delete the // in front of it and put in your group's number. You can add rows too.",
];

/** The config with each suggested value that it neither sets nor lists yet, in a comment. */
export function withSuggestedValues(text: string | undefined, ruleset: Ruleset): string {
  const { start, root } = withRoot(text);
  const games = ruleset.games.flatMap((game) => {
    const entries = game.tables.flatMap((table) => {
      const rows = ruleset.table(table).rows.filter(({ origin }) => origin === "suggested");
      const isNamed = (name: string): boolean => tableNamed(game, name) === table;
      return rows.length > 0 ? { name: table.name, isNamed, entries: [], rows } : [];
    });
    const isNamed = (name: string): boolean => ruleset.gameNamed(name) === game;
    return entries.length > 0 ? { name: game.id, isNamed, entries, rows: [] } : [];
  });
  const values = {
    name: "values",
    isNamed: (name: string) => name.toLowerCase() === "values",
    entries: games,
    rows: [],
  };
  const heading = start.includes(ABOUT_SUGGESTIONS[0] as string) ? [] : ABOUT_SUGGESTIONS;
  return applyEdits(start, additionsTo(root, { entries: [values], rows: [] }, start, 1, heading));
}

function linesOf({ entries, rows }: Pick<Listing, "entries" | "rows">): string[] {
  return [
    ...rows.map(({ name, value }) => `// "${name}": ${value},`),
    ...entries.flatMap((entry) => [`"${entry.name}": {`, ...linesOf(entry).map((line) => `  ${line}`), "},"]),
  ];
}

/** What an object lacks goes just inside its opening bracket. */
function additionsTo(
  node: Node,
  listing: Pick<Listing, "entries" | "rows">,
  text: string,
  depth: number,
  heading: readonly string[] = [],
): Edit[] {
  if (node.type !== "object") return [];
  const own = text.slice(node.offset, node.offset + node.length);
  const found = listing.entries.map((entry) => ({ entry, node: entryIn(node, entry.name, entry.isNamed).node }));
  const lacking = linesOf({
    entries: found.filter((each) => !each.node).map(({ entry }) => entry),
    rows: listing.rows.filter(({ name }) => !own.includes(`"${name}"`)),
  });
  const opening = lineEndOf(text) + "  ".repeat(depth);
  const lines = [...heading, ...lacking].map((line) => opening + line).join("");
  // A comment must not swallow what follows on its line.
  const content = lines && lines + (/^\{[^\S\r\n]*[\r\n]/.test(own) ? "" : opening);
  return [
    { offset: node.offset + 1, length: 0, content },
    ...found.flatMap((each) => (each.node ? additionsTo(each.node, each.entry, text, depth + 1) : [])),
  ];
}

export function withSystem(text: string | undefined, system: string): string {
  const { start, root } = withRoot(text);
  const old = settingIn(root, "system");
  return old
    ? applyEdits(start, [{ offset: old.offset, length: old.length, content: JSON.stringify(system) }])
    : withSetting(start, ["system"], system).text;
}

/** The config with a row's value recorded, under whatever names it already uses, and where that number stands. It must have no problems. */
export function withHouseValue(
  text: string | undefined,
  table: Table,
  row: Row,
  ruleset: Ruleset,
): { text: string; value: Span } {
  const { start, root } = withRoot(text);
  const game = ruleset.gameNamed(table.game);
  const values = settingNamed(root, "values");
  const ofGame = entryIn(values.node, table.game, (name) => ruleset.gameNamed(name) === game);
  const ofTable = entryIn(ofGame.node, table.name, (name) => !!game && tableNamed(game, name)?.name === table.name);
  const path = [values.name, ofGame.name, ofTable.name, row.name];
  return withSetting(ofTable.node ? uncommented(start, ofTable.node, row) : start, path, row.value);
}

/** The config with one of the campaign's own labels recorded. It must have no problems. */
export function withLabel(text: string | undefined, label: string, meant: string): string {
  const { start, root } = withRoot(text);
  return withSetting(start, [settingNamed(root, "labels").name, label], meant).text;
}

/** The config with one more item in a setting that is a list. */
export function withListed(text: string | undefined, setting: string, item: string): string {
  const { start, root } = withRoot(text);
  const { name, node } = settingNamed(root, setting);
  const items = (node?.children ?? (node ? [node] : [])).map(({ value }) => value as unknown);
  if (items.includes(item)) return start;
  // A list that was written anew would lose its comments.
  return node?.type === "array"
    ? withSetting(start, [name, 0], item).text
    : withSetting(start, [name], [...items, item]).text;
}

function settingNamed(root: Node, name: string): ReturnType<typeof entryIn> {
  return entryIn(root, name, (each) => each.toLowerCase() === name.toLowerCase());
}

/** The first entry with such a name, or else the usual name for one. */
function entryIn(
  parent: Node | undefined,
  usual: string,
  matches: (name: string) => boolean,
): { name: string; node: Node | undefined } {
  const [key, node] = parent?.children?.find(({ children }) => matches(String(children?.[0]?.value)))?.children ?? [];
  return { name: String(key?.value ?? usual), node };
}

/** With the `//` taken from in front of a suggested row, if its table lists one and the file still reads. */
function uncommented(text: string, table: Node, row: Row): string {
  const at = text.indexOf(`// "${row.name}": ${row.value},`, table.offset);
  if (at < 0 || at >= table.offset + table.length) return text;
  const changed = text.slice(0, at) + text.slice(at + "// ".length);
  const problems: Problem[] = [];
  parseConfig(changed, problems);
  return problems.length === 0 ? changed : text;
}

function withSetting(text: string | undefined, path: JSONPath, value: unknown): { text: string; value: Span } {
  const mark = text?.startsWith("\uFEFF") ? "\uFEFF" : "";
  const { start } = withRoot(text?.slice(mark.length));
  const formattingOptions = { insertSpaces: !/^\t/m.test(start), tabSize: 2, eol: lineEndOf(start) };
  const changed =
    mark +
    applyEdits(
      start,
      modify(plainSpaces(start), path, value, {
        formattingOptions,
        getInsertionIndex: () => 0,
        isArrayInsertion: true,
      }),
    );
  const root = parseConfig(changed);
  const node = root && findNodeAtLocation(root, path);
  return { text: changed, value: { start: node?.offset ?? 0, end: (node?.offset ?? 0) + (node?.length ?? 0) } };
}

/** It offers and describes but forbids nothing: `bad-config` findings say what is wrong, in a writer's words. */
export function configSchema(ruleset: Ruleset): object {
  const offering = (choices: readonly string[]): object => ({ anyOf: [{ enum: choices }, {}] });
  const object = (description: string, entries: [string, object][]): object => ({
    description,
    default: {},
    properties: Object.fromEntries(entries),
  });
  const rowSchema = ({ name, value, origin, help }: Row): [string, object] => [
    name,
    {
      description: [help, value === undefined ? undefined : `${origin} value: ${value}`].filter(Boolean).join("; "),
      default: value ?? 0,
    },
  ];
  const games = ruleset.games
    .filter(({ tables }) => tables.length > 0)
    .map(({ id, title, tables }): [string, object] => [
      id,
      object(
        `House values for ${title}.`,
        tables.map((table) => [table.name, object("Change a row's value, or add a row.", table.rows.map(rowSchema))]),
      ),
    ]);
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    allowComments: true,
    allowTrailingCommas: true,
    ...object("House rules for the notes in this folder and below it.", [
      [
        "system",
        {
          description: "The game that these notes are for.",
          ...offering([...ruleset.games.map(({ id }) => id), NO_GAME]),
        },
      ],
      ["party size", { description: "How many characters encounters are rated for.", default: 4 }],
      ["party level", { description: "The level that encounters and traps are rated for.", default: 1 }],
      ["formulas", FORMULAS_SCHEMA],
      ["tables", TABLES_SCHEMA],
      ["games", { description: "The files of your own games, in this folder or below it.", default: ["my.game.json"] }],
      ["values", object("Your group's own values for the games' tables.", games)],
      [
        "labels",
        {
          description: "Your group's own words, each with the field or figure that it stands for.",
          default: {},
          additionalProperties: offering([...new Set(specsOf(ruleset.games).map(({ name }) => name))]),
        },
      ],
      [
        "findings",
        object(
          "How loudly to report each kind of finding.",
          [...ruleset.rules].map(([code, { severity: usual }]) => [
            code,
            { description: `Usually: ${usual}.`, ...offering(LEVELS) },
          ]),
        ),
      ],
      [
        "ignore",
        { description: "Notes to leave out of the campaign, written as in .gitignore.", default: ["drafts/**"] },
      ],
      ...Object.entries(BOOK_SETTINGS).map(([name, [what, ...values]]): [string, object] => [
        name,
        {
          description: `For the exported module: ${what}.`,
          ...(values.length > 1 ? { examples: values } : { default: "" }),
        },
      ]),
      ["order", { description: "The notes and folders that come first in the exported module.", default: [] }],
      [
        "readAloud",
        {
          description:
            "More callout types, titles or classes that mark text to read aloud. “quotes” stands for every plain quote.",
          default: [],
        },
      ],
    ]),
  };
}
