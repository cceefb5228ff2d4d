import type { Document } from "../notes/document";
import { CODE_FENCE, fenceMarksOn } from "../syntax/fences";
import { blankMarkup } from "../syntax/inline";
import { leadInOf } from "../syntax/lead-in";
import { type Leaf, type Line, sharedDepthOf } from "../syntax/nodes";
import { BOLD_OPENING, LINE_BREAK_TAG } from "../syntax/patterns";
import { type Row, tabbedRows, tablesAmong } from "../syntax/tables";
import { LIMITS } from "../text/limits";
import { cut, excerpt, type Excerpt, type Span } from "../text/span";
import { type Dictionary, is, isOwnWord } from "./dictionary";
import { tableUnits } from "./table-units";
import { type LabelledTokens, type RuleWords, ruleWordsIn, type TextUnit } from "./text-unit";
import { type Token, tokensIn } from "./tokens";

/** `Door: `, `[Door; ` or `Door — ` */
const NAME_LEAD = /^[\s[]*(\p{L}[^:;,.()[\]\d]{1,59}?)\s*(?:[:;,(]|\s-\s)/u;
/** `label: ` or `label ....`, or a mark that starts a line of its own. */
const OWN_LINE = new RegExp(String.raw`^(?:[^.:,]{1,50}(?::|\.{3})|[[:•]|${BOLD_OPENING})`);
/** A line that is broken on purpose, or ends in bold or a bracket. */
const ENDS_LINE = new RegExp(String.raw`(?:${BOLD_OPENING}|\]|\\|${LINE_BREAK_TAG})$`);
/** Lines that are wrapped by hand are longer than this. */
const SHORT_LINE = 45;

const MOST_IN_LABEL = 8;

/** A line with no number. It is the label of the lines indented below it, or else their title. */
interface Parent {
  indent: number;
  tokens: Token[];
  unit: TextUnit;
  name: Excerpt | undefined;
  hasChildren?: true;
}

/** Cuts leaves into units, in the order of the text. */
export class TextUnitReader {
  readonly units: TextUnit[] = [];
  private top = 0;
  private opens = true;
  /** Outermost first. */
  private parents: Parent[] = [];
  /** The depth of each open aside that has a title, outermost first. */
  private readonly asides: number[] = [];
  private asidesEnded = 0;

  private readonly ruleWords: RuleWords;

  constructor(
    private readonly document: Document,
    private readonly dictionary: Dictionary,
    /** What a line that is all a game's words is: a label, or a name such as "Pit trap". */
    gamesWords: "labels" | "names" = "labels",
  ) {
    const shareIn = ruleWordsIn(dictionary);
    this.ruleWords = gamesWords === "labels" ? shareIn : (tokens) => (shareIn(tokens) === "none" ? "none" : "some");
  }

  read(leaf: Leaf): void {
    const { document } = this;
    const { kind } = leaf;
    this.pass(leaf);
    if (
      kind === "rule" ||
      (kind !== "table" && document.directives.dismisses(leaf.end - 1) && document.directives.dismisses(leaf.start))
    )
      this.opens ||= kind !== "paragraph";
    else if (kind === "heading" || kind === "title") this.readTitle(leaf);
    else if (kind === "fence") this.readFence(leaf);
    else if (kind === "table") for (const rows of tablesAmong(document.rowsOf(leaf))) this.readTable(rows);
    else if (kind === "paragraph" || kind === "code") this.readText(document.wordedLinesOf(leaf), leaf);
  }

  /** Notes where a leaf stands, without reading it. */
  pass(leaf: Leaf): void {
    if (leaf.opensBlock) this.top = leaf.start;
    for (; (this.asides.at(-1) ?? 0) > sharedDepthOf(leaf); this.asidesEnded++) this.asides.pop();
  }

  readFrontMatter(): void {
    const leaf = this.document.frontMatterLeaf;
    if (leaf) this.readLines(this.document.linesOf(leaf), false);
  }

  private readTitle(leaf: Leaf): void {
    this.parents = [];
    const unit = leaf.kind === "heading" ? this.addHeading(leaf) : this.addBoxTitle(leaf);
    const depth = this.document.depthOfTitle(leaf);
    unit.opensAside = depth > (this.asides.at(-1) ?? 0);
    if (unit.opensAside) this.asides.push(depth);
  }

  private addHeading(leaf: Leaf): TextUnit {
    const title = this.document.headingText(leaf);
    return this.add(title, [{ tokens: tokensIn(title), headers: [] }], title);
  }

  /** Its type may say what it is about. The digits of its name are its own. */
  private addBoxTitle(leaf: Leaf): TextUnit {
    const { type, title, line } = this.document.boxTitleOf(leaf);
    const name = /\d/.test(title.text) ? nameAtStart(title) : title;
    const tokens = tokensIn(title).filter((token) => token.type !== "number" || token.start >= (name?.end ?? 0));
    this.opens = true;
    return this.add(
      line,
      [{ tokens: [...(type ? tokensIn(type) : []), ...tokens], headers: [] }],
      name?.text ? name : undefined,
    );
  }

  private readText(lines: readonly Line[], { kind }: Leaf): void {
    const rows = tabbedRows(lines);
    if (rows) this.readTable(rows);
    else if (kind === "code") this.readSetOut(lines);
    else this.readLines(lines, true);
  }

  private readFence(leaf: Leaf): void {
    const { document } = this;
    const lines = document.fenceBody(leaf);

    if (!CODE_FENCE.test(leaf.words)) this.readSetOut(lines);
  }

  /** Text that shows a fence is only an example. */
  private readSetOut(lines: readonly Line[]): void {
    if (!lines.some(({ text }) => fenceMarksOn(text))) this.readLines(lines, false);
  }

  private readTable(rows: readonly Row[]): void {
    this.parents = [];
    const cells = rows.map((row) => row.cells.filter(({ end }) => end - row.start <= LIMITS.lineCharacters));
    for (const { span, parts, title } of tableUnits(cells, this.ruleWords))
      if (!this.document.directives.dismisses(span.start)) this.add(span, parts, title).isInTable = true;
  }

  private readLines(lines: readonly Line[], mayWrap: boolean): void {
    let run: Line[] = [];
    for (const line of lines) {
      const last = run.at(-1);
      if (last && !(mayWrap && wraps(last, line))) {
        this.readRun(run);
        run = [];
      }
      if (line.text !== "" && !this.document.directives.dismisses(line.start)) run.push(line);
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
    const indent = first.indent + (first.text.startsWith(":") ? 1 : 0);
    this.moveTo(indent);
    const title = this.titleOf(whole, tokens);
    const headers = this.parents.flatMap(({ tokens, name }) => (name ? [] : [tokens]));
    // The digits of a title are its own.
    const said = title ? tokens.filter(({ type, start }) => type !== "number" || start >= title.end) : tokens;
    const unit = this.add(whole, [{ tokens: said, headers }], title);
    if (said.some(({ type, text }) => type === "number" && /\d/.test(text))) return;
    const isLabel = !title && this.isLabel(tokens);
    const name = title ?? nameAtStart(whole) ?? cut(whole, 0, 60);
    if (this.parents.length < LIMITS.nesting)
      this.parents.push({ indent, tokens, unit, name: isLabel ? undefined : name });
  }

  /** A line with no number turns out to be a title when another is indented below it. */
  private moveTo(indent: number): void {
    const left = this.parents.filter((parent) => parent.indent >= indent);
    this.parents = this.parents.slice(0, this.parents.length - left.length);
    this.opens ||= left.some(({ hasChildren }) => hasChildren);
    const parent = this.parents.at(-1);
    if (!parent?.name || parent.unit.top !== this.top) return;
    Object.assign(parent.unit, { opens: true, title: parent.name });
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
    const lead = leadInOf(line);
    if (!lead || lead.stop === ":") return undefined;
    const bold = lead.words;
    const inside = tokens.filter(({ start }) => start < bold.end);
    const next = tokens[inside.length];
    const isLabel = next?.type === "number" || next?.plain === ":" || inside.some(({ type }) => type === "number");
    const share = this.ruleWords(inside);
    const isStressed = !this.dictionary
      .wordsOf(inside)
      .some((word) => word.isGames || isOwnWord(word) || is(word, "owner") || is(word, "counter"));
    return share === "all" || isStressed || (isLabel && share !== "none") ? undefined : bold;
  }

  private add({ start, end }: Span, parts: LabelledTokens[], title: Excerpt | undefined): TextUnit {
    const { top, asidesEnded } = this;
    const unit = {
      start,
      end,
      parts,
      title,
      opens: this.opens || title !== undefined,
      top,
      asidesEnded,
      opensAside: false,
      isInTable: false,
    };
    this.units.push(unit);
    [this.opens, this.asidesEnded] = [false, 0];
    return unit;
  }
}

/** The words before a colon, a comma or a bracket, which may name what a line is about. */
function nameAtStart(line: Excerpt): Excerpt | undefined {
  const blanked = excerpt(blankMarkup(line.text.slice(0, 200)), line.start);

  const [, name] = NAME_LEAD.exec(blanked.text) ?? [];
  const from = blanked.text.indexOf(name ?? "");
  return name ? cut(blanked, from, from + name.length) : undefined;
}

function wraps(above: Line, line: Line): boolean {
  if (leadInOf(line)?.stop) return false;
  if (ENDS_LINE.test(above.text)) return /^\p{Ll}[^:]*$/u.test(line.text);
  const endsValue = /[\d½).+]$/.test(above.text) || OWN_LINE.test(above.text);
  return !(OWN_LINE.test(line.text) && (endsValue || /^\P{Ll}/u.test(line.text))) && !isListed(above, line);
}

/** `skill 60` above `roll 35` */
function isListed(above: Line, line: Line): boolean {
  return above.text.length < SHORT_LINE && (/[\d½)+]$/.test(above.text) || /^\p{Lu}/u.test(line.text));
}
