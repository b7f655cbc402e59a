// From flags to a model, and from what it made of the data to notes.
import { categorical, type MissingValueReport, readBytes } from "@matgpr/data";
import {
  type DataReport,
  gp,
  knownNoise,
  learnedNoise,
  type Model,
  modelFromJson,
} from "@matgpr/gp-core";
import { namedKernel } from "@matgpr/kernels";
import { MatgprError } from "@matgpr/linalg";
import type { ModelFlags } from "./flags.ts";
import { explain, note, plural } from "./terminal.ts";

export const usageError = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });

export async function buildModel(
  flags: ModelFlags & { readonly target?: string },
  pinned: readonly string[],
): Promise<Model> {
  const json = flags.spec === undefined ? undefined : await readSpec(flags.spec);
  const base = json === undefined ? gp() : modelFromJson(json);
  const {
    target,
    feature,
    categorical: labels = [],
    ignore = [],
    noiseStd,
    extraNoise,
    kernel,
    missing,
    restarts,
    seed,
  } = flags;
  if ((target ?? json?.target) === undefined)
    throw usageError("Name the column to predict with --target.");
  if (extraNoise && noiseStd === undefined)
    throw usageError("--extra-noise adds to known noise, so it needs --noise-std.");
  const both = [...(feature ?? []), ...labels].find((column) => ignore.includes(column));
  if (both !== undefined)
    throw usageError(`Column "${both}" is both an input and ignored. Remove one of the flags.`);

  const listed = feature ?? base.spec.features;
  const isKept = (columns: readonly string[]): boolean =>
    !columns.some((column) => labels.includes(column) || ignore.includes(column));
  const overrides = {
    target,
    features: [
      ...(listed ?? []).filter((one) => isKept(typeof one === "string" ? [one] : one.reads())),
      ...labels.map((column) => categorical(column)),
    ],
    useOtherColumns: feature ? false : (base.spec.useOtherColumns ?? !listed),
    ignore: [...(base.spec.ignore ?? []), ...ignore, ...pinned],
    kernel: kernel === undefined ? undefined : namedKernel(kernel),
    noise:
      noiseStd === undefined
        ? undefined
        : [knownNoise(noiseStd), ...(extraNoise ? [learnedNoise()] : [])],
    missing,
    restarts,
    seed,
  };
  return base.with(
    Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)),
  );
}

async function readSpec(path: string): Promise<{ target?: unknown }> {
  const text = new TextDecoder().decode(await readBytes(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw usageError(
      `${path} is not valid JSON: ${(error as Error).message}. Correct it, and save it as UTF-8.`,
    );
  }
}

export function reportData(
  { inputs, leftOut, missing }: DataReport,
  target: string,
  warnings: readonly string[],
): void {
  note(
    `Learning ${target} from ${plural(missing.outputRows, "row")} and ${plural(inputs.length, "input")}: ${inputs.join(", ")}`,
  );
  if (leftOut.length > 0)
    note(`Left out: ${leftOut.map(({ column, reason }) => `${column} (${reason})`).join(", ")}`);
  if (missing.rowsWithMissingTarget > 0)
    note(`Left out ${plural(missing.rowsWithMissingTarget, "row")} with no ${target}.`);
  reportRows(missing, warnings);
}

/** Notes what became of gaps in the inputs, and any warnings. */
export function reportRows(missing: MissingValueReport, warnings: readonly string[]): void {
  const {
    rowsWithMissingFeatures: count,
    policy,
    stage,
    featureMissingCounts,
    imputationStrategy,
  } = missing;
  if (count > 0) {
    const action =
      policy === "impute"
        ? `Filled in the training ${imputationStrategy} for`
        : stage === "fit"
          ? "Left out"
          : "Made no prediction for";
    const columns = Object.entries(featureMissingCounts).map(
      ([column, gaps]) => `${column}: ${gaps}`,
    );
    note(`${action} ${plural(count, "row")} with gaps (${columns.join(", ")}).`);
  }
  for (const warning of warnings) note(`warning: ${explain(warning)}`);
}
