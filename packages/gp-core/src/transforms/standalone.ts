// What every transform offers outside a model: whole arrays and predictions, to the latent scale and back.
import { MatgprError } from "@matgpr/linalg";
import { Distribution, type WeightedMoments } from "../engine/distribution.ts";
import type { Link } from "../engine/link.ts";
import { DEFAULT_LEVEL } from "../model/prediction.ts";
import type { Transform } from "../parts/part.ts";

/** A model's prediction of transformed values, or normal distributions from anywhere else. */
export interface TransformedPrediction {
  readonly mean: ArrayLike<number>;
  readonly std: ArrayLike<number>;
  /** Without noise; by default the same as `std`. */
  readonly latentStd?: ArrayLike<number>;
  /** Of the interval; 0.95 by default. */
  readonly level?: number;
}

export type RestoredPrediction = Distribution & ReturnType<Distribution["interval"]>;

export interface TargetTransform extends Transform {
  /** This transform with whatever it learns from the training targets. */
  fit(values: ArrayLike<number>): TargetTransform;
  transform(values: ArrayLike<number>): Float64Array;
  inverse(transformed: ArrayLike<number>): Float64Array;
  inversePrediction(prediction: TransformedPrediction): RestoredPrediction;
}

export type LinkMethods = Omit<Link, "kind"> & Pick<Transform, "notes">;

export interface TransformFamily<Options> {
  readonly kind: string;
  /** The options, with whatever they leave open found in the values. */
  complete(options: Options, values: Float64Array): Options;
  link(options: Options): LinkMethods;
}

export function transformOf<Options extends object>(
  family: TransformFamily<Options>,
  options: Options,
): TargetTransform {
  const linkWith = (known: Options): Link & Transform => {
    const { kind } = family;
    const link = Object.freeze({ kind, ...known, ...family.link(known), learn: () => link });
    return link;
  };
  return Object.freeze<TargetTransform>({
    kind: family.kind,
    ...options,
    learn: (values) => linkWith(family.complete(options, values)),
    fit(values) {
      const numbers = finiteValues(values, "target");
      const fitted = transformOf(family, family.complete(options, numbers));
      fitted.transform(numbers);
      return fitted;
    },
    transform(values) {
      const link = linkWith(options);
      return finiteValues(values, "target").map((value, row) => {
        const objection = link.objection(value);
        if (objection !== undefined) throw rowError(row, "outside-domain", objection);
        return link.forward(value);
      });
    },
    inverse: (transformed) => Float64Array.from(transformed).map(linkWith(options).inverse),
    inversePrediction: (prediction) =>
      restored(componentsOf(prediction), prediction.level, linkWith(options)),
  });
}

const rowError = (row: number, code: string, problem: string): MatgprError =>
  new MatgprError(`At row ${row}: ${problem}`, { code, row });

export const notFitted = (what: string): MatgprError =>
  new MatgprError(`${what} is not known yet. Use the transform that fit(values) returns.`, {
    code: "not-fitted",
  });

export const finiteValues = (values: ArrayLike<number>, what: string): Float64Array =>
  Float64Array.from(values, (value, row) => {
    if (Number.isFinite(value)) return value;
    throw rowError(row, "not-finite", `the ${what} must be a finite number, got ${value}.`);
  });

export function componentsOf(prediction: TransformedPrediction): readonly WeightedMoments[] {
  if (prediction instanceof Distribution && !prediction.link) return prediction.components;
  const { mean, std, latentStd = std } = prediction;
  if (std?.length !== mean.length || latentStd.length !== mean.length)
    throw new MatgprError("A prediction needs one std for each mean.", { code: "shape" });
  const latentVariance = Float64Array.from(latentStd, (own, row) => {
    if (!(own < 0 || own > std[row])) return own * own;
    const problem = `a prediction needs 0 ≤ latentStd ≤ std, got ${own} and ${std[row]}.`;
    throw rowError(row, "invalid-noise", problem);
  });
  const noiseVariance = latentVariance.map((variance, row) => std[row] * std[row] - variance);
  return [{ weight: 1, mean: Float64Array.from(mean), latentVariance, noiseVariance }];
}

export function restored(
  components: readonly WeightedMoments[],
  level = DEFAULT_LEVEL,
  link?: Link,
): RestoredPrediction {
  const distribution = new Distribution(components, link);
  return Object.assign(distribution, distribution.interval(level));
}
