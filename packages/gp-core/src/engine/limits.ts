import { MatgprError } from "@matgpr/linalg";

/** Exact inference holds up to four n×n matrices, and WebAssembly has 4 GB. */
const MOST_POINTS = 10_000;

export function checkPointCount(count: number, job: string): void {
  if (count <= MOST_POINTS) return;
  throw new MatgprError(
    `${job} takes ${MOST_POINTS} rows at most, and got ${count}. Use a subset of them.`,
    { code: "too-large" },
  );
}
