// Finds the encounters of a section. Who their foes are is for the campaign to say.

import { blankMarkup } from "../../syntax/inline";
import { unemphasised } from "../../syntax/lead-in";
import type { Leaf } from "../../syntax/nodes";
import { CELL_END, FENCE_START, INLINE_MARK, LINE_END, LINE_START } from "../../syntax/prefilters";
import { LIMITS } from "../../text/limits";
import { blanked, cut, excerpt, type Excerpt, matchesIn, touches } from "../../text/span";
import type { Block, Field } from "../block";
import type { Document } from "../document";
import type { GameSection, SectionRules } from "../game-sections";
import { encounterBlock } from "./block";
import { foesInSentence } from "./foes";
import { FOES_LABEL, isFoesLabel, LabelledFights } from "./labelled";
import { addMentions } from "./mentions";
import { HAS_FIGURE, hasUnreadNumber, isFigure, qualified, STATED, statedIn } from "./stated";
import { encountersInRows, foesInTable } from "./tables";
import { fencedEncounters, inlineEncounters, TRACKER_FENCE } from "./tracker";

const AFTER_LABEL = String.raw`${INLINE_MARK}{0,4}(?::|${LINE_END}| {0,40}${CELL_END})`;
/** A stat block's XP stands just after its rating, and is no fight's. */
const STATES_XP = String.raw`XP(?<!(?:challenge|\bcr)\b[^\n]{0,40})`;

export const FIGHT_SECTIONS: SectionRules = {
  prefilter: new RegExp(
    [
      String.raw`encounter(?::|(?<=${FENCE_START}encounter))`,
      String.raw`(?:${FOES_LABEL})${AFTER_LABEL}(?<=(?:${LINE_START}|${CELL_END} {0,40})(?:${FOES_LABEL})${AFTER_LABEL})`,
      String.raw`(?:players?|PCs|characters)(?<=\d\+? \w+)${AFTER_LABEL}|wave \w{1,5}${AFTER_LABEL}`,
      String.raw`${STATES_XP}|(?:difficulty|threat)${INLINE_MARK}{0,4}:|L(?<=\(\d\d?L)\d`,
    ].join("|"),
    "im",
  ),
  partHeading: new RegExp(`^\\W{0,8}(?:${FOES_LABEL})\\W{0,8}$`, "i"),
  ownFence: TRACKER_FENCE,
};

export function encountersIn(section: GameSection, document: Document): Block[] {
  const { heading } = section;
  const name = heading && unemphasised(heading);
  const labelled = new LabelledFights(document.visible, section.leaves[0]?.kind === "heading");
  const blocks: Block[] = [];
  for (const leaf of section.leaves) {
    if (leaf.isOverlong || document.directives.dismisses(leaf.end - 1)) labelled.close();
    else if (leaf.kind === "paragraph") blocks.push(...readParagraph(leaf, document, labelled, name));
    else if (leaf.kind === "table") blocks.push(...readTable(leaf, document, labelled, name));
    else if (isLabel(leaf, document)) labelled.openUnder(document.titleOf(leaf) as Excerpt, name);
    else {
      labelled.close();
      if (leaf.kind === "fence" && TRACKER_FENCE.test(leaf.words))
        blocks.push(...fencedEncounters(document, leaf, name));
    }
  }
  labelled.close();
  return [...blocks, ...labelled.blocks];
}

function isLabel(leaf: Leaf, document: Document): boolean {
  return isFoesLabel(blankMarkup(document.titleOf(leaf)?.text ?? "").trim());
}

function readParagraph(leaf: Leaf, document: Document, labelled: LabelledFights, name: Excerpt | undefined): Block[] {
  const blocks: Block[] = [];
  const taken = document.linesOf(leaf).filter((line) => {
    const coded = line.text.length <= LIMITS.lineCharacters ? inlineEncounters(line, name) : [];
    blocks.push(...coded);
    if (coded.length === 0 && line.text.length <= LIMITS.lineCharacters) return labelled.read(line, name);
    labelled.close();
    return true;
  });
  const typed = document.visible.slice(leaf.start, leaf.end);
  if (!MAY_STATE.test(typed)) return blocks;
  return [...blocks, ...toldIn(blanked(excerpt(document.wordsOf(leaf), leaf.start), taken), name)];
}

const MAY_STATE = new RegExp(String.raw`${STATES_XP}|difficulty|threat|\dL\d`, "i");

function readTable(leaf: Leaf, document: Document, labelled: LabelledFights, name: Excerpt | undefined): Block[] {
  const rows = document
    .firstRowsOf(leaf, LIMITS.linesPerLeaf)
    .filter(({ text, start }) => text.length <= LIMITS.lineCharacters && !document.directives.dismisses(start));
  const coded = rows.flatMap(({ cells }) => cells.flatMap((cell) => inlineEncounters(cell, name)));
  const foes = coded.length > 0 ? [] : foesInTable(rows, labelled.isWaitingForFoes);
  if (foes.length > 0) labelled.add(foes, leaf, name);
  else labelled.close();
  return foes.length > 0 ? [] : coded.length > 0 ? coded : encountersInRows(rows, name);
}

const SENTENCE = /\S(?:[^.!?]|[.!?](?!\s|$)){0,600}[.!?]?/g;

/** What is read of a sentence is read once, and only if it or the next may state a figure. */
class Sentence {
  readonly mayState: boolean;
  private knownStated: Field[] | undefined;
  private knownFoes: Field[] | undefined;

  constructor(readonly words: Excerpt) {
    this.mayState = HAS_FIGURE.test(words.text);
  }

  get stated(): Field[] {
    return (this.knownStated ??= statedIn(this.words));
  }

  /** "Four 4th-level characters" and "a deadly fight" are no foes. */
  get foes(): Field[] {
    return (this.knownFoes ??= foesInSentence(this.words).filter(
      ({ label, value }) =>
        !THE_FIGHT_ITSELF.test(`${label.text} ${value.text}`) &&
        !this.stated.some((field) => touches(field.value, label)),
    ));
  }

  /** It has other numbers than its figures and its foes'. */
  get hasOtherNumber(): boolean {
    const values = this.stated.map(({ value }) => value);
    const foes = this.foes.map(({ label, removal = label }) =>
      values.some((each) => touches(each, removal)) ? label : removal,
    );
    return hasUnreadNumber(this.words, [...values, ...foes]);
  }

  get said(): Field[] {
    return this.hasOtherNumber ? qualified(this.stated) : this.stated;
  }
}

/** A sentence with counts, where it or the next states an XP or a difficulty. */
function toldIn(passage: Excerpt, name: Excerpt | undefined): Block[] {
  const sentences = sentencesIn(passage).map((words) => new Sentence(words));
  const told: Sentence[] = [];
  let lastTaken = -1;
  const blocks = sentences.flatMap((sentence, index) => {
    const next = sentences[index + 1];
    const isShort = next !== undefined && next.words.text.length < MOST_IN_STATEMENT;
    if (!(sentence.mayState || (isShort && next.mayState)) || sentence.foes.length === 0) return [];
    const statement = isShort && next.foes.length === 0 ? next : undefined;
    const block = toldBy(sentence, statement, name);
    if (!block) return [];
    told.push(sentence);
    // The sentence before may have brought in some of its foes, unless it is of another fight.
    const before = index - 1 > lastTaken ? sentences[index - 1] : undefined;
    for (const each of [sentence, statement, before]) addMentions(sentence.foes[0]?.foe, each?.words.text ?? "");
    lastTaken = index + Number(block.end > sentence.words.end);
    return block;
  });
  if (told.length > 0) doubtUnlessWhole(told, sentences);
  return blocks;
}

/** With several totals in one paragraph there is no telling whose each is, and any other number may change the foes. */
function doubtUnlessWhole(told: readonly Sentence[], paragraph: readonly Sentence[]): void {
  const totals = paragraph.flatMap((each) => (each.mayState ? each.stated : [])).filter(({ key }) => key === STATED.xp);
  for (const each of told) {
    const foe = each.foes[0]?.foe;
    if (foe && totals.length > 1) foe.isAmongTotals = true;
    else if (foe && each.hasOtherNumber) foe.hasMoreSaid = true;
  }
}

function toldBy(
  { words, foes, said }: Sentence,
  next: Sentence | undefined,
  name: Excerpt | undefined,
): Block | undefined {
  const stated = [...said, ...(next?.said ?? [])];
  if (!foes[0] || !stated.some(isFigure)) return undefined;
  const span = { start: words.start, end: Math.max(words.end, ...stated.map(({ value }) => value.end)) };
  const isWithinFoe = ({ value }: Field): boolean => foes.some(({ removal }) => removal && touches(removal, value));
  const own = stated.filter(
    (field) => foes.length === 1 || !isWithinFoe(field) || field.value.start > (foes.at(-1)?.value.end ?? 0),
  );
  return own.length > 0 ? encounterBlock(span, foes[0].label, name, [...foes, ...own], { isGuess: true }) : undefined;
}

const MOST_IN_STATEMENT = 80;

function sentencesIn(passage: Excerpt): Excerpt[] {
  return matchesIn(passage.text, SENTENCE).map(({ 0: text, index }) => cut(excerpt(text, passage.start + index)));
}

const THE_FIGHT_ITSELF = /^(?:an?|one)\s+(?:\S+\s+)?(?:encounter|fight)\b/i;

/** The sentence at an offset, as the encounter that it would be. */
export function sentenceAsEncounter(document: Document, offset: number): Block | undefined {
  const passage = document.passageAt(offset);
  if (passage?.leaf.kind !== "paragraph") return undefined;
  const near = cut(passage, Math.max(0, offset - passage.start - 600), offset - passage.start + 600);
  const sentence = sentencesIn(near).find((each) => touches(each, offset));
  const foes = sentence ? foesInSentence(sentence) : [];
  return sentence && foes[0] && encounterBlock(sentence, foes[0].label, undefined, foes, {});
}
