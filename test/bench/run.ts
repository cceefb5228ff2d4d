// npm run bench -- [--only PATTERN] [folder]: measures Wardwright on the notes in a folder, or on generated ones.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { againstFloor, againstMarkdownlint, hostile, manyBlocks, mixedGames } from "./checking";
import { type Corpus, corpusIn, GENERATED } from "./corpus";
import { campaignDoors, noteDoors, tableDoors, thingDoors } from "./doors";
import { commentMarks, editing, firstFinding, longSitting, typingInCampaign } from "./editing";
import { fights } from "./fights";
import { formulas } from "./formulas";
import { report } from "./measure";
import { footnotes, hoverWhileExporting, images, largeParty, preview, review } from "./publishing";

function size(): void {
  const megabytes = fs.statSync("wardwright.vsix").size / 1e6;
  report("the .vsix", `${megabytes.toFixed(2)} MB`, "≤ 1.6 MB", megabytes <= 1.6);
}

type Parts = Record<string, (corpus: Corpus) => unknown>;

const ON_ANY_NOTES: Parts = {
  noteDoors,
  thingDoors,
  campaignDoors,
  tableDoors,
  editing,
  commentMarks,
  firstFinding,
  longSitting,
  typingInCampaign,
  preview,
  hoverWhileExporting,
  formulas,
  fights,
  againstFloor,
  againstMarkdownlint,
};
const ON_THEIR_OWN: Parts = { mixedGames, manyBlocks, footnotes, images, largeParty, review, size, hostile };

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
  const [folder] = positionals;
  const corpus = folder ? corpusIn(path.resolve(process.env.INIT_CWD ?? ".", folder)) : GENERATED;
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores\n\n| Work | Measured | Target | |\n|---|---|---|---|`,
  );
  for (const [name, measure] of Object.entries({ ...ON_ANY_NOTES, ...(folder ? {} : ON_THEIR_OWN) }))
    if (new RegExp(values.only ?? "").test(name)) await measure(corpus);
}

void main();
