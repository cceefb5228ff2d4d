import { isInside } from "../text/paths";

/** Asks about each path only once, unless it is told to ask afresh. The answer to the latest question is kept. */
export class Questions<Answer> {
  private readonly asked = new Map<string, Promise<void>>();

  constructor(
    private readonly answers: Map<string, Answer | Error>,
    private readonly ask: (path: string) => Promise<Answer>,
  ) {}

  has(path: string): boolean {
    return this.asked.has(path);
  }

  under(folder: string): string[] {
    return [...this.asked.keys()].filter((path) => isInside(path, folder));
  }

  once(path: string): Promise<void> {
    return this.asked.get(path) ?? this.afresh(path);
  }

  afresh(path: string): Promise<void> {
    const keep = (answer: Answer | Error): Promise<void> | undefined =>
      this.asked.get(path) === question ? void this.answers.set(path, answer) : this.asked.get(path);
    const question: Promise<void> = this.ask(path).then(keep, keep);
    this.asked.set(path, question);
    return question;
  }

  forget(path: string): void {
    this.asked.delete(path);
    this.answers.delete(path);
  }
}
