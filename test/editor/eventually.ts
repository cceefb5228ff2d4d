export const PATIENCE_MS = 30_000;

/** Retries until the check stops throwing. */
export async function eventually<T>(check: () => T | PromiseLike<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}
