import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { startServer } from "./client";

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

/** The built server on some folders, for the length of one test. */
export async function serverOn(folders = [], initializationOptions = {}) {
  const client = await startServer(folders, [], initializationOptions);
  onTestFinished(client.stop);
  return client;
}

/** Runs the built command. */
export function wardwright(cwd, ...args) {
  return spawnSync(process.execPath, ["--max-old-space-size=512", path.resolve("dist/cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
}

export const checkJson = (cwd, ...args) => JSON.parse(wardwright(cwd, "check", "--format", "json", ...args).stdout);

/** Root may open and own anything, so there the command runs as the user "nobody", from a copy that they can reach. */
export function wardwrightUnprivileged(cwd, ...args) {
  if (process.getuid() !== 0) return wardwright(cwd, ...args);
  const tools = folderWith({ "cli.js": fs.readFileSync("dist/cli.js") });
  for (const folder of [cwd, tools]) fs.chmodSync(folder, 0o777);
  const options = { cwd, encoding: "utf8", uid: 65534, gid: 65534 };
  return spawnSync(process.execPath, [path.join(tools, "cli.js"), ...args], options);
}

/** Runs the command where no file may grow past a few kilobytes, as on a disk that fills. */
export function wardwrightOnFullDisk(cwd, ...args) {
  const command = [process.execPath, path.resolve("dist/cli.js"), ...args];
  return spawnSync("sh", ["-c", 'ulimit -f 8 && exec "$@"', "sh", ...command], { cwd, encoding: "utf8" });
}

/** Exports a folder with these files in it. */
export function exported(files, cwd = ".") {
  const folder = folderWith(files);
  const run = wardwright(path.join(folder, cwd), "export", "--out", "out.html");
  expect(run.status, run.stderr).toBe(0);
  return { ...run, folder, html: textIn(folder, `${cwd}/out.html`) };
}
