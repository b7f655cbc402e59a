// From a table to the rows and columns that a model can learn from.
import {
  defaultFeatures,
  type Encoder,
  encodeAll,
  type Featurizer,
  type Frame,
  featurizerFor,
  keptRows,
  type LeftOut,
  type MissingValueReport,
  possibleOutcomes,
  readNumbers,
  reportGaps,
} from "@matgpr/data";
import { MatgprError, range } from "@matgpr/linalg";
import { checkPointCount } from "../engine/posterior.ts";
import type { ModelSpec } from "./spec.ts";

/** What was made of a table. */
export interface DataReport {
  /** The columns used as inputs. */
  readonly inputs: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

export interface Dataset {
  /** The usable rows. */
  readonly frame: Frame;
  readonly targets: Float64Array;
  /** The featurizers that were given or chosen, before they learned anything. */
  readonly features: readonly Featurizer[];
  readonly encoders: readonly Encoder[];
  readonly auxiliary: readonly Encoder[];
  /** One array for each feature of the encoders and then of the auxiliary ones, with NaN for gaps. */
  readonly values: readonly Float64Array[];
  readonly report: DataReport;
}

/** The rows that have a target, and their targets. */
export function measuredRows(
  table: Frame,
  target: string,
): { frame: Frame; targets: Float64Array } {
  // A copy, so that a model never changes with the user's array.
  const all = readNumbers(table, target).slice();
  return selectRows(
    table,
    all,
    range(table.rowCount).filter((row) => !Number.isNaN(all[row])),
  );
}

function selectRows(
  frame: Frame,
  targets: Float64Array,
  rows: readonly number[],
): { frame: Frame; targets: Float64Array } {
  return rows.length === frame.rowCount
    ? { frame, targets }
    : { frame: frame.subset(rows), targets: pick(targets, rows) };
}

export const pick = (values: Float64Array, rows: readonly number[]): Float64Array =>
  rows.length === values.length ? values : Float64Array.from(rows, (row) => values[row]);

export async function buildDataset(
  spec: ModelSpec,
  table: Frame,
  reserved: readonly string[] = [],
): Promise<Dataset> {
  const measured = measuredRows(table, spec.target);
  const { frame } = measured;
  checkEnoughRows(frame, `with a value in "${spec.target}"`);
  checkPointCount(frame.rowCount, "An exact model");

  const needed = [spec.mean, ...spec.noise].flatMap((part) => part.auxiliary?.() ?? []);
  const { features, leftOut, warnings } = chooseFeatures(spec, frame, [
    ...reserved,
    ...columnsOf(needed),
  ]);
  const [encoders, auxiliary] = [features, needed].map((list) =>
    list.map((featurizer) => featurizer.fit(frame)),
  );
  const encoded = await encodeAll([...encoders, ...auxiliary], frame);
  const rows = keptRows(frame, encoded.gaps, spec.missing);
  const usable = selectRows(frame, measured.targets, rows);
  checkEnoughRows(usable.frame, "without gaps");

  const missing = {
    ...reportGaps("fit", frame.rowCount, encoded.gaps, spec.missing, spec.imputationStrategy),
    inputRows: table.rowCount,
    droppedRows: table.rowCount - rows.length,
    rowsWithMissingTarget: table.rowCount - frame.rowCount,
  };
  return {
    ...usable,
    features,
    encoders,
    auxiliary,
    values: encoded.values.map((column) => pick(column, rows)),
    report: {
      inputs: columnsOf(features),
      leftOut,
      missing,
      warnings: [...warnings, ...encoded.warnings],
    },
  };
}

const columnsOf = (featurizers: readonly Featurizer[]): string[] => [
  ...new Set(featurizers.flatMap((one) => one.reads())),
];

function chooseFeatures(
  { target, features: listed, useOtherColumns = !listed, ignore = [] }: ModelSpec,
  frame: Frame,
  claimed: readonly string[],
): { features: Featurizer[]; leftOut: LeftOut[]; warnings: string[] } {
  const given = (listed ?? []).map((one) =>
    typeof one === "string" ? featurizerFor(frame, one) : one,
  );
  const { features: others, leftOut } = useOtherColumns
    ? defaultFeatures(frame, [target, ...ignore, ...claimed, ...columnsOf(given)])
    : { features: [], leftOut: [] };
  const features = [...given, ...others];
  if (features.length === 0) {
    const reasons = leftOut.map(({ column, reason }) => ` "${column}" is ${reason}.`).join("");
    throw new MatgprError(
      `There is no column to predict "${target}" from.${reasons} Add input columns, or name them as features.`,
      {
        code: "no-features",
      },
    );
  }
  if (columnsOf(features).some((column) => frame.resolve(column) === frame.resolve(target))) {
    throw new MatgprError(
      `Column "${target}" is the target, so it cannot be a feature too. Remove it from the features.`,
      {
        code: "duplicate-column",
        column: target,
      },
    );
  }
  const numeric = columnsOf(others.filter(({ kind }) => kind === "numeric"));
  const warnings = possibleOutcomes(frame, numeric, target).map(
    (column) =>
      `Input "${column}" may be another measured outcome. If it is unknown before an experiment, ignore it.`,
  );
  return { features, leftOut, warnings };
}

function checkEnoughRows({ rowCount, origin }: Frame, which: string): void {
  if (rowCount >= 2) return;
  throw new MatgprError(
    `A model needs at least two rows ${which}, and ${origin?.name ?? "the table"} has ${rowCount}. Add measurements.`,
    {
      code: "too-few-rows",
    },
  );
}
