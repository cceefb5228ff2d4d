import type { Span } from "../text/span";
import { type Branch, isMarkdowns, type Leaf, MARKS, type Nesting, newBranch } from "./nodes";

interface Open {
  branch: Branch;
  nesting: Nesting | undefined;
  /** Its closing tag stood in a quote or a list, which has yet to end. */
  isOver: boolean;
}

/** Puts leaves into the branches that are open, and tells each where it stands. */
export class TreeBuilder {
  readonly root: Branch;
  readonly leaves: Leaf[] = [];
  /** The next leaf starts on a line from which the parse could begin. */
  isAtTop = false;
  /** Outermost first. */
  private readonly open: Open[];
  /** How many of those have stayed open since the last leaf. */
  private kept: number;

  /** `within` is what stands open at the start of the span. */
  constructor(span: Span, within: Nesting | undefined) {
    this.root = newBranch("box", MARKS.note, span);
    [this.root.textStart, this.root.isClosed] = [span.start, true];
    this.open = [];
    for (let nesting = within; nesting; nesting = nesting.outer)
      this.open.unshift({ branch: newBranch(nesting.kind, nesting.mark, span), nesting, isOver: false });
    this.kept = this.open.unshift({ branch: this.root, nesting: undefined, isOver: false });
  }

  get innermost(): Branch {
    return this.last.branch;
  }

  get depth(): number {
    return this.open.length - 1;
  }

  /** Whether a branch has been opened since the last leaf, and is open still. */
  get awaitsLeaf(): boolean {
    return this.kept < this.open.length;
  }

  private get last(): Open {
    return this.open[this.open.length - 1] as Open;
  }

  enter(branch: Branch, isAside: boolean): void {
    const { branch: parent, nesting: outer } = this.last;
    const { kind, mark } = branch;
    branch.isAside = isAside;
    branch.quoteDepth = parent.quoteDepth + Number(mark === MARKS.quote);
    parent.children.push(branch);
    this.open.push({
      branch,
      nesting: { kind, mark, depth: (outer?.depth ?? 0) + Number(isAside), outer },
      isOver: false,
    });
  }

  add(leaf: Leaf): void {
    const { branch, nesting } = this.last;
    leaf.within = nesting;
    leaf.shared = (this.open[this.kept - 1] as Open).nesting;
    leaf.isTop = this.isAtTop;
    leaf.opensBlock = this.opensBlock();
    branch.children.push(leaf);
    this.leaves.push(leaf);
    this.kept = this.open.length;
    this.isAtTop = false;
  }

  private opensBlock(): boolean {
    for (let index = this.open.length - 1; index >= this.kept - 1; index--)
      if (this.open[index]?.branch.kind === "box") return true;
    return false;
  }

  /** Ends the innermost quote, list, item or fence, with any tag that is open in it. `closing` may be empty. */
  leave(closing: Span, isClosed = true): void {
    while (!isMarkdowns(this.innermost)) this.pop(closing.start);
    const branch = this.pop(closing.start);
    branch.end = Math.max(branch.end, closing.end);
    branch.isClosed = isClosed;
    while (this.last.isOver) this.pop(closing.end);
  }

  isOpen(mark: string): boolean {
    return this.indexOf(mark) > 0;
  }

  /** Takes a closing tag or braces, and ends what they close. */
  close(mark: string, closing: Span): void {
    const index = this.indexOf(mark);
    if (index < 0) return;
    const ended = this.open.slice(index);
    const held = ended.findIndex(({ branch }) => isMarkdowns(branch));
    for (const each of held < 0 ? ended : ended.slice(0, held)) {
      if (!each.isOver) each.branch.innerEnd = each.branch.end = closing.start;
      each.isOver = true;
    }
    Object.assign((ended[0] as Open).branch, { end: closing.end, isClosed: true });
    while (this.last.isOver) this.pop(closing.start);
    this.isAtTop = false;
  }

  /** Ends the innermost branch, where the next tag shows that it is over. */
  pop(end: number): Branch {
    const { branch, isOver } = this.open.pop() as Open;
    if (!isOver) branch.innerEnd = branch.end = Math.max(branch.start, end);
    branch.textStart = Math.min(branch.textStart, branch.innerEnd);
    this.kept = Math.min(this.kept, this.open.length);
    return branch;
  }

  finish(): void {
    while (this.depth > 0) this.pop(this.root.end);
  }

  private indexOf(mark: string): number {
    return this.open.findLastIndex(({ branch, isOver }) => branch.mark === mark && !isOver);
  }
}
