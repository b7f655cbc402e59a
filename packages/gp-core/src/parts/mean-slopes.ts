// A mean at points whose roles may say that they are slopes. A mean can be any function, so its derivative
// is a central difference, which is right to about ten digits.
import { type InputColumn, roleColumn, shifted, slopeRuns } from "@matgpr/kernels";
import { Matrix } from "@matgpr/linalg";
import type { BoundMean } from "../engine/process.ts";

type Columns = (points: Matrix) => Float64Array[];

/** As shares of a column's scale. The widest is near ∛ε, where the errors of rounding and of curvature are alike. */
const STEPS = { float64: { widest: 1e-5, least: 1e-8 }, float32: { widest: 1e-2, least: 2e-3 } };
type Precision = keyof typeof STEPS;

const stepsOf = (points: Matrix): Float64Array => points.column(roleColumn(points, "step"));

export function meanWithSlopes(
  mean: BoundMean,
  features: readonly InputColumn[],
  precision: Precision = "float64",
): BoundMean {
  function observe(points: Matrix, compute: Columns): Float64Array[] {
    const runs = slopeRuns(points);
    if (runs.every(({ value }) => value === 0)) return compute(points);
    const all: Float64Array[] = [];
    for (const { value, isAverage, start, end } of runs) {
      const some = points.rowRange(start, end);
      const slopesOf = isAverage ? averageSlopes : derivatives;
      const own =
        value === 0 ? compute(some) : slopesOf(some, features[value - 1], compute, precision);
      own.forEach((part, k) => (all[k] ??= new Float64Array(points.rows)).set(part, start));
    }
    return all;
  }

  const { slopes, variances, check } = mean;
  return {
    parameters: mean.parameters,
    linearTerms: mean.linearTerms.map((term) => ({
      ...term,
      basis: (all) => observe(all, (points) => [term.basis(points)])[0],
    })),
    evaluate: (all, values) => observe(all, (points) => [mean.evaluate(points, values)])[0],
    slopes: slopes && ((all, values) => observe(all, (points) => slopes(points, values))),
    // An uncertain value that the mean reads is the same at both ends of a slope.
    variances:
      variances &&
      ((points, values) =>
        variances(points, values).map((variance, i) =>
          points.get(i, roleColumn(points, "along")) === 0 ? variance : 0,
        )),
    check:
      check &&
      ((points, values) => {
        const averages = slopeRuns(points).filter(({ isAverage }) => isAverage);
        if (averages.length === 0) return check(points, values);
        const ends = new Matrix(points.rows, points.columns, points.data.slice());
        for (const { value, start, end } of averages) {
          const some = points.rowRange(start, end);
          ends.rowRange(start, end).data.set(shifted(some, value - 1, stepsOf(some)).data);
        }
        return check(points, values) ?? check(ends, values);
      }),
  };
}

function averageSlopes(points: Matrix, { index }: InputColumn, compute: Columns): Float64Array[] {
  const steps = stepsOf(points);
  const starts = compute(points);
  return compute(shifted(points, index, steps)).map((ends, k) =>
    ends.map((end, i) => (end - starts[k][i]) / steps[i]),
  );
}

function derivatives(
  points: Matrix,
  column: InputColumn,
  compute: Columns,
  precision: Precision,
): Float64Array[] {
  const { widest, least } = STEPS[precision];
  const scale = column.scale || Math.abs(column.centre) || 1;
  // Near 0 the step shrinks, for the sake of logarithms and roots.
  const steps = points
    .column(column.index)
    .map((value) => Math.max(widest * Math.min(scale, Math.abs(value)), least * scale));
  const [before, here, after] = [-1, 0, 1].map((sign) =>
    compute(
      shifted(
        points,
        column.index,
        steps.map((step) => sign * step),
      ),
    ),
  );
  return here.map((values, k) =>
    values.map((value, i) => {
      const [behind, ahead] = [value - before[k][i], after[k][i] - value];
      // At the edge of a mean's domain, one side has to do.
      return (
        (Number.isNaN(behind) ? ahead : Number.isNaN(ahead) ? behind : (behind + ahead) / 2) /
        steps[i]
      );
    }),
  );
}
