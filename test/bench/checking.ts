// `wardwright check`, beside its references.
import fs from "node:fs";
import path from "node:path";
import { hostileNotes } from "../support/hostile";
import { Author, type Corpus, filed, mixedNotes } from "./corpus";
import { CLI, type Cost, costsOf, folderOf, report, seconds, SMALL_HEAP, times } from "./measure";

const CHECK = [CLI, "check"];
const FLOOR = path.join(__dirname, "floor.js");
const MARKDOWNLINT = [path.resolve("node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs"), "**/*.md"];

export function againstFloor(corpus: Corpus): void {
  checkMany(corpus.notes(15_000), "dense with fifth edition", 4);
}

export function mixedGames(): void {
  checkMany(mixedNotes(15_000), "of mixed games", 3);
}

function checkMany(notes: string[], kind: string, target: number): void {
  const folder = folderOf(filed(notes));
  const [ours, floor] = costsOf(3, [folder, ...CHECK], [folder, FLOOR]) as [Cost, Cost];
  const ratio = ours.seconds / floor.seconds;
  report(
    `check 15,000 notes ${kind} (${(notes.join("").length / 1e6).toFixed(0)} MB)`,
    `${seconds(ours)}, ${times(ratio)} the floor's ${seconds(floor)}; ${ours.megabytes.toFixed(0)} MB`,
    `≤ ${target} ×; ≤ 250 MB`,
    ratio <= target && ours.megabytes <= 250,
  );
}

export function againstMarkdownlint(corpus: Corpus): void {
  const chapters = corpus.chapter(4_000_000).match(/[^]{200000}[^]*?\n\n(?=#)|[^]+/g) ?? [];
  const folder = folderOf(filed(chapters));
  const [ours, theirs] = costsOf(3, [folder, ...CHECK], [folder, ...MARKDOWNLINT]) as [Cost, Cost];
  const ratio = theirs.seconds / ours.seconds;
  report(
    `check a 4 MB adventure in ${chapters.length} chapters`,
    `${seconds(ours)}, ${times(ratio)} faster than markdownlint-cli2's ${seconds(theirs)}`,
    "≥ 10 ×",
    ratio >= 10,
  );
}

export function manyBlocks(): void {
  const [few, many] = [2000, 20_000].map((blocks) => folderOf(filed([new Author().note(0, blocks)]))) as [
    string,
    string,
  ];
  const [less, more] = costsOf(3, [few, ...CHECK], [many, ...CHECK]) as [Cost, Cost];
  const [time, memory] = [more.seconds / less.seconds, more.megabytes / less.megabytes];
  report(
    "check 20,000 blocks in one note, against 2,000",
    `${times(time)} the time, ${times(memory)} the memory`,
    "≤ 12 ×",
    time <= 12 && memory <= 12,
  );
}

/** Each kind is checked under two games. Those of markup and layouts are exported too. */
export function hostile(): void {
  const [small, large] = [100_000, 1_000_000].map(hostileNotes);
  const commands = {
    "check under Avatar": ["avatar", "check"],
    "check under 5e": ["5e", "check"],
    "export for readers": ["5e", "export", "--for=readers", "--out=a.html"],
    "share with players": ["5e", "share", "--yes"],
  };
  for (const [door, [system, ...args]] of Object.entries(commands)) {
    const results = Object.keys(small)
      .filter((name) => args[0] === "check" || name.startsWith("layouts"))
      .map((name) => {
        const folders = [small, large].map((notes) =>
          folderOf({ "a.md": `---\nsystem: ${system}\nplayers: true\n---\n${notes[name]}` }),
        );
        const [less, more] = costsOf(
          1,
          ...folders.map((folder): [string, ...string[]] => [folder, SMALL_HEAP, CLI, ...args]),
        ) as [Cost, Cost];
        for (const folder of folders) fs.rmSync(folder, { recursive: true });
        return { name: name.replaceAll("|", "\\|"), cost: more, ratio: more.seconds / less.seconds };
      });
    const [slowest] = results.toSorted((a, b) => b.cost.seconds - a.cost.seconds);
    const [steepest] = results.toSorted((a, b) => b.ratio - a.ratio);
    report(
      `${door}: ${results.length} kinds of hostile note, 1 MB against 100 KB, with a 512 MB heap`,
      `at most ${times(steepest.ratio)} (${steepest.name}); the slowest takes ${seconds(slowest.cost)} (${slowest.name})`,
      "≤ 12 ×",
      steepest.ratio <= 12,
    );
  }
}
