import * as vscode from "vscode";
import { fileNameOf } from "../../server/src/text/paths";

// There is no active editor while a preview or a view has the focus, and the Output panel is an editor of its own.

let edited: vscode.Uri | undefined;
/** The latest last. */
const previewed = new Map<string, vscode.Uri>();

export function watchNotes(): vscode.Disposable {
  const remember = (editor: vscode.TextEditor | undefined): void => {
    const uri = editor?.document.uri;
    if (uri && isSaved(uri) && isWritersOwn(uri)) edited = uri;
  };
  remember(vscode.window.activeTextEditor);
  return vscode.window.onDidChangeActiveTextEditor(remember);
}

export function rememberPreview(note: vscode.Uri): void {
  previewed.delete(note.toString());
  if (isSaved(note) && isWritersOwn(note)) previewed.set(note.toString(), note);
}

/** The saved file that the writer is looking at, or else the last that they were. */
export function lastNote(): vscode.Uri | undefined {
  const active = vscode.window.activeTextEditor?.document.uri;
  return active && isSaved(active) ? active : (noteInPreview() ?? edited);
}

/** A preview's tab tells only its file's name. */
function noteInPreview(): vscode.Uri | undefined {
  const { input, label = "" } = vscode.window.tabGroups.activeTabGroup.activeTab ?? {};
  if (input instanceof vscode.TabInputCustom) return input.uri;
  const isPreview = input instanceof vscode.TabInputWebview && input.viewType.endsWith("markdown.preview");
  return isPreview ? [...previewed.values()].findLast(({ path }) => label.endsWith(` ${fileNameOf(path)}`)) : undefined;
}

function isSaved(uri: vscode.Uri): boolean {
  const { fs, getWorkspaceFolder } = vscode.workspace;
  return (
    uri.scheme !== "untitled" && (fs.isWritableFileSystem(uri.scheme) === true || getWorkspaceFolder(uri) !== undefined)
  );
}

/** The example may be in view too, but the folder that is open is the writer's campaign. */
export function isWritersOwn(uri: vscode.Uri): boolean {
  const { workspaceFolders, getWorkspaceFolder } = vscode.workspace;
  return !workspaceFolders?.length || uri.scheme === "untitled" || getWorkspaceFolder(uri) !== undefined;
}
