import { blankMarkup } from "../../syntax/inline";
import { LIMITS } from "../../text/limits";
import { cut, excerpt, type Excerpt, type Span } from "../../text/span";
import { CALLOUT_MARKER } from "../callouts";
import { cellsOf } from "../cells";
import type { Document, Line } from "../document";
import type { Leaf } from "../structure";
import { FILLER } from "./english";
import type { Remark, RuleWords, Saying } from "./saying";
import { tableRemarks } from "./tables";
import { type Token, tokensIn } from "./tokens";

/** A fence of a program, a diagram or markdown's own source. Any other only sets text out. */
const CODE_FENCE =
  /^(?:[cm]?[jt]sx?|javascript|typescript|json\w?|html|xml|s?css|less|md|mdx|markdown|py|python|ruby|rb|go|rust|java|c|cpp|cs|csharp|php|lua|sql|r|(?:ba|z)?sh|shell|console|powershell|diff|tex|latex|mermaid|dataview\w*)\b/i;
/** `**Door**`, `**Door.** It sticks`, but not the label `**Door:**`. */
const BOLD_LEAD = /^(\*{2,3}|__)([^*_]{1,80}?[^*_:])\1(?!\s?:)/;
/** `Door: `, `[Door; ` or `Door — ` */
const NAME_LEAD = /^[\s[]*(\p{L}[^:;,.()[\]\d]{1,59}?)\s*(?:[:;,(]|\s-\s)/u;
/** `label: ` or `label ....`, or a mark that starts a line of its own. */
const OWN_LINE = /^(?:[^.:,]{1,50}(?::|\.{3})|[[:•]|\*\*|<)/;
/** Lines that are wrapped by hand are longer than this. */
const SHORT_LINE = 45;

const MOST_IN_LABEL = 8;

/** A line with no number. It is the label of the lines indented below it, or else their title. */
interface Parent {
  indent: number;
  tokens: Token[];
  remark: Remark;
  name: Excerpt | undefined;
  hasChildren?: true;
}

/** Cuts leaves into remarks, in the order of the text. */
export class RemarkReader {
  readonly remarks: Remark[] = [];
  private top = 0;
  private opens = true;
  /** Outermost first. */
  private parents: Parent[] = [];

  constructor(
    private readonly document: Document,
    private readonly ruleWords: RuleWords,
  ) {}

  read(leaf: Leaf): void {
    if (leaf.isTop) this.top = leaf.start;
    if (leaf.type === "rule") this.opens = true;
    else if (leaf.type === "heading") this.readHeading(leaf);
    else if (leaf.type === "fence") this.readFence(leaf);
    else if (leaf.type === "table")
      this.readTable(
        this.document.linesOf(leaf).filter((_, index) => index !== 1),
        cellsOf,
      );
    else if (this.isPastedTable(leaf)) this.readTable(this.document.linesOf(leaf), (line) => this.tabbedCells(line));
    else if (leaf.type === "code") this.readSetOut(this.document.wordedLinesOf(leaf));
    else if (leaf.type !== "too deep") this.readLines(this.document.wordedLinesOf(leaf), leaf.type === "paragraph");
  }

  readFrontMatter(): void {
    const leaf = this.document.frontMatterLeaf;
    if (leaf) this.readLines(this.document.linesOf(leaf), false);
  }

  private readHeading(leaf: Leaf): void {
    const title = this.document.headingText(leaf);
    this.parents = [];
    this.add(title, [{ tokens: tokensIn(title), headers: [] }], title);
  }

  private readFence(leaf: Leaf): void {
    const { document } = this;
    const lines = document.fenceBody(leaf);
    this.opens ||= document.isBlockFence(leaf);
    if (!CODE_FENCE.test(leaf.words)) this.readSetOut(lines);
    this.opens ||= document.isBlockFence(leaf);
  }

  /** Text that shows a fence is only an example. */
  private readSetOut(lines: readonly Line[]): void {
    if (!lines.some(({ text }) => /^(?:```|~~~)/.test(text))) this.readLines(lines, false);
  }

  private readTable(lines: readonly Line[], cellsIn: (line: Excerpt) => Excerpt[]): void {
    this.parents = [];
    const rows = lines.map((line) => cellsIn(cut(line, 0, LIMITS.lineCharacters)));
    for (const { span, sayings, title } of tableRemarks(rows, this.ruleWords)) this.add(span, sayings, title);
  }

  /** A table from a web page or a spreadsheet has tabs between its cells. */
  private isPastedTable({ start, end }: Leaf): boolean {
    const lines = this.document.visible.slice(start, end).split(/\r\n?|\n/);
    return lines.length > 1 && lines.every((line) => /[^\s:>*-]\t+\S/.test(line));
  }

  private tabbedCells(line: Excerpt): Excerpt[] {
    const typed = this.document.visible.slice(line.start, line.end);
    return Array.from(typed.matchAll(/[^\t]+/g), ({ 0: cell, index }) => cut(line, index, index + cell.length));
  }

  private readLines(lines: readonly Line[], mayWrap: boolean): void {
    let run: Line[] = [];
    for (const line of lines) {
      const last = run.at(-1);
      if (last && !(mayWrap && wraps(last, line))) {
        this.readRun(run);
        run = [];
      }
      if (line.text !== "") run.push(line);
    }
    if (run.length > 0) this.readRun(run);
  }

  /** One line, with those that it wraps onto. */
  private readRun(lines: readonly Line[]): void {
    const first = lines[0] as Line;
    const pieces = lines.map(({ text, start }, index) => text.padEnd((lines[index + 1]?.start ?? 0) - start));
    const whole = excerpt(pieces.join(""), first.start);
    const tokens = tokensIn(whole);
    // A definition stands under its term, as if it were indented.
    const indent = first.start - first.outer.start + (first.text.startsWith(":") ? 1 : 0);
    this.moveTo(indent);
    const title = this.titleOf(whole, tokens);
    const headers = this.parents.flatMap(({ tokens, name }) => (name ? [] : [tokens]));
    // The digits of a title are its own.
    const said = title ? tokens.filter(({ type, start }) => type !== "number" || start >= title.end) : tokens;
    const remark = this.add(whole, [{ tokens: said, headers }], title);
    if (said.some(({ type, text }) => type === "number" && /\d/.test(text))) return;
    const isLabel = !title && this.isLabel(tokens);
    const name = title ?? nameAtStart(whole) ?? cut(whole, 0, 60);
    if (this.parents.length < LIMITS.nesting)
      this.parents.push({ indent, tokens, remark, name: isLabel ? undefined : name });
  }

  /** A line with no number turns out to be a title when another is indented below it. */
  private moveTo(indent: number): void {
    const left = this.parents.filter((parent) => parent.indent >= indent);
    this.parents = this.parents.slice(0, this.parents.length - left.length);
    this.opens ||= left.some(({ hasChildren }) => hasChildren);
    const parent = this.parents.at(-1);
    if (!parent?.name || parent.remark.top !== this.top) return;
    Object.assign(parent.remark, { opens: true, title: parent.name });
    parent.hasChildren = true;
  }

  private isLabel(tokens: readonly Token[]): boolean {
    const share = tokens.length < MOST_IN_LABEL ? this.ruleWords(tokens) : "none";
    const hasColon = tokens.at(-1)?.plain === ":";
    const isNested = this.parents.length > 0;
    return (
      share === "all" || (share === "half" && (hasColon || isNested)) || (share === "some" && hasColon && isNested)
    );
  }

  private titleOf(line: Excerpt, tokens: readonly Token[]): Excerpt | undefined {
    const callout = CALLOUT_MARKER.exec(line.text);
    if (callout) return nameAtStart(cut(line, callout[0].length), true);
    const [lead, marks = "", words = ""] = BOLD_LEAD.exec(line.text) ?? [];
    if (!lead) return undefined;
    const bold = cut(line, marks.length, marks.length + words.length);
    const inside = tokens.filter(({ start }) => start < bold.end);
    const next = tokens[inside.length];
    const isLabel = next?.type === "number" || next?.plain === ":" || inside.some(({ type }) => type === "number");
    const share = this.ruleWords(inside);
    const isStressed = inside.every(({ plain }) => FILLER.has(plain));
    return share === "all" || isStressed || (isLabel && share !== "none") ? undefined : bold;
  }

  private add({ start, end }: Span, sayings: Saying[], title: Excerpt | undefined): Remark {
    const remark = { start, end, sayings, title, opens: this.opens || title !== undefined, top: this.top };
    this.remarks.push(remark);
    this.opens = false;
    return remark;
  }
}

/** The words before a colon, a comma or a bracket, which may name what a line is about. */
function nameAtStart(line: Excerpt, isAllName = false): Excerpt | undefined {
  const blanked = excerpt(blankMarkup(line.text.slice(0, 200)), line.start);
  if (isAllName && !/\d/.test(line.text)) return line;
  const [, name] = NAME_LEAD.exec(blanked.text) ?? [];
  const from = blanked.text.indexOf(name ?? "");
  return name ? cut(blanked, from, from + name.length) : isAllName ? cut(line, 0, 0) : undefined;
}

function wraps(above: Line, line: Line): boolean {
  if (CALLOUT_MARKER.test(above.text) || /(?:\*\*|\]|\\|<br>)$/.test(above.text))
    return /^\p{Ll}[^:]*$/u.test(line.text);
  const endsValue = /[\d½).+]$/.test(above.text) || OWN_LINE.test(above.text);
  return !(OWN_LINE.test(line.text) && (endsValue || /^\P{Ll}/u.test(line.text))) && !isListed(above, line);
}

/** `skill 60` above `roll 35` */
function isListed(above: Line, line: Line): boolean {
  return above.text.length < SHORT_LINE && (/[\d½)+]$/.test(above.text) || /^\p{Lu}/u.test(line.text));
}
