// Users' text only ever becomes data or a title, never a field's name or part of an expression.
import type { Row } from "./rows.ts";

/** Characters that are as wide as they are tall. */
export const FULL_WIDTH =
  /[\u1100-\u11ff\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60\u{1f300}-\u{3ffff}]/u;

/** A generous guess in ems, for wrapping. The renderer measures the lines that result. */
export function emWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (FULL_WIDTH.test(character) || /[MWmw@%]/.test(character)) width += 1;
    else if (/[ fijlrtI.,:;()[\]/-]/.test(character)) width += 0.38;
    else width += /[A-Z=#<>+×]/.test(character) ? 0.76 : 0.64;
  }
  return width;
}

/** Breaks lines after spaces and punctuation, or anywhere in a longer word. No character is lost. */
export function wrap(text: string, ems: number): string {
  const pieces = text
    .split(/(?<=[ \n_/,;])(?![ \n])/)
    .flatMap((word) => (emWidth(word) > ems ? [...word] : word));
  let [wrapped, line] = ["", ""];
  for (const piece of pieces) {
    const full = line.trim() !== "" && emWidth((line + piece).trimEnd()) > ems;
    wrapped += full ? `\n${piece}` : piece;
    line = piece.endsWith("\n") ? "" : full ? piece : line + piece;
  }
  // Vega 6 fails on a title or legend entry that is just "if", "constructor" or the like. It trims the space.
  return wrapped.replace(/^\w+$/gm, (word) => (word === "if" || word in {} ? `${word} ` : word));
}

export const powerOfTen = (exponent: number): string =>
  `10${String(exponent).replace(/./g, (sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻")}`;

/** 0.0123, 1234 or 1.23×10⁻¹². With `zeros`, 1.5 to three digits is 1.50. */
export function formatNumber(value: number, digits = 4, { zeros = false } = {}): string {
  // Nearly every number of a tooltip is of this size, and a plot has thousands.
  if (!zeros && Math.abs(value) >= 1e-3 && Math.abs(value) < Math.min(1e5, 10 ** digits))
    return String(Number(value.toPrecision(digits))).replace("-", "−");
  const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
  const plain = !Number.isFinite(value) || (Number(exponent) > -4 && Number(exponent) < 6);
  const trim = (text: string): string => (zeros ? text : String(Number(text)));
  const text = plain
    ? trim(Number(exponent) >= digits ? value.toFixed() : value.toPrecision(digits))
    : `${trim(mantissa)}×${powerOfTen(Number(exponent))}`;
  return text.replace("-", "−");
}

/** A tooltip: one line for each of `columns` that the row has a value in. */
export function tooltip(row: Row, columns: readonly string[] = Object.keys(row)): string {
  return [...new Set(columns)]
    .filter((column) => (row[column] ?? "") !== "" && !Number.isNaN(row[column]))
    .map((column) => {
      const cell = row[column];
      const round = typeof cell === "number" && !Number.isSafeInteger(cell);
      return `${column}: ${round ? formatNumber(cell) : cell}`;
    })
    .join("\n");
}

/** The columns that say which sample a row is. */
export const SAMPLE = ["sample_label", "sample_position", "model", "task", "split", "fold"];

/** "test_R2" as "Test R²". */
export const metricTitle = (column: string): string =>
  column
    .replace(/^test_/, "Test ")
    .replace(/^train_/, "Train ")
    .replace(/\bR2$/, "R²");
