import type { Line } from "../syntax/nodes";
import { BLOCK_SCALAR } from "../syntax/patterns";
import { LIMITS } from "../text/limits";
import { cut, excerpt, type Excerpt } from "../text/span";
import { type Field, lacksColon, type Layout, type Unread, unreadLine, type Vocabulary } from "./block";
import { guessBeside, WordsOver } from "./words-over";

/** Of a remark that follows a value. */
const [LEAST_IN_REMARK, MOST_IN_REMARK] = [6, 200];

interface Parent {
  field: Field;
  indent: number;
  /** The last line of its value so far. */
  lastLine: number;
}

/** Gathers a block's fields line by line, and hangs further lines of a value under its label. */
export class FieldList {
  readonly fields: Field[] = [];
  readonly unread: Unread[] = [];
  layout: Layout = { form: "lines", after: 0, model: undefined };
  readonly over = new WordsOver();
  private hasKnown = false;
  private lines = 0;
  private parent: Parent | undefined;

  constructor(public vocabulary: Vocabulary) {}

  /** Notes a line that is past a limit, and says whether it was. */
  refuses(line: Line): boolean {
    const isLong = line.text.length > LIMITS.lineCharacters;
    if (!isLong && ++this.lines <= LIMITS.linesPerBlock) return false;
    if (isLong || this.lines === LIMITS.linesPerBlock + 1) this.unread.push(unreadLine(line));
    return true;
  }

  /** Whether a line comes straight after a field that some game reads. */
  followsField(line: Line): boolean {
    return this.parent?.lastLine === line.number - 1 && this.vocabulary.shapeOf(this.parent.field.key) !== undefined;
  }

  /** Takes a line as part of the value above it, if it is one. `content` is the line without any bullet. */
  adopts(line: Line, content: Excerpt, found: readonly Field[]): boolean {
    const { parent, layout } = this;
    if (!parent) return false;
    const { field } = parent;
    const isUnder = line.indent + content.start - line.start > parent.indent;
    // A new field goes after whatever hangs under the last one.
    if (isUnder && layout.form === "lines" && layout.after === line.previousEnd) layout.after = line.outer.end;
    const [own] = found;
    const belongs = isUnder ? this.hangsUnder(field, content, own) : !own && this.wraps(field, line, content);
    if (belongs) this.extend(parent, line, content);
    else if (isUnder && own && this.vocabulary.shapeOf(own.key)) this.dropHeader(field, own);
    else if (isUnder && this.followsField(line)) this.weighRemark(field, content);
    return belongs;
  }

  /** Is told of each line that is no part of a value. What stands over the first field is the block's own title. */
  place(line: Line, content: Excerpt, found: readonly Field[]): void {
    const isKnown = ({ key }: Field): boolean => this.vocabulary.shapeOf(key) !== undefined;
    this.hasKnown ||= found.some(isKnown);
    this.over.mark(line, line.indent + content.start - line.start, found, this.hasKnown && !found.some(isKnown));
  }

  private weighRemarksAmong(found: readonly Field[], content: Excerpt): void {
    for (const [index, field] of found.entries()) {
      const [from, to] = [field.value.end, found[index + 1]?.label.start ?? content.end];
      if (to - from > LEAST_IN_REMARK) this.weighRemark(field, cut(content, from - content.start, to - content.start));
    }
  }

  /** "The target may be unseen", after a range, is no part of the value and may yet change it. */
  private weighRemark(field: Field, remark: Excerpt): void {
    const words = remark.text.slice(0, MOST_IN_REMARK).match(/\p{L}+/gu) ?? [];
    if (words.some((word) => this.vocabulary.opensValue(field.key, word))) field.beside = guessBeside(remark);
  }

  private extend(parent: Parent, line: Line, content: Excerpt): void {
    const { field } = parent;
    if (field.lines.length === 0 && !this.fields.includes(field)) this.fields.push(field);
    field.lines.push({ value: content, line: { start: line.previousEnd, end: line.outer.end } });
    parent.lastLine = line.number;
    if (field.removal) field.removal.end = line.outer.end;
    if (this.layout.form === "lines" && this.vocabulary.shapeOf(field.key)) this.layout.after = line.outer.end;
  }

  /** Whether a value goes on in the very next line, with no indentation to show it. */
  private wraps(field: Field, line: Line, content: Excerpt): boolean {
    return this.followsField(line) && this.runsOn(field, content);
  }

  private hangsUnder(field: Field, content: Excerpt, own: Field | undefined): boolean {
    const shape = this.vocabulary.shapeOf(field.key);
    const opening = field.value.text.trim();
    if (BLOCK_SCALAR.test(opening) || (shape === "phrases" && opening === "")) return true;
    if (own && this.vocabulary.shapeOf(own.key)) return own.loose === true && shape === undefined && opening !== "";
    if (opening === "") return true;
    return !own && (shape === "value" || shape === "text" ? this.runsOn(field, content) : true);
  }

  /** A value that stopped short, or a rule word by itself, carries on from the line above. */
  private runsOn(field: Field, content: Excerpt): boolean {
    const sofar = (field.lines.at(-1)?.value ?? field.value).text.trim();
    if (sofar === "" || /(?:[,;+]|\sand)$/i.test(sofar.slice(-4))) return true;
    return content.text.length < 25 && this.vocabulary.opensValue(field.key, content.text);
  }

  /** A label that only heads other fields, as `concealment:` may, is no field itself. */
  private dropHeader(header: Field, child: Field): void {
    if (header.value.text.trim() !== "" || header.lines.length > 0 || this.fields.at(-1) !== header) return;
    this.fields.pop();
    child.header = header.label;
  }

  /** Adds the fields of one line. `content` is the part of it that they were read from. */
  add(line: Line, content: Excerpt, found: readonly Field[], startsLine: boolean): void {
    const last = found.at(-1);
    if (!last) return;
    if (this.keepsColonlessStyle(line, last)) last.loose = false;
    this.fields.push(...found);
    this.weighRemarksAmong(found, content);
    const ownsLine = startsLine && found.length === 1 && last.label.start - content.start < 9;
    if (ownsLine && content.end - last.value.end < 2) last.removal = { start: line.previousEnd, end: line.outer.end };
    if (last.value.text === "" && content.end === line.end)
      last.value = excerpt(" ".repeat(line.outer.end - line.end), line.end);

    this.becomeParent(last, line, content);

    const model = found.findLast((field) => this.vocabulary.shapeOf(field.key));
    if (!model) return;
    const after = ownsLine ? line.outer.end : cut(model.value, 0, model.value.text.search(/[.,;]?$/)).end;
    this.layout = { form: ownsLine ? "lines" : "inline", after, model };
  }

  /** Under other fields that do without colons, a label and a number are no sentence, whatever follows them. */
  private keepsColonlessStyle(line: Line, field: Field): boolean {
    const above = this.followsField(line) ? this.parent?.field : undefined;
    const isInStyle = above !== undefined && lacksColon(above) && above.value.text.split(" ", 4).length < 4;
    return isInStyle && this.vocabulary.opensNumber(field.value.text);
  }

  /** Later lines hang under this field, unless it stands under a bare label itself. */
  private becomeParent(field: Field, line: Line, content: Excerpt): void {
    const indent = line.indent + content.start - line.start;
    const isNested = this.parent && indent > this.parent.indent && this.parent.field.value.text.trim() === "";
    if (!isNested) this.parent = { field, indent, lastLine: line.number };
  }
}
