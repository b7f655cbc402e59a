// Data at several levels of fidelity, as one checked table for co-kriging.
import { Frame, readNumbers, type Table, type TableLike, toTable } from "@matgpr/data";
import {
  completeFidelity,
  type Fidelity,
  gp,
  knownNoise,
  type ModelOptions,
  readLevels,
} from "@matgpr/gp-core";
import { checkOptionNames, MatgprError } from "@matgpr/linalg";
import { rowsWithValues } from "./surrogate.ts";

export interface FidelityObservations {
  /** The inputs, then `target`, `fidelity`, and if given `sample_id` and `noise_std`. */
  readonly table: Table;
  /** For `gp()`, to read that table. */
  readonly options: ModelOptions;
  /** Cheapest first. */
  readonly levels: readonly string[];
  readonly targetFidelity: string;
  readonly featureNames: readonly string[];
  /** Of the observations at each level. */
  readonly counts: Readonly<Record<string, number>>;
}

export interface ObservationOptions extends Pick<Fidelity, "levels" | "target"> {
  /** Each row's level. */
  readonly fidelity: ArrayLike<unknown>;
  readonly ids?: ArrayLike<unknown>;
  /** Each row's known noise, in the target's units squared. */
  readonly noiseVariance?: ArrayLike<number>;
}

/** From inputs and one array for each other fact about the rows. */
export function fidelityObservations(
  inputs: TableLike,
  targets: ArrayLike<number>,
  options: ObservationOptions,
): FidelityObservations {
  const { fidelity: labels, ids, noiseVariance, ...order } = options;
  checkOptionNames(order, ["levels", "target"], "fidelityObservations");
  const given = Frame.from(inputs);
  const added = {
    target: targets,
    fidelity: labels,
    ...(ids && { sample_id: ids }),
    ...(noiseVariance && {
      noise_std: Array.from(noiseVariance, (variance) =>
        variance < 0 ? variance : Math.sqrt(variance),
      ),
    }),
  };
  for (const [name, values] of Object.entries(added)) {
    if (given.names.includes(name))
      throw new MatgprError(`The inputs have a column "${name}" already. Rename it.`, {
        code: "duplicate-column",
        column: name,
      });
    if (values?.length !== given.rowCount)
      throw new MatgprError(
        `There are ${given.rowCount} rows of inputs but ${values?.length ?? 0} values of ${name}. Give one for each row.`,
        { code: "shape" },
      );
  }

  const frame = given.withColumns(added);
  const checked = gp({ fidelity: { column: "fidelity", ...order } }).spec.fidelity as Fidelity;
  const fidelity = completeFidelity(checked, frame);
  const { levels = [], target: targetFidelity = "" } = fidelity;
  const ofRows = readLevels(fidelity, frame);
  const measured = rowsWithValues(frame, "target");
  return {
    table: toTable(frame),
    options: {
      target: "target",
      fidelity,
      ignore: ids && ["sample_id"],
      noise: noiseVariance && knownNoise("noise_std"),
    },
    levels,
    targetFidelity,
    featureNames: given.names,
    counts: Object.fromEntries(
      levels.map((level) => [level, measured.filter((row) => ofRows[row] === level).length]),
    ),
  };
}

/** From a table with a column of values for each level, cheapest first. Empty cells are left out. */
export function stackFidelities(
  table: TableLike,
  columns: readonly string[],
): FidelityObservations {
  const frame = Frame.from(table);
  const levels = columns.map((column) => frame.resolve(column));
  const cells = levels.flatMap((level) => {
    const values = readNumbers(frame, level);
    return rowsWithValues(frame, level).map((row) => ({ row, level, value: values[row] }));
  });
  return fidelityObservations(
    frame.without(new Set(levels)).subset(cells.map(({ row }) => row)),
    cells.map(({ value }) => value),
    { fidelity: cells.map(({ level }) => level), levels },
  );
}
