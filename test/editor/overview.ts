// The view of traps and secrets, and the status bar.
import assert from "node:assert/strict";
import { eventually } from "./eventually";
import { fence, type Tests } from "./writer";

const NOTE = `## The party\n\n| Name | PE |\n|---|---|\n| Odo | 9 |\n| Una | 2 |\n\n## Crypt\n\n${fence("trap Lychgate", "dormant: 7", "manifest: 0")}`;

export const OVERVIEW: Tests = {
  async "overview: the view follows a trap, and then a character"(writer) {
    const { page } = writer;
    const row = (text: string | RegExp) => page.locator(".customview-tree .monaco-list-row").filter({ hasText: text });
    writer.makeCampaign("a-crypt");
    await writer.open("a-crypt/crypt.md", NOTE);
    // It is open before anyone asks for it.
    await page.locator(".customview-tree .monaco-list-row").first().waitFor();
    await page.locator(".statusbar-item", { hasText: "Age of Magic · 2 characters, 1 trap" }).click();
    await writer.choose("Show Traps and Secrets");
    await page.locator(".customview-tree .monaco-list-row").first().waitFor();
    await writer.type("«Home»");
    // The rows move down when the other campaigns are found, so a click may fold the one above.
    await eventually(async () => {
      const folded = row(/^Crypt$/).and(page.locator('[aria-expanded="false"]'));
      if (await folded.count()) await folded.click({ timeout: 2000 });
      await row(/Lychgate.*nobody · notice 25 · Power 8/).click({ timeout: 2000 });
      // Were it clicked twice, the second would move the cursor after the next keys.
      await page.locator(".statusbar-item", { hasText: "Ln 10," }).waitFor({ timeout: 12_000 });
    });

    await writer.goTo(11, 11);
    await writer.type("«Backspace»3");
    await row(/Lychgate.*Odo will · notice 8/).waitFor();
    await writer.goTo(6, 10);
    await writer.type("0");
    await row(/Lychgate.*everyone · notice 8/).waitFor();
    await writer.runCommand("Wardwright: Group by Who Finds It");
    await row(/Everyone will find it\s*1/)
      .first()
      .waitFor();
    await writer.picture("overview");
    await writer.runCommand("Wardwright: Group by Note and Heading");

    await writer.chooseAction(11, 10, "Set dormant to 6, the most that Una still notices");
    const tuned = NOTE.replace("| 2 |", "| 20 |").replace("dormant: 7", "dormant: 6");
    await eventually(async () => assert.equal(await writer.save("a-crypt/crypt.md"), tuned));

    const pit = "A hidden pit takes a DC 15 Wisdom (Perception) check to spot.\n";
    await writer.open("a-crypt/hole.md", pit);
    await eventually(async () => {
      await row(/Hidden pit/).click({ timeout: 2000 });
      await row(/Hidden pit/)
        .locator('[aria-label^="Dismiss"]')
        .click({ timeout: 2000 });
    });
    await row(/Hidden pit/).waitFor({ state: "hidden" });
    await eventually(async () => {
      await writer.open("a-crypt/hole.md");
      assert.equal(await writer.save("a-crypt/hole.md"), `<!-- wardwright-ignore -->\n${pit}`);
    });
    await writer.open("shopping.md", "Eggs.\n");
    await page.locator(".statusbar-item", { hasText: "Age of Magic" }).waitFor({ state: "hidden" });
  },
};
