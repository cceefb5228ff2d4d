import { atOnce } from "../campaign/steps";
import { EDITIONS } from "../export/editions";
import { exportModule, NothingShared } from "../export/job";
import { toPath } from "../hosts/node/files";
import { printable, Refusal, warnOfAll } from "./output";
import { chosenAmong, scopeOf } from "./scope";

const TO_SHARE = " Read them with “wardwright share”, and then share them with “wardwright share --yes”.";

/** Returns the exit code. Errors in the module are reported, but don't stop it from being printed. */
export function exportCommand(paths: readonly string[], out: string, audience: string | undefined): number {
  const edition = chosenAmong(
    EDITIONS.map(({ id }) => id),
    audience,
  );
  const { scope, has, hasLines, refuseMissed } = scopeOf(paths, "export");
  if (hasLines && edition !== "players")
    throw new Refusal("Only a piece for the players can be exported by its line. Add --for players.");
  try {
    const { contents, verdict, included, messages } = atOnce(
      exportModule({ ...scope, edition, wants: has, refuseMissed }, toPath(out)),
    );
    warnOfAll(messages);
    console.log(printable([`Wrote ${contents} to ${out}.`, verdict].filter(Boolean).join(" ")));
    for (const line of included) console.log(printable(`  ${line}`));
    return 0;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `Can't write ${out}: ${(error as Error).message}.${error instanceof NothingShared ? TO_SHARE : ""}`,
    );
  }
}
