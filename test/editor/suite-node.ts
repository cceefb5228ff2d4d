// The suite in the desktop's extension host, with the tests that only it can run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as vscode from "vscode";
import { eventually } from "./eventually";
import { change, file, hover, messages, runAll, show, TESTS, textOf, TOWER } from "./suite";

const { executeCommand } = vscode.commands;

export function run(): Promise<void> {
  return runAll(vscode.workspace.workspaceFile ? WITH_SEVERAL_FOLDERS : { ...TESTS, ...ON_DESKTOP });
}

/** Serves the open folder's files under another scheme, as a GitHub repository is served. It reports no change. */
function serveVirtually(scheme = "vscode-vfs"): vscode.Disposable {
  const { fs } = vscode.workspace;
  const real = (uri: vscode.Uri) => file(uri.path);
  return vscode.workspace.registerFileSystemProvider(scheme, {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => new vscode.Disposable(() => {}),
    stat: (uri) => fs.stat(real(uri)),
    readDirectory: (uri) => fs.readDirectory(real(uri)),
    readFile: (uri) => fs.readFile(real(uri)),
    createDirectory: (uri) => fs.createDirectory(real(uri)),
    writeFile: (uri, bytes) => fs.writeFile(real(uri), bytes),
    delete: (uri, options) => fs.delete(real(uri), options),
    rename: (from, to, options) => fs.rename(real(from), real(to), options),
  });
}

/** A window with one folder would start its extensions again on being given another. */
const WITH_SEVERAL_FOLDERS: Record<string, () => Promise<void>> = {
  async "a folder under a new scheme is served, though it is added later"() {
    const { document: onDisk } = await show(TOWER);
    await eventually(() => assert.match(messages(onDisk.uri), /Concealment is 4/));
    serveVirtually("attic");
    vscode.workspace.updateWorkspaceFolders(1, 0, { uri: vscode.Uri.parse("attic://shelf/the-drowned-bell") });
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse(`attic://shelf/${TOWER}`));
    await eventually(async () => assert.match(await hover(document, "Odile's door"), /Mira.*short by 11/));
    await eventually(() => assert.match(messages(onDisk.uri), /Concealment is 4/));
  },
};

const ON_DESKTOP: Record<string, () => Promise<void>> = {
  async "the preview draws cards, and follows a linked spell"() {
    const tower = await show(TOWER);
    const render = () => executeCommand<string>("markdown.api.render", tower.document);
    await eventually(async () => assert.match(await render(), /Difficulty<\/span> <span class="ww-value">20</));
    const html = await render();
    assert.match(html, /class="ww-card code-line" data-line="9"/);
    assert.match(html, /Notice it waiting<\/span> <span class="ww-value">25</);
    assert.match(html, /ww-fault ww-error">⚠ Concealment is 4/);
    assert.match(html, /ww-strip.*The polite step.*Notice it waiting <b>12</);
    await change(await show("the-drowned-bell/3-odiles-magic.md"), "power: 4", "power: 9");
    await eventually(async () => assert.match(await render(), /Difficulty<\/span> <span class="ww-value">25</));
  },

  async "a campaign on a virtual file system has its party, its links and its export"() {
    const provider = serveVirtually();
    const virtual = (name: string) => vscode.Uri.parse(`vscode-vfs://shelf/${name}`);
    const { document } = await vscode.window.showTextDocument(virtual(TOWER));
    await eventually(async () =>
      assert.match(await hover(document, "Odile's door"), /Difficulty \*\*20\*\*[^]*Mira.*short by 11/),
    );
    await executeCommand("wardwright.exportModule", virtual("virtual.html"));
    assert.match(await textOf(file("virtual.html")), /data:image\/svg[^]*Run sheet<\/h1>[^]*Odile's door/);
    await executeCommand("workbench.action.closeAllEditors");
    provider.dispose();
  },

  async "a server that is killed comes back, and so do the findings"() {
    const editor = await show(TOWER);
    await eventually(() => assert.match(messages(editor.document.uri), /Concealment is 4/));
    const children =
      process.platform === "win32"
        ? execFileSync("powershell", [
            "-Command",
            `(Get-CimInstance Win32_Process -Filter "ParentProcessId=${process.pid} and CommandLine like '%wardwright%server.js%' and Name != 'powershell.exe'").ProcessId`,
          ])
        : execFileSync("pgrep", ["-P", String(process.pid), "-f", "wardwright.*server\\.js"]);
    process.kill(Number(String(children).trim()), "SIGKILL");
    await change(editor, "concealment: 4", "concealment: 6");
    await eventually(() => assert.match(messages(editor.document.uri), /Concealment is 6/));
  },
};
