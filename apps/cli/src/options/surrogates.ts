// The models that `suggest` searches with: saved ones, or ones fitted to a table.
import { fitWithEarlier } from "@matgpr/bo";
import type { Frame } from "@matgpr/data";
import {
  type ByOutput,
  type DataReport,
  type FittedModel,
  type Model,
  valueFor,
} from "@matgpr/gp-core";
import type { ModelFlags, ReadFlags } from "../flags/shared.ts";
import { readInput } from "../input.ts";
import { withProgress } from "../job.ts";
import { reportData, reportObservations } from "../notes.ts";
import { usageError } from "../usage.ts";
import { buildModel } from "./model.ts";

export interface SurrogateFlags extends ModelFlags, ReadFlags {
  readonly earlier?: string;
}

/** A model for each target, on the rows that have it; or with --target, one that learns them all together. */
export async function fitSurrogates(
  frame: Frame,
  targets: readonly string[],
  flags: SurrogateFlags,
): Promise<FittedModel[]> {
  const all = [
    ...new Set([...targets, ...(flags.target ?? []).map((name) => frame.resolve(name))]),
  ];
  const model = await buildModel({ ...flags, target: all }, frame);
  const earlier = flags.earlier === undefined ? undefined : await readInput(flags.earlier, flags);
  const fit = (own: Model): Promise<FittedModel> =>
    withProgress((control) =>
      earlier ? fitWithEarlier(own, frame, earlier, control) : own.fit(frame, control),
    );
  if (all.length === 1 || flags.target || flags.taskRank) {
    const fitted = await fit(model);
    reportData(fitted.data, model, fitted.warnings);
    reportObservations(fitted);
    return [fitted];
  }
  const { report, models: unfitted } = await apart(model, frame);
  const models: FittedModel[] = [];
  for (const own of unfitted) models.push(await fit(own));
  const warnings = [...report.warnings, ...models.flatMap((own) => own.warnings)];
  reportData(report, model, [...new Set(warnings)]);
  reportObservations({
    counts: models.flatMap(({ counts }) => counts),
    virtualObservations: models.reduce((sum, own) => sum + own.virtualObservations, 0),
  });
  return models;
}

/** A model for each target. The inputs are chosen for all at once, so that none takes another's columns for inputs. */
export async function apart(
  model: Model,
  frame: Frame,
): Promise<{ models: Model[]; report: DataReport }> {
  const { features, report } = await model.dataset(frame);
  const models = model.targets.map((target) =>
    only(target, model).with({ features, useOtherColumns: false }),
  );
  return { models, report };
}

function only(target: string, model: Model): Model {
  const { mean, noise, transform, constraints, fidelity } = model.spec;
  function own<Value>(given: ByOutput<Value> | undefined): ByOutput<Value> | undefined {
    if (!fidelity?.levels) return valueFor(given, { target });
    const byLevel = fidelity.levels.map((level) => [level, valueFor(given, { target, level })]);
    const stated = byLevel.filter(([, value]) => value !== undefined);
    return stated.length > 0 ? Object.fromEntries(stated) : undefined;
  }
  return model.with({
    target,
    mean: own(mean),
    noise: own(noise),
    transform: own(transform),
    constraints: constraints?.filter((one) => (one.target ?? target) === target),
  });
}

/** A target that a goal names, if the saved models predict it. */
export function predictedBy(
  models: readonly FittedModel[],
  paths: readonly string[],
  name: string,
): string {
  const targets = models.flatMap((own) => own.targets);
  if (targets.includes(name)) return name;
  throw usageError(
    `${paths.join(" with ")} predicts "${targets.join('", "')}", not "${name}". Aim for that column, or use another model.`,
  );
}
