import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { OVERVIEW_REQUEST } from "../../server/src/lsp/protocol";
import { offer } from "./places";
import { type Grouping, type Row, rowsOf } from "./rows";

const VIEW = "wardwright.traps";
const GROUPING = "wardwright.grouping";

function setContext(key: string, value: unknown): Thenable<unknown> {
  return vscode.commands.executeCommand("setContext", key, value);
}

/** "Traps and secrets", in the Explorer. VS Code asks for its rows only while it is in sight. */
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
    return [
      this.changes,
      vscode.window.createTreeView(VIEW, { treeDataProvider: this, showCollapseAll: true }),
      vscode.commands.registerCommand("wardwright.showTraps", () => this.show()),
      vscode.commands.registerCommand("wardwright.groupByOutcome", () => this.groupBy("outcome")),
      vscode.commands.registerCommand("wardwright.groupByPlace", () => this.groupBy("place")),
    ];
  }

  async update(hasHiddenThings: boolean): Promise<void> {
    await setContext("wardwright.hasTraps", hasHiddenThings);
    this.changes.fire(undefined);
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

  private async groupBy(grouping: Grouping): Promise<void> {
    await this.memory.update(GROUPING, grouping);
    await setContext(GROUPING, grouping);
    this.changes.fire(undefined);
  }
}
