// How large a table may be. A small compressed or sparse file can stand for a huge one.
import { MatgprError } from "@matgpr/linalg";

/** Parsing takes some tens of bytes of memory for each byte of text. */
export const MOST_BYTES = 200 * 2 ** 20;
const MOST_CELLS = 50e6;

const READ_IN_CHUNKS =
  "Split it into parts. As CSV or Parquet, a pool of any size can be given to predict, suggest, featurize or openTable";

export function checkFileSize(bytes: number, name: string, fix = READ_IN_CHUNKS): void {
  if (!(bytes > MOST_BYTES)) return;
  throw new MatgprError(
    `${name} has ${Math.ceil(bytes / 2 ** 20)} MB, and the limit is ${MOST_BYTES / 2 ** 20} MB. ${fix}.`,
    { code: "too-large" },
  );
}

export function checkCellCount(
  rows: number,
  columns: number,
  name: string,
  fix = READ_IN_CHUNKS,
): void {
  if (!(rows * columns > MOST_CELLS)) return;
  const [height, width, most] = [rows, columns, MOST_CELLS].map((n) => n.toLocaleString("en"));
  throw new MatgprError(
    `${name} spans ${height} rows and ${width} columns, and the limit is ${most} cells. ${fix}.`,
    { code: "too-large" },
  );
}
