// k-means on a model's scaled features, for folds that lie apart from their training rows.
import { fitPreprocessor } from "@matgpr/data";
import {
  addScaled,
  type Control,
  euclideanDistances,
  groupBy,
  Matrix,
  type Random,
  range,
  type Steps,
  total,
} from "@matgpr/linalg";
import type { Study } from "./study.ts";

const STARTS = 5;
const MOST_STEPS = 50;

/** For each set of rows, the mean of its features. */
export async function centresOf(
  { table, dataset }: Study,
  units: readonly number[][],
  { signal }: Control,
): Promise<Matrix> {
  const frame = table.subset(units.flat());
  const preprocessor = await fitPreprocessor(frame, { features: dataset.features });
  const points = Matrix.fromColumns(Object.values(await preprocessor.transform(frame, { signal })));
  let next = 0;
  return meansOf(
    points,
    units.map((unit) => unit.map(() => next++)),
  );
}

/** The points of each cluster: the tightest of several runs. With too few distinct points there are fewer clusters. */
export function* kMeans(points: Matrix, count: number, random: Random): Steps<number[][]> {
  const runs = [];
  while (runs.length < STARTS)
    runs.push(yield* settle(points, yield* spreadOut(points, count, random)));
  return runs.reduce((best, run) => (run.scatter < best.scatter ? run : best)).clusters;
}

/** k-means++ (Arthur & Vassilvitskii, 2007): a point starts a cluster with odds of its squared distance from the others. */
function* spreadOut(points: Matrix, count: number, random: Random): Steps<Matrix> {
  const chosen = [Math.floor(random.uniform() * points.rows)];
  while (chosen.length < count) {
    const { squares } = nearest(points, points.selectRows(chosen));
    yield;
    let left = random.uniform() * total(squares);
    chosen.push(
      Math.max(
        0,
        squares.findIndex((square) => (left -= square) < 0),
      ),
    );
  }
  return points.selectRows(chosen);
}

/** Lloyd's algorithm. */
function* settle(points: Matrix, start: Matrix): Steps<{ clusters: number[][]; scatter: number }> {
  for (let step = 1, centres = start, before = Infinity; ; step++) {
    const { labels, squares } = nearest(points, centres);
    const clusters = groupBy(range(points.rows), (point) => labels[point]);
    const scatter = total(squares);
    if (scatter >= before || step === MOST_STEPS) return { clusters, scatter };
    [centres, before] = [meansOf(points, clusters), scatter];
    yield;
  }
}

function nearest(points: Matrix, centres: Matrix): { labels: number[]; squares: number[] } {
  const rows = euclideanDistances(points, centres).toRows();
  const least = rows.map((distances) => Math.min(...distances));
  return {
    labels: rows.map((distances, point) => distances.indexOf(least[point])),
    squares: least.map((distance) => distance ** 2),
  };
}

function meansOf(points: Matrix, sets: readonly number[][]): Matrix {
  const meanOf = (set: number[]): Float64Array =>
    set.reduce<Float64Array>(
      (sum, point) => addScaled(sum, 1 / set.length, points.row(point)),
      new Float64Array(points.columns),
    );
  return Matrix.fromRows(sets.map(meanOf));
}
