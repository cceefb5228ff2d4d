// The suite in a browser's extension host.
import { assert } from "chai";
import * as vscode from "vscode";
import { runAll, TESTS } from "./suite";

export function run(): Promise<void> {
  return runAll({
    ...TESTS,
    // An extension sees as active only those of its own host.
    async "all that ran in a web worker, and so did the packaged extension"() {
      assert.strictEqual(typeof process, "undefined");
      assert.isTrue(vscode.extensions.getExtension("wardwright.wardwright")?.isActive);
    },
  });
}
