// A shortcut for files as programs write them: rectangular, and quoted by the book. Their numbers
// are read where they stand, since making a string of every cell takes most of the parser's time.
import type { GridRecord } from "./records.ts";

export interface TidyGrid {
  readonly width: number;
  /** The line on which each record starts. */
  readonly lines: readonly number[];
  /** Row by row, the cells that are plain decimals; NaN for all others. */
  readonly numbers: Float64Array;
  cell(row: number, place: number): string;
  record(row: number): GridRecord;
}

/** Up to 15 digits and their power of ten are exact doubles, so their quotient is rounded correctly. */
const POWERS = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const MOST_DIGITS = 40;

/** Undefined if the text is anything but tidy. Its lines must end in \n or \r\n. */
export function scanTidy(content: string, delimiter: string): TidyGrid | undefined {
  if (/[\d.-]/.test(delimiter)) return undefined;
  const text = content.endsWith("\n") ? content : `${content}\n`;
  const width = text.slice(0, text.indexOf("\n")).split(delimiter).length;
  let height = 0;
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1) height++;
  const room = Math.min(height * width, text.length);
  const starts = new Int32Array(room + 1);
  const numbers = new Float64Array(room);
  const lines = scan(text, delimiter.charCodeAt(0), width, starts, numbers);
  if (!lines) return undefined;

  const cell = (row: number, place: number): string => {
    const index = row * width + place;
    const field = text.slice(starts[index], starts[index + 1] - 1).trim();
    return field[0] === '"' ? field.slice(1, -1).replaceAll('""', '"').trim() : field;
  };
  const record = (row: number): GridRecord => ({
    line: lines[row],
    cells: Array.from({ length: width }, (_, place) => cell(row, place)),
  });
  const isBlank = (_: number, row: number): boolean => {
    for (let place = 0; place < width; place++)
      if (!Number.isNaN(numbers[row * width + place]) || cell(row, place)) return false;
    return true;
  };
  return lines.some(isBlank) ? undefined : { width, lines, numbers, cell, record };
}

/** Fills in where each field starts and its number, and gives the records' lines. */
function scan(
  text: string,
  separator: number,
  width: number,
  starts: Int32Array,
  numbers: Float64Array,
): number[] | undefined {
  // Local, because a bundler turns a module's constants into variables.
  const NEWLINE = 10;
  const RETURN = 13;
  const QUOTE = 34;
  const MINUS = 45;
  const POINT = 46;
  const ZERO = 48;
  const lines: number[] = [];
  for (let at = 0, index = 0, line = 1; at < text.length; line++) {
    lines.push(line);
    for (let place = 1; place <= width; place++) {
      const start = at;
      let code = text.charCodeAt(at);
      let number = Number.NaN;
      if (code === QUOTE) {
        do {
          while ((code = text.charCodeAt(++at)) !== QUOTE) {
            if (code === NEWLINE) line++;
            if (at >= text.length) return undefined;
          }
        } while ((code = text.charCodeAt(++at)) === QUOTE);
        if (code === RETURN) code = text.charCodeAt(++at);
      } else {
        const sign = code === MINUS ? -1 : 1;
        if (sign < 0) code = text.charCodeAt(++at);
        const first = at;
        let whole = 0;
        let point = -1;
        for (; ; code = text.charCodeAt(++at)) {
          if (code >= ZERO && code <= ZERO + 9) whole = 10 * whole + (code - ZERO);
          else if (code === POINT && point < 0) point = at;
          else break;
        }
        const digits = at - first - (point < 0 ? 0 : 1);
        // 007 and very long whole numbers may be codes, which is not decided here.
        if (point < 0 && (digits === 1 || (digits < 16 && text.charCodeAt(first) !== ZERO)))
          number = sign * whole;
        else if (point >= 0 && digits < 16) number = (sign * whole) / POWERS[at - point - 1];
        else if (point >= 0 && digits <= MOST_DIGITS) number = Number(text.slice(start, at));
        if (digits === 0) number = Number.NaN;
        for (; code !== separator && code !== NEWLINE; code = text.charCodeAt(++at)) {
          if (code === QUOTE) return undefined;
          if (code !== RETURN) number = Number.NaN;
        }
      }
      if (code !== (place < width ? separator : NEWLINE)) return undefined;
      numbers[index++] = number;
      starts[index] = ++at;
    }
  }
  return lines;
}
