import * as vscode from "vscode";
import { type BaseLanguageClient, WorkDoneProgress } from "vscode-languageclient";

let count = 0;

/** Shows how a long request is going, with a button to cancel it. Undefined if the writer did. */
export function withProgress<Result>(
  client: BaseLanguageClient,
  title: string,
  request: (progressToken: string, token: vscode.CancellationToken) => Promise<Result>,
): Thenable<Result | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const progressToken = `wardwright-${++count}`;
    const listener = client.onProgress(WorkDoneProgress.type, progressToken, (report) => {
      if (report.kind === "report") progress.report({ message: report.message });
    });
    try {
      return await request(progressToken, token);
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    } finally {
      listener.dispose();
    }
  });
}
