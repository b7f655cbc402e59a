// How a model's outputs vary together at one point.
import { setRole, Tile } from "@matgpr/kernels";
import {
  blocks,
  cholesky,
  dot,
  Matrix,
  range,
  solveTriangular,
  withWorkspace,
} from "@matgpr/linalg";
import type { WeightedMoments } from "../engine/distribution.ts";
import type { LatentPosterior } from "../engine/latent.ts";
import type { Posterior } from "../engine/posterior.ts";
import { byPart } from "../engine/process.ts";

/** The latent values of several outputs at one point. */
export interface JointAtPoint {
  readonly mean: Float64Array;
  readonly covariance: Matrix;
  readonly noiseVariance: Float64Array;
}

/** Points in one joint covariance, of which only those between a row and itself are kept. */
const BATCH = 256;

/** The points once for each output. */
const atOutputs = (points: Matrix, outputs: readonly number[]): Matrix[] =>
  outputs.map((output) =>
    setRole(new Matrix(points.rows, points.columns, points.data.slice()), "output", output),
  );

const stacked = (sets: readonly Matrix[]): Matrix => sets.reduce((all, more) => all.stack(more));

export const jointAtPoints = (
  latent: LatentPosterior,
  points: Matrix,
  outputs: readonly number[],
): JointAtPoint[] => jointAmong(latent, atOutputs(points, outputs));

/** For each row, the joint distribution of that row of every set. */
export function jointAmong(latent: LatentPosterior, sets: readonly Matrix[]): JointAtPoint[] {
  const [{ rows }] = sets;
  const height = Math.ceil(BATCH / sets.length);
  return range(Math.ceil(rows / height)).flatMap((batch) => {
    const [start, end] = [batch * height, Math.min(rows, (batch + 1) * height)];
    const some = stacked(sets.map((points) => points.rowRange(start, end)));
    const { mean, covariance, noiseVariance } = latent.joint(some, false);
    return range(end - start).map((row) => {
      const places = sets.map((_, place) => place * (end - start) + row);
      return {
        mean: Float64Array.from(places, (a) => mean[a]),
        covariance: Matrix.fromRows(places.map((a) => places.map((b) => covariance.get(a, b)))),
        noiseVariance: Float64Array.from(places, (a) => noiseVariance[a]),
      };
    });
  });
}

/** One output at each point, given that point's own latent measurements of others. NaN marks a gap. */
export function givenOthers(
  { components }: Posterior,
  points: Matrix,
  output: number,
  others: ReadonlyMap<number, Float64Array>,
): WeightedMoments[] {
  const columns = [...others.values()];
  const last = columns.length;
  return components.map(({ weight, latent }) => {
    const [mean, latentVariance, noiseVariance] = [0, 0, 0].map(
      () => new Float64Array(points.rows),
    );
    jointAtPoints(latent, points, [...others.keys(), output]).forEach((joint, row) => {
      const known = range(last).filter((place) => !Number.isNaN(columns[place][row]));
      const among = known.map((a) =>
        known.map((b) => joint.covariance.get(a, b) + (a === b ? joint.noiseVariance[a] : 0)),
      );
      const sides = known.map((a) => [
        joint.covariance.get(a, last),
        columns[a][row] - joint.mean[a],
      ]);
      const solved =
        known.length > 0
          ? solveTriangular(cholesky(Matrix.fromRows(among)), Matrix.fromRows(sides))
          : new Matrix(0, 2);
      const [shared, surprise] = [solved.column(0), solved.column(1)];
      mean[row] = joint.mean[last] + dot(shared, surprise);
      latentVariance[row] = Math.max(0, joint.covariance.get(last, last) - dot(shared, shared));
      noiseVariance[row] = joint.noiseVariance[last];
    });
    return { weight, mean, latentVariance, noiseVariance };
  });
}

/** The kernel's correlation between outputs at one point, from its covariances averaged over measured points. */
export function outputCorrelations(
  { components, measuredPoints }: Posterior,
  outputs: readonly number[],
): Matrix {
  const count = Math.min(measuredPoints.rows, Math.ceil(BATCH / outputs.length));
  const points = stacked(
    atOutputs(
      measuredPoints.selectRows(
        range(count).map((place) => Math.floor((place * measuredPoints.rows) / count)),
      ),
      outputs,
    ),
  );
  const covariance = withWorkspace((workspace) => {
    const block = workspace.copy(points);
    const tile = new Tile(block, block, 0);
    const out = blocks.clear(tile.block(workspace));
    for (const { weight, latent } of components)
      latent.process.kernel.add(tile, byPart(latent.process, latent.values).kernel, weight, out);
    return out.toMatrix();
  });
  const between = (a: number, b: number): number =>
    range(count).reduce((sum, row) => sum + covariance.get(a * count + row, b * count + row), 0);
  return Matrix.fromRows(
    outputs.map((_, a) =>
      outputs.map((__, b) => between(a, b) / Math.sqrt(between(a, a) * between(b, b))),
    ),
  );
}
