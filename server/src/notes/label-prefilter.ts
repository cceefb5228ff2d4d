import { MARK_CHARACTERS } from "../syntax/prefilters";

/** Finds where some labels stand as labels could, fast enough to run over every note before any is parsed. */
export class LabelPrefilter {
  private readonly atStart: RegExp;
  private readonly later: RegExp;

  /** `labels` are folded. */
  constructor(labels: readonly string[]) {
    const shortest = labels.filter((label) => !labels.some((other) => label.startsWith(`${other} `)));
    const any = `(?:${[...new Set(shortest)].join("|")})(?![a-z])`
      .replace(/s? /g, "['’]?s?[^a-z]{1,3}")
      .replace(/ff|fi/g, (pair) => `(?:${pair}|${pair === "ff" ? "ﬀ" : "ﬁ"})`);
    this.atStart = new RegExp(String.raw`\s*${any}`, "iy");
    // Looking for the mark before a label, and then the label, is four times as quick as the other way round.
    const afterMark = String.raw`[\n\r${MARK_CHARACTERS},;.:()\]=/"“+•◦▪·—–!?-][^\S\r\n]*${any}`;
    const beforeSecondColon = String.raw`:(?<=${any}[a-z ]{0,16}:)(?<=:.{1,200})`;
    this.later = new RegExp(`${afterMark}|${beforeSecondColon}`, "gi");
  }

  /** An offset on the line of the first one that ends after `from`, or else Infinity. */
  next(text: string, from: number): number {
    this.atStart.lastIndex = from;
    if (this.atStart.test(text)) return this.atStart.lastIndex - 1;
    this.later.lastIndex = from;
    return this.later.test(text) ? this.later.lastIndex - 1 : Infinity;
  }
}
