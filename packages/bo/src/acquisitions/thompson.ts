// One draw of the true function for each pick. It is exact at some candidates, chosen at random with a lean
// towards those that could be best; at any others it is the mean given those.
import { type Moments, Posterior } from "@matgpr/gp-core";
import { checkpoint, type Matrix, seededRandom } from "@matgpr/linalg";
import { bestRows } from "../screening/best-rows.ts";
import { type Acquisition, believing, type Problem } from "./acquisition.ts";
import { ceilingOf, highestOf } from "./ceiling.ts";
import type { OfNormal } from "./utility.ts";

/** A joint draw costs the cube of its rows. */
const MOST_DRAWN = 512;
/** A draw is held within so many deviations of its mean, which it leaves once in a billion. Most candidates then need none. */
const REACH = 6;

export function thompsonSampling(problem: Problem): Acquisition {
  const [{ utility }] = problem.objectives;
  const control = { signal: problem.signal };
  const { components } = problem.posteriors[0];
  const hope: OfNormal = (mean, std) => utility.optimistic(mean, REACH * std);
  // Pending experiments only narrow the posterior, so the one without them serves every pick.
  const momentsAt = async (points: Matrix, place: number): Promise<Moments> =>
    (await new Posterior([components[place]]).moments(points, control))[0];
  const ofCandidates: Promise<Moments>[] = [];
  const ceilings = components.map(({ latent }) => ceilingOf(problem, latent, hope));

  return async (pending) => {
    const random = seededRandom(problem.seed * 2 ** 16 + problem.measured.count + pending.count);
    let share = random.uniform();
    const place = Math.max(
      0,
      components.findIndex(({ weight }) => (share -= weight) < 0),
    );
    const { latent } = believing(problem, pending).posteriors[0].components[place];
    const [all] = (await problem.candidates()).points;
    const { mean, latentVariance } = await (ofCandidates[place] ??= momentsAt(all, place));
    const hopes = mean.map((own, row) =>
      utility.ofLatent(own + 2 * Math.sqrt(latentVariance[row]) * random.normal()),
    );
    const rows = bestRows(hopes, MOST_DRAWN);
    const points = all.selectRows(rows);
    const targets = latent.sample(points, false, 1, random).data;
    await checkpoint(control, { stage: "suggest", fraction: 0 });
    const noise = Float64Array.from(rows, (row) => 1e-6 * latentVariance[row]);
    const drawn = latent.condition({ points, targets, noise });

    async function bound({ points: [some] }: { points: readonly Matrix[] }): Promise<Float64Array> {
      const moments = await momentsAt(some, place);
      return moments.mean.map((own, row) => hope(own, Math.sqrt(moments.latentVariance[row])));
    }
    return {
      ...highestOf([ceilings[place]]),
      bound,
      async score(sites) {
        const bounds = await bound(sites);
        return drawn
          .means(sites.points[0])
          .map((value, row) => Math.min(utility.ofLatent(value), bounds[row]));
      },
    };
  };
}
