// Each leave-one-out residual e has the likelihood N(e; 0, rest + level · exp h). Expectation propagation
// puts a normal observation of h in its place, a site, which has the same effect on what the other rows say
// of h there. So nothing takes the logarithm of a residual, and no row is judged by a fit that has seen it.
// @see Rasmussen & Williams (2006), section 3.6
import type { Moments } from "@matgpr/gp-core";

export interface Residuals {
  /** e², or NaN for a row that is not to count. */
  readonly squares: Float64Array;
  /** The part of each one's variance that is not this noise's. */
  readonly rest: Float64Array;
  /** This noise's variance where h is 0. */
  readonly level: Float64Array;
}

export interface Sites {
  readonly targets: Float64Array;
  readonly noise: Float64Array;
}

/** What the other rows say of each row's h. */
export type Cavities = Pick<Moments, "mean" | "latentVariance">;

/** The share of the way that a site moves in one sweep. */
const DAMPING = 0.7;
/** A residual near 0 tilts h without narrowing it, which would put its site infinitely far away.
 * So a site gets enough precision to lie within about this distance of what the others say. */
const FARTHEST = 4;
/** For a row that says nothing. */
const LEAST_PRECISION = 1e-4;

const logLikelihood = ({ squares, rest, level }: Residuals, row: number, h: number): number => {
  const variance = rest[row] + level[row] * Math.exp(h);
  return Number.isNaN(squares[row]) ? 0 : -(Math.log(variance) + squares[row] / variance) / 2;
};

/** The trapezoid rule in standard deviations. A large residual pulls the mass upwards. */
const STEP = 0.25;
const NODES = Array.from({ length: 57 }, (_, node) => node * STEP - 5);

/** Of the cavity times the likelihood. */
function tilted(
  residuals: Residuals,
  cavities: Cavities,
  row: number,
): { logMass: number; shift: number; variance: number } {
  const std = Math.sqrt(cavities.latentVariance[row]);
  const logs = NODES.map(
    (t) => logLikelihood(residuals, row, cavities.mean[row] + std * t) - (t * t) / 2,
  );
  const top = Math.max(...logs);
  const [mass, first, second] = [0, 1, 2].map((power) =>
    NODES.reduce((sum, t, node) => sum + Math.exp(logs[node] - top) * (std * t) ** power, 0),
  );
  const shift = first / mass;
  return {
    logMass: top + Math.log((mass * STEP) / Math.sqrt(2 * Math.PI)),
    shift,
    variance: Math.max(second / mass - shift * shift, (std * STEP) ** 2),
  };
}

export function matchSites(residuals: Residuals, cavities: Cavities, earlier?: Sites): Sites {
  const [targets, noise] = [0, 0].map(() => new Float64Array(residuals.squares.length));
  cavities.latentVariance.forEach((cavity, row) => {
    const { shift, variance } = tilted(residuals, cavities, row);
    const precision = Math.max(
      1 / variance - 1 / cavity,
      Math.abs(shift) / cavity / FARTHEST,
      LEAST_PRECISION,
    );
    const target = cavities.mean[row] + shift * (1 + 1 / (precision * cavity));
    const [fresh, kept] = earlier
      ? [DAMPING * precision, (1 - DAMPING) / earlier.noise[row]]
      : [precision, 0];
    noise[row] = 1 / (fresh + kept);
    targets[row] = (fresh * target + kept * (earlier?.targets[row] ?? 0)) * noise[row];
  });
  return { targets, noise };
}

/** How much likelier the residuals are than with h = 0, each scored by what the others say, in natural logarithms. */
export const gainOverConstant = (residuals: Residuals, cavities: Cavities): number =>
  cavities.mean.reduce(
    (sum, _, row) =>
      sum + tilted(residuals, cavities, row).logMass - logLikelihood(residuals, row, 0),
    0,
  );
