// What a keystroke costs.
import { setTimeout as sleep } from "node:timers/promises";
import MarkdownIt from "markdown-it";
import { parse } from "../../server/src/syntax/parse";
import { startServer } from "../support/client";
import { type Corpus, filed } from "./corpus";
import {
  CLI,
  type Cost,
  costsOf,
  folderOf,
  median,
  millisecondsOf,
  ms,
  PROBE,
  report,
  times,
  usageOf,
} from "./measure";

export type Client = Awaited<ReturnType<typeof startServer>>;

export const NOTE = "chapter.md";

/** A fresh server, as our own client would start it, with a note open. */
export async function opened(text: string, folder = folderOf()): Promise<Client> {
  const client = await startServer([folder], ["--expose-gc", "--require", PROBE], { isOwnClient: true });
  await client.open(NOTE, text);
  await client.diagnostics(NOTE);
  return client;
}

/**
 * Makes the 7 at an offset 10 and 7 by turns, so that all below it moves, and gives the new value. It sends the message
 * itself, so that the time is the server's and not that of keeping a second copy of the text.
 */
export function typist(client: Client, offset: number, firstVersion = 0): () => Promise<string> {
  const [start, uri] = [client.document(NOTE).positionAt(offset), client.uriOf(NOTE)];
  let version = firstVersion + 1;
  return async () => {
    const [old, text] = version++ % 2 ? ["7", "10"] : ["10", "7"];
    await client.connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ range: { start, end: { ...start, character: start.character + old.length } }, text }],
    });
    return text;
  };
}

const fence = (index: number): string => `\`\`\`trap Number ${index}\ndormant: 2\nmanifest: 0\n\`\`\`\n\n`;
const FENCES = Array.from({ length: 200 }, (_, index) => fence(index)).join("");
/** In each, the writer changes the digit after the mark. */
export const MARK = "\0";
export const TRAP = `\`\`\`trap The door\ndormant: ${MARK}7\nmanifest: 0\n\`\`\`\n\n`;
const SENTENCE = `The lid has concealment ${MARK}7 while dormant and 2 as it fires. Finding it takes Power 8.\n\n`;
export const creature = (name: string, score: string): string =>
  `## ${name}\n\n**Armor Class** 12\n**Hit Points** 9 (2d8)\n\n| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n| ${score} (-2) | 14 (+2) | 10 (+0) | 8 (-1) | 10 (+0) | 6 (-2) |\n\n**Senses** passive Perception 10\n**Challenge** 1 (200 XP)\n\n### Actions\n\n***Bite.*** *Melee Weapon Attack:* +4 to hit. *Hit:* 5 (1d6 + 2) piercing damage.\n\n`;

export function inMiddle(text: string, middle: string): string {
  const at = parse(text, 0).leaves.find(
    ({ kind, isTop, start }) => kind === "heading" && isTop && start > text.length / 2,
  )?.start;
  return text.slice(0, at) + middle + text.slice(at);
}

const SHAPES: Record<string, (chapter: string) => string> = {
  "at the top": (chapter) => TRAP + FENCES + chapter,
  "at the end": (chapter) => `${FENCES}${chapter}\n\n${TRAP}`,
  "with no headings": (chapter) => inMiddle(chapter, TRAP + FENCES).replace(/^#+ /gm, ""),
  "with comments": (chapter) => `%% to do %%\n\n${inMiddle(chapter, TRAP)}\n<!-- the end -->\n`,
  "in sentences": (chapter) => `---\nsystem: age of magic\n---\n${inMiddle(chapter, `## The lid\n\n${SENTENCE}`)}`,
  "among stat blocks": (chapter) =>
    inMiddle(chapter, creature("Rat", "7").repeat(20) + creature("Bat", `${MARK}7`) + creature("Cat", "7").repeat(20)),
};

export async function editAndHover(marked: string, runs = 400, folder = folderOf()): Promise<number> {
  const offset = marked.indexOf(MARK);
  const client = await opened(marked.replace(MARK, ""), folder);
  // This waits for the campaign to be read.
  await client.ask("definition", NOTE, offset);
  const type = typist(client, offset);
  const cost = await millisecondsOf(runs, async () => {
    const value = await type();
    const hover = await client.ask("hover", NOTE, offset);
    // A score of 7 or 10 shows only as its modifier.
    if (!(value === "7" ? /\b7\b|modifier \W+2/ : /\b10\b|\+0/).test(hover.contents.value))
      throw new Error(`The hover is stale: ${hover.contents.value}`);
  });
  client.stop();
  return cost;
}

export async function editing(corpus: Corpus): Promise<void> {
  const markdown = new MarkdownIt({ html: true });
  const [chapter, tenfold] = [corpus.chapter(300_000), corpus.chapter(3_000_000)];
  await editAndHover(TRAP, 2000); // Warms this client. Each server is a fresh one.
  for (const [name, shape] of Object.entries(SHAPES)) {
    const text = shape(chapter);
    const floor = await millisecondsOf(200, () => markdown.block.parse(text, markdown, {}, []));
    const [cost, large] = [await editAndHover(text), await editAndHover(shape(tenfold))];
    report(
      `an edit, then a hover, in 300 KB: ${name}`,
      `${ms(cost)}, ${times(cost / floor)} one parse of ${ms(floor)}; at 3 MB, ${times(large / cost)} that`,
      "≤ 1 ×; ≤ 2 ×",
      cost <= floor && large <= 2 * cost,
    );
  }
}

const COMMENT_MARKS = ["%%", "%% ", "%%\n", "<!--", "<!-- a -->", "%% a %%\n", "a %% b %% c\n\n", "a %%b%% "];

/** The slowest kind counts. The edit is in a trap above the marks, and then among them. */
export async function commentMarks(corpus: Corpus): Promise<void> {
  const usual = await editAndHover(TRAP + corpus.chapter(1_000_000), 50);
  const costs: number[][] = [[], []];
  for (const marks of COMMENT_MARKS) {
    const half = marks.repeat(500_000 / marks.length);
    const above = `${TRAP.replace(MARK, "")}Some words.\n\n`;
    const client = await opened(`${above}${half}7${half}`);
    for (const [index, offset] of [TRAP.indexOf(MARK), above.length + half.length].entries()) {
      const type = typist(client, offset, 100 * index);
      costs[index]?.push(await millisecondsOf(10, () => type().then(() => client.ask("hover", NOTE, "door"))));
    }
    client.stop();
  }
  for (const [index, where] of ["above", "among"].entries()) {
    const each = costs[index] as number[];
    report(
      `an edit, then a hover, ${where} a megabyte of comment marks`,
      `${ms(median(each))} as a rule and ${ms(Math.max(...each))} at worst, against ${ms(usual)} in a megabyte of notes`,
      "≤ 2 ×",
      Math.max(...each) <= 2 * usual,
    );
  }
}

/** From starting the server. A reading is that of the same note in a fresh process, as the server's is. */
export async function firstFinding(corpus: Corpus): Promise<void> {
  const wrong = "```trap The door\ndormant: 7\nmanifest: 0\nconcealment: 4\n```\n\n";
  for (const size of [30_000, 300_000]) {
    const text = wrong + corpus.chapter(size);
    const folder = folderOf({ ...filed(corpus.notes(size / 100)), "wardwright.json": "{}", [NOTE]: text });
    const timeTo = async (note: string, where: string): Promise<number> => {
      const start = performance.now();
      const client = await opened(note, where);
      const time = performance.now() - start;
      client.stop();
      return time;
    };
    const [empty, whole]: number[][] = [[], []];
    for (let run = 0; run < 7; run++) {
      empty.push(await timeTo("", folderOf()));
      whole.push(await timeTo(text, folder));
    }
    const [bare, read] = costsOf(
      5,
      ...["", text].map((note): [string, ...string[]] => [folderOf({ [NOTE]: note }), CLI, "check"]),
    );
    const allowed = 1.2 * median(empty) + 1000 * ((read as Cost).seconds - (bare as Cost).seconds);
    report(
      `from opening ${size / 1000} KB among ${size / 100} notes to its first finding`,
      `${ms(median(whole))}, where an empty note takes ${ms(median(empty))}`,
      `≤ ${ms(allowed)}`,
      median(whole) <= allowed,
    );
  }
}

/** All the processor time that follows from a keystroke, with the pause after it. */
async function keystrokeCost(client: Client, offset: number): Promise<number> {
  const type = typist(client, offset);
  const burst = async (keys: number, rest: number): Promise<number> => {
    const before = await usageOf(client.child);
    for (let key = 0; key < keys; key++) await type().then(() => sleep(rest));
    await sleep(2000);
    return ((await usageOf(client.child)).cpu - before.cpu) / keys;
  };
  await burst(40, 40);
  const costs = [await burst(6, 700), await burst(6, 700), await burst(6, 700)];
  client.stop();
  return costs.sort((a, b) => a - b)[1] as number;
}

export async function typingInCampaign(corpus: Corpus): Promise<void> {
  const marked = inMiddle(
    corpus.chapter(30_000),
    `${TRAP.replace(MARK, "")}## The road\n\nIt is ${MARK}7 miles long.\n\n`,
  );
  const [text, offset] = [marked.replace(MARK, ""), marked.indexOf(MARK)];
  const linked = corpus
    .notes(10_000)
    .map((note, index) => `${note}\n\n\`\`\`trap Gate ${index}\nspell: Ward\n\`\`\`\n`);
  const alone = await keystrokeCost(await opened(text), offset);
  const client = await opened(text, folderOf({ ...filed(linked), "ward.md": "```spell Ward\nconcealment: 2\n```\n" }));
  await client.connection.sendRequest("wardwright/checkCampaign", {});
  const cost = await keystrokeCost(client, offset);
  report(
    "a keystroke in prose, after Check Campaign on 10,000 linked notes",
    `${ms(cost)} of processor time, ${times(cost / alone)} the ${ms(alone)} in an empty workspace`,
    "≤ 2 ×",
    cost <= 2 * alone,
  );
}

export async function longSitting(corpus: Corpus): Promise<void> {
  const marked = inMiddle(corpus.chapter(300_000), TRAP);
  const offset = marked.indexOf(MARK);
  const client = await opened(marked.replace(MARK, ""));
  const lag = await millisecondsOf(30, async (run) => {
    await client.edit(NOTE, offset, offset + 1, String(run % 2 ? 7 : 3));
    await client.diagnostics(NOTE);
  });
  report("findings after a keystroke in 300 KB", ms(lag), "≤ 100 ms", lag <= 100);
  const type = typist(client, offset);
  const heapAfter = async (edits: number): Promise<number> => {
    await millisecondsOf(edits, () => type().then(() => client.ask("hover", NOTE, offset)));
    await sleep(2000);
    return (await usageOf(client.child, true)).heap / 1e6;
  };
  const [before, later] = [await heapAfter(1000), await heapAfter(10_000)];
  client.stop();
  report(
    "the live heap over 10,000 edits",
    `${before.toFixed(1)} MB, then ${later.toFixed(1)} MB`,
    "no growth past 1 MB of noise",
    later < before + 1,
  );
}
