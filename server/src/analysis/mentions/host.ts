import { UNREADABLE } from "../../checks/unreadable";
import { answersTo } from "../../model/field";
import type { Game } from "../../model/game";
import type { Lexicon, Ruleset } from "../../model/ruleset";
import { type Block, type Field, spanOf } from "../../notes/block";
import type { Document } from "../../notes/document";
import { soleValue } from "../../notes/values";
import { touches } from "../../text/span";
import { analyseBlock, type BlockAnalysis } from "../block";
import { type NoteBlock, underItsGame } from "../recognise";
import { fieldsOfGroup } from "./fields";
import { type MentionGroup, isEvident } from "./groups";
import type { Match } from "./matcher";

export interface Setting {
  document: Document;
  path: string;
  system: Game | undefined;
  ruleset: Ruleset;
}

/** Gives a labelled block what a group says beyond the fields that it already understands. */
export function addTo(host: NoteBlock, group: MentionGroup, { ruleset, system, path }: Setting): void {
  const analysis = analyseBlock(host, ruleset);
  if (!takesMentions(analysis, group)) return;
  const lexicon = ruleset.lexiconUnder(undefined);
  const mayOverrule =
    !host.fenced &&
    isEvident(group) &&
    [...analysis.inputs.keys()].filter((field) => isUnderstood(field, analysis)).length <= MOST_STRAY_LABELS;
  const kept = new Set(
    host.fields.filter(
      (field) => field.said || isUnderstood(field, analysis) || (lexicon.knows(field.key) && !mayOverrule),
    ),
  );
  const given = (key: string): boolean =>
    [...kept].some((field) => lexicon.inputsLabelled(key).some((spec) => answersTo(spec, field.key)));
  const holderOf = (mention: Pick<Field, "value">): Field | undefined =>
    host.fields.findLast((field) => holds(field, mention));

  // Loose words never displace a label of ours.
  const isSpokenFor = (match: Match): boolean =>
    (match.meaning?.company !== undefined && analysis.stated.has(holderOf(match) as Field)) ||
    (match.inSentence && given(match.meaning?.slot ?? ""));
  const said = fieldsOfGroup({ ...group, matches: group.matches.filter((match) => !isSpokenFor(match)) }, given);
  const isWelcome = (mention: Field, holder: Field | undefined): boolean => {
    if (!mention.said?.isFigure)
      return !given(mention.key) && (!host.fenced || (lexicon.knows(mention.key) && isValueOf(mention, holder)));
    const isRemarkInFence = host.fenced && !holder && touches(host, mention.value);
    return !isRemarkInFence && (isEvident(group) || canState(mention, analysis));
  };
  const added = said.filter((mention) => {
    const holder = holderOf(mention);
    if (holder && kept.has(holder)) return isAside(mention, holder, analysis);
    return mention.key === "" || mention.said?.certainty === "guess"
      ? !host.fenced && isEvident(group) && (mention.key !== "" || !holder)
      : isWelcome(mention, holder);
  });
  if (added.length === 0) return;

  const isReplaced = (field: Field): boolean =>
    !kept.has(field) &&
    added.some((mention) => (holds(field, mention) ? isMostOf(mention, field, lexicon) : mention.key === field.key));
  host.fields = [...host.fields.filter((field) => !isReplaced(field)), ...added].sort(
    (a, b) => a.value.start - b.value.start,
  );
  host.end = Math.max(host.end, ...added.map(({ value }) => value.end));
  host.start = Math.min(host.start, ...added.map(({ value }) => value.start));
  underItsGame(host, path, system, ruleset);
}

/** Another game's block takes none, and nor does another tool's fence. */
function takesMentions({ block, system, figures }: BlockAnalysis, group: MentionGroup): boolean {
  const isOurs = block.kind !== "character" && (!system || system.mixes === true);
  return (
    isOurs && block.fields.length <= MOST_FIELDS && (figures.length > 0 || block.link !== undefined || isEvident(group))
  );
}

/** A block with more inputs than this is written in our labels, and they mean what they say. */
const MOST_STRAY_LABELS = 3;

/** A block with more is weighed against no sentence. */
const MOST_FIELDS = 100;

function canState({ key, said }: Field, { figures, block }: BlockAnalysis): boolean {
  return (
    block.link !== undefined ||
    figures.some(({ spec }) => [key, ...(said?.or ?? [])].some((name) => answersTo(spec, name)))
  );
}

/** In a fence, an input is a line's whole value, and no number that a description lets fall. */
function isValueOf(mention: Field, holder: Field | undefined): boolean {
  return (
    holder !== undefined &&
    (holder.label.text === "" || mention.value.start <= soleValue(holder).start + MOST_BEFORE_VALUE)
  );
}

const MOST_BEFORE_VALUE = "difficulty ".length;

/** `2 (average 3)` or `2, so 3` */
export const NUMBER_THEN_ASIDE = /\d[^\d(,;]*[(,;]/;

/** The `average 3` of `manifest: 2 (average 3)`, which the field itself takes for a remark. */
function isAside({ said, key, value }: Field, field: Field, { inputs, stated }: BlockAnalysis): boolean {
  const spec = inputs.get(field) ?? stated.get(field)?.spec;
  const before = field.value.text.slice(0, Math.max(0, value.start - field.value.start));
  const isOther =
    spec !== undefined &&
    !answersTo(spec, key) &&
    !said?.or.some((other) => answersTo(spec, other) && key.length < other.length);
  return (
    said?.isFigure === true && said.certainty !== "guess" && !field.said && isOther && NUMBER_THEN_ASIDE.test(before)
  );
}

function isUnderstood(field: Field, { block, inputs, stated, problems }: BlockAnalysis): boolean {
  if (
    !block.fenced &&
    block.fields.some(
      (other) =>
        other !== field &&
        (other.key === field.key ||
          (inputs.has(field) && inputs.get(other) === inputs.get(field) && !inputs.get(field)?.items)),
    )
  )
    return false;
  const figure = stated.get(field)?.figure;
  const isUsed = inputs.has(field) || figure !== undefined;
  return isUsed && !problems.some((problem) => problem.field === field && problem.code === UNREADABLE.code);
}

function holds(field: Field, { value }: Pick<Field, "value">): boolean {
  return field.value.start <= value.start && value.end <= Math.max(field.value.end, spanOf(field).end);
}

/** A description that only mentions a number stays on the card. */
function isMostOf(mention: Field, field: Field, lexicon: Lexicon): boolean {
  return lexicon.knows(field.key) || mention.said?.inSentence === false || field.value.text.length < 30;
}

/** Whether one of the group's numbers stands under a label of the block that we know. */
export function sharesField({ fields }: Block, { matches }: MentionGroup, ruleset: Ruleset): boolean {
  const lexicon = ruleset.lexiconUnder(undefined);
  return fields.some(
    (field) => !field.said && lexicon.knows(field.key) && matches.some((match) => holds(field, match)),
  );
}

/** Whether a labelled block is only some labels that stand among whole groups, which read all that it does. */
export function isStray(host: NoteBlock, groups: readonly MentionGroup[], ruleset: Ruleset): boolean {
  const whole = groups.filter((group) => isEvident(group) && group.matches.some(({ meaning }) => meaning?.isFigure));
  if (host.fenced || host.fields.length > MOST_FIELDS || new Set(whole.map(({ units }) => units[0])).size < 2)
    return false;
  const { inputs, stated } = analyseBlock(host, ruleset);
  const isOurDialect = inputs.size > MOST_STRAY_LABELS || [...stated.values()].some(({ figure }) => figure);
  const repeatsInput = new Set(inputs.values()).size < inputs.size;
  if (isOurDialect && host.noun !== undefined && !repeatsInput) return false;
  const isRead = (field: Field): boolean =>
    !/\d/.test(field.value.text) ||
    groups.some(({ matches }) => matches.some((match) => match.meaning && holds(field, match)));
  return (
    (host.noun === undefined || new Set(whole.map(({ wording }) => wording)).size < whole.length) &&
    [...inputs.keys()].every(isRead)
  );
}
