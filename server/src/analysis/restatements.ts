// One trap is one thing. A row or a passage that gives a block's name and its inputs again must agree with that block.

import { MISMATCH, SENTENCE_MISMATCH } from "../checks/mismatch";
import { UNREAD } from "../checks/unread";
import { COMMON_FIELDS } from "../kit/common-fields";
import { DICE } from "../kit/dice";
import type { FieldSpec } from "../model/field";
import { sizeOf } from "../model/figure";
import { type Problem, problemOf } from "../model/problem";
import type { Field } from "../notes/block";
import { withOtherArticle } from "../notes/link-names";
import { formatNumber, formatSigned, hasSign, loneNumber } from "../notes/numbers";
import { currentValue, phraseOf } from "../notes/values";
import { isVagueName } from "../read/references";
import { noteNameOf } from "../text/paths";
import { type Excerpt, replace } from "../text/span";
import { fold, quote } from "../text/words";
import type { BlockAnalysis } from "./block";
import { type CampaignView, firstNamed, isLinkable, standingOf } from "./links";
import type { NoteBlock } from "./recognise";

/** Only a row or a passage does, since a fence or a titled list is where a thing is set down. */
export function mayRestate(block: NoteBlock): boolean {
  return block.name !== undefined && !block.link && isLinkable(block) && standingOf(block) === 1;
}

/** The one block that has the same name and stands higher. With no noun, its name may be only that of a place. */
export function originalOf(block: NoteBlock, view: CampaignView): NoteBlock | undefined {
  if (!mayRestate(block)) return undefined;
  const name = block.name?.text ?? "";
  const [original, rival] = [name, withOtherArticle(name)]
    .flatMap((each) => firstNamed(fold(each), view))
    .filter((other) => standingOf(other) > 1 && other.noun !== undefined);
  return rival ? undefined : original;
}

/** An input that the original has otherwise. */
export interface Drift {
  field: Field;
  spec: FieldSpec;
  /** What to replace, and with what. */
  typed: Excerpt;
  right: string;
}

const HAS_DICE = new RegExp(DICE);

export function driftsOf(copy: BlockAnalysis, original: BlockAnalysis): Drift[] {
  return [...copy.sheet.used].flatMap(([field, spec]): Drift[] => {
    // In a mention, a bare "difficulty" may be for anything.
    const isLoose = copy.block.isMention && field.ownWords && !spec.phrasing?.showsGame;
    if (COMMON_FIELDS.includes(spec) || spec.items || copy.sheet.isInherited(field) || isLoose) return [];
    const right = otherSize(sizeOf(copy.sheet.peek(spec).value), spec, original);
    if (right === undefined) return [];
    const mend = mendOf(field, right, original.sheet.peek(spec).field);
    return mend ? [{ field, spec, ...mend }] : [];
  });
}

/** A number is changed by itself, in its own style. Any other value, or an average with its dice, becomes the original's. */
function mendOf(field: Field, right: number, source: Field | undefined): Pick<Drift, "typed" | "right"> | undefined {
  const value = currentValue(field);
  const { head, asides } = phraseOf(value);
  const number = loneNumber(head);
  if (number && (field.ownWords || !asides.some(({ text }) => HAS_DICE.test(text))))
    return {
      typed: field.ownWords ? field.value : number,
      right: (hasSign(number) ? formatSigned : formatNumber)(right),
    };
  return source && !field.ownWords ? { typed: value, right: currentValue(source).text } : undefined;
}

/** What the original has for an input, if that is not this. It may work out what a copy gives, such as an average. */
function otherSize(size: number | undefined, spec: FieldSpec, { sheet, figures }: BlockAnalysis): number | undefined {
  const { field, value } = sheet.peek(spec);
  const worked = field && sheet.used.has(field) ? undefined : figures.find((figure) => figure.spec.name === spec.name);
  const right = worked ? Number(worked.value) : sizeOf(value);
  // A copy may well give one of the parts under the name of the whole.
  return size === undefined || size === right || worked?.terms.some((term) => term.value === size) ? undefined : right;
}

/** One slip must explain it. With more, or with a name that many things have, they may be two things. */
export function isSameThing(copy: BlockAnalysis, drifts: readonly Drift[], isJustAbove: boolean): boolean {
  const { name, link } = copy.block;
  const isVague = link ? link.ownWords?.certainty === "guess" : !name || isVagueName(name);
  return isJustAbove || (!isVague && drifts.length <= 1 && !drifts[0]?.field.ownWords?.isSupposed);
}

export function driftProblems(copy: BlockAnalysis, original: BlockAnalysis, isJustAbove: boolean): Problem[] {
  const drifts = copy.isGuess ? [] : driftsOf(copy, original);
  const isSure = isSameThing(copy, drifts, isJustAbove);
  const { name, path } = original.block;
  const where = path === copy.block.path ? "" : `, in ${quote(noteNameOf(path))},`;
  return drifts.slice(0, isSure ? undefined : 1).map(({ field, spec, typed, right }) => {
    const told = `${quote(name?.text ?? "")}${where} has ${spec.name} ${right}`;
    const fixes = [{ title: `Set ${spec.name} to ${right}`, edits: [replace(typed, right)] }];
    return isSure
      ? problemOf(
          field.ownWords?.inSentence ? SENTENCE_MISMATCH : MISMATCH,
          typed,
          `${told}, but here it is ${typed.text}.`,
          { field, fixes, certainty: "phrase" },
        )
      : problemOf(
          UNREAD,
          typed,
          `${told}, and here it is ${typed.text}. We can't tell whether they are the same thing.`,
          { field, fixes },
        );
  });
}
