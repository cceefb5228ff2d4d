import { type Field, type Layout, type Unread, unreadLine, type Vocabulary } from "./block";
import { LIMITS } from "./limits";
import { cut, type Excerpt, excerpt } from "./span";
import type { Line } from "./structure";

/** Gathers a block's fields line by line, and hangs indented lines and bullets under their label. */
export class FieldList {
  readonly fields: Field[] = [];
  readonly unread: Unread[] = [];
  layout: Layout = { form: "lines", after: 0, model: undefined };
  private lines = 0;
  private parent: { field: Field; indent: number } | undefined;

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Notes a line that is past a limit, and says whether it was. */
  refuses(line: Line): boolean {
    const isLong = line.text.length > LIMITS.lineCharacters;
    if (!isLong && ++this.lines <= LIMITS.linesPerBlock) return false;
    if (isLong || this.lines === LIMITS.linesPerBlock + 1) this.unread.push(unreadLine(line));
    return true;
  }

  /** Takes a line as part of the value above it, if it is one. `content` is the line without any bullet. */
  adopts(line: Line, content: Excerpt, found: readonly Field[]): boolean {
    if (!this.parent || content.start - line.outer.start <= this.parent.indent) return false;
    const { field } = this.parent;
    const shape = this.vocabulary.shapeOf(field.key);
    const opening = field.value.text.trim();
    const own = found[0] && this.vocabulary.shapeOf(found[0].key);
    const isListed = shape === "phrases" && opening === "";
    if (!/^[|>][+-]?$/.test(opening) && !isListed) {
      if (own && !(found[0]?.loose && shape === undefined && opening !== "")) {
        // A label that only heads other fields, as `concealment:` may, is no field itself.
        if (opening === "" && field.lines.length === 0 && this.fields.at(-1) === field) this.fields.pop();
        return false;
      }
      if (opening !== "" && (found.length > 0 || shape === "value" || shape === "text")) return false;
    }
    if (this.fields.at(-1) !== field && field.lines.length === 0 && opening === "") this.fields.push(field);
    field.lines.push({ value: content, line: { start: line.previousEnd, end: line.outer.end } });
    if (field.removal) field.removal.end = line.outer.end;
    if (shape && this.layout.form === "lines") this.layout.after = line.outer.end;
    return true;
  }

  /** Adds the fields of one line. `content` is the part of it that they were read from. */
  add(line: Line, content: Excerpt, found: readonly Field[], startsLine: boolean): void {
    const last = found.at(-1);
    if (!last) return;
    this.fields.push(...found);
    const ownsLine = startsLine && found.length === 1 && last.label.start - content.start < 9;
    const endsLine = content.end - last.value.end < 2;
    if (ownsLine && endsLine) last.removal = { start: line.previousEnd, end: line.outer.end };
    if (last.value.text === "" && content.end === line.end) {
      last.value = excerpt(" ".repeat(line.outer.end - line.end), line.end);
    }
    const indent = content.start - line.outer.start;
    const isNested = this.parent && indent > this.parent.indent && this.parent.field.value.text.trim() === "";
    if (!isNested) this.parent = ownsLine ? { field: last, indent } : undefined;

    const model = found.findLast((field) => this.vocabulary.shapeOf(field.key));
    if (!model) return;
    if (ownsLine) this.layout = { form: "lines", after: line.outer.end, model };
    else
      this.layout = { form: "inline", after: cut(model.value, 0, /[.,;]?$/.exec(model.value.text)?.index).end, model };
  }
}
