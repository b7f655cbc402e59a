import { Frame, type MatrixLike, type TableLike } from "@matgpr/data";
import { type Control, checkOptionNames, MatgprError } from "@matgpr/linalg";
import { type Parts, withCoreParts } from "../parts/revivers.ts";
import { buildDataset, type Dataset } from "./dataset.ts";
import { FittedModel } from "./fitted.ts";
import { completeSpec, type ModelOptions, type ModelSpec, reviveOptions } from "./spec.ts";
import { train } from "./train.ts";

/** A choice of parts that has seen no data. It never changes; `fit` returns a new value. */
export class Model {
  readonly spec: ModelSpec;

  constructor(options: ModelOptions) {
    this.spec = completeSpec(options);
  }

  /** This model with some options replaced. */
  with(options: ModelOptions): Model {
    return new Model({ ...this.spec, ...options });
  }

  /** The rows and columns that `fit` would use. `reserved` columns stay out of the default features, unless they hold materials. */
  dataset(
    table: TableLike,
    { reserved = [], ...control }: Control & { readonly reserved?: readonly string[] } = {},
  ): Promise<Dataset> {
    return buildDataset(this.spec, Frame.from(table), reserved, control);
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
    return new FittedModel(await train(this.spec, await this.dataset(frame, control), control));
  }

  toJSON(): ModelSpec {
    return this.spec;
  }

  #withTargets(inputs: TableLike, targets: ArrayLike<number>): Frame {
    const frame = Frame.from(inputs);
    if (frame.rowCount === targets.length)
      return frame.withColumns({ [this.spec.target]: targets });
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
