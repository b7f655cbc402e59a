import {
  checkCellCount,
  columnsOf,
  distinctWarnings,
  Frame,
  type MissingPolicy,
  type MissingValueReport,
  mergeReports,
} from "@matgpr/data";
import { type FittedModel, predictGradient } from "@matgpr/gp-core";
import type { Control } from "@matgpr/linalg";
import { fidelityComponents } from "@matgpr/multifidelity";
import type { CommonFlags, ShardFlags } from "../flags/shared.ts";
import { isJsonPath, passingThrough } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportRows } from "../notes.ts";
import { openModel } from "../options/model.ts";
import { checkTableOutput, emitChunks, emitTable, withMovedPaths } from "../output.ts";
import { chunksOf, openData } from "../pool-input.ts";
import { folderOf, headerFor } from "../shard-file.ts";
import { note } from "../terminal.ts";

interface Flags extends CommonFlags, ShardFlags {
  readonly level?: number;
  readonly missing?: MissingPolicy;
  readonly skipInvalid?: boolean;
  readonly cache?: string;
  readonly pretty?: boolean;
  readonly withNoiseStd?: boolean;
  readonly gradient?: readonly string[];
  readonly useMeasured?: boolean;
  readonly atFidelity?: string;
  readonly components?: boolean;
}

/** A chunk is about so much arithmetic at most, and has so many features. */
const CHUNK_COST = 4e9;
const CHUNK_CELLS = 2 ** 23;

export async function predict(modelPath: string, path: string, flags: Flags): Promise<void> {
  const { out, shard } = flags;
  if (!shard) checkTableOutput(flags);
  await prepare(flags, [modelPath, path]);
  const fitted = await openModel(modelPath, flags.cache);
  const { preprocessor, posterior } = fitted.fit;
  const inputs = [
    ...columnsOf(preprocessor.encoders),
    ...(flags.useMeasured ? fitted.targets : []),
  ];
  const data = await openData(path, flags, passingThrough(inputs, shard ? undefined : out));
  const isWhole = !shard && (flags.pretty || isJsonPath(out));
  const width = data.header.names.length + 5 * fitted.targets.length;
  if (isWhole)
    checkCellCount(
      data.rowCount,
      width,
      "The result",
      "Write it as CSV, which goes a chunk at a time",
    );
  const { size } = posterior.components[0].latent;
  const rows = Math.ceil(
    Math.min(
      2 ** 14,
      CHUNK_CELLS / preprocessor.features.length,
      Math.max(256, CHUNK_COST / size ** 2),
    ),
  );
  const header = await headerFor("predict", flags, data, fitted);
  const hasPaths = Object.values(fitted.data.materials).includes("crystal");
  let missing: MissingValueReport | undefined;
  let warnings: readonly string[] = [];
  let replaced: readonly string[] = [];

  const held = await withProgress(async (control) => {
    async function* tables(): AsyncGenerator<Frame> {
      for await (const [chunk, step] of chunksOf(data, "predict", { rows, shard, ...control })) {
        const own = await predictChunk(fitted, chunk, flags, step);
        missing = missing ? mergeReports(missing, own.missing) : own.missing;
        warnings = distinctWarnings([...warnings, ...own.warnings]);
        replaced = chunk.names.filter((name) => Object.hasOwn(own.columns, name));
        yield withMovedPaths(chunk, chunk, fitted.data, out).withColumns(own.columns);
      }
    }
    const all: Frame[] = [];
    if (isWhole) for await (const table of tables()) all.push(table);
    else
      await emitChunks(
        tables(),
        out,
        header && { ...header, ...(hasPaths && { folder: folderOf(out) }) },
      );
    return all;
  });
  reportRows(missing as MissingValueReport, warnings);
  if (replaced.length > 0)
    note(`New predictions take the place of these columns: ${replaced.join(", ")}`);
  if (isWhole) await emitTable(Frame.stack(held), flags);
}

async function predictChunk(
  fitted: FittedModel,
  frame: Frame,
  flags: Flags,
  control: Control,
): ReturnType<FittedModel["predictColumns"]> {
  const { level, missing, skipInvalid, useMeasured, atFidelity: fidelity } = flags;
  const options = { level, missing, skipInvalid, useMeasured, fidelity, ...control };
  const prediction = await fitted.predictColumns(frame, options);
  const { columns } = prediction;
  for (const target of fitted.targets) {
    const suffix = fitted.targets.length > 1 ? `_${target}` : "";
    const [std, latentStd] = ["predicted", "latent"].map(
      (kind) => columns[`matgpr_${kind}_std${suffix}`],
    );
    const extras = {
      ...(flags.withNoiseStd && {
        noise_std: std.map((all, row) => Math.sqrt(Math.max(0, all ** 2 - latentStd[row] ** 2))),
      }),
      ...(await slopesAndParts(fitted, frame, target, flags)),
    };
    for (const [name, values] of Object.entries(extras))
      columns[`matgpr_${name}${suffix}`] = values;
  }
  return prediction;
}

async function slopesAndParts(
  fitted: FittedModel,
  frame: Frame,
  target: string,
  flags: Flags,
): Promise<Record<string, Float64Array>> {
  const { gradient: columns, components, missing, skipInvalid, atFidelity: fidelity } = flags;
  const slopes = columns
    ? await predictGradient(fitted, frame, { columns, target, fidelity, missing, skipInvalid })
    : {};
  return Object.assign(
    {},
    ...Object.entries(slopes).map(([column, { mean, std }]) => ({
      [`slope_${column}`]: mean,
      [`slope_std_${column}`]: std,
    })),
    components && (await fidelityComponents(fitted, frame, { target, fidelity })).columns,
  );
}
