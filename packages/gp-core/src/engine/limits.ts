import { MatgprError, type Matrix } from "@matgpr/linalg";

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

/** No array of numbers may pass 2 GB in a browser, and a fit holds its points about four times. */
const MOST_CELLS = 250e6;

export function checkPointsFit(rows: number, features: number): void {
  if (rows * features <= MOST_CELLS) return;
  const [height, width, most] = [rows, features, MOST_CELLS].map((n) => n.toLocaleString("en"));
  throw new MatgprError(
    `${height} rows of ${width} features would need about ${gigabytes(4 * rows * features)} GB, and a fit takes ${most} values at most. Use fewer features, such as a shorter fingerprint, or a subset of the rows.`,
    { code: "too-large" },
  );
}

export const gigabytes = (numbers: number): number => Math.round((8 * numbers) / 1e9);

/** JSON is one string, of 512 MB at most, which is parsed whole. */
const MOST_CHARACTERS = 500e6;
const MOST_SAVED_VALUES = 100e6;

/** Judges the length of the text by a hundred rows. */
export function checkSavable(points: Matrix, identities: readonly unknown[]): void {
  const rows = spansOf(points.rows, Math.ceil(points.rows / 100)).map(([start]) => start);
  const sample = JSON.stringify(rows.map((row) => [[...points.row(row)], identities[row]]));
  const characters = (sample.length * points.rows) / rows.length;
  if (characters <= MOST_CHARACTERS && points.data.length <= MOST_SAVED_VALUES) return;
  throw new MatgprError(
    `This model is too large to save: its rows hold ${Math.ceil(points.data.length / 1e6)} million values in ${Math.ceil(characters / 1e6)} MB of text, and the limits are 100 million and 500 MB. Use it without saving it, or fit fewer rows or features.`,
    { code: "too-large" },
  );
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
