import { writeFile } from "../../campaign/files";
import { atOnce } from "../../campaign/steps";
import { join, relativeTo } from "../../text/paths";
import type { Recipients } from "../editions";
import type { Scope } from "../scope";
import type { Piece } from "./piece";

export const RECORD_FILE = "wardwright.shared.json";
const VERSION = 1;
const ABOUT =
  "What has been shared, by a hash of all that is printed of it. The rest of each entry is for you to read.";

export interface RecordEntry {
  hash: string;
  kind?: string;
  /** From the top of the campaign. */
  note?: string;
  under?: string;
  text?: string;
  /** For readers: the writer's answer. */
  print?: boolean;
}

/** One campaign's answers: what the players have been given, and which passages readers may have. */
export class SharedRecord {
  private readonly path: string;
  private readonly contents: object;
  readonly entries: Record<Recipients, Map<string, RecordEntry>>;

  /** Throws, with a reason for the writer, if it is there and can't be read. */
  constructor(
    private readonly scope: Pick<Scope, "files" | "nameOf">,
    readonly home: string,
  ) {
    this.path = join(home, RECORD_FILE);
    const { files, nameOf } = scope;
    try {
      const exists = files.typeOf(this.path) !== undefined || files.has(this.path);
      const contents = (this.contents = exists ? parsed(files.readBytes(this.path)) : {});
      this.entries = { players: entriesIn(contents, "players"), readers: entriesIn(contents, "readers") };
    } catch (error) {
      throw new Error(
        `${nameOf(this.path)} can't be read, so nothing counts as shared, and it was left as it is: ${(error as Error).message}. Mend it, or delete it and share again`,
        { cause: error },
      );
    }
  }

  entryOf({ hash, kind, path, under, words }: Piece): RecordEntry {
    return { hash, kind, note: relativeTo(this.home, path), under: under || undefined, text: words };
  }

  /** Throws, with a reason for the writer, if it can't be written. */
  save(): void {
    const [players, readers] = [this.entries.players, this.entries.readers].map((each) => [...each.values()]);
    const contents = { version: VERSION, about: ABOUT, ...this.contents, players, readers };
    try {
      atOnce(writeFile(this.scope.files, this.path, [`${JSON.stringify(contents, undefined, 2)}\n`]));
    } catch (error) {
      throw new Error(`${this.scope.nameOf(this.path)} can't be written: ${(error as Error).message}`, {
        cause: error,
      });
    }
  }
}

/** Gives the record of each note's campaign, and reads each once. */
export function recordsOf(scope: Scope): (notePath: string) => SharedRecord {
  const records = new Map<string, SharedRecord>();
  return (notePath) => {
    const home = scope.recordHomeOf?.(notePath) ?? scope.homeOf(notePath);
    const record = records.get(home) ?? new SharedRecord(scope, home);
    records.set(home, record);
    return record;
  };
}

function parsed(bytes: Uint8Array): object {
  let contents: { version?: unknown } | null;
  try {
    contents = JSON.parse(new TextDecoder().decode(bytes)) as typeof contents;
  } catch {
    throw new Error("it is not whole JSON");
  }
  const { version } = contents ?? {};
  if (typeof version === "number" && version > VERSION) throw new Error("a later Wardwright wrote it");
  if (!contents || version !== VERSION) throw new Error("it is not a record that Wardwright wrote");
  return contents;
}

function entriesIn(contents: Partial<Record<Recipients, unknown>>, recipients: Recipients): Map<string, RecordEntry> {
  const list = contents[recipients] ?? [];
  const isEntry = (each: Partial<RecordEntry> | null): each is RecordEntry =>
    typeof each?.hash === "string" &&
    [each.note, each.under, each.text].every((value) => value === undefined || typeof value === "string") &&
    (recipients === "players" || typeof each.print === "boolean");
  if (!Array.isArray(list) || !list.every(isEntry)) throw new Error(`its list “${recipients}” has a mistake`);
  return new Map(list.map((entry) => [entry.hash, entry]));
}
