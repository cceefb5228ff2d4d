// Key presses in a Pathfinder note with no game chosen.
import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually } from "./eventually";
import { type Tests } from "./writer";

const SCENE = "ash/ash.md";
const before = fs.readFileSync("examples/the-ash-stair/the-ash-stair.md", "utf8");

export const PATHFINDER: Tests = {
  async "Pathfinder: a hazard has a card, and its broken threshold is mended"(writer) {
    writer.makeCampaign("ash");
    await writer.open(SCENE, before);
    await writer.goTo(21, 8);
    await (await writer.hover()).getByText(/50% searching/).waitFor();
    await writer.picture("hazard");
    await writer.chooseAction(28, 85, "Set the broken threshold to 21");
    await eventually(async () => assert.equal(await writer.save(SCENE), before.replace("BT 24", "BT 21")));
  },

  async "Pathfinder: Insert Block asks for a hazard's level"(writer) {
    await writer.open("inserted-hazard.md", "");
    await writer.runCommand("Wardwright: Insert Block");
    await writer.page.locator(".quick-input-list", { hasText: "BASIS" }).waitFor();
    await writer.type("hazard\n");
    await writer.page.locator(".quick-input-list", { hasText: "Hazard 3" }).waitFor();
    await writer.picture("hazard levels");
    await writer.type("7\n");
    await writer.page.locator(".snippet-placeholder").first().waitFor();
    await eventually(async () =>
      assert.match(await writer.save("inserted-hazard.md"), /^level: 7\n[^]*^stealth: DC 27 [^]*^attack: \+22$/m),
    );
  },

  async "Pathfinder: a level typed after “hazard” chooses the template"(writer) {
    await writer.open("typed-hazard.md", "");
    await writer.type("hazard 12«Control+Space»");
    await writer.list.waitFor();
    await writer.picture("hazard template");
    await writer.type("\n");
    await eventually(async () =>
      assert.match(await writer.save("typed-hazard.md"), /^```hazard[^]*^level: 12\n[^]*^stealth: DC 35 /m),
    );
  },
};
