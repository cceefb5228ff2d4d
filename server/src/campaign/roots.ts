import { folderOf } from "../text/paths";

/** Finds the folder at the top of each campaign, and remembers the folders that it was asked about. */
export class Roots {
  private readonly known = new Map<string, string | undefined>();

  constructor(
    private readonly hasConfig: (folder: string) => boolean,
    private readonly isWorkspaceFolder: (folder: string) => boolean,
  ) {}

  /** The nearest folder with a config, or else the innermost workspace folder. */
  over(folder: string): string | undefined {
    if (!this.known.has(folder)) {
      const parent = folderOf(folder);
      const above = this.hasConfig(folder) ? folder : parent === undefined ? undefined : this.over(parent);
      const isRoot = this.isWorkspaceFolder(folder) && (above === undefined || !this.hasConfig(above));
      this.known.set(folder, isRoot ? folder : above);
    }
    return this.known.get(folder);
  }

  has(folder: string): boolean {
    return this.known.has(folder);
  }

  clear(): void {
    this.known.clear();
  }
}
