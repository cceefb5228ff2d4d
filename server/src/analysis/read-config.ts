import type { Node } from "jsonc-parser";
import { BAD_CONFIG } from "../checks/bad-config";
import { readFormulas } from "../formula/games";
import { itemsIn, JsonReader, type Setting } from "../formula/json-reader";
import { parseConfig } from "../formula/json-syntax";
import type { Game } from "../model/game";
import { type Problem, problemOf } from "../model/problem";
import type { Row, Table } from "../model/table";
import { LIMITS } from "../text/limits";
import { fold, listOf, quote } from "../text/words";
import { BOOK_SETTINGS, type BookSettings, readBookSetting } from "./book-settings";
import { NO_GAME } from "./clues";
import { type Config, LEVELS, tableNamed } from "./config";
import { ignorePattern, labelSlip, rowsNear } from "./config-slips";
import { type FileAt, NO_FILES, readGames } from "./game-files";
import { MOST_LEVEL, type StatedParty, statedPartyOf } from "./party/stated";
import { rulesetOf } from "./ruleset";

const SETTINGS = [
  "games",
  "formulas",
  "tables",
  "system",
  "party size",
  "party level",
  "values",
  "labels",
  "findings",
  "ignore",
  ...(Object.keys(BOOK_SETTINGS) as (keyof BookSettings)[]),
  "order",
  "readAloud",
] as const;
const MOST_RATING = 1_000_000;

/** `fileAt` gives a game's file, by its path from the config's folder. */
export function readConfig(text: string | undefined, games: readonly Game[], fileAt: FileAt = NO_FILES): Config {
  const problems: Problem[] = [];
  const root = text === undefined ? undefined : parseConfig(text, problems);
  const config = defaultConfig(text, problems, games);
  if (root) new ConfigReader(config, fileAt).read(root);
  return config;
}

/** Stands for a file that is there, but whose text can't be had. */
export function unreadConfig(reason: string, games: readonly Game[]): Config {
  const message = `These house rules were not read: ${reason}.`;
  return defaultConfig("", [problemOf(BAD_CONFIG, { start: 0, end: 0 }, message)], games);
}

/** `problems` are those of the file as a whole, which may have cost any setting. */
function defaultConfig(text: string | undefined, problems: Problem[], games: readonly Game[]): Config {
  return {
    text,
    system: undefined,
    party: {},
    seeksClues: true,
    ruleset: rulesetOf(games),
    severities: new Map(),
    ignore: [],
    book: {},
    order: [],
    readAloud: [],
    problems,
    gameFiles: [],
    mayHideNotes: problems.length > 0,
  };
}

class ConfigReader {
  private readonly json: JsonReader;
  private readonly formulas: Node[] = [];
  private readonly tables: Node[] = [];
  private readonly housed = new Map<Table, Table>();
  private readonly taught = new Map<string, string>();
  /** The key that last set each row, or each new row's folded name. */
  private readonly setBy = new Map<Row | string, Node>();
  private readonly newRows: { key: Node; table: Table }[] = [];

  private readonly readers: Record<Exclude<(typeof SETTINGS)[number], keyof BookSettings>, (value: Node) => void> = {
    games: (value) => readGames(value, this.config, this.fileAt, this.json),
    formulas: (value) => this.formulas.push(value),
    tables: (value) => this.tables.push(value),
    system: (value) => this.readSystem(value),
    "party size": (value) => this.readParty(value, "size", LIMITS.party),
    "party level": (value) => this.readParty(value, "level", MOST_LEVEL),
    values: (value) => this.readValues(value),
    labels: (value) => this.readLabels(value),
    findings: (value) => this.readFindings(value),
    ignore: (value) => this.readIgnore(value),

    order: (value) => {
      const needs = '“order” needs notes or folders in quotes, such as ["Introduction", "Part one"].';
      this.config.order = this.config.order.concat(this.json.names(value, needs));
    },
    readAloud: (value) => {
      const needs = '“readAloud” needs the types, titles or classes of your boxes in quotes, such as ["boxed-text"].';
      this.config.readAloud = this.config.readAloud.concat(this.json.names(value, needs).map(fold));
    },
  };

  constructor(
    private readonly config: Config,
    private readonly fileAt: FileAt,
  ) {
    this.json = new JsonReader(config.problems);
  }

  /** A setting that is given twice adds to itself, but for `system` and those of the book, where the last counts. */
  read(root: Node): void {
    if (root.type !== "object") this.config.mayHideNotes = true;
    for (const { name, key, value } of this.json
      .entries(root, "The file")
      .sort((a, b) => Number(isGames(b)) - Number(isGames(a)))) {
      const setting = SETTINGS.find((each) => lettersOf(each) === lettersOf(name));
      const known = this.config.problems.length;
      if (setting && isBookSetting(setting)) readBookSetting(setting, value, this.config.book, this.json);
      else if (setting) this.readers[setting](value);
      else if (name.toLowerCase() !== "$schema") this.json.unknown(key, "a setting", SETTINGS);
      const mayBeIgnore = setting === "ignore" || !setting || holdsKey(value, "ignore");
      if (this.config.problems.length > known && mayBeIgnore) this.config.mayHideNotes = true;
    }
    const formulas = readFormulas(this.formulas, this.tables, this.json);
    if (formulas || this.housed.size + this.taught.size > 0)
      this.config.ruleset = rulesetOf(this.config.ruleset.games, this.housed, this.taught, formulas);
    for (const { key, table } of this.newRows) this.questionNewRow(key, table);
  }

  private readParty(node: Node, key: keyof StatedParty, most: number): void {
    this.config.party[key] = statedPartyOf(String(node.value), String(node.value))[key];
    if (!this.config.party[key]) this.json.report(node, `“party ${key}” needs a whole number from 1 to ${most}.`);
  }

  private readSystem(node: Node): void {
    this.config.systemAsTyped = String(node.value);
    this.config.system = this.config.ruleset.gameNamed(String(node.value));
    this.config.seeksClues = fold(String(node.value)) !== NO_GAME;
    if (!this.config.system && this.config.seeksClues)
      this.json.unknown(node, "a game that Wardwright knows", [
        ...this.config.ruleset.games.map((game) => game.id),
        NO_GAME,
      ]);
  }

  private readValues(node: Node): void {
    const { housed } = this;
    for (const { name, key, value } of this.json.entries(node, "“values”")) {
      const game = this.config.ruleset.gameNamed(name);
      if (!game?.tables.length) {
        this.json.unknown(
          key,
          "a game with tables to change",
          this.config.ruleset.games.filter(({ tables }) => tables.length > 0).map(({ id }) => id),
        );
        continue;
      }
      for (const entry of this.json.entries(value, quote(name))) {
        const table = tableNamed(game, entry.name);
        if (table) housed.set(table, (housed.get(table) ?? table).withHouseValues(this.readRows(entry, table)));
        else
          this.json.unknown(
            entry.key,
            `a table of ${game.title}`,
            game.tables.map((each) => each.name),
          );
      }
    }
  }

  private readRows({ name: tableName, value: rows }: Setting, table: Table): Map<string, number> {
    const values = new Map<string, number>();
    for (const { name, key, value } of this.json.entries(rows, quote(tableName))) {
      const row = table.find(name);
      const rating: unknown = value.value;
      if (fold(name) === "") this.json.report(key, "A row needs a name.");
      else if (typeof rating !== "number" || Math.abs(rating) > MOST_RATING)
        this.json.report(value, `${quote(name)} needs a plain number with no quotes round it, such as 12.`);
      else if (rating < 0 && !mayBeNegative(table, row))
        this.json.report(value, `${quote(name)} can't be rated below 0.`);
      else {
        const identity = row ?? `${table.game}/${table.name}/${fold(name)}`;
        const earlier = this.setBy.get(identity);
        if (earlier) this.json.report(earlier, `${quote(name)} is set twice. Only the last one counts.`);
        this.setBy.set(identity, key);
        if (!row) this.newRows.push({ key, table });
        values.set(row?.name ?? name, rating);
      }
    }
    return values;
  }

  /** A writer who sets the real row as well has told the two apart. */
  private questionNewRow(key: Node, table: Table): void {
    const meant = rowsNear(String(key.value), table)
      .filter((row) => !this.setBy.has(row))
      .map(({ name }) => name);
    if (meant.length === 0) return;
    const names = meant.map(quote);
    const message = `${quote(String(key.value))} adds a new row. Did you mean ${listOf(names, "or")}? To keep the new row, give it a less similar name, or give ${listOf(names)} a value here too.`;
    this.json.report(key, message, meant, "warning");
  }

  private readLabels(node: Node): void {
    for (const { name, key, value } of this.json.entries(node, "“labels”")) {
      const slip = labelSlip(name, value.value, this.config.ruleset.games);
      if (slip) this.json.report(slip.inName ? key : value, slip.message, slip.meant);
      else this.taught.set(fold(name), fold(String(value.value)));
    }
  }

  private readFindings(node: Node): void {
    for (const { name, key, value } of this.json.entries(node, "“findings”")) {
      const code = this.config.ruleset.rules.get(name.toLowerCase())?.code;
      const level = LEVELS.find((each) => each === String(value.value).toLowerCase());
      if (!code) this.json.unknown(key, "a kind of finding", [...this.config.ruleset.rules.keys()]);
      else if (!level) this.json.unknown(value, "a level of finding", LEVELS);
      else this.config.severities.set(code, level);
    }
  }

  private readIgnore(node: Node): void {
    for (const item of itemsIn(node)) {
      const pattern = typeof item.value === "string" ? ignorePattern(item.value) : undefined;
      // To git, `!GM` takes GM back in and `#GM` is a comment. But either may be a folder's name, which must stay private.
      if (pattern && MEANS_MORE_TO_GIT.test(pattern)) this.config.ignore.push(`\\${pattern}`);
      if (pattern !== undefined) this.config.ignore.push(pattern);
      else
        this.json.report(
          item,
          '“ignore” needs files or folders in quotes, starting from this folder, such as ["drafts/**"].',
        );
    }
  }
}

const MEANS_MORE_TO_GIT = /^[!#]/;

function isBookSetting(name: string): name is keyof BookSettings {
  return name in BOOK_SETTINGS;
}

function lettersOf(setting: string): string {
  return setting.toLowerCase().replace(/[ _-]/g, "");
}

/** It is read first, since the other settings may name its games. */
function isGames({ name }: Setting): boolean {
  return name.toLowerCase() === "games";
}

function mayBeNegative(table: Table, row: Row | undefined): boolean {
  return (
    table.options.signed === true ||
    row?.group !== undefined ||
    table.rows.some((each) => !each.group && (each.value ?? 0) < 0)
  );
}

/** A bracket in the wrong place puts one setting inside another. */
function holdsKey({ type, children = [] }: Node, name: string): boolean {
  const isThatKey = type === "property" && String(children[0]?.value).toLowerCase() === name;
  return isThatKey || children.some((child) => holdsKey(child, name));
}
