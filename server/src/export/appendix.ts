// The creatures that a book's fights name.

import { factsOf } from "../analysis/fights/lineup";
import { NoteAnalysis } from "../analysis/findings";
import { readNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { escapeHtml } from "../cards/html";
import { withoutComments } from "../syntax/comments";
import { naturalOrder } from "../text/paths";
import { lineAt, lineCounter } from "../text/span";
import { Chapter } from "./chapter";
import type { Copy } from "./copy";
import type { BookContext, Typesetter } from "./typesetter";

export class Appendix {
  /** By name, and by note where two notes each have their own: a line of facts, or the block that has them all. */
  private readonly creatures = new Map<string, string | Pick<NoteBlock, "path" | "name">>();

  add(analysis: NoteAnalysis): void {
    for (const block of analysis.things) {
      const fight = block.kind === "encounter" ? analysis.of(block).fight : undefined;
      for (const {
        creature,
        blocks: [own],
      } of fight?.all ?? []) {
        if (own?.kind === "creature" && own.name && !own.isUnprinted)
          this.creatures.set(`${own.name.text}\n${own.path}`, own);
        else if (fight && creature?.source)
          this.creatures.set(creature.name, [...factsOf(creature, fight.rules), creature.source].join(" · "));
      }
    }
  }

  /** One that a chapter has already is only pointed to. */
  html(typesetter: Typesetter, context: BookContext): string {
    const [lines, blocks] = [[] as string[], [] as string[]];
    for (const [key, creature] of [...this.creatures].sort(([a], [b]) => naturalOrder(a, b))) {
      const [name = ""] = key.split("\n");
      const line = (html: string): number => lines.push(`<p><b>${escapeHtml(name)}</b> ${html}</p>`);
      const home = typeof creature === "string" ? undefined : typesetter.chapterAt(creature.path);
      if (typeof creature === "string") line(escapeHtml(creature));
      else if (home) line(`<a href="#${home.id}">${escapeHtml(home.outline.title)}</a>`);
      else {
        const copy = creatureIn(context.copyAt(creature.path), name);
        const chapter = copy && new Chapter(copy, `creature-${blocks.length + 1}`, context);
        if (chapter)
          blocks.push(
            `<div class="embed">${typesetter.htmlOf(chapter, chapter.tokensWith(copy.worked.analyse()))}</div>`,
          );
      }
    }
    const html = lines.join("") + blocks.join("");
    return html && `<div class="chapter appendix" id="appendix"><h1>Creatures</h1>${html}</div>`;
  }
}

/** Just its stat block, out of what the edition has of its note. */
function creatureIn(copy: Copy | undefined, name: string): Copy | undefined {
  const block = copy?.worked.note.blocks.all.find((each) => each.kind === "creature" && each.name?.text === name);
  if (!copy || !block) return undefined;
  const { path, document } = copy.worked.note;
  const { end } = document.frontMatter;
  const [from, to] =
    block.start < end
      ? [0, end]
      : [
          lineAt(document.text, document.leafAt(block.start)?.start ?? block.start).start,
          Math.max(block.end, document.leafAt(block.end)?.end ?? 0),
        ];
  const { view } = copy.worked.analyse();
  const note = readNote(path, document.text.slice(from, to), { ...view.config, system: block.system });
  const top = lineCounter(document.text)(from);
  return {
    ...copy,
    text: withoutComments(note.document),
    worked: { note, analyse: () => new NoteAnalysis(note, view) },
    lineInNote: (line) => copy.lineInNote(top + line),
  };
}
