import type { BlockAnalysis } from "../analysis/block";
import { foeAt, type FoeAt } from "../analysis/fights/at";
import { fightSummary } from "../analysis/fights/figures";
import { nameText } from "../analysis/fights/foes";
import { foeLine } from "../analysis/fights/lineup";
import type { NoteAnalysis } from "../analysis/findings";
import { noteNameOf } from "../text/paths";
import { type Span, touches } from "../text/span";
import { listOf, shorten } from "../text/words";
import { cardOf } from "./card";
import { bold, cardMarkdown, escapeMarkdown, layOut } from "./markdown";

/** On a foe's name, its numbers and the verdict. Anywhere else in an encounter, the whole card. */
export function fightHover(note: NoteAnalysis, offset: number): { span: Span; markdown: string } | undefined {
  const at = foeAt(note, offset);
  if (at?.isImagined) return { span: at.foe.name, markdown: layOut([foeLines(at), imaginedLines(at)]) };
  if (at && touches(at.foe.name, offset)) {
    const { block } = at.analysis;
    return { span: at.foe.name, markdown: layOut([foeLines(at), block.isMention ? [] : [cardIn(note, at.analysis)]]) };
  }
  const block = note.blockAt(offset);
  if (block?.kind !== "encounter" || note.of(block).isGuess) return undefined;
  const values = block.fields.flatMap(({ label, value, foe }) => (foe ? label : value));
  const span = [block.head, ...values].find((each) => touches(each, offset));
  return span && { span, markdown: cardIn(note, note.of(block)) };
}

function cardIn(note: NoteAnalysis, { block }: BlockAnalysis): string {
  return cardMarkdown(cardOf(note, block));
}

function foeLines({ foe, fight }: FoeAt): string[] {
  const { creature, blocks } = foe;
  if (!creature) return [];
  const [rating, ...facts] = foeLine(foe, fight).facts;
  const about = [rating, creature.source ?? (blocks[0] && `from ${noteNameOf(blocks[0].path)}`)].filter(Boolean);
  return [
    [bold(shorten(nameText(foe), 120)), ...about.map((each) => escapeMarkdown(String(each)))].join(" · "),
    escapeMarkdown(shorten(facts.join(" · "), 300)),
  ];
}

function imaginedLines({ fight }: FoeAt): string[] {
  const foes = listOf(fight.foes.map((foe) => foeLine(foe, fight).who));
  const summary = fightSummary(fight);
  return [
    summary && `As a fight, ${escapeMarkdown(shorten(foes, 300))} would be ${bold(summary)}.`,
    "*It is not listed. The light bulb can make it an encounter.*",
  ];
}
