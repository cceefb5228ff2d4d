import { fileNameOf, folderOf, isInside, looseKey, naturalOrder, relativeTo, withoutNoteEnding } from "../text/paths";

function keyOf(path: string): string {
  return looseKey(withoutNoteEnding(path.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "")));
}

/** `a`, `a/b` and `a/b/c` */
function stepsTo(key: string): string[] {
  return key.split("/").map((_, index, names) => names.slice(0, index + 1).join("/"));
}

/**
 * Sorts paths folder by folder. In each, those that `order` names come first. It names a note or a folder by its path
 * from `root`, or by its name alone.
 */
export function bookOrder(
  paths: readonly string[],
  root: string,
  order: readonly string[],
): { compare(a: string, b: string): number; unknown: string[] } {
  const steps = new Map(
    paths.map((path) => [path, isInside(path, root) ? stepsTo(keyOf(relativeTo(root, path))) : []]),
  );
  const known = [...steps.values()].flat();
  const named = new Map([
    ...known.map((key) => [fileNameOf(key), key] as const).reverse(),
    ...known.map((key) => [key, key] as const),
  ]);
  const ranks = new Map<string, number>();
  for (const entry of order)
    for (const step of stepsTo(named.get(keyOf(entry)) ?? "")) if (!ranks.has(step)) ranks.set(step, ranks.size);
  const rankOf = (step = "/"): number => ranks.get(step) ?? ranks.size;
  return {
    compare(a, b) {
      const [left = [], right = []] = [steps.get(a), steps.get(b)];
      const at = left.findIndex((step, index) => step !== right[index]);
      return rankOf(left[at]) - rankOf(right[at]) || naturalOrder(a, b);
    },
    unknown: order.filter((entry) => !named.has(keyOf(entry))),
  };
}

/** For each path, the folders that it is in, below the one that all share. */
export function partsOf(paths: readonly string[]): string[][] {
  const folders = paths.map((path) => (folderOf(path) ?? "").split("/"));
  const [first = []] = folders;
  const shared = first.findIndex((name, index) => folders.some((each) => each[index] !== name));
  return folders.map((each) => each.slice(shared < 0 ? first.length : shared));
}
