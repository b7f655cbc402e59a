// Upper bounds on scores, from rough moments and their margins. Sites are scored at their highest possible variances,
// and each moment then adds the most that it could within its range. A score is monotone or convex in a moment, and
// so highest at an end of the range; or concave, and so rises to one side by less than it falls to the other.
import type { LatentPosterior, Moments, Posterior, RoughMoments, Screen } from "@matgpr/gp-core";
import { addScaled } from "@matgpr/linalg";
import { Sites } from "../problem/sites.ts";
import type { Scorer } from "./acquisition.ts";

type Field = keyof RoughMoments["margins"];
type ScoredMoments = Pick<Moments, Field> & { readonly weight: number };

/** Sites whose moments are looked up rather than computed. */
class RoughSites extends Sites {
  constructor(
    { points, levels, costs }: Sites,
    readonly lookUp: (latent: LatentPosterior, outcome: number) => Promise<Pick<Moments, Field>>,
  ) {
    super(points, levels, costs);
  }
}

/** How an acquisition asks for moments, if a screen is to help it. */
export async function momentsAt(
  posterior: Posterior,
  sites: Sites,
  outcome: number,
  signal?: AbortSignal,
): Promise<ScoredMoments[]> {
  if (!(sites instanceof RoughSites)) return posterior.moments(sites.points[outcome], { signal });
  const all: ScoredMoments[] = [];
  for (const { weight, latent } of posterior.components)
    all.push({ weight, ...(await sites.lookUp(latent, outcome)) });
  return all;
}

/** The bound of a site that rough moments say nothing about. Unlike infinity, it survives sums of logarithms. */
const UNKNOWN = 1e300;

export function screened(scorer: Scorer, screen?: Screen): Scorer {
  return screen
    ? {
        score: scorer.score,
        bound: (sites) => boundOf(scorer.bound ?? scorer.score, screen, sites),
      }
    : scorer;
}

async function boundOf(
  score: Scorer["score"],
  screen: Screen,
  sites: Sites,
): Promise<Float64Array> {
  // Outcomes of one model share its posterior, but not its points.
  const asked: (RoughMoments & { latent: LatentPosterior; outcome: number })[] = [];
  async function lookUp(latent: LatentPosterior, outcome: number): Promise<RoughMoments> {
    const known = asked.find((own) => own.latent === latent && own.outcome === outcome);
    if (known) return known;
    const rough = await screen(latent, sites.points[outcome]);
    const latentVariance = addScaled(rough.latentVariance.slice(), 1, rough.margins.latentVariance);
    return asked[asked.push({ ...rough, latentVariance, latent, outcome }) - 1];
  }
  const scoresAround = async (
    moved: RoughMoments,
    field: Field,
    margins: number,
  ): Promise<Float64Array[]> => {
    const all: Float64Array[] = [];
    for (const side of [-margins, margins]) {
      const values = addScaled(moved[field].slice(), side, moved.margins[field]);
      all.push(
        await score(
          new RoughSites(sites, async (...given) => {
            const own = await lookUp(...given);
            return own === moved ? { ...own, [field]: values } : own;
          }),
        ),
      );
    }
    return all;
  };

  const centre = await score(new RoughSites(sites, lookUp));
  const bounds = centre.slice();
  for (const rough of asked) {
    const [lower, higher] = await scoresAround(rough, "mean", 1);
    const [surer, vaguer] = await scoresAround(rough, "latentVariance", 2);
    centre.forEach((own, row) => {
      bounds[row] += Math.max(Math.abs(lower[row] - own), Math.abs(higher[row] - own));
      // A variance that may be near 0 is harmless only where the score rises with it.
      if (rough.latentVariance[row] > 4 * rough.margins.latentVariance[row])
        bounds[row] += Math.max(0, surer[row] - own, own - vaguer[row]);
      else if (!(vaguer[row] >= own)) bounds[row] = UNKNOWN;
    });
  }
  return bounds.map((own) => (own < UNKNOWN ? own : UNKNOWN));
}
