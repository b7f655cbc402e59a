// A target that is often exactly 0, as a metal's band gap is. One process says whether it is, and another how large
// it is if not: Cragg (1971). The first is a regression on labels, read as a probability: Rasmussen & Williams
// (2006), section 6.5. It borrows the parameters that were learned for the target itself.
import { type Matrix, type Random, range, type Steps, total } from "@matgpr/linalg";
import { normalCdf } from "../normal.ts";
import { assemble, type WeightedMoments } from "./distribution.ts";
import { LatentPosterior, type Moments } from "./latent.ts";
import { type Observations, selectObservations } from "./process.ts";

/** What a hurdle has learned. */
export interface HurdleRecord {
  /** Rows are labelled ± this. */
  readonly label: number;
  /** The factor that makes the labels' z-scores honest probabilities. */
  readonly sharpness: number;
  /** The factor on the size's variances. */
  readonly widening: number;
}

const SHARPNESSES = range(25).map((step) => 2 ** (step / 4 - 2));

const positiveRows = ({ targets }: Observations): number[] =>
  range(targets.length).filter((row) => targets[row] > 0);

export const positives = (all: Observations): Observations =>
  selectObservations({ points: all.points, targets: all.targets }, positiveRows(all));

const labelled = ({ points, targets }: Observations, label: number): Observations => ({
  points,
  targets: targets.map((target) => (target > 0 ? label : -label)),
});

const scoresOf = ({ mean, latentVariance, noiseVariance }: Moments): Float64Array =>
  mean.map((own, row) => own / Math.sqrt(latentVariance[row] + noiseVariance[row]));

export class Hurdle {
  private constructor(
    private readonly gate: LatentPosterior,
    /** Of the rows above 0. */
    readonly size: LatentPosterior,
    readonly record: HurdleRecord,
  ) {}

  /** `whole` is the process of all the rows. Without a `sharpness`, leave-one-out finds it. */
  static *of(
    whole: LatentPosterior,
    size: LatentPosterior,
    { label, widening, sharpness }: Omit<HurdleRecord, "sharpness"> & Partial<HurdleRecord>,
  ): Steps<Hurdle> {
    const labels = labelled(whole.observations, label);
    const gate = yield* LatentPosterior.inSteps(
      whole.process,
      whole.values,
      labels,
      whole.inducing,
    );
    const best = sharpness ?? (yield* bestSharpness(gate));
    return new Hurdle(gate, size, { label, widening, sharpness: best });
  }

  *condition(more: Observations): Steps<Hurdle> {
    const above = positives(more);
    return new Hurdle(
      yield* this.gate.conditionInSteps(labelled(more, this.record.label)),
      above.points.rows > 0 ? yield* this.size.conditionInSteps(above) : this.size,
      this.record,
    );
  }

  moments(points: Matrix): WeightedMoments {
    return {
      weight: 1,
      ...this.size.moments(points),
      zeros: this.#zeros(this.gate.moments(points)),
    };
  }

  /** For each measured row. The size never saw those that are 0. */
  leaveOneOut(): WeightedMoments {
    const { points, targets } = this.gate.observations;
    const zeros = range(points.rows).filter((row) => targets[row] < 0);
    const pieces = [
      { rows: positiveRows(this.gate.observations), moments: this.size.leaveOneOut() },
      { rows: zeros, moments: this.size.moments(points.selectRows(zeros)) },
    ].map(({ rows, moments }) => ({ rows, components: [{ weight: 1, ...moments }] }));
    return { ...assemble(pieces, points.rows)[0], zeros: this.#zeros(this.gate.leaveOneOut()) };
  }

  /** Joint draws, one in each row, with −∞ for a zero. */
  sample(points: Matrix, noisy: boolean, count: number, random: Random): Matrix {
    const draws = this.size.sample(points, noisy, count, random);
    const labels = this.gate.sample(points, true, count, random);
    const shifts = this.gate.means(points).map((mean) => (this.record.sharpness - 1) * mean);
    labels.data.forEach((label, at) => {
      if (label + shifts[at % points.rows] < 0) draws.data[at] = -Infinity;
    });
    return draws;
  }

  #zeros(gate: Moments): Float64Array {
    return scoresOf(gate).map((score) => normalCdf(-this.record.sharpness * score));
  }
}

function* bestSharpness(gate: LatentPosterior): Steps<number> {
  const { targets } = gate.observations;
  const margins = scoresOf(yield* gate.leaveOneOutInSteps()).map(
    (score, row) => score * Math.sign(targets[row]),
  );
  const scores = SHARPNESSES.map(
    (sharpness) =>
      total(margins.map((margin) => Math.log(normalCdf(sharpness * margin)))) -
      Math.log(sharpness) ** 2,
  );
  return SHARPNESSES[scores.indexOf(Math.max(...scores))];
}
