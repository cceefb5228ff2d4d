// Installs the libraries unless they are there and up to date, so that each command works on a fresh clone.
const { execSync } = require("node:child_process");
const { statSync } = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const changed = (file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: root,
    stdio: "inherit",
  });
}
