import { Distribution, type FittedModel, type Link, type OutputChoice } from "@matgpr/gp-core";
import { addScaled, MatgprError, type Matrix } from "@matgpr/linalg";

export const bends = (link?: Link): boolean => link !== undefined && link.kind !== "standardize";

/** What `predict` gives as the mean, at points that may be made of several rows' inputs. */
export function predictedMeans(
  fitted: FittedModel,
  choice: OutputChoice,
  points: Matrix,
): Float64Array {
  const { posterior, hurdle } = fitted.fit;
  const { link } = fitted.output(choice);
  // Only where the transform bends does the mean depend on the variance, which costs O(n²) a point.
  if (bends(link))
    return checkFinite(new Distribution(posterior.momentsNow(points, hurdle), link).mean);
  const means = new Float64Array(points.rows);
  for (const { weight, latent } of posterior.components)
    addScaled(means, weight, latent.means(points));
  return checkFinite(link ? means.map((latent) => link.inverse(latent)) : means);
}

function checkFinite(means: Float64Array): Float64Array {
  if (means.every(Number.isFinite)) return means;
  throw new MatgprError(
    "The model's equation has no value where one row's inputs are combined with another's. " +
      "Put the inputs that depend on each other in one group, with the groups option.",
    { code: "not-finite" },
  );
}
