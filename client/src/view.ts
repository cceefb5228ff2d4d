import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { DISMISS_REQUEST, OVERVIEW_REQUEST } from "../../server/src/lsp/protocol";
import { offer } from "./places";
import { type Grouping, type Row, rowsOf } from "./rows";

const VIEW = "wardwright.traps";
const GROUPING = "wardwright.grouping";
const HAS_OPENED = "wardwright.hasOpened";

function setContext(key: string, value: unknown): Thenable<unknown> {
  return vscode.commands.executeCommand("setContext", key, value);
}

/** "Traps, secrets and fights", in the Explorer. VS Code asks for its rows only while it is in sight. */
export class TrapsView implements vscode.TreeDataProvider<Row> {
  private readonly changes = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changes.event;

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly memory: vscode.Memento,
  ) {}

  private get grouping(): Grouping {
    return this.memory.get<Grouping>(GROUPING, "place");
  }

  register(): vscode.Disposable[] {
    void setContext(GROUPING, this.grouping);
    const tree = vscode.window.createTreeView(VIEW, { treeDataProvider: this, showCollapseAll: true });
    return [
      this.changes,
      tree,
      vscode.commands.registerCommand("wardwright.dismissRow", (row?: Row) => this.dismiss(row ?? tree.selection[0])),
      vscode.commands.registerCommand("wardwright.showTraps", () => this.show()),
      vscode.commands.registerCommand("wardwright.groupByOutcome", () => this.groupBy("outcome")),
      vscode.commands.registerCommand("wardwright.groupByPlace", () => this.groupBy("place")),
    ];
  }

  async update(hasHiddenThings: boolean): Promise<void> {
    await setContext("wardwright.hasTraps", hasHiddenThings);
    this.changes.fire(undefined);
    if (hasHiddenThings && !this.memory.get(HAS_OPENED)) await this.openOnce();
  }

  /** VS Code starts an extension's view in the Explorer folded, whatever its manifest says. After this, the writer decides. */
  private async openOnce(): Promise<void> {
    await this.memory.update(HAS_OPENED, true);
    await vscode.commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true });
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  async getChildren(row?: Row): Promise<Row[]> {
    return row ? (row.children ?? []) : rowsOf(await this.client.sendRequest(OVERVIEW_REQUEST, {}), this.grouping);
  }

  private async show(): Promise<void> {
    const overviews = await this.client.sendRequest(OVERVIEW_REQUEST, { everywhere: true });
    await this.update(overviews.length > 0);
    if (overviews.length > 0) await vscode.commands.executeCommand(`${VIEW}.focus`);
    else
      offer("No traps or secrets were found here.", {
        "Write a Trap": "wardwright.insertBlock",
        "Choose Game": "wardwright.chooseGame",
      });
  }

  /** Opens its note first, so that the writer sees the comment and can undo it. */
  private async dismiss(row: Row | undefined): Promise<void> {
    if (!row?.place) return;
    const { protocol2CodeConverter: convert } = this.client;
    const [uri, position] = [convert.asUri(row.place.uri), convert.asPosition(row.place.position)];
    const editor = await vscode.window.showTextDocument(uri, {
      selection: new vscode.Range(position, position),
      preview: false,
    });
    const { version } = editor.document;
    const edits = await this.client.sendRequest(DISMISS_REQUEST, row.place);
    if (edits.length === 0 || editor.document.version !== version)
      return offer(
        `“${row.label}” could not be dismissed from here. Put <!-- wardwright-ignore --> on the line above it.`,
        {},
      );
    await editor.edit((builder) =>
      edits.forEach(({ range, newText }) => builder.replace(convert.asRange(range), newText)),
    );
  }

  private async groupBy(grouping: Grouping): Promise<void> {
    await this.memory.update(GROUPING, grouping);
    await setContext(GROUPING, grouping);
    this.changes.fire(undefined);
  }
}
