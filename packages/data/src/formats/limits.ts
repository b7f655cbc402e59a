// How large a table may be. A small compressed or sparse file can stand for a huge one.
import { MatgprError } from "@matgpr/linalg";

export const MOST_BYTES = 200 * 2 ** 20;
export const MOST_CELLS = 50e6;
export const MOST_COLUMNS = 100_000;

const READ_IN_CHUNKS =
  "Split it into parts. As CSV or Parquet, a pool of any size can be given to predict, suggest, featurize or openTable";

const tooLarge = (message: string): MatgprError => new MatgprError(message, { code: "too-large" });
const counted = (count: number): string => count.toLocaleString("en");

export function checkFileSize(
  bytes: number,
  name: string,
  fix = READ_IN_CHUNKS,
  most = MOST_BYTES,
): void {
  if (!(bytes > most)) return;
  throw tooLarge(
    `${name} has ${Math.ceil(bytes / 2 ** 20)} MB, and the limit is ${most / 2 ** 20} MB. ${fix}.`,
  );
}

/** A saved model is one text, and JavaScript holds none of 512 MB. */
export const checkSavedSize = (bytes: number, name = "The file"): void =>
  checkFileSize(bytes, name, "Check that it is a file that matgpr saved", 511 * 2 ** 20);

export function checkCellCount(
  rows: number,
  columns: number,
  name: string,
  fix = READ_IN_CHUNKS,
): void {
  if (!(rows * columns > MOST_CELLS)) return;
  const [height, width, most] = [rows, columns, MOST_CELLS].map(counted);
  throw tooLarge(
    `${name} spans ${height} rows and ${width} columns, and the limit is ${most} cells. ${fix}.`,
  );
}

export function checkValueCount(values: number, name: string): void {
  if (values <= MOST_CELLS) return;
  const [count, most] = [values, MOST_CELLS].map(counted);
  throw tooLarge(
    `${name} holds over ${count} values, and the limit is ${most}. ${READ_IN_CHUNKS}.`,
  );
}

export function checkWidth(columns: number, place: string): void {
  if (columns <= MOST_COLUMNS) return;
  const [width, most] = [columns, MOST_COLUMNS].map(counted);
  throw tooLarge(
    `${place} has ${width} columns, and the limit is ${most}. Put each material in a row of its own.`,
  );
}
