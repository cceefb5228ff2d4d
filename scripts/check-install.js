// Installs the command outside the checkout, from a tarball and from git's HEAD, and runs it on the example.
const assert = require("node:assert/strict");
const { execSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const root = path.join(__dirname, "..");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "wardwright-install-"));
try {
  const tarball = execSync(`npm pack --silent --pack-destination "${scratch}"`, { cwd: root, encoding: "utf8" })
    .trim()
    .split("\n")
    .at(-1);
  for (const source of [path.join(scratch, tarball), `git+${pathToFileURL(root)}`]) {
    const cwd = fs.mkdtempSync(path.join(scratch, "user-"));
    fs.writeFileSync(path.join(cwd, "package.json"), "{}");
    execSync(`npm install --loglevel=error "${source}"`, { cwd, stdio: "inherit" });
    const command = "npx --no wardwright check node_modules/wardwright/examples/the-drowned-bell";
    const { status, stdout } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
    assert.match(stdout, /Concealment is 4, but dormant 7 and manifest 0 average 3\.5\./);
    assert.equal(status, 1);
    console.log(`Installed from ${source.startsWith("git+") ? "git" : "a tarball"}: the example's mistake was found.`);
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
