import os from "node:os";
import process from "node:process";

/** It replaces `node:fs`, so it needs modules of its own. The rest share theirs, which spares loading the source for each file. */
const MOCKING = "test/platforms/windows.test.ts";

export default {
  test: {
    testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000,
    maxWorkers: os.availableParallelism(),
    projects: [
      { extends: true, test: { name: "shared", include: ["test/**/*.test.ts"], exclude: [MOCKING], isolate: false } },
      { extends: true, test: { name: "isolated", include: [MOCKING] } },
    ],
  },
};
