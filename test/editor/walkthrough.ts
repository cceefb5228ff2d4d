// The walkthrough's buttons.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import { fence, type Tests } from "./writer";

export const WALKTHROUGH: Tests = {
  async "each step of the walkthrough works, in an empty folder"(writer) {
    const { page, folder } = writer;
    const click = async (step: string, button: string) => {
      const link = page.locator(`.getting-started-step[data-step-id$="#${step}"]`);
      if (!(await link.getAttribute("class"))?.includes("expanded")) await link.locator(".step-title").click();
      // A step takes the focus once it has slid into place.
      await page.waitForTimeout(800);
      await link.locator(".monaco-button", { hasText: button }).click();
    };
    const read = (name: string) => fs.readFileSync(path.join(folder, name), "utf8");
    await writer.runCommand("Welcome: Open Walkthrough");
    await writer.choose("Write your first trap");

    await click("print", "Export Module");
    await writer.isTold("no notes to export yet");
    await click("example", "Open the Example");
    await page.locator(".squiggly-error").waitFor();

    await click("campaign", "Choose Game");
    await writer.choose("BASIS");
    await eventually(() => assert.match(read("wardwright.json"), /"system": "basis"/));
    await click("campaign", "Set Up House Rules");
    await page.locator('.tab.active[data-resource-name="wardwright.json"]').waitFor();

    await click("write", "Insert Block");
    await writer.choose("Character (BASIS)");
    await page.locator(".snippet-placeholder").first().waitFor();
    await writer.type("Mira\t55\t\n");
    assert.equal(await writer.save("adventure.md"), fence("character Mira", "int: 55"));

    await click("print", "Export Module");
    await writer.choose("For the GM");
    await eventually(async () => assert.match(await page.locator(".quick-input-box input").inputValue(), /module/));
    await page.locator(".quick-input-action .monaco-button", { hasText: "OK" }).click();
    await eventually(() => assert.match(read("module.html"), /Mira/));
  },
};
