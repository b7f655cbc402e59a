import { join } from "node:path";
import {
  findExtrapolation,
  type PermutationOptions,
  partialDependence,
  permutationImportance,
  shapValues,
  similarRows,
} from "@matgpr/analysis";
import { checkFileSize, type Frame, readBytes, type Table } from "@matgpr/data";
import { type FittedModel, readMeasurements } from "@matgpr/gp-core";
import { type Control, forStep } from "@matgpr/linalg";
import { readData, readInput } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportRows } from "../notes.ts";
import { openModel } from "../options/model.ts";
import { pairIn } from "../options/values.ts";
import { wherePossible } from "../options/where.ts";
import { emit, formatJson } from "../output.ts";
import { plural } from "../terminal.ts";
import { usageError } from "../usage.ts";
import { savePlots, saveTables, TABLE_FILES } from "./explain-files.ts";
import { type Explanation, formatExplanation, type Row, type Tables } from "./explain-text.ts";
import { fitFile } from "./fit.ts";

type Flags = Parameters<typeof fitFile>[1] & {
  readonly by?: "column" | "block" | "feature";
  readonly together?: readonly string[];
  readonly rows?: number;
  readonly level?: number;
  readonly json?: boolean;
  readonly tables?: string;
  readonly plots?: string;
  readonly svg?: boolean;
};

/** Fewer measured rows than this say less about a feature than the training rows do. */
const LEAST_TO_SCORE = 20;
/** Panels of partial dependence, for the features that matter most. */
const MOST_CURVES = 12;

/** `modelFlags` are those given that would describe a model to fit. */
export async function explain(
  path: string,
  dataPath: string | undefined,
  flags: Flags,
  modelFlags: readonly string[],
): Promise<void> {
  const tablePaths = Object.values(TABLE_FILES).map(
    (file) => flags.tables && join(flags.tables, file),
  );
  await prepare(flags, [path, dataPath], tablePaths);
  const isModel = await holdsModel(path);
  if (isModel && modelFlags.length > 0)
    throw usageError(
      `${path} is fitted already, so ${modelFlags[0]} cannot change it. Leave the flag out.`,
    );
  if (!isModel && (flags.target ?? flags.spec) === undefined)
    throw usageError(
      `${path} is not a saved model. To fit one to a table, name the column to predict with --target.`,
    );
  const fitted = await (isModel ? openModel(path, flags.cache) : fitFile(path, flags));
  const frame =
    dataPath === undefined
      ? undefined
      : isModel
        ? await readData(dataPath, flags)
        : wherePossible(await readInput(dataPath, flags), flags.where);

  const targets = isModel && flags.target ? [flags.target].flat() : fitted.targets;
  const explanations: Explanation[] = [];
  await withProgress(async (control) => {
    for (const [index, target] of targets.entries()) {
      const step = forStep(control, "predict", index, targets.length);
      explanations.push(await explainTarget(fitted, target, frame, flags, step));
    }
  });
  if (frame) reportRows(explanations[0].report.missing, explanations[0].report.warnings);

  const tables = joinTables(explanations);
  if (flags.tables) await saveTables(tables, flags.tables);
  if (flags.plots) await savePlots(tables, flags.plots, flags.svg ? "svg" : "png");
  const exact = explanations.every((one) => one.exact);
  await emit(
    flags.json
      ? formatJson({ targets, exact, ...tables })
      : explanations.map((one) => formatExplanation(one, frame)).join("\n"),
    flags.out,
  );
}

/** Even half of one, so that loading can say that it is damaged. */
async function holdsModel(path: string): Promise<boolean> {
  const text = new TextDecoder().decode(await readBytes(path, checkFileSize));
  return /^\s*\{/.test(text) && /"format"\s*:\s*"matgpr-/.test(text);
}

async function explainTarget(
  fitted: FittedModel,
  target: string,
  table: Frame | undefined,
  { by, together, rows: maxRows = 100, level, missing, skipInvalid, seed }: Flags,
  control: Control,
): Promise<Explanation> {
  const groups = together ? groupsOf(together) : by;
  const common = { target, missing, skipInvalid };
  const output = fitted.fit.outputs.indexOf(fitted.output(common));
  const isMeasured =
    table !== undefined &&
    [target, fitted.fit.spec.fidelity?.column ?? target].every((column) => table.find(column)) &&
    readMeasurements(fitted.fit.spec, table)[output].rows.length >= LEAST_TO_SCORE;
  const step = (index: number): PermutationOptions => ({
    ...common,
    groups,
    seed,
    ...forStep(control, "predict", index, 3),
  });
  const rowsOf = (some: Table): Row[] => some.objects() as Row[];

  const shap = await shapValues(fitted, { ...step(0), table, maxRows });
  const shuffled = await permutationImportance(fitted, {
    ...step(1),
    table: isMeasured ? table : undefined,
  });
  // A group of columns has no one value to vary.
  const valued = new Set(
    rowsOf(shap.values)
      .filter((row) => row.feature_value !== null)
      .map((row) => row.feature),
  );
  const features = ([...shap.importance.array("feature")] as string[])
    .filter((name) => valued.has(name))
    .slice(0, MOST_CURVES);
  const curves =
    features.length > 0
      ? rowsOf(await partialDependence(fitted, { ...step(2), features, level }))
      : [];
  return {
    target,
    exact: shap.exact,
    report: shap,
    scored: plural(shuffled.rows, isMeasured ? "measured row" : "training row"),
    tables: {
      shapImportance: rowsOf(shap.importance),
      shapValues: rowsOf(shap.values),
      predictions: rowsOf(shap.samples),
      permutationImportance: rowsOf(shuffled.importance),
      partialDependence: curves,
      ...(table && {
        extrapolation: rowsOf((await findExtrapolation(fitted, table, common)).samples),
        similarRows: rowsOf((await similarRows(fitted, table, common)).neighbors),
      }),
    },
  };
}

function groupsOf(assignments: readonly string[]): Record<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const text of assignments) {
    const [name, column] = pairIn("--together", text, "NAME=COLUMN");
    groups.set(name, [...(groups.get(name) ?? []), column]);
  }
  return Object.fromEntries(groups);
}

/** With several targets, each table gets a `task` column. */
function joinTables(explanations: readonly Explanation[]): Tables {
  if (explanations.length === 1) return explanations[0].tables;
  const names = Object.keys(explanations[0].tables) as (keyof Tables)[];
  return Object.fromEntries(
    names.map((name) => [
      name,
      explanations.flatMap(({ target, tables }) =>
        tables[name]?.map((row) => ({ task: target, ...row })),
      ),
    ]),
  ) as unknown as Tables;
}
