// A sealed log ends every row with one more cell, such as [] or [candidate_id=007]. A row that reaches it has
// lost nothing, with or without a line end; and it keeps a copy of any cell that a spreadsheet would rewrite.
import { range } from "@matgpr/linalg";
import { isPlaceholder } from "../cells.ts";
import { guard } from "../csv/formula-guard.ts";
import type { GridRecord } from "../csv/records.ts";
import type { Frame } from "../frame.ts";
import { parseNumber } from "../numbers.ts";

export const SEAL = "matgpr_seal";

const LONGEST_COPY = 64;
/** Excel saves a number as it shows it, in 11 characters at most. The copy of a longer one starts with *. */
const LONGEST_SHOWN = 11;
const SHORT_NUMBER = /^-?(0|[1-9]\d{0,9})(\.\d{0,8}[1-9]|\.0)?$/;
/** Numbers in disguise, dates, times, truth values and formulas. */
const CONVERTED =
  /^[\d\s.,:/%()+-]+(e[+-]?\d+)?$|^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)[ -]?\d+)$|^['=+@-]/i;
const BEYOND_ASCII = /\P{ASCII}/u;

const isAtRisk = (cell: unknown): cell is string =>
  typeof cell === "string" &&
  cell.trim() !== "" &&
  cell.length <= LONGEST_COPY &&
  !SHORT_NUMBER.test(cell) &&
  (CONVERTED.test(cell) || BEYOND_ASCII.test(cell) || isPlaceholder(cell));

/** Seals hold no separator and no quotation mark. */
export function withSeals(rows: Frame): Frame {
  const names = rows.names.filter((name) => name !== SEAL);
  const guarded = names.filter((name) => !/^matgpr_(?!campaign_id)/.test(name));
  const seals = range(rows.rowCount).map((row) => {
    const copies = guarded.flatMap((name) => {
      const cell = rows.column(name)[row];
      const isLong = typeof cell === "number" && String(cell).length > LONGEST_SHOWN;
      const copy = isLong ? `*${cell}` : isAtRisk(cell) && cell.trim();
      return copy ? [[name.trim().normalize(), copy]] : [];
    });
    return `[${new URLSearchParams(copies)}]`;
  });
  return rows.withColumns({ [SEAL]: seals });
}

/** Records with their cells as they were logged, and the columns in which those are texts. */
export function unseal(records: readonly GridRecord[]): {
  records: readonly GridRecord[];
  texts: ReadonlySet<string>;
} {
  const header = records.find(({ cells }) => cells.includes(SEAL))?.cells ?? [];
  const texts = new Set<string>();
  const restored = records.map((record) => {
    const [, copies] = /^\[(.+)\]$/.exec(String(record.cells[header.indexOf(SEAL)])) ?? [];
    if (copies === undefined) return record;
    const cells = [...record.cells];
    for (const [name, copy] of new URLSearchParams(copies)) {
      const isNumber = /^\*[-+.\de]+$/.test(copy);
      const text = isNumber ? copy.slice(1) : copy;
      const place = header.indexOf(guard(name));
      if (place < 0 || !isRewritten(String(cells[place] ?? ""), text)) continue;
      cells[place] = isNumber ? Number(text) : guard(text);
      if (!isNumber) texts.add(name);
    }
    return { ...record, cells };
  });
  return { records: restored, texts };
}

/** Whether a spreadsheet may have made the cell of this text. What a person has typed over it stays. */
function isRewritten(cell: string, text: string): boolean {
  if (cell === text || cell === "") return cell === text;
  if (BEYOND_ASCII.test(text))
    return [...text].every((own, at) => own === cell[at] || BEYOND_ASCII.test(own));
  const number = parseNumber(text, ".");
  if (number === undefined) return CONVERTED.test(text);
  // Spreadsheets keep six digits at least.
  return [parseNumber(cell, "."), parseNumber(cell, ",")].some(
    (own) => Math.abs((own ?? Number.NaN) - number) <= 5e-6 * Math.abs(number),
  );
}
