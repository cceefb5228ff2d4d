import { expect, test } from "vitest";
import { checkJson, folderWith } from "../support/disk";
import { hostileNotes } from "../support/hostile";
import { trap } from "../support/notes";

// That they take linear time is the benchmark's to show. The command runs with a 512 MB heap.
test("hostile notes are survived, and hide no other note's mistake", () => {
  const notes = Object.values(hostileNotes(process.env.FUZZ_RUNS ? 100_000 : 10_000)).map((text, index) => [
    `${index}.md`,
    `---\nsystem: ${index % 2 ? "5e" : "avatar"}\n---\n${text}`,
  ]);
  const folder = folderWith({
    ...Object.fromEntries(notes),
    "huge.md": "x".repeat(25_000_000),
    "zz.md": trap`dormant: 7 | manifest: 0 | concealment: 4`,
  });
  expect(
    checkJson(folder)
      .files.slice(-2)
      .map(({ path, findings }) => [path, findings[0].code]),
  ).toEqual([
    ["huge.md", "too-large"],
    ["zz.md", "mismatch"],
  ]);
});
