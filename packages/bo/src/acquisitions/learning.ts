// Acquisitions that seek no optimum. Each target's variance counts as a share of that of its measurements.
import { dot, range, seededRandom } from "@matgpr/linalg";
import { type Acquisition, believing, normalsAt, type Problem } from "./acquisition.ts";

const scalesOf = ({ objectives }: Problem): number[] =>
  objectives.map(({ fitted, target }) => fitted.output({ target }).scaling.scale || 1);

/** ln of the variance of the candidate's own true value. */
export function uncertainty(problem: Problem): Acquisition {
  const scales = scalesOf(problem);
  return (pending) => {
    const believed = believing(problem, pending);
    return {
      async score(sites) {
        const normals = await normalsAt(believed, sites);
        return new Float64Array(sites.count).map((_, row) =>
          Math.log(scales.reduce((sum, scale, m) => sum + (normals[m].stds[row] / scale) ** 2, 0)),
        );
      },
    };
  };
}

const MOST_PROBES = 256;

/**
 * ln of the variance that measuring a candidate would remove, averaged over a sample of all the candidates.
 * Unlike a candidate's own variance, it is not drawn to outliers that tell little about the rest.
 * @see Cohn et al. (1996), "Active learning with statistical models"
 */
export function varianceReduction(problem: Problem): Acquisition {
  const scales = scalesOf(problem);
  return async (pending) => {
    const { posteriors } = believing(problem, pending);
    const all = await problem.candidates();
    const probes = all.select(
      seededRandom(problem.seed).shuffle(range(all.count)).slice(0, MOST_PROBES),
    );
    return {
      async score({ points, count }) {
        const sums = new Float64Array(count);
        scales.forEach((scale, m) => {
          const [{ latent }] = posteriors[m].components;
          const { latentVariance, noiseVariance } = latent.moments(points[m]);
          const shared = latent.crossCovariance(points[m], probes.points[m]);
          for (let row = 0; row < count; row++) {
            const squares = dot(shared.row(row), shared.row(row)) / probes.count / scale ** 2;
            sums[row] += squares / (latentVariance[row] + noiseVariance[row]);
          }
        });
        return sums.map(Math.log);
      },
    };
  };
}

/**
 * For goals that are only windows, whose probability is among the weights: ln of the share of a candidate's
 * variance that the pending experiments leave. It keeps a batch from betting on one spot.
 */
export function novelty(problem: Problem): Acquisition {
  return (pending) => {
    const believed = believing(problem, pending);
    return {
      async score(sites) {
        const shares = new Float64Array(sites.count);
        if (pending.count === 0) return shares;
        const [before, after] = [await normalsAt(problem, sites), await normalsAt(believed, sites)];
        return shares.map((_, row) =>
          Math.min(...after.map(({ stds }, m) => 2 * Math.log(stds[row] / before[m].stds[row]))),
        );
      },
    };
  };
}
