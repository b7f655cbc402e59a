import { quote } from "@matgpr/data";
import { type Lattice, map3, type Vector, volume } from "../geometry.ts";
import { structureError } from "../structure.ts";
import { toNumber } from "./values.ts";

/** Takes fractional coordinates x to rotation · x + translation. */
export interface Operator {
  /** By rows. */
  readonly rotation: Lattice;
  readonly translation: Vector;
}

/** A sign, then a number, an axis or both. Only x/2 and the like are beyond it. */
const TERM = /^([+-]?)(?:([\d./]+)\*?)?([xyz]?)$/;

/** Reads an operator such as "-y, x-y, z+1/3". */
export function parseOperator(text: string): Operator {
  const parts = text.length > 200 ? [] : text.toLowerCase().replace(/\s/g, "").split(",");
  if (parts.length === 3) {
    const rows = parts.map(parseRow);
    const rotation = map3(rows, (row) => map3(row, Number));
    const translation = map3(rows, (row) => row[3]);
    if (
      Math.abs(volume(rotation) - 1) < 1e-9 &&
      translation.every((shift) => Math.abs(shift) < 1e3)
    )
      return { rotation, translation };
  }
  throw structureError(
    `${quote(text)} is not a symmetry operator. Write it like '-y, x-y, z+1/3', in quotes.`,
  );
}

/** The coefficients of x, y, z and 1. */
function parseRow(text: string): number[] {
  const row = [0, 0, 0, 0];
  for (const term of text.replaceAll("−", "-").split(/(?=[+-])/)) {
    const [, sign, size, axis] = TERM.exec(term) ?? [];
    const value = size === undefined && axis ? 1 : toNumber(size);
    row[axis ? "xyz".indexOf(axis) : 3] += sign === "-" ? -value : value;
  }
  return row;
}
