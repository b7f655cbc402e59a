// A fit from its saved form.
import { restorePreprocessor } from "@matgpr/data";
import { ROLE_COLUMNS, roleColumn } from "@matgpr/kernels";
import { Matrix, revive, type Steps, total } from "@matgpr/linalg";
import { type Component, Posterior } from "../engine/posterior.ts";
import { type Observations, type Process, parametersOf } from "../engine/process.ts";
import { bindComponents, preprocessorOptions, type Setting } from "../model/bind.ts";
import { conditioned } from "../model/component.ts";
import type { Fit } from "../model/fit.ts";
import { describeOutput, outputsOf } from "../model/measurements.ts";
import { reviveAll, reviveOptions } from "../model/revive.ts";
import { completeSpec } from "../model/spec.ts";
import { hurdleOf } from "../model/zeros.ts";
import type { Transform } from "../parts/part.ts";
import type { Parts } from "../parts/revivers.ts";
import type { SavedModel } from "./format.ts";

export function* restore(saved: SavedModel, parts: Parts): Steps<Fit> {
  const { measured, positions, data, search, tails } = saved;
  const setting = restoreSetting(saved, parts);
  const { spec, preprocessor, outputs } = setting;
  const { points, targets: values } = restoreObservations(saved, setting);
  expect(
    measured.length === points.rows && positions.length === points.rows,
    "Its lists of rows differ in length.",
  );
  expect(
    measured.every(({ length }) => length === preprocessor.encoders.length),
    "Its measured rows do not match its features.",
  );
  const targets = values.map((value, point) => {
    const { link } = outputs[points.get(point, roleColumn(points, "output"))];
    expect(link?.objection(value) === undefined, "A target lies outside its transform's domain.");
    return link ? link.forward(value) : value;
  });

  const kernels = spec.kernel ?? [];
  expect(
    kernels.length === saved.components.length &&
      Math.abs(total(saved.components.map(({ weight }) => weight)) - 1) < 1e-9,
    "Its components do not add up.",
  );
  const records = saved.components.map(({ noise, spreads, doubted, widening }) => {
    expect(noise.length === outputs.length, "Its noises do not match its targets.");
    return {
      noise: noise.map((own) => reviveAll(own, parts.noises, "noise")),
      spreads,
      doubted,
      widening,
    };
  });
  const processes = bindComponents(setting, records);
  const components: Component[] = [];
  for (const [
    index,
    { weight, parameters, inducing = false, ...own },
  ] of saved.components.entries()) {
    const process = processes[index];
    const assumed = restoreObservations(own.assumed, setting);
    const at = restoreValues(process, parameters);
    const latent = yield* conditioned(
      process,
      at,
      records[index],
      assumed,
      { points, targets },
      inducing,
    );
    components.push({ weight, latent, assumed: assumed.points.rows });
  }
  const posterior = new Posterior(components);
  expect(
    !saved.hurdle === (outputs[0].link?.kind !== "floor") || spec.transform !== undefined,
    "Its model of zeros does not match its transform.",
  );
  const hurdle =
    saved.hurdle &&
    (yield* hurdleOf(
      { posterior },
      processes[0],
      restoreValues(processes[0], saved.hurdle.parameters),
      saved.hurdle,
      saved.hurdle.inducing ?? false,
    ));
  return {
    ...setting,
    posterior,
    hurdle,
    tails,
    records,
    measured,
    positions,
    values,
    data,
    search,
  };
}

/** Saved featurizers and transforms have learned already, so they need no rows. */
function restoreSetting(saved: SavedModel, parts: Parts): Setting {
  const spec = completeSpec(reviveOptions(saved.spec, parts));
  const options = preprocessorOptions(spec, saved.auxiliary);
  const preprocessor = restorePreprocessor(saved, options, parts.featurizers);
  const outputs = saved.outputs.map(({ link, mean, ...output }) => ({
    ...output,
    link:
      link === undefined
        ? undefined
        : (revive(link, parts.transforms, "transform") as Transform).learn(new Float64Array()),
    mean: reviveAll(mean, parts.means, "mean"),
  }));
  expect(
    outputs.map(describeOutput).join() === outputsOf(spec).map(describeOutput).join(),
    "Its outputs do not match its targets.",
  );
  return { spec, preprocessor, outputs };
}

function restoreObservations(
  saved: Pick<SavedModel, "points" | "targets"> & { readonly noise?: readonly number[] },
  { preprocessor, outputs }: Setting,
): Observations {
  const { targets, noise = targets } = saved;
  const columns = preprocessor.features.length + ROLE_COLUMNS;
  const points = saved.points.length > 0 ? Matrix.fromRows(saved.points) : new Matrix(0, columns);
  expect(points.columns === columns, "Its features do not match its points.");
  expect(
    targets.length === points.rows && noise.length === points.rows,
    "Its lists of rows differ in length.",
  );
  expect(
    points.column(roleColumn(points, "output")).every((output) => output in outputs),
    "A point belongs to no target.",
  );
  expect(
    points
      .column(roleColumn(points, "along"))
      .every((along) => along === 0 || along - 1 in preprocessor.features),
    "A slope is along no feature.",
  );
  return {
    points,
    targets: Float64Array.from(targets),
    noise: saved.noise && Float64Array.from(saved.noise),
  };
}

function restoreValues(
  process: Process,
  parameters: Readonly<Record<string, number>>,
): Float64Array {
  return Float64Array.from(parametersOf(process), ({ name, step, fixed }) => {
    const least = step === undefined && !fixed ? 0 : -Infinity;
    expect(parameters[name] > least, `Its parameter ${name} is missing or out of range.`);
    return parameters[name];
  });
}

function expect(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}
