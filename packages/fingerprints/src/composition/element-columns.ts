// Compositions given as one column an element. Each row is written out as a formula.
import {
  atomicNumber,
  ELEMENT_SYMBOLS,
  type FormulaOptions,
  type Frame,
  isPlaceholder,
  numbersOrGaps,
  quote,
} from "@matgpr/data";
import { MatgprError, range, toDigits } from "@matgpr/linalg";
import { checkChoice, optionError } from "../choice.ts";
import type { MaterialInput } from "../material.ts";
import { areMasses, elementOf, otherElements, wholeOf } from "./headers.ts";
import {
  commonTotal,
  NARROWEST_TOLERANCE,
  type Row,
  refuseAdditions,
  sumOf,
  type Total,
  WIDEST_TOLERANCE,
} from "./totals.ts";

/** Columns whose headers name their elements, or the column of each element. */
export type ElementColumns = readonly string[] | Readonly<Record<string, string>>;

export interface BalanceOptions extends Total {
  /** For element columns: the element that makes up the rest of each row. */
  readonly balance?: string;
}

export interface ElementReader {
  inputs(frame: Frame): MaterialInput[];
  /** The total that later rows must keep to, if every training row does. */
  learn(training: Frame): Total | undefined;
}

/** A row's cell in an element column that the composition does not read. */
interface Unread {
  readonly header: string;
  readonly symbol: string;
  readonly amount: number;
}

const BALANCE_CELL = /^(bal|balance|rem|remainder|rest|base)\.?$/i;
const NEEDS_TOTAL = "A balance needs the total option: 100 for percentages, or 1 for fractions.";
/** Below this share of a row, an amount is what arithmetic left over: 1 − 0.7 − 0.3. */
const ROUNDING = 1e-14;

const rowError = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-composition" });

/** Checks the columns and options, and gives what reads a table's rows. */
export function elementReader(
  columns: ElementColumns,
  { basis, balance, total, tolerance }: FormulaOptions & BalanceOptions,
): ElementReader {
  const headers = Object.values(columns);
  const symbols = Array.isArray(columns) ? headers.map(elementOf) : Object.keys(columns);
  checkChoice("element", symbols, ELEMENT_SYMBOLS);
  checkChoice("column", headers, headers);
  if (balance !== undefined) checkChoice("balance element", [balance], ELEMENT_SYMBOLS);
  const stated = wholeOf(headers);
  const whole = total ?? stated;
  if (balance && !whole) throw optionError(NEEDS_TOTAL);
  // Counts of atoms can have any sum. Weights that fall short have lost their main element.
  const isWeighed = areMasses(headers);
  const expected = whole ?? (basis === "weight" && !isWeighed ? 100 : undefined);

  function readRow(cells: readonly unknown[], unread: readonly Unread[]): Row | MatgprError | null {
    if (cells.every(isPlaceholder)) return null;
    const amounts = new Map<string, number>();
    const marked: string[] = [];
    for (const [index, cell] of cells.entries()) {
      if (isPlaceholder(cell)) continue;
      const amount = typeof cell === "number" ? cell : Number(String(cell));
      if (amount >= -ROUNDING && amount < Infinity) amounts.set(symbols[index], amount);
      else if (BALANCE_CELL.test(String(cell).trim())) marked.push(symbols[index]);
      else
        return rowError(
          `${quote(cell)} in "${headers[index]}" is not an amount. Write a number of 0 or more, or empty the cell.`,
        );
    }
    if (marked.length > 1)
      return rowError(
        `${marked.join(" and ")} are each marked as the balance. Give amounts for all but one.`,
      );
    const rest = marked[0] ?? balance;
    if (rest && !amounts.get(rest)) {
      if (!whole) return rowError(NEEDS_TOTAL);
      const left = Math.max(whole - sumOf(amounts), 0);
      const least = whole * (tolerance ?? NARROWEST_TOLERANCE);
      const hidden = unread.find(
        ({ symbol, amount }) => symbol !== rest && amount > least && amount <= left,
      );
      if (hidden)
        return rowError(
          `The ${hidden.amount} in "${hidden.header}" would count as ${rest}, the balance. ` +
            `Add that column to the composition, or rename it if it is no amount of ${hidden.symbol}.`,
        );
      amounts.set(rest, left);
    }
    return amounts;
  }

  function readRows(frame: Frame): ReturnType<typeof readRow>[] {
    const cells = headers.map((header) => frame.column(header));
    const others = otherElements(headers, frame.names).map(
      (header) => [header, elementOf(header), numbersOrGaps(frame, header)] as const,
    );
    return range(frame.rowCount).map((row) =>
      readRow(
        cells.map((column) => column[row]),
        others.map(([header, symbol, amounts]) => ({ header, symbol, amount: amounts[row] })),
      ),
    );
  }

  return {
    inputs: (frame) =>
      readRows(frame).map((row) => (isRow(row) ? toFormula(row, expected, tolerance) : row)),
    learn(training) {
      if (total || balance || isWeighed || training.rowCount === 0) return undefined;
      const rows = readRows(training)
        .filter(isRow)
        .filter((row) => sumOf(row) > 0);
      if (!basis && !expected) refuseAdditions(rows);
      return commonTotal(rows, expected ? [expected] : [1, 100]);
    },
  };
}

const isRow = (row: unknown): row is Row => row instanceof Map;

function toFormula(
  amounts: Row,
  expected: number | undefined,
  tolerance = WIDEST_TOLERANCE,
): MaterialInput {
  const sum = sumOf(amounts);
  if (sum <= 0) return rowError("Every amount is 0, so there are no atoms. Fill in the row.");
  if (expected && Math.abs(sum - expected) > tolerance * expected) {
    return rowError(
      `The amounts add up to ${toDigits(sum, 6)}, not ${expected}. ` +
        `Only ${[...amounts.keys()].join(", ")} are counted, so the row may hold another element. ` +
        "Correct it, name the element that makes up the rest in the balance option, or set the total option.",
    );
  }
  // With hydrogen first, no decimal can stand before something that reads as water.
  return [...amounts]
    .filter(([, amount]) => amount > ROUNDING * sum)
    .sort(([a], [b]) => (atomicNumber(a) as number) - (atomicNumber(b) as number))
    .map(([symbol, amount]) => `${symbol}${amount / sum}`)
    .join("");
}
