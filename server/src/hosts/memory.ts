import { fileNameOf, type Files, folderOf } from "../campaign/files";
import type { Host } from "../campaign/host";

/** A host with no disk. The same `seed`, a whole number from 1, gives the same random numbers. */
export function memoryHost(contents: Record<string, string | Uint8Array>, seed = 1): Host & { files: MemoryFiles } {
  let state = seed;
  return {
    files: new MemoryFiles(contents),
    clock: {
      now: () => performance.now(),
      after(milliseconds, work) {
        const timeout = setTimeout(work, milliseconds);
        return { cancel: () => clearTimeout(timeout) };
      },
    },
    random(most) {
      state = (state * 48_271) % 2_147_483_647; // Park and Miller's generator
      return 1 + (state % most);
    },
    docs: "memory:/docs",
  };
}

/** Files by their paths. A folder is there once a file has been put under it, and there are no links. */
export class MemoryFiles implements Files {
  private readonly contents = new Map<string, Uint8Array>();
  /** The paths that each folder holds. */
  private readonly folders = new Map<string, Set<string>>();

  constructor(contents: Record<string, string | Uint8Array>) {
    for (const [path, content] of Object.entries(contents)) this.replace(path, content);
  }

  read(path: string): string {
    const bytes = this.readBytes(path);
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch (error) {
      throw new Error("it isn't saved as UTF-8 text", { cause: error });
    }
  }

  readBytes(path: string): Uint8Array {
    const bytes = this.contents.get(this.realPath(path));
    if (!bytes) throw new Error("it is a folder");
    return bytes;
  }

  sizeOf(path: string): number {
    return this.readBytes(path).length;
  }

  list(folder: string): ReturnType<Files["list"]> {
    const paths = this.folders.get(this.realPath(folder));
    if (!paths) throw new Error("it is not a folder");
    return [...paths].map((path) => ({ name: fileNameOf(path), type: this.folders.has(path) ? "folder" : "file" }));
  }

  typeOf(path: string): "file" | "folder" | undefined {
    return this.contents.has(path) ? "file" : this.folders.has(path) ? "folder" : undefined;
  }

  has(path: string): boolean {
    return this.typeOf(path) !== undefined;
  }

  realPath(path: string): string {
    if (!this.has(path)) throw new Error("there is no such file or folder");
    return path;
  }

  replace(path: string, content: string | Uint8Array): void {
    if (this.folders.has(path)) throw new Error("it is a folder");
    this.enter(path);
    this.contents.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  /** Lists a path in its folder, which is made if need be. */
  private enter(path: string): void {
    const folder = folderOf(path);
    if (folder === undefined) return;
    if (this.contents.has(folder)) throw new Error("there is no such file or folder");
    if (!this.folders.has(folder)) this.enter(folder);
    this.folders.set(folder, (this.folders.get(folder) ?? new Set<string>()).add(path));
  }
}
