import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** A folder with these files in it, for the length of one test. */
export function folderWith(files) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "wardwright-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export const textIn = (folder, name) => fs.readFileSync(path.join(folder, name), "utf8");

/** Runs the built command. */
export function wardwright(cwd, ...args) {
  return spawnSync(process.execPath, ["--max-old-space-size=512", path.resolve("dist/cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
}

export const checkJson = (cwd, ...args) => JSON.parse(wardwright(cwd, "check", "--format", "json", ...args).stdout);
