/** What `items.flatMap` gives, several times as quickly. For lists of tokens, words or fields, where that tells. */
export function flatMap<Item, Result>(
  items: readonly Item[],
  expand: (item: Item, index: number) => Result | readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    const result = expand(items[index] as Item, index);
    if (!Array.isArray(result)) results.push(result as Result);
    else for (let inner = 0; inner < result.length; inner++) results.push(result[inner] as Result);
  }
  return results;
}

/** `Object.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key extends string>(
  items: readonly T[],
  keyOf: (item: T) => Key,
): Partial<Record<Key, T[]>> {
  const groups: Partial<Record<Key, T[]>> = {};
  for (const item of items) (groups[keyOf(item)] ??= []).push(item);
  return groups;
}

/** Neighbours with the same key, together. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const [index, item] of items.entries())
    if (index > 0 && keyOf(items[index - 1] as Item) === keyOf(item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  return runs;
}
