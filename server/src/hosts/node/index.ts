import { randomInt } from "node:crypto";
import { URI } from "vscode-uri";
import type { Clock, Host } from "../../campaign/host";
import { disk, toPath } from "./files";

const clock: Clock = {
  now: () => performance.now(),
  after(milliseconds, work) {
    if (milliseconds > 0) {
      const timeout = setTimeout(work, milliseconds);
      return { cancel: () => clearTimeout(timeout) };
    }
    // A timeout takes at least a millisecond, which is a third of a turn of long work.
    const immediate = setImmediate(work);
    return { cancel: () => clearImmediate(immediate) };
  },
};

export const nodeHost: Host = {
  files: disk,
  clock,
  random: (most) => randomInt(1, most + 1),
  // The bundle runs from dist/.
  docs: URI.file(toPath(`${__dirname}/../docs`)).toString(),
};
