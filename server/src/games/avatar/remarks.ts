// The rules that give no number, as sentences for a card.

import type { Term } from "../../model/figure";
import { listOf } from "../../text/words";

export function remarksOn(
  effects: readonly string[],
  aspects: readonly string[],
  duration: Term | undefined,
): string[] {
  const notes: string[] = [];
  const revealed = aspects.flatMap((aspect) => REVEALED.get(aspect)?.[Number(aspects.includes("number"))] ?? []);
  if (revealed.length > 0) notes.push(`Of its kind of target in range, it reveals ${listOf(revealed)}.`);
  const linked = effects.filter((effect) => effect !== "ward");
  if (effects.includes("ward") && linked.length > 0)
    notes.push(
      `The ward sets off the ${listOf(linked)} ${linked.length > 1 ? "effects" : "effect"} when the kind of thing that it is set for comes in.`,
    );
  if (effects.includes("animation") && !effects.includes("motion") && !effects.includes("levitation"))
    notes.push("Animation gives will, not movement: a thing with no legs also needs motion or levitation.");
  if (duration?.row?.name === "permanent") notes.push("A Dead Zone strips a permanent effect.");
  return notes;
}

/** By itself, and together with number. */
const REVEALED = new Map([
  ["number", ["how many there are", "how many there are"]],
  ["size", ["the size of each", "the size of each"]],
  ["distance", ["how far off the nearest is", "how far off each is"]],
  ["direction", ["which way the nearest lies", "which way each lies"]],
  ["intent", ["whether any has the intent", "how many have the intent"]],
]);
