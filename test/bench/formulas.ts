// What a config's formulas add to a check and to a keystroke.
import { type Corpus, filed } from "./corpus";
import MarkdownIt from "markdown-it";
import { editAndHover, inMiddle, MARK } from "./editing";
import { CLI, type Cost, costsOf, folderOf, millisecondsOf, ms, report, seconds, times } from "./measure";

export const wordOf = (index: number): string =>
  [...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
const STEMS = ["might", "armour", "wits", "level", "speed", "range", "luck", "size", "grit", "cost"];

/** Each has an input that many notes give, and one of its own. */
export const WITH_FORMULAS = JSON.stringify({
  formulas: Object.fromEntries(
    Array.from({ length: 200 }, (_, index) => [
      `score ${wordOf(index)}`,
      `max(1, floor(${STEMS[index % STEMS.length]} / 2)) + ${STEMS[(index * 3) % STEMS.length]}_${wordOf(index)}`,
    ]),
  ),
});

export async function formulas(corpus: Corpus): Promise<void> {
  const markdown = new MarkdownIt({ html: true });
  const text = inMiddle(corpus.chapter(300_000), `## Ogre\n\n- Might a: ${MARK}7\n- Might: 2\n\n`);
  const floor = await millisecondsOf(200, () => markdown.block.parse(text, markdown, {}, []));
  const cost = await editAndHover(text, 400, folderOf({ "wardwright.json": WITH_FORMULAS }));
  report(
    "an edit, then a hover, in 300 KB with 200 formulas",
    `${ms(cost)}, ${times(cost / floor)} one parse of ${ms(floor)}`,
    "≤ 1 ×",
    cost <= floor,
  );

  const notes = filed(corpus.notes(3_000));
  const [none, many] = ["{}", WITH_FORMULAS].map((config) => folderOf({ ...notes, "wardwright.json": config })) as [
    string,
    string,
  ];
  const [less, more] = costsOf(5, [none, CLI, "check"], [many, CLI, "check"]) as [Cost, Cost];
  const ratio = more.seconds / less.seconds;
  report(
    "check 3,000 notes with 200 formulas",
    `${seconds(more)}, ${times(ratio)} the time with none`,
    "≤ 1.25 ×",
    ratio <= 1.25,
  );
}
