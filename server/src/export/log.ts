/** What the writer is told about an export. */
export class Log {
  private readonly said = new Set<string>();

  /** `nameOf` gives a path as the writer knows it. */
  constructor(private readonly nameOf: (path: string) => string) {}

  get messages(): string[] {
    return [...this.said];
  }

  /** `crypt.md:12`, for a line that counts from 0. */
  placeOf(path: string, line?: number): string {
    return this.nameOf(path) + (line === undefined ? "" : `:${line + 1}`);
  }

  add(path: string, line: number | undefined, words: string): void {
    this.say(`${this.placeOf(path, line)}: ${words}.`);
  }

  say(sentence: string): void {
    this.said.add(sentence);
  }
}
