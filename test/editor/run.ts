// Runs suite.ts against the packaged extension: in desktop VS Code or, where that can't be had, in code-server.
// WARDWRIGHT_EDITOR=desktop or code-server chooses one. With neither editor, it fails.
// Only code-server has a page to press keys on, and a web worker host. With a pattern as its argument, this runs just
// those tests that press keys. After "web", it runs only what is for the worker host, or the pattern's tests there. After
// "folders", it runs only what needs a workspace of several folders.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { downloadAndUnzipVSCode, resolveCliArgsFromVSCodeExecutablePath, runTests } from "@vscode/test-electron";
import { OLDEST_VSCODE, quoted } from "./desktop";
import { hasWorkbench } from "./install-workbench";
import { pressKeys } from "./keys";
import { copyOfExamples, IN_WORKER, QUIET_SETTINGS, scratchFolder, startWorkbench, VSIX } from "./workbench";

/** The key tests that are run in the worker host too. */
const MAIN_KEYS = [/walkthrough/, /overview/, /publishing: the players/, /sharing: a room/];
const LONGEST_RUN_MS = 10 * 60_000;

/** Tests run on behalf of an extension in development. This empty one leaves the installed .vsix to do the work. */
function suiteFor(host: "node" | "web"): { extensionDevelopmentPath: string; extensionTestsPath: string } {
  const manifest = {
    name: "suite",
    publisher: "test",
    version: "0.0.0",
    engines: { vscode: `^${OLDEST_VSCODE}` },
    [host === "web" ? "browser" : "main"]: `./suite-${host}.js`,
  };
  fs.writeFileSync(path.join(__dirname, "package.json"), JSON.stringify(manifest));
  return { extensionDevelopmentPath: __dirname, extensionTestsPath: path.join(__dirname, `suite-${host}.js`) };
}

async function onDesktop(vscodeExecutablePath: string): Promise<number> {
  const profile = scratchFolder();
  fs.mkdirSync(path.join(profile, "User"));
  fs.writeFileSync(path.join(profile, "User/settings.json"), JSON.stringify(QUIET_SETTINGS));
  const where = [`--user-data-dir=${profile}`, `--extensions-dir=${path.join(profile, "extensions")}`];
  const [cli, ...cliArgs] = resolveCliArgsFromVSCodeExecutablePath(vscodeExecutablePath, { reuseMachineInstall: true });
  execFileSync(quoted(cli as string), [...cliArgs, ...where, "--install-extension", VSIX].map(quoted), {
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  const { extensionDevelopmentPath, extensionTestsPath } = suiteFor("node");
  return runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: quoted(extensionDevelopmentPath),
    extensionTestsPath: quoted(extensionTestsPath),
    launchArgs: [copyOfExamples(), ...where].map(quoted),
  });
}

/** A workspace file, whose one folder has the examples. */
function workspaceOfExamples(): string {
  const file = path.join(scratchFolder(), "table.code-workspace");
  fs.writeFileSync(file, JSON.stringify({ folders: [{ path: copyOfExamples() }] }));
  return file;
}

async function inCodeServer(host: "node" | "web", place = copyOfExamples()): Promise<number> {
  console.log(`In the ${host} extension host:`);
  const workbench = await startWorkbench(host === "web" ? IN_WORKER : {});
  try {
    const { page } = workbench;
    await page.exposeFunction("codeAutomationLog", (_level: string, parts: unknown[]) => console.log(...parts));
    return await new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error("The suite did not finish.")), LONGEST_RUN_MS).unref();
      page
        .exposeFunction("codeAutomationExit", resolve)
        .then(() => workbench.open(place, suiteFor(host)))
        .catch(reject);
    });
  } finally {
    await workbench.stop();
  }
}

/** The extension API can't see inside the preview's page, but the browser can. This window is in Restricted Mode. */
async function lookAtPreview(): Promise<number> {
  const workbench = await startWorkbench({ "security.workspace.trust.startupPrompt": "never" }, { asksForTrust: true });
  try {
    const { page } = workbench;
    const folder = copyOfExamples();
    await workbench.open(folder, { openFile: path.join(folder, "the-drowned-bell/2-the-tower.md") });
    page.setDefaultTimeout(90_000);
    await page.locator(".statusbar", { hasText: "Restricted Mode" }).waitFor();
    await page.locator(".squiggly-error").click({ force: true });
    await page.locator('.editor-actions [aria-label^="Open Preview to the Side"]').click();
    const card = page
      .frameLocator("iframe.webview")
      .frameLocator("#active-frame")
      .locator(".ww-card", { hasText: "short by 11" });
    await card.waitFor();
    assert.deepEqual(await card.locator(".ww-value").allTextContents(), ["20", "25", "8"]);
    console.log("  ✔ the preview's own page shows the card's figures, in Restricted Mode");
    return 0;
  } finally {
    await workbench.stop();
  }
}

async function main(): Promise<number> {
  const [only, inWorker] = process.argv.slice(2);
  const onTheWeb = async (): Promise<number> => (await inCodeServer("web")) || pressKeys(MAIN_KEYS, true);
  if (only === "web") return inWorker ? pressKeys([new RegExp(inWorker)], true) : onTheWeb();
  if (only === "folders") return inCodeServer("node", workspaceOfExamples());
  if (only) return pressKeys([new RegExp(only)]);
  const chosen = process.env.WARDWRIGHT_EDITOR;
  const withoutDesktop = async (): Promise<number> =>
    (await inCodeServer("node")) ||
    (await inCodeServer("node", workspaceOfExamples())) ||
    (await pressKeys([/./])) ||
    (await lookAtPreview()) ||
    onTheWeb();
  if (chosen === "code-server" || (!chosen && hasWorkbench())) return withoutDesktop();
  const desktop = await downloadAndUnzipVSCode(OLDEST_VSCODE).catch((error: Error) => {
    if (chosen) throw error;
    console.log(`Desktop VS Code could not be downloaded (${error.message}), so code-server is used.`);
  });
  if (desktop)
    console.log(
      "The tests that press keys, and those of the web build, are left out. WARDWRIGHT_EDITOR=code-server runs them.",
    );
  return desktop ? onDesktop(desktop) : withoutDesktop();
}

main().then(process.exit, (error) => {
  console.error(error);
  process.exit(1);
});
