import type { Files } from "./files";

/** All that the server needs of the place where it runs. */
export interface Host {
  /** Undefined in a browser, where every file comes through the editor. */
  files: Files | undefined;
  clock: Clock;
  /** A whole number from 1 to `most`, each as likely as the rest. */
  random(most: number): number;
  /** The URI of the folder that holds the docs, with no slash at its end. */
  docs: string;
}

export interface Clock {
  /** Milliseconds since some fixed moment. */
  now(): number;
  /** After 0 milliseconds, `work` runs as soon as waiting messages have been let in. */
  after(milliseconds: number, work: () => void): Timer;
}

export interface Timer {
  /** Does nothing once the work has run. */
  cancel(): void;
}

/** Lets waiting messages in. */
export function pause(clock: Clock, milliseconds = 0): Promise<void> {
  return new Promise((resolve) => clock.after(milliseconds, resolve));
}
