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

  /** The plots package, which depends on no other, has an error of the same name and shape. */
  static override [Symbol.hasInstance](value: unknown): value is MatgprError {
    return value instanceof Error && value.name === "MatgprError";
  }
}

/** Refuses an option that is not a whole number of at least `least`. */
export function checkCount(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new MatgprError(
    `${name} must be a whole number of at least ${least}, got ${typeof value === "string" ? `the text "${value}"` : value}.`,
    {
      code: "invalid-option",
    },
  );
}

/** Refuses an option that a function would otherwise silently ignore. */
export function checkOptionNames(options: object, known: readonly string[], owner: string): void {
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray !== undefined)
    throw new MatgprError(`${owner} has no option "${stray}". Remove it or correct its name.`, {
      code: "invalid-option",
    });
}

/** "a, b and 3 more", for a message. */
export function listSome(items: readonly string[], most: number): string {
  return (
    items.slice(0, most).join(", ") +
    (items.length > most ? ` and ${items.length - most} more` : "")
  );
}

/** To so many significant digits, for a message or a key. */
export const toDigits = (value: number, digits: number): number =>
  Number(value.toPrecision(digits));
