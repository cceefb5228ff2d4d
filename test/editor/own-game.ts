// Key presses on a writer's own formulas and games.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import type { Tests } from "./writer";

const NO_FORMULAS = { "wardwright.json": '{\n  "formulas": {\n    \n  }\n}\n' };

export const OWN_GAME: Tests = {
  async "own game: a formula is typed, and a note's figure is explained and mended"(writer) {
    const ogre = "### Ogre\n\n- Might: 3\n- Armour: 2\n- Guard: 9\n";
    writer.makeCampaign("guard", NO_FORMULAS);
    await writer.open("guard/ogre.md", ogre);
    await writer.open("guard/wardwright.json");
    await writer.goTo(3, 5);
    await writer.type('"guard": "2 * might +');
    await writer.page.locator('.monaco-editor[data-uri$="/wardwright.json"] .squiggly-error').waitFor();
    await writer.type(" armour«Escape»");
    await writer.save("guard/wardwright.json");

    await writer.open("guard/ogre.md");
    await writer.page.locator('.monaco-editor[data-uri$="/ogre.md"] .squiggly-error').waitFor();
    await writer.goTo(5, 10);
    await (
      await writer.hover()
    )
      .getByText(/= 2 × might 3 \+ armour 2/)
      .first()
      .waitFor();
    await writer.picture("formula");
    await writer.chooseAction(5, 10, "Set guard to 8");
    await eventually(async () => assert.equal(await writer.save("guard/ogre.md"), ogre.replace("9", "8")));
  },

  async "own game: New Game writes a file that completes, and that notes follow"(writer) {
    const { page } = writer;
    writer.makeCampaign("lantern", NO_FORMULAS);
    await writer.open("lantern/wire.md", "```snare Wire\ncunning: 3\nveil: 7\n```\n");
    await writer.runCommand("Wardwright: New Game");
    await page.getByText(/What is the new game of/).waitFor();
    await writer.type("Lantern\n");
    await page.locator('.monaco-editor.focused[data-uri$="/lantern.game.json"]').waitFor();
    await eventually(() =>
      assert.match(fs.readFileSync(path.join(writer.folder, "lantern/wardwright.json"), "utf8"), /"lantern.game.json"/),
    );
    await writer.goTo(13, 17);
    await eventually(async () => {
      await writer.press("Escape");
      await writer.openList();
      await writer.list.getByText("holds").first().waitFor({ timeout: 2000 });
    });
    await writer.picture("new-game");
    await writer.press("Escape");
    await writer.open("lantern/wire.md");
    await page.locator('.monaco-editor[data-uri$="/wire.md"] .squiggly-error').waitFor();
    await writer.chooseAction(3, 7, "Set veil to 6");
    await eventually(async () => assert.match(await writer.save("lantern/wire.md"), /veil: 6/));
  },
};
