import { readNumbers } from "../cells.ts";
import { numericNames, resolveAll } from "../columns.ts";
import { Frame, type Table, type TableLike } from "../frame.ts";
import { toTable } from "../table.ts";

/** The target as numbers, with NaN for gaps, and the other columns less those in `drop`. */
export function separateFeaturesTarget(
  table: TableLike,
  target: string,
  { drop = [] }: { readonly drop?: readonly string[] } = {},
): { features: Table; target: Float64Array } {
  const frame = Frame.from(table);
  return {
    features: toTable(frame.without(new Set(resolveAll(frame, [target, drop].flat())))),
    target: readNumbers(frame, target).slice(),
  };
}

/** The columns that are mostly numbers, and the rest. */
export function identifyFeatureTypes(table: TableLike): {
  numeric: string[];
  categorical: string[];
} {
  const frame = Frame.from(table);
  const numeric = new Set(numericNames(frame));
  return { numeric: [...numeric], categorical: frame.names.filter((name) => !numeric.has(name)) };
}
