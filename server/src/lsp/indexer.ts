import { type Clock, pause } from "../campaign/host";

/** How long one turn of indexing may hold the thread, and how long it rests between turns while the writer types. */
const TURN_MS = 4;
const TURN_WHILE_TYPING_MS = 1;
const REST_WHILE_TYPING_MS = 25;
const TYPING_MS = 300;
/** A small campaign is indexed within this, so its first answers may as well wait and be whole. */
const HEAD_START_MS = 80;

/** Runs indexing in the gaps between requests. */
export class Indexer {
  private finished: Promise<void> | undefined;
  private headStart: Promise<void> | undefined;
  private hasNewWork = false;
  private readonly preparations: (() => unknown)[] = [];
  private lastTyped = -Infinity;

  /** `step` does a little work, and says whether there may be more. */
  constructor(
    private readonly clock: Clock,
    private readonly step: () => boolean,
  ) {}

  /** New work waits for `prepare`. */
  onNewWork(prepare: () => unknown): void {
    this.preparations.push(prepare);
  }

  start(): void {
    this.hasNewWork = true;
    if (this.finished) return;
    this.finished = this.run();
    this.headStart = Promise.race([this.finished, pause(this.clock, HEAD_START_MS)]);
  }

  noteTyping(): void {
    this.lastTyped = this.clock.now();
  }

  get isBusy(): boolean {
    return this.finished !== undefined;
  }

  async whenDone(): Promise<void> {
    await this.finished;
  }

  async afterHeadStart(): Promise<void> {
    if (!this.isTyping) await this.headStart;
  }

  private get isTyping(): boolean {
    return this.clock.now() - this.lastTyped < TYPING_MS;
  }

  private async run(): Promise<void> {
    try {
      for (let hasMore = true; hasMore;) {
        await pause(this.clock, this.isTyping ? REST_WHILE_TYPING_MS : 0);
        while (this.hasNewWork) {
          this.hasNewWork = false;
          for (const prepare of this.preparations) await prepare();
        }
        const until = this.clock.now() + (this.isTyping ? TURN_WHILE_TYPING_MS : TURN_MS);
        do hasMore = this.step();
        while (hasMore && this.clock.now() < until);
      }
    } finally {
      this.finished = undefined;
    }
  }
}
