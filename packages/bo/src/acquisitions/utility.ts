// How good a value of an objective is: a utility u in the target's own units, of which more is better.
import { type Link, logAddExp, normalLogDensity } from "@matgpr/gp-core";
import { logExpectation, logImprovement, type Span } from "./tails.ts";

/** A function of a normal distribution on the latent scale. */
export type OfNormal = (mean: number, std: number) => number;

/** Below this width, in deviations, the three terms of a tent's closed form cancel. */
const NARROW = 1e-3;
const LEAST_EXCESS = 1e-200;

/** u = −|y − aim|, or ±y where the aim is ±∞. */
export class Utility {
  constructor(
    readonly aim: number,
    readonly link?: Link,
  ) {}

  of(value: number): number {
    const { aim } = this;
    return Number.isFinite(aim) ? -Math.abs(value - aim) : Math.sign(aim) * value;
  }

  ofLatent(latent: number): number {
    return this.of(this.link ? this.link.inverse(latent) : latent);
  }

  /** u at the median, plus what a step of so many deviations towards the aim is worth. */
  optimistic(mean: number, step: number): number {
    const valueAt = (latent: number): number => this.link?.inverse(latent) ?? latent;
    const median = valueAt(mean);
    return this.of(median) + Math.abs(valueAt(mean + (median < this.aim ? step : -step)) - median);
  }

  /** The latent values at which u exceeds a level. */
  above(level: number): Span {
    const { aim, link } = this;
    const [from, to] = Number.isFinite(aim)
      ? [aim + level, aim - level]
      : aim > 0
        ? [level, Infinity]
        : [-Infinity, -level];
    return { from: toLatent(from, link), to: toLatent(to, link) };
  }

  /** ln E[max(0, u − level)] */
  logExcess(level: number): OfNormal {
    const { aim, link } = this;
    const span = this.above(level);
    const { from, to } = span;
    if (!(from < to)) return () => -Infinity;
    if (link?.excess && !Number.isFinite(aim)) {
      const { excess } = link;
      const side = Math.sign(aim);
      const [edge, rate] = [link.forward(side * level), 1 / link.slope(side * level)];
      return (mean, std) => {
        const exact = excess(side * level, side, mean, std);
        if (exact > LEAST_EXCESS * std) return Math.log(exact);
        // Far in a tail, all of the gain lies just past the level, where the link is straight.
        const gap = side * (mean - edge);
        const slope = gap > 0 ? (side * link.inverse(mean) - level) / gap : rate;
        return Math.log(slope * std) + logImprovement(gap / std);
      };
    }
    if (link?.curvature) return this.#integrated(level, span, link);
    const unit = 1 / (link?.slope(0) ?? 1);
    if (aim === Infinity)
      return (mean, std) => Math.log(unit * std) + logImprovement((mean - from) / std);
    if (aim === -Infinity)
      return (mean, std) => Math.log(unit * std) + logImprovement((to - mean) / std);
    return (mean, std) =>
      Math.log(unit * std) + logTent((mean - (from + to) / 2) / std, (to - from) / 2 / std);
  }

  /** In pieces, which end where u has a kink: at the aim, and at the bounds of the target. */
  #integrated(level: number, { from, to }: Span, link: Link): OfNormal {
    const { lower, upper } = link.domain();
    const kinks = [lower, this.aim, upper].map((value) => toLatent(value, link));
    const ends = [from, ...new Set(kinks.filter((kink) => kink > from && kink < to)), to];
    const pieces = ends.slice(1).map((end, piece) => ({ from: ends[piece], to: end }));
    const gain = (latent: number): number => this.ofLatent(latent) - level;
    return (mean, std) =>
      pieces.reduce(
        (sum, piece) => logAddExp(sum, logExpectation(gain, 1, piece, mean, std)),
        -Infinity,
      );
  }
}

/** The worst utility, made worse by a tenth of their range. */
export function belowAll(utilities: Float64Array): number {
  const worst = utilities.reduce((least, own) => Math.min(least, own));
  const best = utilities.reduce((most, own) => Math.max(most, own));
  return worst - ((best - worst) / 10 || Math.abs(worst) / 100 || 1e-6);
}

/** Values that the target cannot take lie at ±∞. */
export function toLatent(value: number, link?: Link): number {
  if (!link || !Number.isFinite(value)) return value;
  const { lower, upper } = link.domain();
  return value < lower ? -Infinity : value > upper ? Infinity : link.forward(value);
}

/** ln E[max(0, width − |z + ε|)]: a second difference of improvements, taken on the side where they are small. */
function logTent(z: number, width: number): number {
  if (width * (1 + Math.abs(z)) < NARROW) return 2 * Math.log(width) + normalLogDensity(z);
  const near = logImprovement(width - Math.abs(z));
  const share = (at: number): number => Math.exp(logImprovement(at - Math.abs(z)) - near);
  return near + Math.log1p(share(-width) - 2 * share(0));
}
