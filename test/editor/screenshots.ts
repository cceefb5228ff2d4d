// Takes pictures of the packaged extension at work, into .build/screenshots. The README's come from here.
import fs from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { copyOfExamples, startWorkbench } from "./workbench";

const OUT = path.resolve(".build/screenshots");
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

/** Types into the Quick Open box: a file, a `:line:column` or a `>command`. */
async function quickOpen(page: Page, text: string): Promise<void> {
  await page.keyboard.press("Escape");
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(text);
  await page.waitForTimeout(900);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(900);
}

async function takePictures(theme: string, colorTheme: string): Promise<void> {
  const workbench = await startWorkbench({ ...LOOK, "workbench.colorTheme": colorTheme });
  const { page } = workbench;
  const shoot = (name: string) => page.screenshot({ path: path.join(OUT, `${name}-${theme}.png`) });
  const hover = async (name: string, place: string): Promise<void> => {
    await quickOpen(page, place);
    await page.keyboard.press("Control+K");
    await page.keyboard.press("Control+I");
    await page.waitForTimeout(1000);
    await shoot(name);
  };
  try {
    const folder = copyOfExamples();
    await page.setViewportSize({ width: 1100, height: 680 });
    await workbench.open(folder, { openFile: path.join(folder, "the-drowned-bell/2-the-tower.md") });
    await page.locator(".squiggly-error").waitFor({ timeout: 60_000 });
    await quickOpen(page, ">View: Toggle Primary Side Bar Visibility");
    await hover("age-of-magic", ":9:12");
    await hover("mistake", ":15:14");
    await hover("basis", ":25:14");
    await hover("two-games", ":40:14");
    await hover("field", ":44:16");
    await hover("avatar", "3-odiles-magic.md:20:14");
    await hover("detection", ":33:14");
    await hover("fifth-edition", "the-toll-of-salt.md:23:14");
    await hover("check", ":21:50");
    await hover("dice", ":55:71");
    await hover("character", "1-the-village.md:35:4");

    await quickOpen(page, "3-odiles-magic.md:38:1");
    await page.keyboard.press("Shift+End");
    await page.keyboard.press("Delete");
    await page.keyboard.type("dur", { delay: 250 });
    await page.waitForTimeout(600);
    await shoot("labels");
    await page.keyboard.press("Enter");
    await page.waitForTimeout(800);
    await shoot("completion");
    await page.keyboard.press("Enter");

    await page.setViewportSize({ width: 1200, height: 820 });
    await quickOpen(page, "2-the-tower.md:1");
    await quickOpen(page, ">Markdown: Open Preview to the Side");
    await page.waitForTimeout(4000);
    await shoot("preview");
  } finally {
    await workbench.stop();
  }
}

async function main(): Promise<void> {
  fs.mkdirSync(OUT, { recursive: true });
  const asked = process.argv.slice(2);
  for (const [theme, colorTheme] of Object.entries(THEMES))
    if (asked.length === 0 || asked.includes(theme)) await takePictures(theme, colorTheme);
}

void main();
