// Installs the libraries unless the locked versions are there, so that each command works on a fresh clone.
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { packages } = require("../package-lock.json");

const root = path.join(__dirname, "..");

function isInstalled(name) {
  const manifest = path.join(root, "node_modules", name, "package.json");
  return fs.existsSync(manifest) && require(manifest).version === packages[`node_modules/${name}`].version;
}

if (!Object.keys(packages[""].devDependencies).every(isInstalled)) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: root,
    stdio: "inherit",
  });
}
