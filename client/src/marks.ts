import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import type { MarkKind } from "../../server/src/authoring/marks";
import { MARKS_REQUEST } from "../../server/src/lsp/protocol";

const SETTING = "wardwright.marks";
/** So that a little scrolling shows no gap. */
const LINES_BEYOND = 60;
const SCROLLING_MS = 100;

/** Each has a shape of its own, so that none depends on colour. */
const LOOKS: Record<MarkKind, vscode.DecorationRenderOptions> = {
  right: { borderWidth: "0 0 2px 0", borderStyle: "solid", borderColor: new vscode.ThemeColor("charts.green") },
  input: {
    borderWidth: "0 0 1px 0",
    borderStyle: "dotted",
    borderColor: new vscode.ThemeColor("descriptionForeground"),
  },
  unread: { fontStyle: "italic", opacity: "0.6" },
};

/** Shows what was made of each number, in the notes that are in sight. */
export class Marks {
  private readonly types = Object.entries(LOOKS).map(
    ([kind, look]) =>
      [
        kind,
        vscode.window.createTextEditorDecorationType({
          ...look,
          rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
        }),
      ] as const,
  );
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly client: BaseLanguageClient) {}

  register(): vscode.Disposable[] {
    const soon = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.update(), SCROLLING_MS);
    };
    return [
      ...this.types.map(([, type]) => type),
      vscode.window.onDidChangeVisibleTextEditors(soon),
      vscode.window.onDidChangeTextEditorVisibleRanges(soon),
      vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SETTING) && soon()),
      new vscode.Disposable(() => clearTimeout(this.timer)),
    ];
  }

  async update(): Promise<void> {
    const editors = vscode.window.visibleTextEditors.filter(({ document }) => document.languageId === "markdown");
    if (this.client.isRunning()) await Promise.all(editors.map((editor) => this.mark(editor)));
  }

  private async mark(editor: vscode.TextEditor): Promise<void> {
    const { document, visibleRanges } = editor;
    const { version } = document;
    const [first = 0, last = 0] = [visibleRanges[0]?.start.line, visibleRanges.at(-1)?.end.line];
    const range = {
      start: { line: Math.max(0, first - LINES_BEYOND), character: 0 },
      end: { line: last + LINES_BEYOND, character: 0 },
    };
    const isOn = vscode.workspace.getConfiguration(SETTING, document).get("enabled", true);
    const uri = this.client.code2ProtocolConverter.asUri(document.uri);
    const marks = isOn ? await this.client.sendRequest(MARKS_REQUEST, { uri, range }) : [];
    // The edit that has come meanwhile brings another update.
    if (document.version !== version) return;
    for (const [kind, type] of this.types)
      editor.setDecorations(
        type,
        marks.flatMap((mark) => (mark.kind === kind ? this.client.protocol2CodeConverter.asRange(mark.range) : [])),
      );
  }
}
