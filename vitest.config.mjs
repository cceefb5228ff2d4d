import process from "node:process";

export default { test: { include: ["test/**/*.test.ts"], testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000 } };
