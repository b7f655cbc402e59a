// From a table to the rows and columns that a model can learn from.
import {
  chooseFeatures,
  columnsOf,
  type Encoded,
  type Encoder,
  encodeAll,
  type Featurizer,
  type Frame,
  type LeftOut,
  type MissingValueReport,
  readNumbers,
  screenRows,
} from "@matgpr/data";
import { type Control, MatgprError, pick, range } from "@matgpr/linalg";
import { checkPointCount } from "../engine/posterior.ts";
import { auxiliaryFeaturizers } from "./bind.ts";
import type { ModelSpec } from "./spec.ts";
import { findOriginals, warnOfColumns, warnOfCopies } from "./suspects.ts";

/** What was made of a table. */
export interface DataReport {
  /** The columns used as inputs. */
  readonly inputs: readonly string[];
  /** For each input that is neither a number nor a category, the kind of its featurizer. */
  readonly materials: Readonly<Record<string, string>>;
  readonly leftOut: readonly LeftOut[];
  /** Rows without a target are always left out, and counted here. */
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

export interface Dataset {
  /** The usable rows. */
  readonly frame: Frame;
  readonly targets: Float64Array;
  /** The featurizers that were given or chosen, before they learned anything. */
  readonly features: readonly Featurizer[];
  /** One for each of those, and then the auxiliary ones that the mean and the noise ask for. */
  readonly encoders: readonly Encoder[];
  /** What they gave for the measured rows, and which of those are usable. */
  readonly encoded: Encoded;
  readonly rows: readonly number[];
  /** For each usable row, the first that it is an exact copy of, or itself. */
  readonly originals: readonly number[];
  readonly report: DataReport;
}

interface Measured {
  readonly frame: Frame;
  readonly targets: Float64Array;
}

/** The rows that have a target, and their targets. */
export function measuredRows(frame: Frame, target: string): Measured {
  // A copy, so that a model never changes with the user's array.
  const targets = readNumbers(frame, target).slice();
  return selectRows(
    { frame, targets },
    range(frame.rowCount).filter((row) => !Number.isNaN(targets[row])),
  );
}

/** A report on measured rows, with those that had no target counted in. */
export function withUnmeasured(report: MissingValueReport, count: number): MissingValueReport {
  return {
    ...report,
    inputRows: report.inputRows + count,
    droppedRows: report.droppedRows + count,
    rowsWithMissingTarget: count,
  };
}

function selectRows(all: Measured, rows: readonly number[]): Measured {
  return rows.length === all.frame.rowCount
    ? all
    : { frame: all.frame.subset(rows), targets: pick(all.targets, rows) };
}

export async function buildDataset(
  spec: ModelSpec,
  table: Frame,
  reserved: readonly string[],
  control: Control,
): Promise<Dataset> {
  const { target, ignore = [] } = spec;
  const measured = measuredRows(table, target);
  const { frame } = measured;
  checkEnoughRows(frame, `with a value in "${target}"`);
  checkPointCount(frame.rowCount, "An exact model");

  const auxiliary = auxiliaryFeaturizers(spec);
  const {
    given,
    others: unclaimed,
    leftOut,
  } = await chooseFeatures(frame, {
    ...spec,
    ignore: [target, ...ignore, ...columnsOf(auxiliary)],
  });
  const spokenFor = new Set(reserved.map((column) => frame.resolve(column)));
  const others = unclaimed.filter((one) => isMaterial(one) || !spokenFor.has(one.reads()[0]));
  const features = [...given, ...others];
  checkFeatures(features, leftOut, frame, target);
  const encoders = [...features, ...auxiliary].map((featurizer) => featurizer.fit(frame));
  const encoded = await encodeAll(encoders, frame, control);
  const { rows, report } = screenRows(frame, encoded, spec, "fit");
  const usable = selectRows(measured, rows);
  checkEnoughRows(usable.frame, "with usable inputs");

  const originals = findOriginals(usable.targets, (row) =>
    encoded.identities.map((column) => column[rows[row]]),
  );
  const materials = features.filter(isMaterial);
  return {
    ...usable,
    features,
    encoders,
    encoded,
    rows,
    originals,
    report: {
      inputs: columnsOf(features),
      materials: Object.fromEntries(
        materials.flatMap((one) => one.reads().map((column) => [column, one.kind])),
      ),
      leftOut,
      missing: withUnmeasured(report, table.rowCount - frame.rowCount),
      warnings: [
        ...warnOfColumns(frame, target, features, others),
        ...warnOfCopies(originals),
        ...encoded.warnings,
      ],
    },
  };
}

const isMaterial = ({ kind }: Featurizer): boolean => kind !== "numeric" && kind !== "categorical";

function checkFeatures(
  features: readonly Featurizer[],
  leftOut: readonly LeftOut[],
  frame: Frame,
  target: string,
): void {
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
