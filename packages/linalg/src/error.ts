export interface ErrorDetails {
  /** A stable name for the cause, such as "unknown-column". */
  readonly code: string;
  readonly column?: string;
  /** Position in the table, from 0. */
  readonly row?: number;
  readonly cause?: unknown;
}

/** Input that the caller can correct. The message gives the cause and the fix. */
export class MatgprError extends Error {
  override readonly name = "MatgprError";
  readonly code: string;
  readonly column?: string;
  readonly row?: number;

  constructor(message: string, { code, column, row, cause }: ErrorDetails) {
    super(message, { cause });
    this.code = code;
    this.column = column;
    this.row = row;
  }
}

/** Refuses an option that is not a whole number of at least `least`. */
export function checkCount(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new MatgprError(`${name} must be a whole number of at least ${least}, got ${value}.`, {
    code: "invalid-option",
  });
}
