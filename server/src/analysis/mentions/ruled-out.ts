import { COUNTERS, FILLER, OTHER_BUSINESS, TALLIES, UNITS } from "../../notes/mentions/english";
import type { Mention } from "../../notes/mentions/mention";
import { isSigned, type Token } from "../../notes/mentions/tokens";
import { forwards, type Sensed } from "./weights";

// What shows that a number is none of a game's.

/** Whether a unit or a noun beside a number shows that it is none of the game's. */
export function isMeasure(part: Sensed, mention: Mention, quantities: readonly string[]): boolean {
  const { tokens, senses } = part;
  const { at, number } = mention;
  const next = wordAfter(tokens, at);
  if (UNITS.has(next?.plain ?? "") || isCounted(part, at) || isShare(tokens, at)) return true;
  const isNoun =
    next?.type === "word" && !FILLER.has(next.plain) && !senses[at + 1]?.length && !/(?:ed|ing|ly)$/.test(next.plain);
  return isNoun && !isSigned(number) && !followsQuantity(part, at, quantities);
}

/** One end of `10–11`, the 3 of `2d6 + 3`, or the 10 of `10 + its level`. */
export function isInExpression(tokens: readonly Token[], { at, number }: Mention): boolean {
  const [before, next] = [tokens[at - 1], tokens[at + 1]];
  const opensRange = next?.plain === "-" && next.start === number.end && tokens[at + 2]?.type === "number";
  return (
    opensRange ||
    (isSigned(number) && /\d$/.test(before?.text ?? "")) ||
    (next?.plain === "+" && next.start > number.end)
  );
}

/** `7 of his 40 ewes` or `3 out of 5` */
function isShare(tokens: readonly Token[], at: number): boolean {
  const next = tokens.slice(at + 1, at + 3).map(({ plain }) => plain);
  return /^(?:out of|of (?:his|her|their|my|your|our|you|them|us))$/.test(next.join(" "));
}

/** The `foot` of `10 foot` or `10-foot`. */
function wordAfter(tokens: readonly Token[], at: number): Token | undefined {
  const [number, next, afterNext] = tokens.slice(at, at + 3);
  return next?.plain === "-" && next.start === number?.end ? afterNext : next;
}

/** `Power 6 finds it` does, and `the power of 2 grown men` does not. */
function followsQuantity({ tokens, senses }: Sensed, at: number, quantities: readonly string[]): boolean {
  const namesQuantity = (place: number): boolean => senses[place]?.some((sense) => quantities.includes(sense)) === true;
  const isCount = tokens
    .slice(at + 1, at + 3)
    .some(({ plain }) => UNITS.has(plain) || (/[^s]s$/.test(plain) && !FILLER.has(plain)));
  return namesQuantity(at - 1) || (namesQuantity(at - 2) && (tokens[at - 1]?.type === "mark" || !isCount));
}

/** `room 4`, `#2`, `£5`, `HID-06` or `Fire 9` */
function isCounted({ tokens, senses }: Sensed, at: number): boolean {
  const before = tokens[at - 1];
  if (!before || senses[at - 1]?.length || isSigned(tokens[at] as Token)) return false;
  if (before.plain === "-")
    return tokens[at - 2]?.end === before.start && /^\p{Lu}{2}/u.test(tokens[at - 2]?.text ?? "");
  if (before.type === "mark") return /[#§\p{Sc}×]/u.test(before.plain);
  return COUNTERS.has(before.plain) || (/^\p{Lu}/u.test(before.text) && !FILLER.has(before.plain));
}

/** Whether it is for some other test or tally. */
export function isOtherBusiness({ tokens, senses, headers }: Sensed, { at, near, after }: Mention): boolean {
  const close = [...forwards([Math.max(near[0], at - 4), at]), ...forwards([after[0], Math.min(after[1], at + 4)])];
  const isOther = ({ plain }: Token): boolean => OTHER_BUSINESS.has(plain) || TALLIES.has(plain);
  const counts = (place: number): boolean =>
    Math.abs(place - at) <= 2 || OTHER_BUSINESS.has(tokens[place]?.plain ?? "");
  return (
    close.some((place) => !senses[place]?.length && counts(place) && isOther(tokens[place] as Token)) ||
    headers.some(
      (header) =>
        header.length < 5 &&
        header.some(
          (token) => isOther(token) || (UNITS.has(token.plain) && header.length > 2 && header.at(-2) === token),
        ),
    )
  );
}
