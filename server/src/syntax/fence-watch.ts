import { LIMITS } from "../text/limits";
import { countUpTo, type Span } from "../text/span";
import { fenceWordsOn } from "./fences";
import { blockRules, LineState, plainSpaces } from "./line-state";

/** From a fence's opening marks to the end of its last line. */
export interface FenceSpan extends Span {
  words: string;
  isClosed: boolean;
}

/** Comments must be known before the tree is, since one may hold half a fence. But code may hold a comment's marks. */
export interface FenceWatcher {
  /** Whether an offset lies in a comment. It is asked in order. */
  hides(offset: number): boolean;
  found(fence: FenceSpan): void;
}

/** With these rules, only how each line starts can move a fence. */
const markdown = blockRules().disable("lheading");
markdown.block.ruler.before("code", "start", (state, line) => (state as WatchedState).skips(line));

/** Tells of each fence in some whole lines, but for those that start in a comment. */
export function watchFences(source: string, offset: number, watcher: FenceWatcher): void {
  const state = new WatchedState(source, offset, watcher);
  markdown.block.tokenize(state, 0, state.lineMax);
}

const FENCE_MARKS = /```|~~~/g;

class WatchedState extends LineState {
  /** The next line with a fence's marks, as far as it has looked. */
  private fenceLine = -1;

  constructor(
    source: string,
    private readonly offset: number,
    private readonly watcher: FenceWatcher,
  ) {
    super(plainSpaces(source), markdown, offset === 0);
  }

  /** Passes over text that can't bear on the next fence, a line that a comment hides, or one that stands too deep. */
  skips(line: number): boolean {
    const start = this.level === 0 ? this.blockOfNextFence(line) : line;
    if (start > line) return (this.line = start) > 0;
    if (this.level <= 2 * LIMITS.nesting && !this.watcher.hides(this.offset + this.textStart(line))) return false;
    this.line = line + 1;
    return true;
  }

  /** The last line above it that surely starts a top-level block. */
  private blockOfNextFence(line: number): number {
    const { lineStarts, sCount } = this;
    if (line <= this.fenceLine) return line;
    FENCE_MARKS.lastIndex = this.textStart(line);
    const at = FENCE_MARKS.exec(this.src)?.index;
    if (at === undefined) return this.lineMax;
    let start = (this.fenceLine = countUpTo(at, this.lineMax, (index) => lineStarts[index] as number) - 1);
    while (start > line && !(sCount[start] === 0 && !this.isEmpty(start) && this.isEmpty(start - 1))) start--;
    return start;
  }

  protected onToken(): void {}

  protected onFence(opening: number, _bodyEnd: number, isClosed: boolean): void {
    const [start, end] = [this.offset + this.textStart(opening), this.offset + this.lineEnd(this.line - 1)];
    this.watcher.found({ start, end, words: fenceWordsOn(this.textOf(opening)), isClosed });
  }
}
