import fs from "node:fs";
import path from "node:path";

export function notesIn(folder: string): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : notesIn(file);
    return entry.name.endsWith(".md") ? [file] : [];
  });
}

// Among the words are those that make Wardwright look closer, as real notes have them.
const COMMON = `the a of and to in is it that with on for as they if by from each when room door stone water light
  creature target within feet old dark stair guard key chest wall floor north south under behind can must makes opens
  holds sees turn round gold iron river village tower ghost shrine damage attack save`.split(/\s+/);
const TELLING = "spell trap effect party secret item sense hiding power range magic".split(" ");

const BLOCKS = [
  (name: string) =>
    `\`\`\`trap ${name}\nskill: Fire\ntrigger: Anyone opens it\ndormant: 7\nmanifest: 0\nconcealment: 3.5\n\`\`\``,
  (name: string) => `\`\`\`spell ${name}\neffects: ward, damaging\nrange: 30 m\nduration: 2 days\ntargets: few\n\`\`\``,
  (name: string) =>
    `### Trap: ${name}\n\n- **Hiding:** food cache\n- **Hider skill:** 60\n- **Modifiers:** rushed\n- **Roll:** 35`,
  (name: string) => `> [!trap] ${name}\n> Dormant: 5\n> Manifest: 2\n> Concealment: 4`,
];

/** Seeded text in the shapes of real adventures: prose, read-aloud quotes, lists, tables and stat blocks. */
export class Author {
  private seed = 1;
  private blocks = 0;

  /** In fifth edition, one passage in ten is a creature's attack. Other games' notes have a line of their own there. */
  constructor(private readonly isFifthEdition = true) {}

  private below(limit: number): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % limit;
  }

  private words(count: number): string {
    const pick = (from: string[]): string => from[this.below(from.length)] as string;
    return Array.from({ length: count }, () => pick(this.below(60) === 0 ? TELLING : COMMON)).join(" ");
  }

  private lines(count: number, line: (index: number) => string): string {
    return Array.from({ length: count }, (_, index) => line(index)).join("\n");
  }

  private passage(): string {
    const sentence = (): string => `The ${this.words(8 + this.below(12))}.`;
    switch (this.below(10)) {
      case 0:
      case 1:
        return `## The ${this.words(2)}`;
      case 2:
        return `> ${sentence()} It’s ${this.words(12)}.`;
      case 3:
        return this.lines(4, () => `- **${this.words(1)}:** ${this.words(6)}`);
      case 4:
        return `| d4 | Result |\n|---|---|\n${this.lines(4, (index) => `| ${index + 1} | ${this.words(6)} |`)}`;
      case 5:
        if (!this.isFifthEdition) return `- 6 HP, 1 Armor, 12 STR, 10 DEX, 8 WIL, spear (d8)\n- ${sentence()}`;
        return `- **Hit Points** 45 (6d10 + 12)\n- ***Slam.*** *Hit:* ${this.below(40) ? 12 : 11} (2d8 + 3) bludgeoning damage, and a DC 13 Strength saving throw.`;
      default:
        return `${sentence()} ${sentence()} See [[${this.words(2)}]]. ${sentence()}`;
    }
  }

  /** About `size` characters, with `blocks` blocks spread through them. */
  note(size: number, blocks: number): string {
    let text = `# The ${this.words(2)}\n\n`;
    for (let written = 0; text.length < size || written < blocks;) {
      const isDue = written < blocks && text.length >= (size * written) / blocks;
      text += isDue
        ? `## Area ${++written}\n\n${BLOCKS[this.blocks % BLOCKS.length]?.(`Number ${++this.blocks}`)}\n\n## Beyond\n\n`
        : `${this.passage()}\n\n`;
    }
    return text;
  }
}

/** Where the notes come from. */
export interface Corpus {
  /** That many notes. */
  notes(count: number): string[];
  /** One note of about that many characters. */
  chapter(size: number): string;
}

/** Every tenth note has two labelled blocks, and a chapter has one in every 10,000 characters. */
export const GENERATED: Corpus = {
  notes(count) {
    const author = new Author();
    return Array.from({ length: count }, (_, index) => author.note(2350, index % 10 === 0 ? 2 : 0));
  },
  chapter: (size) => new Author().note(size, size / 10_000),
};

/** The same, where one note in five is fifth edition's. */
export function mixedNotes(count: number): string[] {
  const [fifth, other] = [new Author(), new Author(false)];
  return Array.from({ length: count }, (_, index) =>
    (index % 5 === 1 ? fifth : other).note(2350, index % 10 === 0 ? 2 : 0),
  );
}

/** The notes in a folder, shuffled by a fixed stride, and repeated if need be. */
export function corpusIn(folder: string): Corpus {
  const texts = notesIn(folder)
    .sort()
    .map((file) => fs.readFileSync(file, "utf8"));
  const at = (index: number): string => texts[(index * 7919) % texts.length] as string;
  return {
    notes: (count) => Array.from({ length: count }, (_, index) => at(index)),
    chapter(size) {
      let text = "";
      for (let index = 0; text.length < size; index++)
        text += `${at(index)
          .replace(/^---[^]*?^---/m, "")
          .slice(0, 20_000)}\n\n`;
      return text;
    },
  };
}

export const PARTY = "# The party\n\n| Name | PE | INT |\n|---|---|---|\n| Mira | 6 | 55 |\n| Tobb | 7 | 40 |\n";

/** As files, a hundred to a folder, with a party. */
export function filed(notes: readonly string[]): Record<string, string> {
  const files = notes.map((text, index) => [`part ${Math.floor(index / 100)}/note ${index}.md`, text]);
  return { ...Object.fromEntries(files), "party.md": PARTY };
}
