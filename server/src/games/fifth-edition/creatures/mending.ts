import { averageOf, extremesOf, parseDice } from "../../../kit/dice";
import type { Fix } from "../../../model/problem";
import type { Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { formatSigned } from "../../../notes/numbers";
import { type Edit, replace } from "../../../text/span";
import { listOf, withCommas } from "../../../text/words";
import { followersOf } from "./dependants";
import { HIT_DICE, HIT_DICE_BONUS, HIT_POINTS, LAIR_XP, numberIn, PASSIVE, XP } from "./fields";
import { hasMostHitPoints, type Line, linesOf } from "./sums";

/** A line's own fix, after one that updates all that the changed scores give, where that is more. */
export function fixesFor(line: Line, sheet: Worksheet): Fix[] {
  const { spec, value } = line.figure;
  const shown = spec.style === "signed" ? formatSigned(value) : withCommas(value);
  const lines = linesOf(sheet);
  const own = {
    title: `Set ${nameInSentence(line)} to ${shown}`,
    edits: [...editsFor(line, sheet), ...passiveWith(line, lines)],
  };
  const all = isCause(line) ? updateAll(lines, sheet) : undefined;
  // A number that is only unusual may be meant.
  return all ? [all, own] : [{ ...own, preferred: line.isFirm }];
}

function isCause({ verdict, isFirm, figure, ability }: Line): boolean {
  return verdict === "wrong" && isFirm && figure.spec !== PASSIVE && ability !== undefined;
}

/** Its title names what it leaves. Undefined where one number is all that there is to change. */
function updateAll(lines: readonly Line[], sheet: Worksheet): Fix | undefined {
  const causes = lines.filter(isCause);
  const abilities = [...new Set(causes.map(({ ability }) => ability as string))];
  const following = lines.filter(({ verdict, ability }) => verdict === "follows" && abilities.includes(ability ?? ""));
  const followers = causes
    .filter(({ figure }) => figure.spec !== HIT_DICE_BONUS)
    .map(({ ability, field, figure }) =>
      followersOf({ name: ability as string, was: numberIn(field as Field), now: figure.value }, sheet),
    );
  const [more, left] = [followers.flatMap(({ edits }) => edits), followers.flatMap((each) => each.left)];
  if (causes.length + following.length + more.length + left.length === 1) return undefined;
  if (abilities.some((ability) => ATTACKS_WITH.includes(ability))) left.push("any attacks");
  const except = left.length > 0 ? `, except ${listOf([...new Set(left)])}` : "";
  const edits = [...[...causes, ...following].flatMap((each) => editsFor(each, sheet)), ...more];
  return { title: `Update all that follows from ${listOf(abilities)}${except}`, edits, preferred: true };
}

const ATTACKS_WITH = ["Strength", "Dexterity"];

export function nameInSentence({ figure: { spec } }: Line): string {
  return spec === PASSIVE
    ? "passive Perception"
    : spec === HIT_DICE_BONUS || spec.name.endsWith(" dc")
      ? `the ${spec.name.replace("dc", "DC")}`
      : (spec.title ?? spec.name);
}

/** The hit points that go with the dice and the right bonus. Those that were the dice's maximum stay so. */
export function hitPointsWith({ figure }: Line, sheet: Worksheet): number {
  const dice = { ...parseDice(sheet.peek(HIT_DICE).value?.value.text ?? ""), bonus: figure.value };
  return hasMostHitPoints(sheet) ? extremesOf(dice).most : averageOf(dice);
}

function editsFor(line: Line, sheet: Worksheet): Edit[] {
  const { value } = line.field as Field;
  const right = line.figure.value;
  if (line.figure.spec === XP || line.figure.spec === LAIR_XP)
    return [replace(value, /^\d{4,}$/.test(value.text) ? String(right) : withCommas(right))];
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
