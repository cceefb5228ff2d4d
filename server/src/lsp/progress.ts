import { type CancellationToken, LSPErrorCodes, type ProgressToken, ResponseError } from "vscode-languageserver";
import type { Progress } from "../campaign/steps";
import { refusal, type Server, stopIfCancelled } from "./server";

/** Says how far the work has come. It throws once the writer has cancelled. */
export type Reporter = (progress: Progress) => void;

export const READING = { doing: "reading the notes", done: 0 };
const REPORT_EVERY_MS = 100;

export async function withProgress<Result>(
  { connection, host }: Server,
  title: string,
  progressToken: ProgressToken | undefined,
  token: CancellationToken,
  work: (report: Reporter) => Promise<Result>,
): Promise<Result> {
  const progress = connection.window.attachWorkDoneProgress(progressToken);
  progress.begin(title);
  let due = 0;
  try {
    return await work(({ doing, done, of }) => {
      stopIfCancelled(token);
      if (host.clock.now() < due) return;
      due = host.clock.now() + REPORT_EVERY_MS;
      progress.report(of === undefined ? doing : `${doing}, ${done} of ${of}`);
    });
  } finally {
    progress.done();
  }
}

/** Throws an error's reason as a refusal, after `opening`. A cancellation stays one. */
export function refusing(opening: string): (error: Error) => never {
  return (error) => {
    if (error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled) throw error;
    throw refusal(`${opening}: ${error.message}.`);
  };
}
