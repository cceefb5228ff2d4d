// The preview and export.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import MarkdownIt from "markdown-it";
import { analyserFor } from "../../server/src/campaign/snapshot";
import { extendPreview } from "../../server/src/cards/preview";
import { GAMES } from "../../server/src/games";
import { LIMITS } from "../../server/src/text/limits";
import { type Corpus, filed } from "./corpus";
import { inMiddle, MARK, NOTE, opened, TRAP } from "./editing";
import { CLI, type Cost, costsOf, folderOf, median, millisecondsOf, ms, report, seconds, times } from "./measure";

const EXPORT = [CLI, "export", "--out=a.html"];

export async function preview(corpus: Corpus): Promise<void> {
  for (const size of [30_000, 300_000]) {
    const marked = inMiddle(corpus.chapter(size), TRAP);
    const analyse = analyserFor([], GAMES);
    const plain = new MarkdownIt({ html: true });
    const ours = extendPreview(new MarkdownIt({ html: true }), GAMES, (text, env) =>
      analyse((env as { path: string }).path, text),
    );
    const [own, edited, fresh]: number[][] = [[], [], []];
    for (let run = 0; run < 61; run++) {
      const text = marked.replace(`${MARK}7`, run % 2 ? "7" : "10");
      own.push(await millisecondsOf(1, () => plain.render(text)));
      edited.push(await millisecondsOf(1, () => ours.render(text, { path: "/open.md" })));
      if (run % 4 === 0) fresh.push(await millisecondsOf(1, () => ours.render(text, { path: `/${run}.md` })));
    }
    for (const [when, costs, target] of [
      ["after an edit", edited, 1.5],
      ["as it opens", fresh, 3],
    ] as const) {
      const ratio = median(costs) / median(own);
      report(
        `the preview of ${size / 1000} KB, ${when}`,
        `${ms(median(costs))}, ${times(ratio)} markdown-it's ${ms(median(own))}`,
        `≤ ${target} ×`,
        ratio <= target,
      );
    }
  }
}

export async function hoverWhileExporting(corpus: Corpus): Promise<void> {
  const door = TRAP.replace(MARK, "");
  const linked = corpus.notes(10_000).map((note) => `${note}\n\n\`\`\`trap\nspell: The door\n\`\`\`\n`);
  const client = await opened(door, folderOf({ ...filed(linked), [NOTE]: door }));
  await client.connection.sendRequest("wardwright/checkCampaign", {});
  let took = 0;
  const exporting = millisecondsOf(1, () =>
    client.connection.sendRequest("wardwright/export", { uri: client.uriOf(NOTE), out: client.uriOf("a.html") }),
  ).then((time) => (took = time));
  const waits: number[] = [];
  while (!took) waits.push(await sleep(20).then(() => millisecondsOf(1, () => client.ask("hover", NOTE, "door"))));
  await exporting;
  client.stop();
  const [longest, late] = [Math.max(...waits), waits.filter((wait) => wait > 100).length];
  report(
    "a hover while the editor exports 10,000 linked notes",
    `${ms(median(waits))}; the longest of ${waits.length} is ${ms(longest)}, and ${late} pass 100 ms; the export takes ${(took / 1000).toFixed(1)} s`,
    "≤ 100 ms",
    longest <= 100,
  );
}

const numbered = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("");

export function footnotes(): void {
  const [few, many] = [5000, 50_000].map((count) =>
    folderOf({
      "a.md": numbered(count, (at) => `A claim.[^${at}]\n\n`) + numbered(count, (at) => `[^${at}]: A source.\n`),
    }),
  ) as [string, string];
  const [less, more] = costsOf(3, [few, ...EXPORT], [many, ...EXPORT]) as [Cost, Cost];
  const ratio = more.seconds / less.seconds;
  report("export 50,000 footnotes, against 5,000", `${seconds(more)}, ${times(ratio)}`, "≤ 12 ×", ratio <= 12);
}

export function images(): void {
  const folder = folderOf({ "a.md": numbered(400, (at) => `![](${at}.png)\n\n`) });
  for (let at = 0; at < 400; at++) fs.writeFileSync(`${folder}/${at}.png`, randomBytes(1e6));
  const [cost] = costsOf(1, [folder, ...EXPORT]) as [Cost];
  fs.rmSync(folder, { recursive: true });
  report(
    "export 400 images of 1 MB",
    `${seconds(cost)}, ${cost.megabytes.toFixed(0)} MB`,
    "≤ 400 MB",
    cost.megabytes <= 400,
  );
}

export function largeParty(): void {
  const traps = numbered(2000, (at) => `\`\`\`trap Trap ${at}\ndormant: ${at % 8}\nmanifest: 0\n\`\`\`\n\n`);
  const sizes = [LIMITS.party / 10, LIMITS.party, 200];
  const folders = sizes.map((size) =>
    folderOf({
      "a.md": traps,
      "Party.md": `| Name | PE |\n|-|-|\n${numbered(size, (at) => `| Hero ${at} | ${at % 9} |\n`)}`,
    }),
  );
  const costs = costsOf(1, ...folders.map((folder): [string, ...string[]] => [folder, ...EXPORT])) as [
    Cost,
    Cost,
    Cost,
  ];
  report(
    `export 2,000 traps, with ${sizes.join(", ")} characters`,
    costs.map((cost) => `${seconds(cost)} and ${cost.megabytes.toFixed(0)} MB`).join("; "),
    "≤ 12 × up to the limit, and no more past it",
    costs[1].seconds <= 12 * costs[0].seconds && costs[2].seconds <= 1.5 * costs[1].seconds,
  );
}

/** Through the editor's own requests, with every piece shared. */
export async function review(): Promise<void> {
  const room = (at: number) =>
    `## Room ${at}\n\nA rat.\n\n> [!read-aloud]\n> Dust lies on table ${at}, and a clock ticks by the *far* wall.\n\n`;
  const notes = Array.from({ length: 20 }, (_, note) => numbered(50, (at) => room(50 * note + at)));
  const folder = folderOf({ ...filed(notes), [NOTE]: "A note." });
  costsOf(1, [folder, CLI, "share", "--yes"]);
  const client = await opened("A note.", folder);
  const uri = client.uriOf(NOTE);
  const [reviews, exports]: number[][] = [[], []];
  for (let run = 0; run < 15; run++) {
    const ask = (name: string, params: object) =>
      millisecondsOf(1, () => client.connection.sendRequest(`wardwright/${name}`, { uri, ...params }));
    reviews.push(await ask("review", { recipients: "players" }));
    exports.push(await ask("export", { edition: "players", out: client.uriOf("a.html") }));
  }
  client.stop();
  report(
    "the review of 1,000 pieces, against their export",
    `${ms(median(reviews))}, against ${ms(median(exports))}`,
    "≤ 1 ×",
    median(reviews) <= median(exports),
  );
}
