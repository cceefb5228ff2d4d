import { averageOf, parseDice } from "../../../kit/dice";
import type { Fix } from "../../../model/problem";
import type { Sheet } from "../../../model/sheet";
import type { Field } from "../../../notes/block";
import { formatSigned } from "../../../notes/numbers";
import { type Edit, replace } from "../../../notes/span";
import { withCommas } from "../../../notes/words";
import { HIT_DICE, HIT_DICE_BONUS, HIT_POINTS, numberIn, PASSIVE, XP } from "./fields";
import { type Line, linesOf } from "./sums";

/** A line's own fix, after one that updates all that its ability gives, where that is more. */
export function fixesFor(line: Line, sheet: Sheet): Fix[] {
  const { spec, value } = line.figure;
  const shown = spec.style === "signed" ? formatSigned(value) : withCommas(value);
  const lines = linesOf(sheet);
  const own = {
    title: `Set ${nameInSentence(line)} to ${shown}`,
    edits: [...editsFor(line, sheet), ...passiveWith(line, lines)],
  };
  const following = lines.filter((other) => other.verdict === "follows" && other.ability === line.ability);
  const isCause = line.isFirm && spec !== PASSIVE && line.ability !== undefined && following.length > 0;
  if (!isCause) return [{ ...own, preferred: true }];
  const edits = [line, ...following].flatMap((each) => editsFor(each, sheet));
  return [{ title: `Update all that follows from ${line.ability}`, edits, preferred: true }, own];
}

export function nameInSentence({ figure: { spec } }: Line): string {
  return spec === PASSIVE
    ? "passive Perception"
    : spec === HIT_DICE_BONUS || spec.name.endsWith(" dc")
      ? `the ${spec.name.replace("dc", "DC")}`
      : (spec.title ?? spec.name);
}

/** The hit points that go with the dice and the right bonus. */
export function hitPointsWith({ figure }: Line, sheet: Sheet): number {
  return averageOf({ ...parseDice(sheet.peek(HIT_DICE).value?.value.text ?? ""), bonus: figure.value });
}

function editsFor(line: Line, sheet: Sheet): Edit[] {
  const { value } = line.field as Field;
  const right = line.figure.value;
  if (line.figure.spec === XP) return [replace(value, /^\d{4,}$/.test(value.text) ? String(right) : withCommas(right))];
  if (line.figure.spec !== HIT_DICE_BONUS)
    return [
      replace(value, /^[+-]|^0$/.test(value.text) && line.figure.spec.style ? formatSigned(right) : String(right)),
    ];
  const gap = /^[+-]\S/.test(value.text) ? "" : " ";
  const bonus = replace(value, right === 0 ? "" : `${gap}${right < 0 ? "-" : "+"}${gap}${Math.abs(right)}`);
  const points = sheet.peek(HIT_POINTS).field;
  return points ? [replace(points.value, String(hitPointsWith(line, sheet))), bonus] : [bonus];
}

/** A passive Perception that agrees with the listed Perception moves with it. */
function passiveWith({ field, figure }: Line, lines: readonly Line[]): Edit[] {
  const passive = lines.find((each) => each.figure.spec === PASSIVE && each.verdict === "right");
  const isItsTerm = field && passive?.figure.terms.some((term) => term.field === field);
  return isItsTerm && passive?.field
    ? [replace(passive.field.value, String(passive.figure.value + figure.value - numberIn(field)))]
    : [];
}
