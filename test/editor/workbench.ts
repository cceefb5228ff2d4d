import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";
import { findProgram, installWorkbench, WORKBENCH } from "./install-workbench";

export const VSIX = path.resolve("wardwright.vsix");

export const QUIET_SETTINGS = {
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "json.schemaDownload.enable": false,
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "workbench.enableExperiments": false,
  "workbench.startupEditor": "none",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
};

/** Has the workbench run these extensions' `browser` entries, in its web worker. */
export const IN_WORKER = { "remote.extensionKind": { "wardwright.wardwright": ["web"], "test.suite": ["web"] } };

let scratch: string | undefined;

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const root = (scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "wardwright-"))));
    process.once("exit", () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  }
  return fs.mkdtempSync(path.join(scratch, "table-"));
}

/** A copy of the examples, which a run may change. */
export function copyOfExamples(): string {
  const folder = path.join(scratchFolder(), "adventures");
  fs.cpSync("examples", folder, { recursive: true });
  return folder;
}

/** A browser that can reach loopback and nothing else. */
function launchBrowser(): Promise<Browser> {
  const quiet = ["background-networking", "component-update", "gpu", "quic", "sync"].map(
    (feature) => `--disable-${feature}`,
  );
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: [...quiet, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

export interface Workbench {
  page: Page;
  /** Loads the window. `payload` maps VS Code's start-up options, such as `openFile`, to paths. */
  open(folder: string, payload: Record<string, string>): Promise<void>;
  stop(): Promise<void>;
}

/** Real VS Code, served on loopback with a throwaway profile that has the packaged extension installed. */
export async function startWorkbench(settings: object = {}, { asksForTrust = false } = {}): Promise<Workbench> {
  installWorkbench();
  const browser = await launchBrowser();
  const profile = scratchFolder();
  for (const scope of ["User", "Machine"]) {
    fs.mkdirSync(path.join(profile, scope));
    fs.writeFileSync(path.join(profile, scope, "settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  }
  const env = { ...process.env, XDG_CONFIG_HOME: profile, XDG_DATA_HOME: profile, EXTENSIONS_GALLERY: "{}" };
  const program = [
    path.join(WORKBENCH, "out/node/entry.js"),
    `--user-data-dir=${profile}`,
    `--extensions-dir=${profile}/extensions`,
  ];
  execFileSync(process.execPath, [...program, `--install-extension=${VSIX}`], { env });

  const off = [
    "telemetry",
    "update-check",
    "getting-started-override",
    "proxy",
    ...(asksForTrust ? [] : ["workspace-trust"]),
  ];
  const flags = ["--bind-addr=127.0.0.1:0", "--auth=none", ...off.map((feature) => `--disable-${feature}`)];
  const server = spawn(process.execPath, [...program, ...flags], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const endServer = (): boolean => server.exitCode === null && process.kill(-(server.pid as number), "SIGKILL");
  process.prependOnceListener("exit", endServer);
  const host = await new Promise<string>((resolve, reject) => {
    server.once("exit", () => reject(new Error("code-server stopped before it was listening.")));
    createInterface(server.stdout).on("line", (line) => {
      const address = /listening on http:\/\/([\d.:]+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });

  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  return {
    page,
    async open(folder, payload) {
      const kind = folder.endsWith(".code-workspace") ? "workspace" : "folder";
      const pairs = Object.entries(payload).map(([option, file]) => [option, `vscode-remote://${host}${file}`]);
      await page.goto(`http://${host}/?${new URLSearchParams({ [kind]: folder, payload: JSON.stringify(pairs) })}`);
    },
    async stop() {
      await browser.close();
      process.off("exit", endServer);
      endServer();
    },
  };
}
