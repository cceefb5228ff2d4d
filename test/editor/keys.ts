// Runs the tests that press real keys, under default settings. Calls through the extension API never meet the
// suggestion list.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { CREATURES } from "./creatures";
import { FIFTH_EDITION } from "./fifth-edition";
import { FIGHTS } from "./fights";
import { OVERVIEW } from "./overview";
import { OWN_GAME } from "./own-game";
import { OWN_WORDS } from "./own-words";
import { PATHFINDER } from "./pathfinder";
import { PUBLISHING } from "./publishing";
import { SAFE_EDITS } from "./safe-edits";
import { SHARING } from "./sharing";
import { DOOR, TYPING } from "./typing";
import { WALKTHROUGH } from "./walkthrough";
import { IN_WORKER, scratchFolder, startWorkbench, type Workbench } from "./workbench";
import { WRAPPERS } from "./wrappers";
import { type Tests, Writer } from "./writer";

const START_MS = 90_000;

const AFTER_WALKTHROUGH: Tests = {
  ...TYPING,
  ...OWN_WORDS,
  ...OWN_GAME,
  ...FIGHTS,
  ...CREATURES,
  ...SAFE_EDITS,
  ...WRAPPERS,
  ...FIFTH_EDITION,
  ...PATHFINDER,
  ...PUBLISHING,
  ...SHARING,
  ...OVERVIEW,
};

async function inEmptyFolder(workbench: Workbench): Promise<Writer> {
  const writer = new Writer(workbench.page, scratchFolder());
  await workbench.open(writer.folder, {});
  await workbench.page.locator(".explorer-folders-view").waitFor({ timeout: START_MS });
  return writer;
}

async function atFirstNote(workbench: Workbench, inWorker: boolean): Promise<Writer> {
  const writer = new Writer(workbench.page, scratchFolder());
  const first = path.join(writer.folder, "first.md");
  // VS Code may lose its light bulb for good, if the note changes while that shows. So the cursor starts in prose.
  fs.writeFileSync(first, `Ready.\n\n${DOOR}`);
  await workbench.open(writer.folder, { openFile: first });
  // An underline shows that the server is up, and so could get in the way.
  await workbench.page.locator(".squiggly-error").waitFor({ timeout: START_MS });
  // The view brings the Explorer forward as it first opens, which would undo a test's choice of side bar.
  await workbench.page.locator(".customview-tree .monaco-list-row").first().waitFor({ timeout: START_MS });
  const workers = await Promise.all(workbench.page.workers().map((worker) => worker.evaluate("self.name")));
  assert.equal(/Wardwright/.test(workers.join()), inWorker, `the server's place, among ${workers}`);
  return writer;
}

/** Returns a line for each failure. One may leave a dialog or an unsaved note, so the next test gets a new window. */
async function runEach(tests: Tests, only: RegExp[], newWindow: () => Promise<Writer>): Promise<string[]> {
  const failures: string[] = [];
  let writer: Writer | undefined;
  for (const [name, test] of Object.entries(tests).filter(([name]) => only.some((pattern) => pattern.test(name)))) {
    writer ??= await newWindow();
    try {
      await test(writer);
      console.log(`  ✔ ${name}`);
    } catch (error) {
      const picture = path.resolve(`.build/failures/${name.replace(/\W+/g, "-")}.png`);
      await writer.screenshot(picture);
      console.log(`  ✘ ${name} (see ${picture})\n`, error);
      failures.push(`  ✘ ${name}: ${String(error).replace(/\s+/g, " ").slice(0, 300)}`);
      writer = undefined;
    }
  }
  return failures;
}

/** Runs the tests whose names match any of the patterns, and returns the number of failures. */
export async function pressKeys(only: RegExp[], inWorker = false): Promise<number> {
  const names = Object.keys({ ...WALKTHROUGH, ...AFTER_WALKTHROUGH });
  for (const pattern of only)
    assert.ok(
      names.some((name) => pattern.test(name)),
      `No test's name matches ${pattern}.`,
    );
  const workbench = await startWorkbench(inWorker ? IN_WORKER : {});
  try {
    const failures = [
      ...(await runEach(WALKTHROUGH, only, () => inEmptyFolder(workbench))),
      ...(await runEach(AFTER_WALKTHROUGH, only, () => atFirstNote(workbench, inWorker))),
    ];
    if (failures.length > 0) console.log(["These failed:", ...failures].join("\n"));
    return failures.length;
  } finally {
    await workbench.stop();
  }
}
