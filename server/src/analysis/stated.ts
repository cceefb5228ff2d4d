import { type Doubt, type Figure, type FigureSpec, isEstimate, shown, workingOf } from "../games/figure";
import { answersTo } from "../games/game";
import type { Fix } from "../games/problem";
import type { Sheet } from "../games/sheet";
import type { Field } from "../notes/block";
import { formatLike, formatNumber, loneNumber, numbersIn, type TypedNumber } from "../notes/numbers";
import { cut, type Excerpt, replace } from "../notes/span";
import { isBlank, phraseOf, soleValue } from "../notes/values";
import { capitalise, fold, listOf, quote, shorten } from "../notes/words";
import { setValue } from "../notes/write-fields";

/** A field that states a figure. `figure` is absent where it could not be worked out. */
export interface Stated {
  spec: FigureSpec;
  figure: Figure | undefined;
}

/** The one check that all games share: each stated figure against the computed one. */
export function checkStated(sheet: Sheet, figures: readonly Figure[], fields: readonly Field[]): Map<Field, Stated> {
  const isSound = sheet.problems.length === 0 && !sheet.isIncomplete;
  const statements = new Map<Field, Stated>();
  let write: ((value: number, typed?: Excerpt) => string) | undefined;
  for (const field of fields) {
    const claims = sheet.parts.flatMap((part) =>
      part.figures
        .filter((spec) => answersTo(spec, field.key))
        .map((spec) => (part.resolve ? part.resolve(spec, sheet, field) : spec)),
    );
    const [spec] = claims;
    if (!spec) continue;
    const figure = figures.find((each) => each.spec === spec);
    statements.set(field, { spec, figure });
    write ??= writerFor(sheet);
    // A label that two parts could mean is checked, but never rewritten unasked.
    if (figure) new Comparison(sheet, field, figure, claims.length === 1, write).run();
    else checkWithoutFigure(sheet, field, spec, isSound);
  }
  return statements;
}

/** Writes numbers as the block does. */
export function writerFor(sheet: Sheet): (value: number, typed?: Excerpt) => string {
  const half =
    sheet.own.find(({ value }) => formatLike(1.5, [value.text]) !== "1.5" || /\d\.5/.test(value.text))?.value.text ??
    "";
  return (value, typed) =>
    (value >= 0 && typed?.text.startsWith("+") ? "+" : "") + formatLike(value, [typed?.text ?? "", half]);
}

/** A figure's value as a field would state it. */
export function written(figure: Figure, write: (value: number) => string): string {
  if (typeof figure.value !== "number") return String(figure.value);
  return (figure.spec.style === "signed" && figure.value >= 0 ? "+" : "") + write(figure.value);
}

/** Why a figure is an estimate. */
export function explainDoubts(doubts: readonly Doubt[]): string {
  const named = (origin: Doubt["origin"]): string[] =>
    doubts.filter((doubt) => doubt.origin === origin).map(({ label }) => label);
  const [suggested, assumed] = [named("suggested"), named("assumed")];
  const reasons = [
    suggested.length > 0
      ? `${listOf(suggested)} ${suggested.length > 1 ? "use suggested values" : "uses a suggested value"}`
      : "",
    assumed.length > 0 ? `${listOf(assumed)} had to be assumed` : "",
  ];
  return reasons.filter(Boolean).join("; ");
}

function checkWithoutFigure(sheet: Sheet, field: Field, spec: FigureSpec, isSound: boolean): void {
  const value = soleValue(field);
  if (isBlank(field)) {
    const message = `${capitalise(spec.name)} can't be filled in from what the block gives so far. ${spec.help}`;
    if (isSound && !field.vacant)
      sheet.report(field, { code: "fill-in", span: value.text ? value : field.label, message });
  } else if (/^\d+ ?\+ ?\p{L}+$/u.test(value.text)) {
    sheet.report(field, {
      code: "unreadable",
      span: value,
      message: `${quote(value.text)} is a sum that isn't finished. Write the total, or “?” to have it filled in.`,
    });
  }
}

class Comparison {
  private readonly name: string;

  constructor(
    private readonly sheet: Sheet,
    private readonly field: Field,
    private readonly figure: Figure,
    private readonly isUnambiguous: boolean,
    private readonly write: (value: number, typed?: Excerpt) => string,
  ) {
    this.name = figure.spec.name.replace(/\bdc\b/, "DC");
  }

  run(): void {
    const value = soleValue(this.field);
    if (isBlank(this.field)) this.offerToFill(value);
    else if (this.figure.spec.words) this.compareWord(value, this.figure.spec.words);
    else this.compareNumber(value);
  }

  private offerToFill(value: Excerpt): void {
    const { field, figure } = this;
    const text = written(figure, this.write);
    this.sheet.report(field, {
      code: "fill-in",
      span: value.text ? value : field.label,
      message: `${capitalise(this.name)} comes to ${shown(figure)}.${this.doubts()}`,
      fixes: [
        { title: `Fill in ${isEstimate(figure) ? "≈" : ""}${text}`, edits: [setValue(field, text)], preferred: true },
      ],
      recalculates: this.isUnambiguous && !isEstimate(figure),
    });
  }

  private compareWord(value: Excerpt, words: readonly string[]): void {
    const { head } = phraseOf(value);
    const said = words
      .filter((word) => ` ${fold(head.text)} `.includes(` ${word} `))
      .sort((a, b) => b.length - a.length)[0];
    if (said === this.figure.value) return;
    const right = String(this.figure.value);
    if (!said || fold(head.text).replace(/^a /, "") !== said) return this.unreadable(value, right);
    const text = /^\p{Lu}/u.test(head.text) ? capitalise(right) : right;
    this.mismatch(head, said, [
      { title: `Set ${this.name} to ${right}`, edits: [replace(head, text)], preferred: true },
    ]);
  }

  private compareNumber(value: Excerpt): void {
    const { head } = phraseOf(value);
    const number =
      loneNumber(head) ?? (head.text.includes("=") ? loneNumber(cut(head, head.text.lastIndexOf("=") + 1)) : undefined);
    const numbers = number ? [number] : numbersIn(value);
    if (numbers.some((each) => this.accepts(each, number !== undefined))) return;
    const right = this.write(this.figure.value as number, numbers.length === 1 ? numbers[0] : undefined);
    if (!number)
      return this.unreadable(
        value,
        right,
        /^\d+ ?\+/.test(value.text) ? [] : numbers.filter(({ text }) => /\d/.test(text)),
      );
    const keeping = this.figure.keep?.(number.value, (degree) => this.write(degree)) ?? [];
    this.mismatch(number, formatNumber(number.value), [
      { title: `Set ${this.name} to ${right}`, edits: [replace(number, right)], preferred: true },
      ...keeping,
    ]);
  }

  private accepts({ value: stated, text }: TypedNumber, isAlone: boolean): boolean {
    const { spec, alsoRight } = this.figure;
    const value = this.figure.value as number;
    const decimals = /[.,](\d+)$/.exec(text)?.[1]?.length ?? (Number.isInteger(stated) ? 0 : 1);
    const slack = (spec.style === "chance" ? 0.5 / 10 ** decimals : 0) + 1e-9;
    return (
      Math.abs(stated - value) <= slack ||
      stated === alsoRight?.value ||
      (spec.style === "least" && isAlone && stated > value)
    );
  }

  private mismatch(span: Excerpt, said: string, fixes: Fix[]): void {
    const { figure } = this;
    const working = workingOf(figure);
    const reason = figure.because ?? `it comes to ${shown(figure)}${working ? `: ${shorten(working, 300)}` : ""}`;
    this.sheet.report(this.field, {
      code: isEstimate(figure) ? "estimate-mismatch" : "mismatch",
      span,
      message: `${capitalise(this.name)} is ${said}, but ${reason}.${this.doubts()}`,
      fixes,
      recalculates: this.isUnambiguous && !isEstimate(figure),
    });
  }

  private unreadable(value: Excerpt, right: string, numbers: readonly Excerpt[] = []): void {
    const target = numbers.length === 1 ? (numbers[0] as Excerpt) : value;
    this.sheet.report(this.field, {
      code: "unreadable",
      span: value,
      message: `${capitalise(this.name)} comes to ${shown(this.figure)}, and ${quote(value.text)} doesn't say that.`,
      fixes: [{ title: `Change ${quote(target.text)} to ${right}`, edits: [replace(target, right)] }],
    });
  }

  private doubts(): string {
    return isEstimate(this.figure) ? ` That is an estimate: ${explainDoubts(this.figure.doubts)}.` : "";
  }
}
