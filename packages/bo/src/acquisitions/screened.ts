// Upper bounds on scores, from rough moments. A score that is concave, convex or monotone in a moment rises within
// that moment's margin by no more than it changes at one of the two ends. Each moment adds that much to the bound.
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
  if (!screen) return scorer;
  const score = scorer.bound ?? scorer.score;
  async function bound(sites: Sites): Promise<Float64Array> {
    // Outcomes of one model share its posterior, but not its points.
    const known: { latent: LatentPosterior; outcome: number; rough: RoughMoments }[] = [];
    const scoreWith = (changed?: RoughMoments, change?: Partial<Moments>): Promise<Float64Array> =>
      score(
        new RoughSites(sites, async (latent, outcome) => {
          let rough = known.find((own) => own.latent === latent && own.outcome === outcome)?.rough;
          if (!rough) {
            rough = await (screen as Screen)(latent, sites.points[outcome]);
            known.push({ latent, outcome, rough });
          }
          return rough === changed ? { ...rough, ...change } : rough;
        }),
      );

    const centre = await scoreWith();
    const bounds = centre.slice();
    for (const { rough } of known) {
      for (const field of ["mean", "latentVariance"] as const) {
        const [values, margins] = [rough[field], rough.margins[field]];
        const below = await scoreWith(rough, { [field]: addScaled(values.slice(), -1, margins) });
        const above = await scoreWith(rough, { [field]: addScaled(values.slice(), 1, margins) });
        for (let row = 0; row < bounds.length; row++) {
          const isKnown = margins[row] < (field === "mean" ? Infinity : values[row]);
          bounds[row] += isKnown
            ? Math.max(Math.abs(below[row] - centre[row]), Math.abs(above[row] - centre[row]))
            : Infinity;
        }
      }
    }
    return bounds.map((own) => (own < UNKNOWN ? own : UNKNOWN));
  }
  return { ...scorer, bound };
}
