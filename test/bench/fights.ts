// What a large bestiary and many encounters add to a keystroke and to a check.
import MarkdownIt from "markdown-it";
import type { Corpus } from "./corpus";
import { editAndHover, inMiddle, MARK } from "./editing";
import { wordOf } from "./formulas";
import { CLI, type Cost, costsOf, folderOf, millisecondsOf, ms, report, seconds, times } from "./measure";

const nameOf = (index: number): string => `Beast ${wordOf(index)}o`;
const creature = (index: number): string =>
  `## ${nameOf(index)}\n\n**Armor Class** 12\n**Hit Points** 9 (2d8)\n**Challenge** 1 (200 XP)\n`;
const fight = (index: number): string => `## Room ${index}\n\n**Enemies:** 2 ${nameOf(index * 2)}s and a ghoul\n\n`;
const many = (count: number, make: (index: number) => string, from = 0): string[] =>
  Array.from({ length: count }, (_, index) => make(from + index));

function campaignOf(creatures: number, fights: number): string {
  const notes = [...many(creatures, creature), ...many(fights / 20, (index) => many(20, fight, index * 20).join(""))];
  return folderOf({
    "wardwright.json": '{ "system": "5e", "party size": 4, "party level": 4 }',
    ...Object.fromEntries(notes.map((text, index) => [`${index}.md`, text])),
  });
}

export async function fights(corpus: Corpus): Promise<void> {
  const markdown = new MarkdownIt({ html: true });
  const edited = `${many(100, fight).join("")}## Here\n\n**Enemies:** ${MARK}7 ${nameOf(9)}s\n\n`;
  const text = inMiddle(corpus.chapter(300_000), edited);
  const floor = await millisecondsOf(200, () => markdown.block.parse(text, markdown, {}, []));
  const [small, large] = [campaignOf(500, 200), campaignOf(5_000, 2_000)];
  const cost = await editAndHover(text, 400, large);
  report(
    "an edit, then a hover, in 300 KB among 5,000 creatures and 2,000 encounters",
    `${ms(cost)}, ${times(cost / floor)} one parse of ${ms(floor)}`,
    "≤ 1 ×",
    cost <= floor,
  );
  const [less, more] = costsOf(3, [small, CLI, "check"], [large, CLI, "check"]) as [Cost, Cost];
  const ratio = more.seconds / less.seconds;
  report("check those, against a tenth of them", `${seconds(more)}, ${times(ratio)}`, "≤ 12 ×", ratio <= 12);
}
