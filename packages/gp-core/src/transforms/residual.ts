import { numeric } from "@matgpr/data";
import { addScaled, MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { clampToDomain, type Link } from "../engine/link.ts";
import type { BoundMean, Objection } from "../engine/process.ts";
import type { Mean, PartContext } from "../parts/part.ts";
import {
  componentsOf,
  finiteValues,
  type RestoredPrediction,
  restored,
  type TransformedPrediction,
} from "./standalone.ts";

export interface PhysicsResidual extends Mean {
  transform(values: ArrayLike<number>, baseline: ArrayLike<number>): Float64Array;
  inverse(residuals: ArrayLike<number>, baseline: ArrayLike<number>): Float64Array;
  inversePrediction(
    prediction: TransformedPrediction,
    baseline: ArrayLike<number>,
  ): RestoredPrediction;
}

/**
 * Leaves a model to learn the target less a fixed baseline. In a model the baseline is a column in the
 * target's units; alone, each method takes it.
 */
export function physicsResidual(column?: string): PhysicsResidual {
  const named = (): string => {
    if (column !== undefined) return column;
    throw new MatgprError(
      'In a model, a physics residual needs the column of its baseline: physicsResidual("baseline").',
      { code: "missing-baseline" },
    );
  };
  return Object.freeze<PhysicsResidual & { column?: string }>({
    kind: "physicsResidual",
    column: validate(z.optional(z.string()), column, "The baseline's column"),
    auxiliary: () => [numeric(named())],
    givenFeature: named,
    bind({ feature, link }: PartContext): BoundMean {
      const { index } = feature(named());
      return {
        parameters: [],
        linearTerms: [],
        evaluate: (points) =>
          link ? points.column(index).map((value) => continued(link, value)) : points.column(index),
        check: (points) => link && firstObjection(link, points.column(index), named()),
      };
    },
    transform: (values, baseline) => shifted(finiteValues(values, "target"), -1, baseline),
    inverse: (residuals, baseline) => shifted(residuals, 1, baseline),
    inversePrediction: (prediction, baseline) =>
      restored(
        componentsOf(prediction).map((part) => ({
          ...part,
          mean: shifted(part.mean, 1, baseline),
        })),
        prediction.level,
      ),
  });
}

/** g, and its tangent past a bound, which a baseline may overshoot though the target cannot. */
function continued(link: Link, value: number): number {
  const inside = clampToDomain(link, value);
  return link.forward(inside) + link.slope(inside) * (value - inside);
}

function firstObjection(link: Link, baseline: Float64Array, column: string): Objection | undefined {
  const point = baseline.findIndex(
    (value) => link.objection(clampToDomain(link, value)) !== undefined,
  );
  if (point < 0) return undefined;
  return { point, column, code: "outside-domain", problem: `${link.objection(baseline[point])}` };
}

function shifted(
  values: ArrayLike<number>,
  sign: number,
  baseline: ArrayLike<number> | undefined,
): Float64Array {
  if (baseline?.length === values.length)
    return addScaled(Float64Array.from(values), sign, finiteValues(baseline, "baseline"));
  throw new MatgprError(
    `A physics residual needs a baseline for each of the ${values.length} rows, and got ${baseline?.length ?? "none"}.`,
    { code: "missing-baseline" },
  );
}
