// Takes pictures of the packaged extension at work, into .build/screenshots. The README's come from here.
import path from "node:path";
import { ONE_SHOT } from "./fights";
import { copyOfExamples, startWorkbench } from "./workbench";
import { Writer } from "./writer";

const OUT = path.resolve(".build/screenshots");
const TOWER = "the-drowned-bell/2-the-tower.md";
const SENTENCES = `## The chest

The lid has concealment 7 while dormant and 2 as it fires,
which averages 4.5. Finding it takes Power 6 or more.
`;
const MARKED = `## The urn

The urn has concealment 5 while dormant and 1 as it fires, which averages 3.
Noticing it is difficulty 16, finding it takes Power 6, and it has a shimmer of 3.

## The ham

- Concealment skill: 60
- Difficulty: 10
- Effective skill: 60 - 10 = 50
- Rolled 33, so the margin is 27
`;
const THEMES = { dark: "Default Dark Modern", light: "Default Light Modern", contrast: "Default High Contrast" };
const LOOK = {
  "editor.minimap.enabled": false,
  "editor.occurrencesHighlight": "off",
  "editor.snippetSuggestions": "bottom",
  "editor.stickyScroll.enabled": false,
  "editor.hover.above": false,
  "workbench.activityBar.location": "hidden",
  "breadcrumbs.enabled": false,
  "editor.wordBasedSuggestions": "off",
};

/** A large party, against two games at once. */
const SIX = [
  "## The party\n\n| Name | PE | Detection power | INT |\n|---|---|---|---|",
  ...["Mira", "Tobb", "Sister Wren", "Oswin", "Petra", "Yew"].map(
    (name, at) => `| ${name} | ${6 + 2 * at} | ${at + 2} | ${70 - 5 * at} |`,
  ),
  "\n```trap The false panel\ndormant: 4\nmanifest: 1\nhiding: secret door in existing wall\nhider skill: 85\nroll: 12\n```\n",
].join("\n");

/** The view alone, in a side bar wide enough for its rows. */
async function showView(writer: Writer): Promise<void> {
  const { page } = writer;
  await writer.runCommand("Wardwright: Show Traps and Secrets");
  await page.locator(".customview-tree .monaco-list-row").first().waitFor();
  await page.locator(".sidebar .pane-header").first().click();
  const edge = await page.locator(".part.sidebar").boundingBox();
  await page.mouse.move((edge?.x ?? 0) + (edge?.width ?? 0), 400);
  await page.mouse.down();
  await page.mouse.move(520, 400, { steps: 4 });
  await page.mouse.up();
}

async function takePictures(theme: string, colorTheme: string): Promise<void> {
  const workbench = await startWorkbench({ ...LOOK, "workbench.colorTheme": colorTheme });
  const { page } = workbench;
  const writer = new Writer(page, copyOfExamples());
  writer.makeCampaign("six", { "six.md": SIX });
  const shoot = (name: string) => writer.screenshot(path.join(OUT, `${name}-${theme}.png`));
  const hover = async (name: string, line: number, column: number): Promise<void> => {
    await writer.goTo(line, column);
    await writer.hover();
    await page.waitForTimeout(1000);
    await shoot(name);
    await writer.press("Escape");
  };
  try {
    await page.setViewportSize({ width: 1280, height: 800 });
    const openFile = path.join(writer.folder, TOWER);
    await workbench.open(path.dirname(openFile), { openFile });
    await page.locator(".squiggly-error").waitFor({ timeout: 60_000 });
    await showView(writer);
    await hover("view", 10, 12);
    await writer.runCommand("Wardwright: Group by Who Finds It");
    await hover("outcomes", 41, 14);

    await workbench.open(writer.folder, { openFile });
    await page.locator(".squiggly-error").waitFor({ timeout: 60_000 });
    // The view opens once by itself, which would bring the side bar back.
    await page.locator(".customview-tree .monaco-list-row").first().waitFor();
    await writer.runCommand("View: Toggle Primary Side Bar Visibility");
    await writer.open("six/six.md");
    await hover("six", 12, 12);
    await writer.open(TOWER);
    await hover("age-of-magic", 10, 12);
    await hover("mistake", 16, 14);
    await hover("basis", 26, 14);
    await hover("two-games", 41, 14);
    await hover("field", 45, 16);
    await writer.open("the-toll-of-salt/the-toll-of-salt.md");
    await hover("roll", 21, 4);
    await hover("check", 39, 50);
    await hover("fifth-edition", 41, 8);
    await hover("spell", 64, 8);
    await hover("creature", 83, 10);
    await hover("modifier", 92, 48);
    await hover("passive", 95, 54);
    await hover("dice", 101, 73);
    await writer.open("the-ash-stair/the-ash-stair.md");
    await hover("hazard", 21, 8);
    await writer.open("six/crypt.md", ONE_SHOT);
    await hover("fight", 9, 5);
    await writer.runCommand("Wardwright: Show Pacing");
    await writer.runCommand("View: Toggle Maximize Editor Group");
    await page.waitForTimeout(2000);
    await shoot("pacing");
    await writer.runCommand("View: Close All Editors in Group");
    await writer.open("the-drowned-bell/1-the-village.md");
    await hover("character", 35, 4);
    await writer.open("the-drowned-bell/3-odiles-magic.md");
    await hover("avatar", 20, 14);
    await hover("detection", 33, 14);

    await writer.goTo(38);
    await writer.type("«Shift+End»«Delete»dur«Control+Space»");
    await writer.list.getByText("duration").waitFor();
    await shoot("labels");
    await writer.accept("duration");
    await writer.list.getByText("combat").waitFor();
    await shoot("completion");
    await writer.type("«Escape»hours");
    await writer.help.waitFor();
    await shoot("help");

    await writer.open("chest.md", SENTENCES);
    await page.locator(".squiggly-warning").first().waitFor();
    await hover("sentence", 4, 44);
    await writer.open("marks.md", MARKED);
    await page.waitForTimeout(1500);
    await shoot("marks");

    await page.setViewportSize({ width: 1200, height: 820 });
    await writer.open(TOWER);
    await writer.goTo(1);
    await writer.press("Control+K", "v");
    await page.waitForTimeout(4000);
    await shoot("preview");
  } finally {
    await workbench.stop();
  }
}

async function main(): Promise<void> {
  const asked = process.argv.slice(2);
  for (const [theme, colorTheme] of Object.entries(THEMES))
    if (asked.length === 0 || asked.includes(theme)) await takePictures(theme, colorTheme);
}

void main();
