// Opens the example in VS Code with the extension loaded or, with no `code` command, prints what it would show.
const { spawnSync } = require("node:child_process");
const path = require("node:path");

const root = path.join(__dirname, "..");
const example = path.join(root, "examples", "the-drowned-bell");

function code(...args) {
  // On Windows `code` is a batch file, which only a shell can start.
  const shell = process.platform === "win32";
  return spawnSync("code", shell ? args.map((arg) => `"${arg}"`) : args, { shell, stdio: "ignore" }).status === 0;
}

if (code(`--extensionDevelopmentPath=${root}`, example, path.join(example, "2-the-tower.md"))) {
  console.log("The example adventure is opening in VS Code. One number in it is wrong: look for the red underline.");
} else {
  const check = spawnSync(process.execPath, [path.join(root, "dist", "cli.js"), "check", "--figures"], {
    cwd: example,
    stdio: "inherit",
  });
  console.log(`
The example has one mistake on purpose. VS Code's "code" command could not be run here, so that was the same check
in the terminal. To use Wardwright in the editor:

  1. Run "npm run package", which makes wardwright.vsix.
  2. In VS Code, run "Extensions: Install from VSIX..." and choose that file.
  3. Open the folder examples/the-drowned-bell.`);
  process.exitCode = check.status === 0 || check.status === 1 ? 0 : 2;
}
