// Share with Players, from the keyboard.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually";
import type { Tests, Writer } from "./writer";

const MANOR = `# The manor

## The hall

> [!read-aloud] If they come by day
> Dust lies on a long table. (GM: it is a mimic.)

> [!read-aloud]
> The butler bows. (He is lying.)

## The study

> [!handout] A letter
> Come to the mill at dusk.
>
> ![the way](map.svg)

## The cellar

**Read aloud:** Six ghouls rise from the vats.
`;
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="50">
<text x="5" y="30">To the mill</text><g display="none"><text>Ambush</text></g></svg>`;

const reviewOn = ({ page }: Writer) => page.frameLocator("iframe.webview").last().frameLocator("#active-frame");

async function openCampaign(writer: Writer, name: string, text: string): Promise<void> {
  writer.makeCampaign(name, { "map.svg": MAP });
  await writer.open(`${name}/${name}.md`, text);
}

/** Shares every piece that is not doubtful, in a campaign of one note. */
export async function shareChapter(writer: Writer): Promise<void> {
  await writer.runCommand("Wardwright: Share with Players");
  await reviewOn(writer).locator("h2 input:focus").waitFor();
  await writer.press("Space");
  await reviewOn(writer).locator("h2 input:checked").waitFor();
  await writer.page.locator(".tab", { hasText: "Share with Players" }).locator(".codicon-close").click();
}

async function finish(writer: Writer): Promise<void> {
  await writer.runCommand("View: Close All Editors");
  await writer.runCommand("Notifications: Clear All Notifications");
}

export const SHARING: Tests = {
  async "sharing: a room and a handout are shared, and the handout waits once it changes"(writer) {
    const review = reviewOn(writer);
    const lens = (words: RegExp) => writer.page.locator(".codelens-decoration a", { hasText: words });
    await openCampaign(writer, "manor", MANOR);
    await lens(/Not\sshared/)
      .nth(3)
      .waitFor();
    await writer.runCommand("Wardwright: Share with Players");
    await review.locator("h2 input:focus").waitFor();

    await writer.press("ArrowDown", "Space");
    await review.getByText("1 of 4 pieces shared").waitFor();
    await writer.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
    await review.locator('img[src^="data:image/svg"]').waitFor();
    await writer.press("Space");
    await review.getByText("2 of 4 pieces shared").waitFor();
    await lens(/Shared\swith/)
      .nth(1)
      .waitFor();
    await writer.picture("shared");
    const first = await writer.exported("For players");
    assert.deepEqual(first.match(/Dust|mimic|by day|butler|dusk|ghouls|the way/g), ["Dust", "dusk"]);

    await writer.page.locator(".tab", { hasText: "manor.md" }).click();
    await writer.goTo(14, 28);
    await writer.type(" Bring the poison.");
    await writer.save("manor/manor.md");
    await lens(/Changed\ssince/).waitFor();
    await review.locator("article.changed ins", { hasText: "Bring the poison" }).waitFor();
    await writer.runCommand("Notifications: Clear All Notifications");
    const second = await writer.exported("For players");
    assert.deepEqual(second.match(/Dust|dusk|poison/g), ["Dust"]);
    await writer.isTold(/Exported 1 read-aloud box for the players. 3 pieces wait/);
    await review.locator("article.changed").scrollIntoViewIfNeeded();
    await writer.picture("changed");
    await finish(writer);
  },

  async "sharing: a doubt is kept for the GM, and a piece is shared and taken back in its note"(writer) {
    const { page } = writer;
    const shared = () => fs.readFileSync(path.join(writer.folder, "crypt/wardwright.shared.json"), "utf8");
    await openCampaign(writer, "crypt", MANOR);
    await writer.chooseAction(9, 5, "Keep “(He is lying.)” for the GM");
    await eventually(async () =>
      assert.match(await writer.save("crypt/crypt.md"), /bows\.<span class="gm"> \(He is lying\.\)<\/span>/),
    );
    await writer.chooseAction(9, 5, "Share this read-aloud box");
    await page.locator(".monaco-dialog-box", { hasText: "The butler bows." }).waitFor();
    await writer.picture("share-dialog");
    await writer.press("Enter");
    await eventually(() => assert.match(shared(), /"text": "The butler bows\."/));
    await page.locator(".codelens-decoration a", { hasText: /Take\sback/ }).click();
    await eventually(() => assert.doesNotMatch(shared(), /butler/));
    await finish(writer);
  },

  async "sharing: the review offers plain quotes, mends a doubt, and asks about a name for readers"(writer) {
    const review = reviewOn(writer);
    const party = "```character\nname: Raven\npe: 4\n```\n";
    await openCampaign(
      writer,
      "wood",
      `${party}\n## Raven\n\nA big bird.\n\n## Path\n\n> Pines. It takes DC 12 to climb one.\n`,
    );
    await writer.runCommand("Wardwright: Share with Players");
    await review.getByText("Offer the 1 plain quote too").press("Enter");
    await review.getByText("Keep for the GM").press("Enter");
    await review.getByText("Left out (marked for the GM)").waitFor();
    await review.getByText("Review for readers").press("Enter");
    await review.getByLabel("Print this passage").press("Space");
    await review.getByText("1 of 1 passage answered").waitFor();
    await writer.picture("readers-review");
    assert.match(await writer.exported("For readers"), /A big bird/);
    await finish(writer);
  },
};
