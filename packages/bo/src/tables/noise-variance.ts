import {
  Frame,
  readNumbers,
  rowKeys,
  type Table,
  type TableLike,
  toLabel,
  toTable,
} from "@matgpr/data";
import { average, groupBy, MatgprError, range, standardDeviation, validate } from "@matgpr/linalg";
import * as z from "zod/mini";

/** Give one of the three columns, or `groupColumn` with `target`. */
export interface NoiseVarianceOptions {
  readonly varianceColumn?: string;
  readonly stdColumn?: string;
  /** Standard errors, for targets that are means. */
  readonly semColumn?: string;
  /** Rows with the same value here are replicates. */
  readonly groupColumn?: string;
  readonly target?: string;
  /** For a row without replicates; by default the mean of the groups' variances. */
  readonly fallbackVariance?: number;
  /** By default, 1e-12 of the mean variance. */
  readonly minVariance?: number;
}

const name = z.optional(z.string());
const variance = z.optional(z.number().check(z.nonnegative()));
const schema = z
  .strictObject({
    varianceColumn: name,
    stdColumn: name,
    semColumn: name,
    groupColumn: name,
    target: name,
    fallbackVariance: variance,
    minVariance: variance,
  })
  .check(
    z.refine(
      (given) =>
        [given.varianceColumn, given.stdColumn, given.semColumn, given.groupColumn].filter(
          (one) => one !== undefined,
        ).length === 1,
      "give exactly one of varianceColumn, stdColumn, semColumn and groupColumn",
    ),
    z.refine(
      ({ groupColumn, target }) => groupColumn === undefined || target !== undefined,
      "replicates need the target",
    ),
  );

/** The table with each row's `matgpr_noise_variance`, and its root as `matgpr_noise_std` for `knownNoise`. */
export function withNoiseVariance(table: TableLike, options: NoiseVarianceOptions): Table {
  const { varianceColumn, stdColumn, semColumn, groupColumn, minVariance } = validate(
    schema,
    options,
    "The noise variance",
  );
  const frame = Frame.from(table);
  const found =
    groupColumn === undefined
      ? fromColumn(
          frame,
          (varianceColumn ?? stdColumn ?? semColumn) as string,
          varianceColumn ? 1 : 2,
        )
      : fromReplicates(frame, groupColumn, options);
  const floor = minVariance ?? 1e-12 * average(found);
  const variances = found.map((own) => Math.max(floor, own));
  return toTable(
    frame.withColumns({
      matgpr_noise_variance: variances,
      matgpr_noise_std: variances.map(Math.sqrt),
    }),
  );
}

const fromColumn = (frame: Frame, column: string, power: number): Float64Array =>
  readNumbers(frame, column).map((value, row) => {
    if (value >= 0) return value ** power;
    throw frame.cellError(
      column,
      row,
      "invalid-noise",
      `an uncertainty must be 0 or more, but ${Number.isNaN(value) ? "the cell is empty" : `is ${value}`}. Correct the cell.`,
    );
  });

function fromReplicates(
  frame: Frame,
  column: string,
  { target = "", fallbackVariance }: NoiseVarianceOptions,
): Float64Array {
  const [values, [keys]] = [readNumbers(frame, target), rowKeys([frame], [column])];
  const labels = frame.column(column);
  const measured = range(frame.rowCount).filter(
    (row) => !Number.isNaN(values[row]) && toLabel(labels[row]) !== null,
  );
  const byKey = new Map(
    groupBy(measured, (row) => keys[row])
      .filter(({ length }) => length > 1)
      .map((rows) => [
        keys[rows[0]],
        standardDeviation(
          rows.map((row) => values[row]),
          1,
        ) ** 2,
      ]),
  );
  if (byKey.size === 0 && fallbackVariance === undefined) {
    throw new MatgprError(
      `No two measured rows have the same "${column}", so there are no replicates to take the noise from. Let the model learn it.`,
      {
        code: "too-few-rows",
        column,
      },
    );
  }
  const pooled = fallbackVariance ?? average([...byKey.values()]);
  return Float64Array.from(keys, (key) => byKey.get(key) ?? pooled);
}
