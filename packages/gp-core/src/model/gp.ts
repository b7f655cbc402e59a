import { Frame, type MatrixLike, type TableLike } from "@matgpr/data";
import { type Control, checkOptionNames, MatgprError } from "@matgpr/linalg";
import { type Parts, withCoreParts } from "../parts/revivers.ts";
import { valueFor } from "./by-output.ts";
import { buildDataset, type Dataset, type DatasetOptions } from "./dataset.ts";
import { FittedModel } from "./fitted.ts";
import { reviveOptions } from "./revive.ts";
import { completeSpec, type ModelOptions, type ModelSpec, targetsOf } from "./spec.ts";
import { train } from "./train.ts";

/** A choice of parts that has seen no data. It never changes; `fit` returns a new value. */
export class Model {
  readonly spec: ModelSpec;

  constructor(options: ModelOptions) {
    this.spec = completeSpec(options);
  }

  get targets(): string[] {
    return targetsOf(this.spec);
  }

  /** This model with some options replaced. */
  with(options: ModelOptions): Model {
    return new Model({ ...this.spec, ...options });
  }

  /**
   * The baseline for a model that borrows from other targets, levels of fidelity or cheap values: the same
   * model of one target without them, to be fitted on that target's own rows. Nothing if it borrows from none.
   */
  alone(target = this.targets[0]): Model | undefined {
    const { spec } = this;
    const output = { target, level: spec.fidelity?.target ?? spec.fidelity?.levels?.at(-1) };
    const means = [valueFor(spec.mean, output) ?? []].flat();
    const sources = [
      ...this.targets.filter((other) => other !== target),
      ...means.flatMap((mean) => mean.cheapColumn?.() ?? []),
      ...(spec.fidelity ? [spec.fidelity.column] : []),
    ];
    if (sources.length === 0) return undefined;
    const own = means.filter((mean) => !mean.cheapColumn);
    return this.with({
      target,
      ignore: [...(spec.ignore ?? []), ...sources],
      mean: own.length > 0 ? own : undefined,
      noise: valueFor(spec.noise, output),
      transform: valueFor(spec.transform, output),
      constraints: spec.constraints?.filter((one) => (one.target ?? target) === target),
      fidelity: undefined,
    });
  }

  /** The rows and columns that `fit` would use. */
  dataset(table: TableLike, options: DatasetOptions = {}): Promise<Dataset> {
    return buildDataset(this.spec, Frame.from(table), options, gp);
  }

  fit(table: TableLike, control?: Control): Promise<FittedModel>;
  fit(
    inputs: MatrixLike | TableLike,
    targets: ArrayLike<number>,
    control?: Control,
  ): Promise<FittedModel>;
  async fit(
    table: TableLike,
    second: ArrayLike<number> | Control = {},
    third: Control = {},
  ): Promise<FittedModel> {
    const [frame, control] =
      "length" in second ? [this.#withTargets(table, second), third] : [table, second];
    checkOptionNames(control, ["signal", "onProgress"], "fit");
    return new FittedModel(await train(await this.dataset(frame, control), control));
  }

  toJSON(): ModelSpec {
    return this.spec;
  }

  #withTargets(inputs: TableLike, targets: ArrayLike<number>): Frame {
    const frame = Frame.from(inputs);
    if (frame.rowCount === targets.length) return frame.withColumns({ [this.targets[0]]: targets });
    throw new MatgprError(
      `There are ${frame.rowCount} rows of inputs but ${targets.length} targets. Give one for each row.`,
      { code: "shape" },
    );
  }
}

export function checkModel(model: Model): void {
  if (model instanceof Model) return;
  throw new MatgprError("Expected a model that is not fitted yet: the result of gp(options).", {
    code: "invalid-option",
  });
}

/** A Gaussian-process regression model. */
export function gp(options: ModelOptions = {}): Model {
  return new Model(options);
}

/** A model from its options as JSON, in which each part is `{ kind, ...options }`. */
export function modelFromJson(json: unknown, parts: Partial<Parts> = {}): Model {
  return gp(reviveOptions(json, withCoreParts(parts)));
}
