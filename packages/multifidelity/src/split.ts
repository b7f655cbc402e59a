// A latent prediction as ρ · cheap part + intercept + correction.
import {
  type FittedModel,
  jointAtPoints,
  type LatentPosterior,
  parametersByName,
  rhoName,
  suffixOf,
} from "@matgpr/gp-core";
import { MatgprError, type Matrix } from "@matgpr/linalg";
import { cheapAt, type LowFidelityJson } from "./low-fidelity.ts";

export interface Normals {
  readonly mean: Float64Array;
  readonly variance: Float64Array;
}

export interface Split {
  readonly rho: number;
  /** Co-kriging has none: its correction holds the offset. */
  readonly intercept?: number;
  readonly cheap: Normals;
  readonly correction: Normals;
}

type Output = ReturnType<FittedModel["output"]>;

/** How to split one component's predictions of an output. */
export function splitterFor(
  fitted: FittedModel,
  output: Output,
): (latent: LatentPosterior, points: Matrix) => Split {
  const { spec, outputs, preprocessor } = fitted.fit;
  const index = outputs.indexOf(output);
  const delta = output.mean.find((mean) => mean.cheapColumn) as
    | (LowFidelityJson & { column: string })
    | undefined;

  if (delta) {
    const feature = (name: string): { index: number } => ({
      index: preprocessor.features.findIndex((own) => own.name === name),
    });
    return (latent, points) => {
      const parameters = parametersByName(latent);
      const [rho, intercept] = ["rho", "intercept"].map(
        (name) => parameters[name + suffixOf(spec, output)],
      );
      const { values, variances } = cheapAt(
        delta.column,
        points,
        feature,
        delta.line?.transformed ? output.link : undefined,
      );
      const { mean, latentVariance } = latent.moments(points);
      return {
        rho,
        intercept,
        cheap: { mean: values, variance: variances },
        correction: {
          mean: mean.map((whole, row) => whole - rho * values[row] - intercept),
          variance: latentVariance.map((whole, row) =>
            Math.max(0, whole - rho * rho * variances[row]),
          ),
        },
      };
    };
  }

  if (outputs[index - 1]?.target !== output.target) {
    throw new MatgprError(
      `The predictions of "${output.target}" have no cheaper part. Fit a model with a lowFidelity mean or the fidelity option.`,
      { code: "invalid-option" },
    );
  }
  return (latent, points) => {
    const rho = parametersByName(latent)[rhoName(spec, output)];
    const joints = jointAtPoints(latent, points, [index - 1, index]);
    /** Of a · cheap + b · whole. */
    const combination = (a: number, b: number): Normals => ({
      mean: Float64Array.from(joints, ({ mean }) => a * mean[0] + b * mean[1]),
      variance: Float64Array.from(
        joints,
        ({
          covariance: {
            data: [cheap, both, , whole],
          },
        }) => Math.max(0, a * a * cheap + 2 * a * b * both + b * b * whole),
      ),
    });
    return { rho, cheap: combination(1, 0), correction: combination(-rho, 1) };
  };
}
