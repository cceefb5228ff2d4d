import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkJson, folderWith, wardwright, wardwrightUnprivileged } from "../support/disk";
import { fence, trap } from "../support/notes";

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0");
const LATIN = Buffer.from("Café", "latin1");

test("a note that isn't UTF-8, and a link that leads nowhere, are findings", () => {
  const folder = folderWith({ "a.md": DOOR, "plain.md": "Words.", "old.md": LATIN });
  fs.symlinkSync("nowhere", path.join(folder, "dead.md"));
  fs.symlinkSync("someone@host.1", path.join(folder, ".#a.md"));
  const { status, stdout } = wardwright(folder, "check");
  expect(stdout).toMatch(/dead.md:1:1: warning: .*Mend the link.*\[not-checked\][^]*old.md:1:1: warning: .*UTF-8/);
  expect(stdout).toContain("Checked 1 trap in 2 notes: 2 warnings. 2 notes were not checked.");
  expect(status).toBe(1);
  expect(checkJson(folder).skipped.map(({ path }) => path)).toEqual(["dead.md", "old.md"]);
  expect(["old.md", "dead.md"].map((name) => wardwright(folder, "check", name).status)).toEqual([1, 1]);
});

test("so are a note and a folder that may not be opened", () => {
  const folder = folderWith({ "a.md": DOOR, "shut/b.md": DOOR });
  for (const name of ["a.md", "shut"]) fs.chmodSync(path.join(folder, name), 0);
  const { status, stdout } = wardwrightUnprivileged(folder, "check");
  fs.chmodSync(path.join(folder, "shut"), 0o755);
  expect(stdout).toMatch(/a.md:1:1: .*permission.*\[not-checked\][^]*shut:1:1: .*folder.*\[not-checked\]/);
  expect(status).toBe(1);
});

test("an unread note elsewhere counts only when a named note needs the party or a link", () => {
  const linking = trap`like: Door`;
  const folder = folderWith({ "a.md": DOOR, "b.md": linking, "plain.md": "Words.", "party.md": LATIN });
  for (const name of ["a.md", "b.md"])
    expect(wardwright(folder, "check", name)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("party.md:1"),
    });
  expect(wardwright(folder, "check", "plain.md")).toMatchObject({
    status: 0,
    stdout: "Nothing was checked: no spell, trap or dice average was recognised in 1 note.\n",
  });
});

test("a .gitignore above the campaign counts only in a repository", () => {
  const folder = folderWith({ ".gitignore": "*.md", "camp/a.md": DOOR });
  expect(wardwright(path.join(folder, "camp"), "check").stdout).toContain("Checked 1 trap in 1 note");
  fs.mkdirSync(path.join(folder, ".git"));
  expect(wardwright(path.join(folder, "camp"), "check").stdout).toBe("Nothing was checked: no notes were read.\n");
});

test("dead links and missing images are hints, in a campaign with a config", () => {
  const prose =
    "See [[Cellar]], [[Door]], [[Attic#Beam|up]], `[[code]]`, [[/r 1d6]], ![[map.png]] and ![a](art/my%20key.png).";
  const files = { "a.md": prose, "below/Cellar.md": DOOR, "art/my key.png": "" };
  const { status, stdout } = wardwright(folderWith({ ...files, "wardwright.json": "{}" }), "check");
  expect([...stdout.matchAll(/hint: .*“(.*)”.*\[dead-link\]/g)].map(([, name]) => name)).toEqual(["Attic", "map.png"]);
  expect(status).toBe(0);
  expect(wardwright(folderWith(files), "check").stdout).not.toContain("dead-link");
});
