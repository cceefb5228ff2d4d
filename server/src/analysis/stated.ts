import { type Doubt, type Figure, type FigureSpec, isEstimate, shown, workingOf } from "../model/figure";
import { answersTo } from "../model/game";
import type { Fix } from "../model/problem";
import type { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import { type Claim, claimsIn } from "../notes/claims";
import { formatLike, formatNumber } from "../notes/numbers";
import { type Excerpt, replace } from "../notes/span";
import { isBlank, phraseOf, soleValue } from "../notes/values";
import { capitalise, fold, listOf, quote, shorten } from "../notes/words";
import { setValue } from "../notes/write-fields";
import { couldClose, type Uncounted } from "./uncounted";

/** A field that states a figure. `figure` is absent where it could not be worked out. */
export interface Stated {
  spec: FigureSpec;
  figure: Figure | undefined;
  /** Two parts could mean its label, so it is checked but never rewritten unasked. */
  isAmbiguous: boolean;
}

export function statementsAmong(
  fields: readonly Field[],
  sheet: Sheet,
  figures: readonly Figure[],
): Map<Field, Stated> {
  const statements = new Map<Field, Stated>();
  for (const field of fields) {
    const claims = sheet.parts.flatMap((part) =>
      part.figures
        .filter((spec) => answersTo(spec, field.key))
        .map((spec) => (part.resolve ? part.resolve(spec, sheet, field) : spec)),
    );
    const [spec] = claims;
    if (spec)
      statements.set(field, {
        spec,
        figure: figures.find((each) => each.spec === spec),
        isAmbiguous: claims.length > 1,
      });
  }
  return statements;
}

/** The one check that all games share: each stated figure against the computed one. */
export function checkStated(
  sheet: Sheet,
  statements: ReadonlyMap<Field, Stated>,
  uncounted: readonly Uncounted[],
): void {
  if (statements.size === 0) return;
  const isSound = sheet.problems.length === 0 && !sheet.isIncomplete;
  const write = writerFor(sheet);
  for (const [field, { spec, figure, isAmbiguous }] of statements) {
    if (figure) new Comparison(sheet, field, figure, !isAmbiguous, write, uncounted).run();
    else checkWithoutFigure(sheet, field, spec, isSound);
  }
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

function decimalsIn(text: string, value: number): number {
  return /[.,](\d+)$/.exec(text)?.[1]?.length ?? (Number.isInteger(value) ? 0 : 1);
}

class Comparison {
  private readonly name: string;

  constructor(
    private readonly sheet: Sheet,
    private readonly field: Field,
    private readonly figure: Figure,
    private readonly isUnambiguous: boolean,
    private readonly write: (value: number, typed?: Excerpt) => string,
    private readonly uncounted: readonly Uncounted[],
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
    const { claims, isSure } = claimsIn(value, this.figure.spec.unit);
    if (claims.some((claim) => this.accepts(claim, isSure))) return;
    const [only] = claims;
    const target = (this.figure.value as number) - (only && isSure && this.isStrict(only) ? 1 : 0);
    const right = this.write(target, claims.length === 1 ? only : undefined);
    if (!only || !isSure)
      return this.unreadable(
        value,
        right,
        /^\d+ ?\+/.test(value.text) ? [] : claims.filter(({ text }) => /\d/.test(text)),
      );
    const keeping = this.figure.keep?.(only.value, (degree) => this.write(degree)) ?? [];
    const said = (this.isStrict(only) ? "above " : "") + formatNumber(only.value);
    const title = `Set ${this.name} to ${this.isStrict(only) ? "above " : ""}${right}`;
    const isInDoubt = couldClose(only.value - target, this.uncounted);
    this.mismatch(only, said, [{ title, edits: [replace(only, right)], preferred: true }, ...keeping], isInDoubt);
  }

  /** "Greater than 5" says 6 of a threshold. Of any other figure, "beat 12" may as well mean "reach 12". */
  private isStrict(claim: Claim): boolean {
    return claim.isExceeded && this.figure.spec.style === "threshold";
  }

  private accepts(claim: Claim, isAlone: boolean): boolean {
    const { spec, alsoRight } = this.figure;
    const { value: stated, text } = claim;
    const value = this.figure.value as number;
    if (claim.isExceeded && Math.floor(stated) + 1 === value) return true;
    if (this.isStrict(claim)) return false;
    const slack = (spec.style === "chance" ? 0.5 / 10 ** decimalsIn(text, stated) : 0) + 1e-9;
    return (
      Math.abs(stated - value) <= slack ||
      stated === alsoRight?.value ||
      (spec.style === "least" && isAlone && stated > value)
    );
  }

  /** `isInDoubt`: the writer's number would be right if a field that no rule reads were counted. */
  private mismatch(span: Excerpt, said: string, fixes: Fix[], isInDoubt = false): void {
    const { figure } = this;
    const working = workingOf(figure);
    const reason = figure.because ?? `it comes to ${shown(figure)}${working ? `: ${shorten(working, 300)}` : ""}`;
    const labels = this.uncounted.map(({ field }) => quote(field.label.text || field.value.text));
    const leftOut =
      figure.isSum && labels.length > 0 ? ` No rule reads ${listOf(labels, "or")}, so that was not counted.` : "";
    this.sheet.report(this.field, {
      code: isEstimate(figure) || isInDoubt ? "estimate-mismatch" : "mismatch",
      span,
      message: `${capitalise(this.name)} is ${said}, but ${reason}.${this.doubts()}${leftOut}`,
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
