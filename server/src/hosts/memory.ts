import type { FolderEntry, Files, Writing } from "../campaign/files";
import type { Host } from "../campaign/host";
import { fileNameOf, folderOf } from "../text/paths";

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

type Listing = Map<string, FolderEntry["type"]>;

const MISSING = "there is no such file or folder";

/** Files by their paths. A folder is there once a file has been put under it, and there are no links. */
export class MemoryFiles implements Files {
  /** In both, an error says why that one can't be read. */
  protected readonly contents = new Map<string, Uint8Array | Error>();
  protected readonly listings = new Map<string, Listing | Error>();

  constructor(contents: Record<string, string | Uint8Array> = {}) {
    for (const [path, content] of Object.entries(contents)) this.replace(path, content);
  }

  read(path: string): string {
    const bytes = this.readBytes(path);
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch (error) {
      throw new Error("it isn't saved as UTF-8 text. Save it again with the encoding UTF-8", { cause: error });
    }
  }

  readBytes(path: string, most?: number): Uint8Array {
    if (this.typeOf(path) === "folder") throw new Error("it is a folder");
    return this.found(this.contents, path).subarray(0, most);
  }

  sizeOf(path: string): number {
    return this.readBytes(path).length;
  }

  list(folder: string): FolderEntry[] {
    return Array.from(this.found(this.listings, folder), ([name, type]) => ({ name, type }));
  }

  typeOf(path: string): "file" | "folder" | undefined {
    const siblings = this.listings.get(folderOf(path) ?? "");
    if (!(siblings instanceof Map)) return this.listings.get(path) instanceof Map ? "folder" : undefined;
    const type = siblings.get(fileNameOf(path));
    return type === "file" || type === "folder" ? type : undefined;
  }

  has(path: string): boolean {
    return this.typeOf(path) !== undefined;
  }

  realPath(path: string): string {
    if (!this.has(path)) throw new Error(MISSING);
    return path;
  }

  startWriting(path: string): Writing {
    let text = "";
    return { add: (piece) => void (text += piece), finish: () => this.replace(path, text), close: () => {} };
  }

  replace(path: string, content: string | Uint8Array): void {
    if (this.typeOf(path) === "folder") throw new Error("it is a folder");
    this.record(path, "file");
    this.contents.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  protected found<Value>(among: ReadonlyMap<string, Value | Error>, path: string): Value {
    const value = among.get(this.realPath(path)) ?? new Error(MISSING);
    if (value instanceof Error) throw value;
    return value;
  }

  /** Lists a path in its folder, which is made if need be. */
  private record(path: string, type: FolderEntry["type"]): void {
    const folder = folderOf(path);
    if (folder === undefined) return;
    if (this.contents.has(folder)) throw new Error(MISSING);
    if (!this.listings.has(folder)) this.record(folder, "folder");
    const siblings = this.listings.get(folder);
    this.listings.set(
      folder,
      (siblings instanceof Map ? siblings : (new Map() as Listing)).set(fileNameOf(path), type),
    );
  }
}
