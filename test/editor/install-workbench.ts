import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The last code-server that runs on Node 20. It holds VS Code 1.100.3. */
const PACKAGE = "code-server@4.100.3";
export const WORKBENCH = path.resolve(".vscode-test/workbench");
const DONE = path.join(WORKBENCH, ".installed");

export function hasWorkbench(): boolean {
  return fs.existsSync(DONE);
}

export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error(`The editor suite needs ${names[0]}, which is not on the PATH.`);
  return found;
}

/** Needs g++, make, python3 and ripgrep. */
export function installWorkbench(): void {
  if (hasWorkbench()) return;
  console.log(`Installing ${PACKAGE} into ${WORKBENCH}`);
  const ripgrep = findProgram("rg");
  const nodeHome = path.resolve(fs.realpathSync(process.execPath), "../..");
  const gyp = path.resolve(fs.realpathSync(findProgram("npm")), "../../node_modules/node-gyp/bin/node-gyp.js");
  const inside = (folder: string, program: string, ...args: string[]): string =>
    execFileSync(program, args, {
      cwd: path.join(WORKBENCH, folder),
      encoding: "utf8",
      stdio: "pipe",
      env: { ...process.env, JOBS: "2", npm_config_node_gyp: gyp },
    });

  fs.rmSync(WORKBENCH, { recursive: true, force: true });
  fs.mkdirSync(WORKBENCH, { recursive: true });
  const archive = inside(".", "npm", "pack", "--silent", PACKAGE).trim().split("\n").at(-1) as string;
  inside(".", "tar", "--extract", "--gzip", "--strip-components=1", "--file", archive);
  fs.rmSync(path.join(WORKBENCH, archive));

  // Its install scripts download things, so they are skipped, and the three native modules that it loads are built here.
  for (const folder of [".", "lib/vscode", "lib/vscode/extensions"])
    inside(folder, "npm", "install", "--ignore-scripts", "--legacy-peer-deps", "--omit=dev");
  const modules = "lib/vscode/node_modules";
  for (const name of ["native-watchdog", "@vscode/spdlog"])
    inside(`${modules}/${name}`, process.execPath, gyp, "rebuild", `--nodedir=${nodeHome}`);
  inside("node_modules/argon2", "../.bin/node-pre-gyp", "rebuild", `--nodedir=${nodeHome}`);

  const bin = path.join(WORKBENCH, modules, "@vscode/ripgrep/bin");
  fs.mkdirSync(bin, { recursive: true });
  fs.symlinkSync(ripgrep, path.join(bin, "rg"));
  fs.rmSync(path.join(WORKBENCH, `${modules}.asar`), { force: true });
  fs.symlinkSync("node_modules", path.join(WORKBENCH, `${modules}.asar`));
  fs.writeFileSync(DONE, PACKAGE);
}
