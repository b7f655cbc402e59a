import { type Acquisition, believing, type Problem, type Scorer } from "./acquisition.ts";
import { ceilingOf, highestOf } from "./ceiling.ts";
import { momentsAt, screened } from "./screened.ts";
import type { OfNormal } from "./utility.ts";

/** μ + √β σ, or under a transform that quantile. A mixture's is the mean of its components'. */
export function upperConfidenceBound(problem: Problem): Acquisition {
  const [{ utility }] = problem.objectives;
  const { beta, signal } = problem;
  return (pending) => {
    const [posterior] = believing(problem, pending).posteriors;
    const hope: OfNormal = (mean, std) => utility.optimistic(mean, Math.sqrt(beta) * std);
    const scorer: Scorer = {
      ...highestOf(posterior.components.map(({ latent }) => ceilingOf(problem, latent, hope))),
      async score(sites) {
        const components = await momentsAt(posterior, sites, 0, signal);
        return new Float64Array(sites.count).map((_, row) =>
          components.reduce(
            (sum, { weight, mean, latentVariance }) =>
              sum + weight * utility.optimistic(mean[row], Math.sqrt(beta * latentVariance[row])),
            0,
          ),
        );
      },
    };
    return screened(scorer, problem.screen);
  };
}
