import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  exported,
  folderWith,
  textIn,
  wardwright,
  wardwrightOnFullDisk,
  wardwrightUnprivileged,
} from "../support/disk";
import { fence } from "../support/notes";

const WRONG = fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4");
const RIGHT = WRONG.replace("4", "3.5");
const LONG = `${WRONG}\n${"The hall is long.\n".repeat(1200)}`;
const asRoot = test.runIf(process.getuid?.() === 0);

test("--fix on a full disk leaves the note whole and nothing beside it", () => {
  const folder = folderWith({ "a.md": LONG });
  const { status, stderr } = wardwrightOnFullDisk(folder, "check", "--fix");
  expect([status, textIn(folder, "a.md"), fs.readdirSync(folder)]).toEqual([2, LONG, ["a.md"]]);
  expect(stderr).toMatch(/a.md was not changed: there is no room/);
});

test("export on a full disk leaves the earlier page, or none", () => {
  const { folder, html } = exported({ "a.md": LONG });
  for (const out of ["out.html", "new.html"])
    expect(wardwrightOnFullDisk(folder, "export", "--out", out).status).toBe(2);
  expect([textIn(folder, "out.html"), fs.readdirSync(folder)]).toEqual([html, ["a.md", "out.html"]]);
});

test("--fix does not split a hard link", () => {
  const folder = folderWith({ "a.md": WRONG });
  fs.linkSync(path.join(folder, "a.md"), path.join(folder, "twin.txt"));
  expect(wardwright(folder, "check", "--fix")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("hard link"),
  });
  expect([textIn(folder, "a.md"), fs.statSync(path.join(folder, "a.md")).nlink]).toEqual([WRONG, 2]);
});

asRoot("--fix keeps a note's owner, or leaves the note alone", () => {
  const folder = folderWith({ "a.md": WRONG });
  const note = path.join(folder, "a.md");
  fs.chownSync(note, 1234, 1235);
  fs.chmodSync(note, 0o666);
  expect(wardwrightUnprivileged(folder, "check", "--fix").status).toBe(2);
  expect([textIn(folder, "a.md"), fs.readdirSync(folder)]).toEqual([WRONG, ["a.md"]]);
  expect(wardwright(folder, "check", "--fix").status).toBe(0);
  expect([textIn(folder, "a.md"), fs.statSync(note).uid, fs.statSync(note).gid]).toEqual([RIGHT, 1234, 1235]);
});

test("--fix says what it left, and a second run changes nothing", () => {
  const doubtful = fence("trap Gate", "dormant: 7 | manifest: 0 | concealment: 4 | spell: Nowhere");
  const folder = folderWith({ "a.md": WRONG, "b.md": doubtful });
  expect(wardwright(folder, "check", "--fix").stdout).toContain("Recalculated 1 number and left 1: see the messages");
  expect(wardwright(folder, "check", "--fix").stdout).toContain("Recalculated 0 numbers and left 1");
  expect([textIn(folder, "a.md"), textIn(folder, "b.md")]).toEqual([RIGHT, doubtful]);
});

test("a note that a link leads to outside the campaign is rewritten and exported only when it is named", () => {
  const folder = folderWith({ "camp/a.md": "Mine.", "shelf/b.md": WRONG, "c.md": WRONG.replace("Door", "Gate") });
  const camp = path.join(folder, "camp");
  fs.symlinkSync("../shelf", path.join(camp, "shelf"));
  fs.symlinkSync("../c.md", path.join(camp, "c.md"));
  expect(wardwright(camp, "check", "--fix").stderr).toMatch(/c.md was not changed.*\n.*shelf\/b.md was not changed/);
  expect(textIn(folder, "shelf/b.md") + textIn(folder, "c.md")).not.toContain("3.5");
  expect(wardwright(camp, "export", "--out", "m.html").stderr).toMatch(
    /c.md was left out.*\n.*shelf\/b.md was left out/,
  );
  expect(textIn(camp, "m.html")).not.toMatch(/Door|Gate/);

  expect(wardwright(camp, "check", "--fix", "shelf", "c.md").status).toBe(0);
  wardwright(camp, "export", "shelf", "c.md", "--out", "m.html");
  expect(textIn(camp, "m.html")).toMatch(/Gate[^]*Door/);
});

test.each(["index.html", "m.pdf", "m"])("export refuses to write %s", (out) => {
  const folder = folderWith({ "a.md": "Words.", "index.html": "<!DOCTYPE html><p>Mine" });
  expect(wardwright(folder, "export", "--out", out).status).toBe(2);
  expect([textIn(folder, "index.html"), fs.readdirSync(folder).length]).toEqual(["<!DOCTYPE html><p>Mine", 2]);
});

test("export replaces its own page", () => {
  const { folder } = exported({ "a.md": "First." });
  fs.writeFileSync(path.join(folder, "a.md"), "Second.");
  expect(wardwright(folder, "export", "--out", "out.html").status).toBe(0);
  expect(textIn(folder, "out.html")).toContain("Second.");
});
