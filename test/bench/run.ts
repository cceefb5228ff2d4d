// npm run bench [folder]: measures Wardwright beside its references, on the given notes or on generated ones.
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { startServer } from "../support/client";
import { hostileNotes } from "../support/hostile";
import { Author, notesIn, writeCampaign } from "./corpus";
import { type Cost, costsOf, millisecondsOf, PROBE, report, scratch } from "./measure";

const CHECK = [path.resolve("dist/cli.js"), "check"];
const FLOOR = path.join(__dirname, "floor.js");
const MARKDOWNLINT = [path.resolve("node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs"), "**/*.md"];

const seconds = (cost: Cost): string => `${cost.seconds.toFixed(2)} s`;
const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)} ×`;
const campaign = (name: string, notes: number): string =>
  writeCampaign(path.join(scratch, name), notes, 2350, (index) => (index % 10 === 0 ? 2 : 0));

function describe(folder: string): string {
  const notes = notesIn(folder);
  return `${notes.length.toLocaleString("en")} notes (${(notes.reduce((sum, file) => sum + fs.statSync(file).size, 0) / 1e6).toFixed(1)} MB)`;
}

function againstFloor(folder: string, holding = ""): void {
  const config = path.join(folder, "wardwright.json");
  for (const [system, most] of [
    [undefined, 1.5],
    ["5e", 2.5],
  ] as const) {
    if (system) fs.writeFileSync(config, JSON.stringify({ system }));
    const [ours, floor] = costsOf(5, [folder, ...CHECK], [folder, FLOOR]) as [Cost, Cost];
    const ratio = ours.seconds / floor.seconds;
    const measured = `${seconds(ours)}, ${times(ratio)} the floor's ${seconds(floor)}; ${ours.megabytes.toFixed(0)} MB`;
    report(
      `check ${describe(folder)}${holding}${system ? " under 5e" : ""}`,
      measured,
      `≤ ${most} ×; ≤ 200 MB`,
      ratio <= most && ours.megabytes <= 200,
    );
  }
  fs.rmSync(config);
}

function againstMarkdownlint(folder: string): void {
  const [ours, theirs] = costsOf(3, [folder, ...CHECK], [folder, ...MARKDOWNLINT]) as [Cost, Cost];
  const ratio = theirs.seconds / ours.seconds;
  report(
    `check an adventure of ${describe(folder)}`,
    `${seconds(ours)}, ${times(ratio)} faster than markdownlint-cli2's ${seconds(theirs)}`,
    "≥ 15 ×",
    ratio >= 15,
  );
}

function growth(what: string, small: string, large: string): void {
  const [less, more] = costsOf(3, [small, ...CHECK], [large, ...CHECK]) as [Cost, Cost];
  const [time, memory] = [more.seconds / less.seconds, more.megabytes / less.megabytes];
  report(
    `ten times the ${what}`,
    `${times(time)} the time, ${times(memory)} the memory`,
    "≤ 12 ×",
    time <= 12 && memory <= 12,
  );
}

async function editing(vault: string): Promise<void> {
  const text = new Author().note(300_000, 200);
  const markdown = new MarkdownIt({ html: true });
  const parse = await millisecondsOf(200, () => markdown.block.parse(text, markdown, {}, []));
  const digit = text.indexOf("dormant: 7", 150_000) + 9;
  const head = text.lastIndexOf("```trap", digit);
  type Client = Awaited<ReturnType<typeof startServer>>;
  const open = async (folder: string): Promise<Client> => {
    const client = await startServer([folder], ["--expose-gc", "--require", PROBE]);
    await client.open("chapter.md", text);
    await client.diagnostics("chapter.md");
    return client;
  };
  const editAndHover = (client: Client, runs: number): Promise<number> =>
    millisecondsOf(runs, async (run) => {
      await client.edit("chapter.md", digit, digit + 1, String(run % 8));
      const hover = (await client.ask("hover", "chapter.md", head)) as { contents: { value: string } };
      if (!hover.contents.value.includes(`dormant ${run % 8} `)) throw new Error("The hover is stale.");
    });

  const empty = await open(fs.mkdtempSync(path.join(scratch, "empty-")));
  const alone = await editAndHover(empty, 200);
  report(
    "an edit, then a hover, in a 300 KB note with 200 blocks",
    `${alone.toFixed(1)} ms, ${times(alone / parse)} one parse of ${parse.toFixed(1)} ms`,
    "≤ 3 ×",
    alone <= 3 * parse,
  );

  const busy = await open(vault);
  const during = await editAndHover(busy, 200);
  await busy.connection.sendRequest("workspace/symbol", { query: "mira" });
  const after = await editAndHover(busy, 200);
  busy.stop();
  report(
    "the same among 10,000 notes, during and after indexing",
    `${times(during / alone)} and ${times(after / alone)}`,
    "≤ 1.5 ×",
    Math.max(during, after) <= 1.5 * alone,
  );

  const lag = await millisecondsOf(30, async (run) => {
    await empty.edit("chapter.md", digit, digit + 1, String(run % 8));
    await empty.diagnostics("chapter.md");
  });
  report("diagnostics after a keystroke in that note", `${lag.toFixed(0)} ms`, "≤ 100 ms", lag <= 100);

  const heap = async (): Promise<number> => {
    await empty.diagnostics("chapter.md");
    empty.child.send("heap");
    return ((await once(empty.child, "message"))[0] as number) / 1e6;
  };
  await editAndHover(empty, 1000);
  const before = await heap();
  await editAndHover(empty, 10_000);
  const later = await heap();
  empty.stop();
  report(
    "the live heap over 10,000 edits",
    `${before.toFixed(1)} MB, then ${later.toFixed(1)} MB`,
    "no growth past 1 MB of noise",
    later < before + 1,
  );
}

/** An edit must cost the same wherever it is, and whatever stands round it. */
async function editingAnywhere(chapter: string): Promise<void> {
  const fences = Array.from(
    { length: 200 },
    (_, index) => `\`\`\`trap Number ${index}\ndormant: 7\nmanifest: 0\n\`\`\`\n\n`,
  ).join("");
  const markdown = new MarkdownIt({ html: true });
  const shapes = {
    "at the top": fences + chapter,
    "with no headings": fences + chapter.replace(/^#+ /gm, ""),
    "under 5e, with findings": `---\nsystem: 5e\n---\n${fences}${chapter}${"\nIt takes 12 (4d6) fire damage.\n".repeat(50)}`,
    "with comments": `${fences}%% to do %%\n\n${chapter}\n<!-- the end -->\n`,
  };
  await editAtTop(fences); // Warms this client. Each server is a fresh one.
  for (const [shape, text] of Object.entries(shapes)) {
    const parse = await millisecondsOf(200, () => markdown.block.parse(text, markdown, {}, []));
    const [cost, tenfold] = [
      await editAtTop(text),
      await editAtTop(text + `\n${text.slice(text.indexOf(fences) + fences.length)}`.repeat(9)),
    ];
    const measured = `${cost.toFixed(1)} ms, ${times(cost / parse)} one parse of ${parse.toFixed(1)} ms; at 3 MB, ${times(tenfold / cost)} that`;
    report(
      `an edit among 200 fences over a 300 KB chapter, then a hover: ${shape}`,
      measured,
      "≤ 1 ×; ≤ 3 ×",
      cost <= parse && tenfold <= 3 * cost,
    );
  }
}

/** It sends the messages itself, so that the time is the server's and not that of keeping a second copy of the text. */
async function editAtTop(text: string): Promise<number> {
  const client = await startServer([fs.mkdtempSync(path.join(scratch, "empty-"))]);
  await client.open("chapter.md", text);
  await client.diagnostics("chapter.md");
  const digit = text.indexOf("dormant: 7", text.indexOf("Number 20\n")) + 9;
  const [start, uri] = [client.document("chapter.md").positionAt(digit), client.uriOf("chapter.md")];
  // The value is one digit and two by turns, so that all below it moves.
  const cost = await millisecondsOf(400, async (run) => {
    const range = { start, end: { ...start, character: start.character + 1 + (run % 2) } };
    await client.connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version: run + 2 },
      contentChanges: [{ range, text: run % 2 ? "7" : "10" }],
    });
    const hover = (await client.ask("hover", "chapter.md", digit - 14)) as { contents: { value: string } };
    if (!hover.contents.value.includes(run % 2 ? "dormant 7 " : "dormant 10 ")) throw new Error("The hover is stale.");
  });
  client.stop();
  return cost;
}

/** The view of traps and secrets, with six characters and 2,000 traps in `count` notes. */
async function viewing(count: number): Promise<void> {
  const folder = fs.mkdtempSync(path.join(scratch, "view-"));
  const trap = (index: number): string =>
    `## Room ${index}\n\n\`\`\`trap Trap ${index}\ndormant: ${index % 8}\nmanifest: 0\n\`\`\`\n\n`;
  const text = Array.from({ length: 2000 / count }, (_, index) => trap(index)).join("");
  for (let note = 0; note < count; note++) fs.writeFileSync(path.join(folder, `${note}.md`), text);
  const members = [..."ABCDEF"].map((name, index) => `| ${name} | ${3 * index} |\n`).join("");
  fs.writeFileSync(path.join(folder, "Party.md"), `| Name | PE |\n|-|-|\n${members}`);
  const client = await startServer([folder], [], { isOwnClient: true });
  await client.open("0.md", text);
  const list = (): Promise<unknown> => client.connection.sendRequest("wardwright/overview", { everywhere: true });
  const first = await millisecondsOf(1, list);
  const digit = text.indexOf("dormant: 0") + 9;
  const again = await millisecondsOf(9, async (run) => {
    await client.edit("0.md", digit, digit + 1, String(run));
    await list();
  });
  await client.edit("0.md", digit, digit + 1, "0");
  const listing = list();
  const hover = await millisecondsOf(1, () => client.ask("hover", "0.md", digit - 12));
  await listing;
  client.stop();
  const measured = `${first.toFixed(0)} ms at first, ${again.toFixed(0)} ms after an edit; a hover meanwhile takes ${hover.toFixed(0)} ms`;
  report(
    `the view of 2,000 traps in ${count === 1 ? "one note" : `${count} notes`}`,
    measured,
    "a hover in ≤ 100 ms",
    hover <= 100,
  );
}

function hostile(): void {
  const [small, large] = [100_000, 1_000_000].map((size) => {
    const folder = fs.mkdtempSync(path.join(scratch, "hostile-"));
    Object.values(hostileNotes(size)).forEach((text, index) => {
      fs.mkdirSync(path.join(folder, String(index)));
      fs.writeFileSync(path.join(folder, `${index}/note.md`), `---\nsystem: avatar\n---\n${text}`);
      fs.writeFileSync(path.join(folder, `${index}/fifth.md`), `---\nsystem: 5e\n---\n${text}`);
    });
    return folder;
  }) as [string, string];
  const results = Object.keys(hostileNotes(1)).map((name, index) => {
    const command = (folder: string): [string, ...string[]] => [
      path.join(folder, String(index)),
      "--max-old-space-size=512",
      ...CHECK,
    ];
    const [less, more] = costsOf(1, command(small), command(large)) as [Cost, Cost];
    return { name, cost: more, ratio: more.seconds / less.seconds };
  });
  const [slowest] = results.toSorted((a, b) => b.cost.seconds - a.cost.seconds);
  const steepest = Math.max(...results.map(({ ratio }) => ratio));
  const measured = `ten times the size takes at most ${times(steepest)}; the slowest 2 MB (${slowest?.name.replaceAll("|", "\\|")}) takes ${seconds(slowest?.cost as Cost)}`;
  report(`${results.length} kinds of hostile note, with a 512 MB heap`, measured, "≤ 12 ×", steepest <= 12);
}

async function main(given: string | undefined): Promise<void> {
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores\n\n| Work | Measured | Target | |\n|---|---|---|---|`,
  );
  for (const count of [50, 1]) await viewing(count);
  if (given) {
    // A copy, so that a config can be set beside the notes.
    const [from, copy] = [path.resolve(process.env.INIT_CWD ?? ".", given), path.join(scratch, "given")];
    for (const file of notesIn(from))
      fs.cpSync(file, path.join(copy, path.relative(from, file)), { dereference: true });
    const text = notesIn(copy).map((file) => fs.readFileSync(file, "utf8").replace(/^---[^]*?^---/m, ""));
    await editingAnywhere(text.join("\n\n").slice(0, 300_000));
    againstFloor(copy);
    return againstMarkdownlint(copy);
  }
  const vault = campaign("vault", 15_000);
  againstFloor(
    writeCampaign(path.join(scratch, "other"), 15_000, 2380, () => 0, new Author(false)),
    " of another game",
  );
  againstFloor(vault, " of fifth edition, with 3,000 labelled blocks");
  againstMarkdownlint(writeCampaign(path.join(scratch, "adventure"), 20, 200_000, () => 20));
  await editing(campaign("workspace", 10_000));
  await editingAnywhere(new Author().note(300_000, 0));
  growth("notes (1,500 to 15,000)", campaign("tenth", 1500), vault);
  const [few, many] = [2000, 20_000].map((blocks) =>
    writeCampaign(path.join(scratch, `blocks-${blocks}`), 1, 0, () => blocks),
  ) as [string, string];
  growth("blocks in one note (2,000 to 20,000)", few, many);
  hostile();
  const size = fs.statSync("wardwright.vsix").size / 1e6;
  report("the .vsix", `${size.toFixed(2)} MB`, "≤ 1.5 MB", size <= 1.5);
}

void main(process.argv[2]);
