// The least that any markdown checker must do: read each note and run markdown-it's block rules.
import fs from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { notesIn } from "./corpus";

const markdown = new MarkdownIt({ html: true });
for (const file of notesIn(path.resolve("."))) markdown.block.parse(fs.readFileSync(file, "utf8"), markdown, {}, []);
