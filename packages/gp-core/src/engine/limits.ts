import { MatgprError } from "@matgpr/linalg";

/** Exact inference holds up to four n×n matrices, and WebAssembly has 4 GB. */
export const MOST_POINTS = 10_000;

export function checkPointCount(
  count: number,
  job: string,
  wayOut = "Use a subset of them.",
): void {
  if (count <= MOST_POINTS) return;
  throw new MatgprError(`${job} takes ${MOST_POINTS} rows at most, and got ${count}. ${wayOut}`, {
    code: "too-large",
  });
}

/** How many points to take at a time against `others`: about 8 MB of entries, which keeps all threads busy. */
export const tileHeight = (others: number, columns: number): number =>
  Math.max(256, Math.ceil(2 ** 20 / Math.max(others, columns)));

/** 0 ≤ i < count, cut into spans of at most this length. */
export const spansOf = (count: number, length: number): [start: number, end: number][] =>
  Array.from({ length: Math.ceil(count / length) }, (_, span) => [
    span * length,
    Math.min(count, (span + 1) * length),
  ]);
