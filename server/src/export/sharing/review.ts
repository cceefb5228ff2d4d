import { groupBy } from "../../text/lists";
import { relativeTo } from "../../text/paths";
import { fold } from "../../text/words";
import type { Recipients } from "../editions";
import type { Piece } from "./piece";
import type { RecordEntry, SharedRecord } from "./record";

/** "withheld" is a passage that the writer has kept from readers. */
export type State = "waiting" | "changed" | "shared" | "withheld";

/** Whether the writer has yet to answer. */
export function isWaiting(state: State): boolean {
  return state === "waiting" || state === "changed";
}

declare const SHARED: unique symbol;
/** Only a review makes one, of a piece whose hash is in the record. The players' page takes nothing else. */
export type SharedPiece = Pick<Piece, "kind" | "html" | "pictures"> & { readonly [SHARED]: true };

/** How many earlier texts a changed piece is compared with. */
const MOST_COMPARED = 20;

/** Some pieces, in the book's order, set against what the writer has said of them. */
export class Review {
  /** For each piece that has changed, what was shared before. */
  private readonly earlier = new Map<Piece, RecordEntry>();
  private readonly stale = new Map<SharedRecord, Partial<Record<string, RecordEntry[]>>>();

  constructor(
    readonly recipients: Recipients,
    readonly pieces: readonly Piece[],
    private readonly recordOf: (notePath: string) => SharedRecord,
    /** Those of the campaign's other notes. */
    private readonly elsewhere: readonly Piece[] = [],
  ) {
    if (recipients === "players")
      for (const [path, inNote = []] of Object.entries(groupBy(pieces, (piece) => piece.path)))
        this.findEarlier(path, inNote);
  }

  stateOf(piece: Piece): State {
    const entry = this.entriesOf(piece.path).get(piece.hash);
    if (entry) return entry.print === false ? "withheld" : "shared";
    return this.earlier.has(piece) ? "changed" : "waiting";
  }

  /** Its words when it was last shared, if it has changed since. */
  earlierWordsOf(piece: Piece): string | undefined {
    return this.earlier.get(piece)?.text;
  }

  /** Those of some pieces that the players may have. One that stands in two places is given once. */
  sharedAmong(pieces: readonly Piece[]): (Piece & SharedPiece)[] {
    const seen = new Set<string>();
    return pieces.filter(
      (piece): piece is Piece & SharedPiece =>
        this.recipients === "players" && this.stateOf(piece) === "shared" && seen.size < seen.add(piece.hash).size,
    );
  }

  /** Records a yes or a no. Throws, with a reason for the writer, if that can't be saved. */
  answer(pieces: readonly Piece[], isYes: boolean): void {
    for (const piece of pieces) {
      const [entries, entry] = [this.entriesOf(piece.path), this.recordOf(piece.path).entryOf(piece)];
      entries.delete(this.earlier.get(piece)?.hash ?? "");
      this.earlier.delete(piece);
      if (this.recipients === "readers") entries.set(piece.hash, { ...entry, print: isYes });
      else if (isYes) entries.set(piece.hash, entry);
      else entries.delete(piece.hash);
    }
    // A piece that has moved is found by its hash. Its entry is brought up to date for the writer's sake.
    for (const piece of this.sharedAmong(this.pieces))
      this.entriesOf(piece.path).set(piece.hash, this.recordOf(piece.path).entryOf(piece));
    for (const record of new Set(pieces.map(({ path }) => this.recordOf(path)))) record.save();
  }

  private entriesOf(path: string): Map<string, RecordEntry> {
    return this.recordOf(path).entries[this.recipients];
  }

  /** The entries of a note that are no piece's now. */
  private staleIn(path: string): RecordEntry[] {
    const record = this.recordOf(path);
    if (!this.stale.has(record)) {
      const current = new Set([...this.pieces, ...this.elsewhere].map(({ hash }) => hash));
      const entries = [...record.entries.players.values()].filter(({ hash }) => !current.has(hash));
      this.stale.set(
        record,
        groupBy(entries, ({ note = "" }) => `/${note}`),
      );
    }
    return this.stale.get(record)?.[`/${relativeTo(record.home, path)}`] ?? [];
  }

  /** Gives a waiting piece the stale entry that is most like it: under its own heading, or with half of its words. */
  private findEarlier(path: string, pieces: readonly Piece[]): void {
    const stale = this.staleIn(path);
    const byHeading = groupBy(stale, ({ under = "" }) => `#${under}`);
    const pairs = pieces
      .filter((piece) => stale.length > 0 && this.stateOf(piece) === "waiting")
      .flatMap((piece) => {
        const near = byHeading[`#${piece.under}`];
        return (near ?? stale).slice(0, MOST_COMPARED).flatMap((entry) => {
          const score = likeness(piece.words, entry.text ?? "");
          return score >= 0.5 || (near && entry.kind === piece.kind) ? { piece, entry, score } : [];
        });
      });
    const taken = new Set<RecordEntry>();
    for (const { piece, entry } of pairs.sort((a, b) => b.score - a.score))
      if (!this.earlier.has(piece) && taken.size < taken.add(entry).size) this.earlier.set(piece, entry);
  }
}

/** The share of their words that two texts have in common. */
function likeness(one: string, other: string): number {
  const [words, others] = [one, other].map((text) => new Set(fold(text.slice(0, 2_000)).split(" "))) as [
    Set<string>,
    Set<string>,
  ];
  return [...words].filter((word) => others.has(word)).length / Math.max(words.size, others.size);
}
