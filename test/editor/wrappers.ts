// Key presses in text that stands in HTML, in braces or in another tool's fence.
import assert from "node:assert/strict";
import { eventually } from "./eventually";
import { fence, type Tests } from "./writer";

export const WRAPPERS: Tests = {
  async "wrappers: a slip typed into an HTML table is underlined and mended"(writer) {
    const note = (dormant: number, average: number) =>
      `{{note\n<table>\n<tr><th>Trap</th><th>Dormant</th><th>Manifest</th><th>Concealment</th></tr>\n<tr><td>Door</td><td>${dormant}</td><td>0</td><td>${average}</td></tr>\n</table>\n}}\n\n${fence("ad-note", "| d4 | Sky |", "|-|-|", "| 1 | Rain |", "| 3-4 | Fog |")}`;
    await writer.open("html.md", note(6, 3));
    await writer.goTo(4, 22);
    await writer.press("Delete");
    await writer.type("8");
    for (const mark of ["error", "warning"])
      await writer.page.locator(`.monaco-editor[data-uri$="/html.md"] .squiggly-${mark}`).waitFor();
    await writer.goTo(4, 42);
    assert.match(await (await writer.hover()).innerText(), /dormant 8 and manifest 0 average 4/);
    await writer.picture("html-table");
    await writer.press("Escape");
    await writer.chooseAction(4, 42, "Set concealment to 4");
    await eventually(async () => assert.equal(await writer.save("html.md"), note(8, 4)));
  },

  async "wrappers: the preview hides comments, and draws footnotes and boxes"(writer) {
    const text = [
      "# Cellar\n\nDust%% ask Sam %% lies here.[^1] Write use std:: before it.",
      "<div class=description>\n\nThe door slams.\n\n</div>",
      "%%\nAn old room.\n%%",
      `\`\`\`\`ad-note\nColor: red, like blood\n\n${fence("trap Door", "dormant: 7", "manifest: 0")}\`\`\`\``,
      "[^1]: It is old.\n",
    ];
    await writer.open("drawn.md", text.join("\n\n"));
    await writer.press("Control+Shift+V");
    const page = writer.page.frameLocator("iframe.webview").last().frameLocator("#active-frame");
    for (const drawn of [".footnotes", ".read-aloud", ".callout .ww-card"]) await page.locator(drawn).waitFor();
    const words = await page.locator("body").innerText();
    assert.match(words, /Dust lies here\.\[1\] Write use std:: before it\.[^]*Color: red, like blood[^]*It is old/);
    assert.doesNotMatch(words, /Sam|old room/);
    await writer.picture("drawn");
    await writer.runCommand("View: Close All Editors");
  },
};
