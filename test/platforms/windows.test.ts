import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { Walker } from "../../server/src/campaign/walk";
import { disk } from "../../server/src/hosts/node/files";
import { folderWith } from "../support/disk";

// libuv lists every reparse point as a link, and each of OneDrive's files and folders is one. lstat tells them apart.
vi.mock("node:fs", async (original) => {
  const real = await original();
  const asLink = ({ name }) => ({ name, isSymbolicLink: () => true, isFile: () => false, isDirectory: () => false });
  return { ...real, readdirSync: (...args) => real.readdirSync(...args).map(asLink) };
});

test("OneDrive's notes are found, and a true link among them is still not followed twice", () => {
  const root = folderWith({ "a.md": "", "part/b.md": "" });
  fs.symlinkSync("part", `${root}/again`);
  const found = [...new Walker(disk, () => ({ root })).walk(root)].filter(({ type }) => type === "note");
  expect(found.map(({ path }) => path.slice(root.length))).toEqual(["/a.md", "/part/b.md"]);
});
