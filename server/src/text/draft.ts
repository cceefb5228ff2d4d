import { Text as Rope } from "@codemirror/state";
import type { Edit } from "./span";
import type { Text } from "./text";

/** How many characters at each end of a text some edits left alone. */
export interface Untouched {
  head: number;
  tail: number;
}

/** Each points to the next, so that those behind the oldest draft in use are forgotten. */
interface Step extends Untouched {
  next?: Step;
}

/** The text of a note that is being typed in. An edit shares the rest of it, where a string would be copied whole. */
export class Draft implements Text {
  private joined: string | undefined;

  private constructor(
    readonly rope: Rope,
    private readonly step: Step,
  ) {}

  static of(text: string): Draft {
    return new Draft(ropeOf(text), { head: 0, tail: 0 });
  }

  get length(): number {
    return this.rope.length;
  }

  slice(start: number, end?: number): string {
    return this.rope.sliceString(start, end);
  }

  toString(): string {
    return (this.joined ??= this.rope.toString());
  }

  edited({ start, end, text }: Edit): Draft {
    this.step.next = { head: start, tail: this.length - end };
    return new Draft(this.rope.replace(start, end, ropeOf(text)), this.step.next);
  }

  /** Undefined unless it was made from the other by edits. */
  untouchedSince(earlier: Draft): Untouched | undefined {
    let [head, tail] = [earlier.length, earlier.length];
    for (let step = earlier.step.next; step; step = step.next) {
      [head, tail] = [Math.min(head, step.head), Math.min(tail, step.tail)];
      if (step === this.step) return { head, tail };
    }
    return undefined;
  }
}

/** The CR of a CRLF stays on its line, and a lone CR becomes an LF, so every offset holds. */
function ropeOf(text: string): Rope {
  return Rope.of(text.split(/\n|\r(?!\n)/));
}
