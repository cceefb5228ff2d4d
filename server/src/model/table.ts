import { fold, foldKeepingSigns } from "../text/words";

/** Printed in the game's rules; this project's own value; or set by the writer. */
export type Origin = "published" | "suggested" | "house";

export interface Row {
  name: string;
  /** Absent where the writer must give it, and in a table that is only a list of words. */
  value?: number;
  origin: Origin;
  /** Other ways of saying it. */
  also?: readonly string[];
  help?: string;
  /** The greatest quantity that the row covers. */
  upTo?: number;
  /** For a table that holds several scales. */
  group?: string;
}

export type RowDetails = Omit<Row, "name" | "value" | "origin">;

export function published(name: string, value?: number, details?: RowDetails): Row {
  return { name, value, origin: "published", ...details };
}

export function suggested(name: string, value: number, details?: RowDetails): Row {
  return { name, value, origin: "suggested", ...details };
}

export interface TableOptions {
  /** Words that say nothing about which row is meant. */
  filler?: string;
  /** Other names for the table in `wardwright.json`. */
  also?: readonly string[];
  /** Its values are modifiers, shown with their sign. */
  signed?: boolean;
  /** Its values are not simply added: they are averaged, or taken off. */
  isUnsummed?: boolean;
  /** Its values are samples, which the writer may replace without comment. */
  isSample?: boolean;
}

/** The point of `1.5` or the comma of `1,5`. */
const DECIMAL_POINT = /(?<=\d)[.,](?=\d)/g;

export class Table {
  private readonly filler: Set<string>;
  private readonly byKey = new Map<string, Row>();
  private words: Set<string> | undefined;

  constructor(
    readonly game: string,
    readonly name: string,
    readonly rows: readonly Row[],
    readonly options: TableOptions = {},
  ) {
    this.filler = new Set(`a an the ${options.filler ?? ""}`.trim().split(/\s+/));
    for (const row of rows) for (const name of row.also ?? []) this.byKey.set(this.keyOf(name), row).set(name, row);
    for (const row of rows) this.byKey.set(this.keyOf(row.name), row).set(row.name, row);
  }

  /** Word order and filler make no difference. */
  find(text: string): Row | undefined {
    return this.byKey.get(text) ?? (text.length > 120 ? undefined : this.byKey.get(this.keyOf(text)));
  }

  /** Whether some folded words could be part of a row's name. That rules most out far more quickly than `find`. */
  hasWords(folded: string): boolean {
    const words = (this.words ??= new Set([...this.filler, ...[...this.byKey.keys()].join(" ").split(" ")]));
    return folded.split(" ").every((word) => words.has(word));
  }

  /** Whether the text opens with a row's name. */
  opens(text: string): boolean {
    const words = fold(text).split(" ", 10);
    return words.some((_, index) => this.find(words.slice(0, index + 1).join(" ")));
  }

  /** The first row that covers a quantity. */
  covering(quantity: number, group?: string): Row | undefined {
    return this.rows.find((row) => row.group === group && row.upTo !== undefined && quantity <= row.upTo);
  }

  /** A copy with rows changed or added. */
  withHouseValues(values: ReadonlyMap<string, number>): Table {
    const changed = new Map<Row, number>();
    const added: Row[] = [];
    for (const [name, value] of values) {
      const row = this.find(name);
      if (row) changed.set(row, value);
      else added.push({ name, value, origin: "house" });
    }
    const rows = this.rows.map((row): Row =>
      changed.has(row) ? { ...row, value: changed.get(row), origin: "house" } : row,
    );
    return new Table(this.game, this.name, [...rows, ...added], this.options);
  }

  private keyOf(text: string): string {
    // Signs and decimal points tell numbers apart, so those stay in their order: "1.5 m" is not "5.1 m".
    const words = foldKeepingSigns(text.replace(DECIMAL_POINT, "p")).split(" ");
    const telling = words.filter((word) => !this.filler.has(word));
    return (telling.length > 0 ? telling : words).sort().join(" ");
  }
}
