import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import type { Locator, Page } from "playwright-core";
import { eventually, PATIENCE_MS } from "./eventually";

/** Long enough for a list that opens by itself to do so, before the key that it would take. */
const PAUSE_MS = 450;

export type Tests = Record<string, (writer: Writer) => Promise<void>>;

export const fence = (info: string, ...lines: string[]) => ["```" + info, ...lines, "```", ""].join("\n");

/** Someone at the keyboard of a workbench's page, with `folder` open. */
export class Writer {
  readonly list: Locator;
  readonly help: Locator;

  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    this.list = page.locator(".suggest-widget.visible");
    // It gets its class a moment after it opens, even if it has shut by then.
    this.help = page.locator(".parameter-hints-widget.visible:visible");
  }

  /** Types into the Quick Open box, and takes the first row once that holds `shown`. */
  private async quickOpen(text: string, shown: string): Promise<void> {
    // The box shuts if the command before is still moving the focus.
    await eventually(async () => {
      await this.press("F1");
      await this.page.locator(".quick-input-box input").fill(text, { timeout: 5000 });
      await this.page
        .locator(".quick-input-list .monaco-list-row.focused", { hasText: shown })
        .waitFor({ timeout: 10_000 });
    });
    await this.press("Enter");
  }

  /** Chooses from a list that a command has opened. */
  async choose(title: string): Promise<void> {
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
  }

  async runCommand(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  /** Makes a campaign's folder with these files in it. Its config is empty unless it is among them. */
  makeCampaign(name: string, files: Record<string, string | Uint8Array> = {}): void {
    fs.mkdirSync(path.join(this.folder, name));
    for (const [file, content] of Object.entries({ "wardwright.json": "{}", ...files }))
      fs.writeFileSync(path.join(this.folder, name, file), content);
  }

  /** Opens a note, after writing it if there is a text. */
  async open(name: string, text?: string): Promise<void> {
    if (text !== undefined) fs.writeFileSync(path.join(this.folder, name), text);
    const file = path.basename(name);
    await this.quickOpen(path.join(this.folder, name), file);
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${encodeURIComponent(file)}"]`).waitFor();
  }

  async goTo(line: number, column = 1): Promise<void> {
    await this.quickOpen(`:${line}:${column}`, `line ${line}`);
    await this.page.locator(".monaco-editor.focused").waitFor();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Types key by key, with a pause before each Enter, Tab or key in angle quotes: `«ArrowUp»`. It pauses after a
   * heading's marks too. They ask markdown's own extension for a list, and a late answer opens one on the next word.
   */
  async type(keys: string): Promise<void> {
    for (const [piece, named] of keys.matchAll(/«(.+?)»|[\n\t]|#+ |[^\n\t«]+/g)) {
      const key = named ?? { "\n": "Enter", "\t": "Tab" }[piece];
      if (key) await this.press(key);
      else {
        await this.page.keyboard.type(piece, { delay: 15 });
        await this.page.waitForTimeout(PAUSE_MS);
      }
    }
  }

  /** Just after Go to Line, VS Code now and then starts no command for the key, and asks no extension. */
  async openList(): Promise<void> {
    await eventually(async () => {
      await this.press("Control+Space");
      await this.list.waitFor({ timeout: 3000 });
    });
  }

  /** Moves down the open list to a row, and takes it. */
  async accept(label: string): Promise<void> {
    const focused = this.list.locator(".monaco-list-row.focused .label-name");
    for (let steps = 0; (await focused.textContent()) !== label; steps++) {
      assert.ok(steps < 60, `${label} is in the list`);
      await this.press("ArrowDown");
    }
    await this.press("Enter");
  }

  /** Takes a quick fix or a rewrite from the menu. Nothing shows when those are ready, so it may open it again. */
  async chooseAction(line: number, column: number, title: string): Promise<void> {
    await eventually(async () => {
      await this.press("Escape");
      await this.goTo(line, column);
      await this.press("Control+.");
      await this.page.locator(".action-widget .monaco-list-row", { hasText: title }).waitFor({ timeout: 2000 });
    });
    await this.picture(title);
    const focused = this.page.locator(".action-widget .focused");
    for (let steps = 0; !(await focused.textContent())?.includes(title); steps++) {
      assert.ok(steps < 30, `${title} can be reached`);
      await this.press("ArrowDown");
    }
    await this.press("Enter");
  }

  /** Exports the campaign of the note in focus, and returns the page. */
  async exported(edition = "For the GM"): Promise<string> {
    const file = await this.startExport(edition);
    // In a browser VS Code writes it, and not all at once.
    return eventually(() => {
      const page = fs.readFileSync(file, "utf8");
      assert.ok(page.endsWith("</html>\n"), "the page is whole");
      return page;
    });
  }

  /** Returns the path that the editor suggests, and takes it. */
  async startExport(edition: string): Promise<string> {
    await this.runCommand("Wardwright: Export Module");
    await this.choose(edition);
    const box = this.page.locator(".quick-input-box input");
    await eventually(async () => assert.match(await box.inputValue(), /\.html/));
    const file = await box.inputValue();
    fs.rmSync(file, { force: true });
    await this.page.locator(".quick-input-action .monaco-button", { hasText: "OK" }).click();
    return file;
  }

  async hover(): Promise<Locator> {
    await this.press("Control+K", "Control+I");
    // The pointer may be resting on a button, whose tooltip is a hover too.
    const hover = this.page.locator(".monaco-hover:not(.workbench-hover):visible");
    await hover.waitFor();
    return hover;
  }

  /** Saves the note in focus, and returns what the disk then holds. */
  async save(name: string): Promise<string> {
    const saved = this.page.locator(`.tab.active[data-resource-name="${path.basename(name)}"]:not(.dirty)`);
    // A command's edit may arrive just after the key, and leave the note unsaved again.
    await eventually(async () => {
      await this.press("Control+S");
      await saved.waitFor({ timeout: 2000 });
    });
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }

  /** Waits for a notification. */
  async isTold(message: string | RegExp): Promise<void> {
    await this.page.locator(".notification-list-item-message").filter({ hasText: message }).first().waitFor();
  }

  /** Leaves a picture for a person to look at. */
  async picture(name: string): Promise<void> {
    await this.screenshot(path.resolve(`.build/screenshots/keys/${name.replace(/\W+/g, "-")}.png`));
  }

  async screenshot(file: string): Promise<void> {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await this.page.screenshot({ path: file });
  }
}
