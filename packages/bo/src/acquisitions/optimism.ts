// Two ways to score a candidate by a value that it might well have, in the objective's own units.
import { Posterior } from "@matgpr/gp-core";
import { checkpoint, range, seededRandom } from "@matgpr/linalg";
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

/** A joint draw costs the cube of its rows. */
const MOST_DRAWN = 512;

/**
 * One draw of the true function for each pick. It is exact at up to 512 candidates, chosen at random with a
 * lean towards those that could be best; at any others it is the mean given those.
 */
export function thompsonSampling(problem: Problem): Acquisition {
  const [{ utility }] = problem.objectives;
  return async (pending) => {
    const random = seededRandom(problem.seed * 2 ** 16 + problem.measured.count + pending.count);
    const [posterior] = believing(problem, pending).posteriors;
    let share = random.uniform();
    const component =
      posterior.components.find(({ weight }) => (share -= weight) < 0) ?? posterior.components[0];
    const { latent } = component;
    const control = { signal: problem.signal };
    const [all] = (await problem.candidates()).points;
    const [{ mean, latentVariance }] = await new Posterior([component]).moments(all, control);
    const hopes = mean.map((own, row) =>
      utility.ofLatent(own + 2 * Math.sqrt(latentVariance[row]) * random.normal()),
    );
    const rows = range(all.rows)
      .sort((a, b) => hopes[b] - hopes[a])
      .slice(0, MOST_DRAWN);
    const points = all.selectRows(rows);
    const targets = latent.sample(points, false, 1, random).data;
    await checkpoint(control, { stage: "suggest", fraction: 0 });
    const drawn = latent.condition({
      points,
      targets,
      noise: Float64Array.from(rows, (row) => 1e-6 * latentVariance[row]),
    });
    return {
      score: async (sites) => drawn.means(sites.points[0]).map((value) => utility.ofLatent(value)),
    };
  };
}
