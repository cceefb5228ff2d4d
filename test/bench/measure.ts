import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "wardwright-bench-")));
process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Loaded into each measured process: it reports the peak memory at the end, and its usage on request. */
export const PROBE = path.join(scratch, "probe.js");
fs.writeFileSync(
  PROBE,
  `process.on("exit", () => process.send || require("fs").writeSync(3, String(process.resourceUsage().maxRSS)));
  if (process.send) process.on("message", (ofHeap) => {
    if (ofHeap) { gc(); gc(); }
    const { user, system } = process.cpuUsage();
    process.send({ heap: process.memoryUsage().heapUsed, cpu: (user + system) / 1000 });
  });`,
);

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Hostile notes are run with it. */
export const SMALL_HEAP = "--max-old-space-size=512";

/** Runs whole Node processes by turns, so that a slow spell of the machine falls on all alike. */
export function costsOf(runs: number, ...commands: [cwd: string, ...args: string[]][]): Cost[] {
  const samples = commands.map((): Cost[] => []);
  for (let run = 0; run < runs; run++) {
    commands.forEach(([cwd, ...args], index) => {
      const start = performance.now();
      const { status, output } = spawnSync(process.execPath, ["--require", PROBE, ...args], {
        cwd,
        stdio: ["ignore", "ignore", "ignore", "pipe"],
      });
      // A hostile note may be past the limits of what is printed.
      const worst = args.includes(SMALL_HEAP) && !args.includes("check") ? 2 : 1;
      if (status === null || status > worst) throw new Error(`${args.join(" ")} in ${cwd} ended with ${status}`);
      samples[index]?.push({
        seconds: (performance.now() - start) / 1000,
        megabytes: Number(String(output[3])) / 1024,
      });
    });
  }
  return samples.map((costs) => ({
    seconds: median(costs.map(({ seconds }) => seconds)),
    megabytes: median(costs.map(({ megabytes }) => megabytes)),
  }));
}

export async function millisecondsOf(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return median(times);
}

export function report(work: string, measured: string, target: string, isMet: boolean): void {
  console.log(`| ${work} | ${measured} | ${target} | ${isMet ? "met" : "MISSED"} |`);
}

export const CLI = path.resolve("dist/cli.js");

export const seconds = (cost: Cost): string => `${cost.seconds.toFixed(2)} s`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)} ×`;
export const ms = (time: number): string => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

/** A fresh folder with these files in it. */
export function folderOf(files: Record<string, string | Uint8Array> = {}): string {
  const folder = fs.mkdtempSync(path.join(scratch, "notes-"));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** A running server's live heap in bytes, and the processor time that it has used in milliseconds. */
export async function usageOf(child: ChildProcess, ofHeap = false): Promise<{ heap: number; cpu: number }> {
  child.send(ofHeap);
  return (await once(child, "message"))[0];
}
