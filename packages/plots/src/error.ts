/** Input that the caller can correct. It has the name and fields of matgpr's error type, which this package cannot import. */
export class PlotError extends Error {
  override readonly name = "MatgprError";
  readonly code: string;

  constructor(message: string, { code, cause }: { code: string; cause?: unknown }) {
    super(message, { cause });
    this.code = code;
  }
}

/** Names for a message: "a", "b" and 3 more. */
export const listNames = (names: readonly string[], most = 30): string =>
  names
    .slice(0, most)
    .map((name) => `"${name}"`)
    .join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");

export function checkPositive(name: string, value: number): void {
  if (Number.isFinite(value) && value > 0) return;
  throw new PlotError(`${name} must be a number above 0, not ${value}.`, { code: "bad-option" });
}
