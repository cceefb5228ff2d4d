import type { Table } from "./table";

/** As much of a Ruleset as reading a value needs. */
export interface Lookups {
  /** A table as this campaign has it. */
  table(table: Table): Table;
  /** Matches the words that may stand before a number and leave it a lone one. */
  readonly numberLead: RegExp;
  /** A field's or a figure's name at the start of a sentence. */
  titled(name: string): string;
}
