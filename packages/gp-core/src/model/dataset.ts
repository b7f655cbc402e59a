// From a table to the rows and columns that a model can learn from.
import {
  columnsOf,
  type Encoded,
  type Encoder,
  encodeAll,
  type Featurizer,
  type Frame,
  type Identity,
  type LeftOut,
  type MissingValueReport,
  screenRows,
} from "@matgpr/data";
import { type Control, MatgprError, total } from "@matgpr/linalg";
import { checkPointsFit } from "../engine/limits.ts";
import type { Constraint, Part, TableContext } from "../parts/part.ts";
import { type OutputParts, partsFor } from "./by-output.ts";
import { completeFidelity } from "./fidelity.ts";
import { auxiliaryEncoders, checkTargetIsUnread, chooseInputs, isMaterial } from "./inputs.ts";
import {
  describeOutput,
  findOutput,
  type Measurements,
  measuredRows,
  readMeasurements,
  rowsIn,
  withUnmeasured,
} from "./measurements.ts";
import { type ModelOptions, type ModelSpec, targetsOf } from "./spec.ts";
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

/** One output's rows of the dataset's frame, and its parts as prepared for them. */
export interface OutputData extends Measurements, OutputParts {
  readonly constraints: readonly Constraint[];
  /** For each of its rows, the place of the first that it is an exact copy of, or its own. */
  readonly originals: readonly number[];
}

export interface Dataset {
  /** With its levels of fidelity filled in. */
  readonly spec: ModelSpec;
  /** All the rows that were given. */
  readonly table: Frame;
  /** The usable rows that have a target, and where they are in the table. */
  readonly frame: Frame;
  readonly tableRows: readonly number[];
  readonly outputs: readonly OutputData[];
  /** The featurizers that were given or chosen, before they learned anything. */
  readonly features: readonly Featurizer[];
  /** One for each of those, and then the auxiliary ones that the parts ask for. */
  readonly encoders: readonly Encoder[];
  /** What they gave for the measured rows, and which of those are usable. */
  readonly encoded: Encoded;
  readonly rows: readonly number[];
  readonly report: DataReport;
}

export interface DatasetOptions extends Control {
  /** Columns that stay out of the default features, unless they hold materials. */
  readonly reserved?: readonly string[];
}

export async function buildDataset(
  given: ModelSpec,
  table: Frame,
  { reserved = [], ...control }: DatasetOptions,
  modelWith: (options: ModelOptions) => ReturnType<TableContext["modelOf"]>,
): Promise<Dataset> {
  const measured = measuredRows(table, targetsOf(given));
  const frame = rowsIn(table, measured);
  const spec = given.fidelity
    ? { ...given, fidelity: completeFidelity(given.fidelity, frame) }
    : given;
  const plans = readMeasurements(spec, frame).map((output, index) => {
    checkEnoughRows(output, frame, "with a value in");
    return { ...output, ...partsFor(spec, output), constraints: constraintsOn(index, spec) };
  });
  for (const plan of plans) checkTargetIsUnread(plan.target, partsOf(plan), frame);

  const { features, chosen, leftOut } = await chooseInputs(
    spec,
    frame,
    plans.flatMap(partsOf),
    reserved,
  );
  const { missing, imputationStrategy, skipInvalid, scaleInputs, seed, recognize } = spec;
  const modelOf: TableContext["modelOf"] = (target) =>
    modelWith({
      target,
      features: features.filter((one) => !one.reads().includes(target)),
      missing,
      imputationStrategy,
      skipInvalid,
      scaleInputs,
      seed,
    });
  const prepared: Plan[] = [];
  for (const plan of plans) {
    const own = {
      target: plan.target,
      transform: plan.transform,
      measured: rowsIn(frame, plan.rows),
    };
    prepared.push(await prepare(plan, { ...own, table, features, recognize, modelOf, control }));
  }

  const inputs = features.map((featurizer) => featurizer.fit(frame));
  // Where levels ask for one column, the dearest says what its gaps stand for.
  const encoders = [
    ...inputs,
    ...auxiliaryEncoders(spec, frame, prepared.toReversed().flatMap(partsOf), inputs),
  ];
  checkPointsFit(
    total(plans.map(({ rows }) => rows.length)),
    encoders.flatMap((encoder) => encoder.features()).length,
  );
  const encoded = await encodeAll(encoders, frame, control);
  const { rows, report } = screenRows(frame, encoded, spec, "fit");
  const usable = rowsIn(frame, rows);
  const outputs = (usable === frame ? plans : readMeasurements(spec, usable)).map(
    (output, index) => {
      checkEnoughRows(output, usable, "with usable inputs and a value in");
      const identify = (place: number): Identity[] =>
        encoded.identities.map((column) => column[rows[output.rows[place]]]);
      const { mean, noise, constraints } = prepared[index];
      return {
        ...plans[index],
        ...output,
        mean,
        noise,
        constraints,
        originals: findOriginals(output.values, identify),
      };
    },
  );

  const materials = features.filter(isMaterial);
  return {
    spec,
    table,
    frame: usable,
    tableRows: rows.map((row) => measured[row]),
    outputs,
    features,
    encoders,
    encoded,
    rows,
    report: {
      inputs: columnsOf(features),
      materials: Object.fromEntries(
        materials.flatMap((one) => one.reads().map((column) => [column, one.kind])),
      ),
      leftOut,
      missing: withUnmeasured(report, table.rowCount - frame.rowCount),
      warnings: [
        ...new Set([
          ...targetsOf(spec).flatMap((target) => warnOfColumns(frame, target, features, chosen)),
          ...warnOfCopies(outputs),
          ...encoded.warnings,
        ]),
      ],
    },
  };
}

type Plan = Pick<OutputData, "mean" | "noise" | "constraints">;

export const partsOf = ({ mean, noise, constraints }: Plan): Part<unknown>[] => [
  ...mean,
  ...noise,
  ...constraints,
];

const constraintsOn = (output: number, spec: ModelSpec): Constraint[] =>
  (spec.constraints ?? []).filter(({ target }) => findOutput(spec, { target }) === output);

async function prepare({ mean, noise, constraints }: Plan, context: TableContext): Promise<Plan> {
  const all = <Self extends Part<Self>>(parts: readonly Self[]): Promise<Self[]> =>
    Promise.all(parts.map((part) => part.prepare?.(context) ?? part)) as Promise<Self[]>;
  return { mean: await all(mean), noise: await all(noise), constraints: await all(constraints) };
}

function checkEnoughRows(output: Measurements, { origin }: Frame, which: string): void {
  if (output.rows.length >= 2) return;
  throw new MatgprError(
    `A model needs at least two rows ${which} ${describeOutput(output)}, and ${origin?.name ?? "the table"} has ${output.rows.length}. Add measurements.`,
    { code: "too-few-rows", column: output.target },
  );
}
