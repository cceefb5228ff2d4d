import { formatLike } from "../notes/numbers";
import type { Excerpt } from "../text/span";
import { listOf } from "../text/words";
import type { Doubt, Figure } from "./figure";
import type { Worksheet } from "./worksheet";

/** Writes numbers as the block does. */
export function writerFor(sheet: Worksheet): (value: number, typed?: Excerpt) => string {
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
