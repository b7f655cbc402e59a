import { average, range } from "@matgpr/linalg";

/** Residuals whose variance is size · (floor + (1 − floor) · mean² / typical). */
export interface Growth {
  readonly floor: number;
  readonly typical: number;
}

export const varianceShape = ({ floor, typical }: Growth, expected: Float64Array): Float64Array =>
  expected.map((mean) => floor + ((1 - floor) * mean * mean) / typical);

/** How much likelier the residuals must be with a proportional term, in natural logarithms. */
const WORTH_A_TERM = 1.5;

/** The likeliest growth of residuals with the mean, and whether it beats none clearly. */
export function fitGrowth(
  targets: Float64Array,
  expected: Float64Array,
): (Growth & { readonly size: number; readonly isClear: boolean }) | undefined {
  const squares = targets.map((target, row) => (target - expected[row]) ** 2);
  const typical = average(expected.map((mean) => mean * mean));
  if (!(typical > 0 && average(squares) > 0)) return undefined;
  const trials = range(9).map((decades) => {
    const floor = 10 ** -decades;
    const shape = varianceShape({ floor, typical }, expected);
    const size = average(squares.map((square, row) => square / shape[row]));
    return {
      floor,
      size,
      loss: (targets.length * (Math.log(size) + average(shape.map(Math.log)))) / 2,
    };
  });
  const { floor, size, loss } = trials.reduce((best, trial) =>
    trial.loss < best.loss ? trial : best,
  );
  return { floor, typical, size, isClear: trials[0].loss - loss >= WORTH_A_TERM };
}
