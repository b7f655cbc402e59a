// From settings to a model, its scores, and whether an equation helps it.

import { type ExtraColumns, heldOutRows, type Unseen } from "@matgpr/analysis";
import { MATERIAL_FEATURIZERS } from "@matgpr/fingerprints";
import { forStep } from "@matgpr/linalg";
import {
  type Control,
  calibrationPlot,
  categorical,
  compareModels,
  crossValidate,
  type Estimate,
  equation,
  type Featurizer,
  type FittedModel,
  type Frame,
  fidelityComponents,
  gp,
  htmlReport,
  knownNoise,
  lowFidelity,
  type MissingValueReport,
  type Model,
  parityPlot,
  parseModel,
  type Scores,
  type Table,
  toSvg,
  type Validation,
  withoutPhysics,
} from "matgpr";
import {
  type Column,
  fidelityOf,
  forTarget,
  inputsOf,
  namesOf,
  optionsOf,
  type Settings,
  targetOf,
  targetsOf,
} from "../settings.ts";
import { read, type Sheet, type Source, toSheet } from "./tables.ts";

/** One row of the data, as predicted by a model that had not seen it. */
export interface HeldOutRow {
  readonly position: number;
  /** "line 7 of steels.csv" */
  readonly place: string;
  readonly cells: readonly unknown[];
  readonly measured: number;
  readonly mean: number;
  readonly lower: number;
  readonly upper: number;
}

/** How well one target is predicted. */
export interface Assessment {
  readonly target: string;
  readonly scores: Scores;
  /** Where held-out rows share a material with training rows, the error on materials that are new. */
  readonly unseen: readonly (Pick<Unseen, "column" | "seenShare"> & { readonly RMSE: number })[];
  readonly worstFirst: readonly HeldOutRow[];
  /** As SVG. */
  readonly parity: string;
  readonly calibration: string;
}

export interface Fit {
  readonly model: Blob;
  readonly assessments: readonly Assessment[];
  readonly heldOut: Sheet;
  readonly counts: FittedModel["counts"];
  readonly estimates: readonly Estimate[];
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

/** RMSE with the equation and without, on the same folds, and the interval of their difference. */
export interface Trial {
  readonly equation: string;
  readonly repeats: number;
  readonly withEquation: number;
  readonly without: number;
  readonly lower: number;
  readonly upper: number;
  readonly verdict: "helps" | "hurts" | "unclear";
}

/** Above this many rows, one round of folds is sure enough and three are slow. */
const MOST_ROWS_TO_REPEAT = 200;

function modelOf(settings: Settings): Model {
  const featureOf = (column: Column): string | Featurizer => {
    const { name, role } = column;
    if (role === "composition" || role === "molecule" || role === "polymer")
      return MATERIAL_FEATURIZERS[role](name, optionsOf(settings, column));
    return role === "categorical" ? categorical(name) : name;
  };
  const means = namesOf(settings, "cheap").map((name) => lowFidelity(name));
  if (settings.equation) means.push(equation(settings.equation));
  const [noise] = namesOf(settings, "noise").map((name) => knownNoise(name));
  const { transform, missing, skipInvalid } = settings;
  const targets = targetsOf(settings);
  return gp({
    target: targets.length > 1 ? targets : targets[0],
    features: inputsOf(settings).map(featureOf),
    mean: forTarget(settings, means.length > 0 ? means : undefined),
    noise: forTarget(settings, noise),
    transform: forTarget(settings, transform),
    fidelity: fidelityOf(settings),
    missing,
    skipInvalid,
  });
}

const foldsOf = (settings: Settings): { groups?: string } => ({
  groups: namesOf(settings, "group")[0],
});

const hasCheapPart = (settings: Settings): boolean =>
  namesOf(settings, "fidelity", ...(targetsOf(settings).length > 1 ? [] : ["cheap" as const]))
    .length > 0;

const components: ExtraColumns = async (...args) => (await fidelityComponents(...args)).columns;

export const openModel = async (file: Blob): Promise<FittedModel> => parseModel(await file.text());

export async function fit(data: Source, settings: Settings, control: Control): Promise<Fit> {
  const frame = await read(data);
  const model = modelOf(settings);
  const fitted = await model.fit(frame, forStep(control, "fit", 0, 4));
  const validation = await crossValidate(model, frame, {
    ...foldsOf(settings),
    baseline: false,
    unseen: true,
    columns: hasCheapPart(settings) ? components : undefined,
    ...forStep(control, "validate", 1 / 3, 4 / 3),
  });
  return {
    model: new Blob([JSON.stringify(fitted), "\n"]),
    assessments: await Promise.all(model.targets.map((one) => assess(one, validation, frame))),
    heldOut: toSheet(heldOutRows(validation, frame)),
    counts: fitted.counts,
    estimates: fitted.estimates,
    missing: fitted.data.missing,
    warnings: fitted.warnings,
  };
}

/** A result's tables have a column `task` only if there are several. */
const rowsOf = <Row = Record<string, number>>(table: Table, target: string): Row[] =>
  table.objects().filter(({ task = target }: { task?: string }) => task === target) as Row[];

async function assess(target: string, validation: Validation, frame: Frame): Promise<Assessment> {
  const scoresIn = (tasks: Table): Scores => rowsOf<Scores>(tasks, target).at(-1) as Scores;
  const predictions = rowsOf(validation.predictions, target).filter(({ y_true }) =>
    Number.isFinite(y_true),
  );
  return {
    target,
    scores: scoresIn(validation.tasks),
    unseen: validation.unseen.map(({ column, seenShare, tasks }) => ({
      column,
      seenShare,
      RMSE: scoresIn(tasks)?.RMSE,
    })),
    worstFirst: worstFirst(predictions, frame),
    parity: await toSvg(parityPlot(predictions, { scores: false })),
    calibration: await toSvg(calibrationPlot(rowsOf(validation.calibration, target))),
  };
}

function worstFirst(predictions: readonly Record<string, number>[], frame: Frame): HeldOutRow[] {
  const { rows } = toSheet(frame);
  const errorOf = ({ measured, mean }: HeldOutRow): number => Math.abs(measured - mean);
  return predictions
    .map(({ sample_position: position, y_true, y_pred, y_lower, y_upper }) => ({
      position,
      place: frame.place(position),
      cells: rows[position],
      measured: y_true,
      mean: y_pred,
      lower: y_lower,
      upper: y_upper,
    }))
    .sort((a, b) => errorOf(b) - errorOf(a));
}

export async function tryEquation(
  data: Source,
  settings: Settings & { readonly equation: string },
  control: Control,
): Promise<Trial> {
  const frame = await read(data);
  const model = modelOf(settings);
  const repeats = frame.rowCount > MOST_ROWS_TO_REPEAT ? 1 : 3;
  const models = { hurts: withoutPhysics(model) as Model, helps: model };
  const options = { ...foldsOf(settings), repeats, ...control };
  const { differences } = await compareModels(models, frame, options);
  type Difference = Record<string, number> & { metric: string; better: Trial["verdict"] | null };
  const [row] = rowsOf<Difference>(differences, targetOf(settings)).filter(
    ({ metric }) => metric === "RMSE",
  );
  return {
    equation: settings.equation,
    repeats,
    withEquation: row.model_mean,
    without: row.reference_mean,
    lower: row.lower,
    upper: row.upper,
    verdict: row.better ?? "unclear",
  };
}

export async function report(data: Source, settings: Settings, control: Control): Promise<string> {
  const options = { ...foldsOf(settings), ...control };
  return htmlReport(modelOf(settings), await read(data), options);
}
