// Inducing points are drawn from the rows, each in proportion to the variance that those before it leave.
// That covers the bulk of the data, where always taking the largest would chase its outliers.
// See Epperly, Tropp & Webber (2025), "Embrace rejection: kernel matrix approximation by accelerated randomly pivoted Cholesky".
import { type BoundKernel, Tile } from "@matgpr/kernels";
import {
  addScaled,
  type Block,
  blocks,
  dot,
  Matrix,
  pick,
  type Random,
  range,
  type Steps,
  seededRandom,
  stepsWithWorkspace,
  withWorkspace,
} from "@matgpr/linalg";
import { priorVariances } from "../engine/covariance.ts";
import { comparePoints } from "../engine/order.ts";
import { outputSizes } from "./size.ts";

const CANDIDATES_PER_POINT = 4;
const PROPOSALS = 128;
/** A point with less than this share of its variance left would add nothing but rounding errors. */
const LEAST_SHARE = 1e-9;

/** The rows of up to `count` of these distinct points, in order. Each output has an equal claim, however few its rows. */
export function* choosePoints(
  kernel: BoundKernel,
  values: Float64Array,
  points: Matrix,
  count: number,
): Steps<number[]> {
  const random = seededRandom();
  const order = range(points.rows).sort(comparePoints(points));
  const claims = pick(outputSizes(points), order).map((size) => 1 / size);
  const drawn = inOrder(draw(claims, CANDIDATES_PER_POINT * count, random));
  const candidates = drawn.map((place) => order[place]);
  const some = points.selectRows(candidates);
  const priors = priorVariances(kernel, values, some);
  const weights = outputSizes(some).map((size, i) => 1 / (size * priors[i]));
  const left = priors.slice();
  const chosen: number[] = [];

  yield* stepsWithWorkspace(function* (lasting) {
    const all = lasting.copy(some);
    const factor = lasting.block(some.rows, count);
    /** Adds a column to the factor for each proposal that it accepts. */
    const extend = (proposals: readonly number[]): number[] =>
      withWorkspace((workspace) => {
        const known = factor.view(0, 0, some.rows, chosen.length);
        const rowsOf = (rows: readonly number[]): [Block, Block] => [
          workspace.copy(some.selectRows(rows)),
          workspace.copy(Matrix.fromRows(rows.map((row) => known.row(row)))),
        ];
        const unexplained = ([a, ofA]: Block[], [b, ofB]: Block[], out: Block): Block => {
          kernel.add(new Tile(a, b), values, 1, blocks.clear(out));
          blocks.multiply(ofA, ofB, out, { transposeB: true, scale: -1, add: true });
          return out;
        };
        const proposed = rowsOf(proposals);
        const among = workspace.block(proposals.length, proposals.length);
        const { places, pivots } = accept(
          unexplained(proposed, proposed, among).toMatrix(),
          proposals.map((row) => LEAST_SHARE * priors[row]),
          random,
        );
        const accepted = places.map((place) => proposals[place]);
        if (accepted.length === 0) return accepted;
        const fresh = factor.view(0, chosen.length, some.rows, accepted.length);
        blocks.solveRows(
          workspace.copy(pivots),
          unexplained([all, known], rowsOf(accepted), fresh),
        );
        addScaled(left, -1, blocks.rowDots(fresh, fresh));
        return accepted;
      });

    while (chosen.length < count) {
      const scores = left.map((own, i) => (own > LEAST_SHARE * priors[i] ? own * weights[i] : 0));
      const proposals = draw(scores, Math.min(PROPOSALS, count - chosen.length), random);
      const accepted = proposals.length > 0 ? extend(proposals) : [];
      if (accepted.length === 0) break;
      for (const row of accepted) left[row] = 0;
      chosen.push(...accepted);
      yield;
    }
  });
  return chosen.length > 0 ? inOrder(chosen.map((place) => candidates[place])) : [order[0]];
}

const inOrder = (rows: readonly number[]): number[] => rows.toSorted((a, b) => a - b);

/** Without replacement, in proportion to the weights. See Efraimidis & Spirakis (2006). */
function draw(weights: Float64Array, count: number, { uniform }: Random): number[] {
  const waits = weights.map((weight) => -Math.log(1 - uniform()) / weight);
  return range(waits.length)
    .filter((row) => waits[row] < Infinity)
    .sort((a, b) => waits[a] - waits[b])
    .slice(0, count);
}

/** Takes each proposal with the share of its variance that those taken before it leave. `pivots` is their Cholesky factor. */
function accept(
  covariance: Matrix,
  least: readonly number[],
  { uniform }: Random,
): { places: number[]; pivots: Matrix } {
  const places: number[] = [];
  const rows: Float64Array[] = [];
  for (let place = 0; place < covariance.rows; place++) {
    const row = new Float64Array(covariance.rows);
    places.forEach((other, k) => {
      row[k] = (covariance.get(place, other) - dot(rows[k].subarray(0, k), row)) / rows[k][k];
    });
    const variance = covariance.get(place, place);
    const left = variance - dot(row, row);
    if (left <= Math.max(least[place], uniform() * variance)) continue;
    row[places.length] = Math.sqrt(left);
    places.push(place);
    rows.push(row);
  }
  return { places, pivots: Matrix.fromRows(rows.map((row) => row.subarray(0, rows.length))) };
}
