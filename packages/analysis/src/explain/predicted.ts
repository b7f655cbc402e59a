import { Distribution, type FittedModel, type Link, type OutputChoice } from "@matgpr/gp-core";
import { addScaled, type Control, checkpoint, MatgprError, type Matrix } from "@matgpr/linalg";

export const bends = (link?: Link): boolean => link !== undefined && link.kind !== "standardize";

/** Pairs of a point and a training row between two chances to abort: about a tenth of a second. */
const CHUNK_PAIRS = 1e7;

/** What `predict` gives as the mean, at points that may be made of several rows' inputs. */
export async function predictedMeans(
  fitted: FittedModel,
  choice: OutputChoice & Pick<Control, "signal">,
  points: Matrix,
): Promise<Float64Array> {
  const { posterior, hurdle } = fitted.fit;
  const { link } = fitted.output(choice);
  const control = { signal: choice.signal };
  // Only where the transform bends does the mean depend on the variance, which costs O(n²) a point.
  if (bends(link))
    return checkFinite(
      new Distribution(await posterior.moments(points, control, hurdle), link).mean,
    );
  const means = new Float64Array(points.rows);
  for (const { weight, latent } of posterior.components) {
    const height = Math.ceil(CHUNK_PAIRS / (latent.size * (1 + points.columns / 50)));
    for (let start = 0; start < points.rows; start += height) {
      await checkpoint(control, { stage: "predict", fraction: start / points.rows });
      const some = points.rowRange(start, Math.min(points.rows, start + height));
      addScaled(means.subarray(start, start + some.rows), weight, latent.means(some));
    }
  }
  if (link) for (let row = 0; row < means.length; row++) means[row] = link.inverse(means[row]);
  return checkFinite(means);
}

export function checkFinite(means: Float64Array): Float64Array {
  if (means.every(Number.isFinite)) return means;
  throw new MatgprError(
    "The model's equation has no value where one row's inputs are combined with another's. " +
      "Put the inputs that depend on each other in one group, with the groups option.",
    { code: "not-finite" },
  );
}
