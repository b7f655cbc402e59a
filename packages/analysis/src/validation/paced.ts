import { type Control, checkpoint } from "@matgpr/linalg";

/** `map`, with chances to abort. Work on each of thousands of folds adds up to seconds. */
export async function mapPaced<Item, Result>(
  items: readonly Item[],
  { signal }: Control,
  each: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await checkpoint({ signal }, { stage: "validate", fraction: 0 });
    results.push(each(item, results.length));
  }
  return results;
}
