import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Workspace } from "../../server/src/campaign/workspace";
import { GAMES } from "../../server/src/games";
import { disk } from "../../server/src/hosts/node/files";
import { pick, runs } from "../support/arbitrary";
import { folderWith } from "../support/disk";

const FOLDERS = ["", "build/", "Logs/", "lore/", "lore/build/", "lore/build/old/", "lore/[x] y/", "lore/[x] y/build/"];
const NOTES = FOLDERS.flatMap((folder) => ["a.md", "Logans-Tomb.md", "log 1.md", "#é.md"].map((name) => folder + name));
const PIECES = [
  "build",
  "old",
  "lore",
  "logs",
  "Logs",
  "log*",
  "*",
  "**",
  "*.md",
  "a.md",
  "?.md",
  "[a-c]*",
  "\\[x\\] y",
  "* y",
  "\\#*",
  "#é.md",
];

test("the notes that are checked are those that git lists", () => {
  const root = folderWith(Object.fromEntries(NOTES.map((name) => [name, ""])));
  const git = (...args) => execFileSync("git", ["-c", "core.excludesFile=", ...args], { cwd: root, encoding: "utf8" });
  git("init", "--quiet");
  const pieces = fc.array(pick(...PIECES), { minLength: 1, maxLength: 3, size: "xsmall" }).map((all) => all.join("/"));
  const line = fc.tuple(
    pick("", "", "!", "!", "/", "!/"),
    fc.oneof(pick(...PIECES), pieces),
    pick("", "", "/", " ", "\r"),
  );
  const file = fc
    .array(
      line.map((parts) => parts.join("")),
      { maxLength: 4 },
    )
    .map((lines) => `${lines.join("\n")}\n`);
  const examples = [[["log*\n", "", "", ""]], [["build/\na.md\n", "!build/\n", "", ""]]];
  fc.assert(
    fc.property(fc.tuple(file, file, file, file), (texts) => {
      ["", "lore", "lore/build", "lore/[x] y"].forEach((folder, index) =>
        fs.writeFileSync(path.join(root, folder, ".gitignore"), texts[index]),
      );
      const listed = git("ls-files", "-z", "--others", "--exclude-standard")
        .split("\0")
        .filter((name) => name.endsWith(".md"))
        .sort();
      const workspace = new Workspace(disk, GAMES, [root], { onWork() {} });
      const checked = [...workspace.currentNotes(workspace.campaignAt(root))].map((note) =>
        path.relative(root, note.path),
      );
      expect(checked.sort()).toEqual(listed);
      // A note that is opened or saved is judged alone.
      expect(NOTES.filter((name) => !workspace.walker.skips(`${root}/${name}`, root)).sort()).toEqual(listed);
    }),
    { ...runs(150), examples },
  );
});
