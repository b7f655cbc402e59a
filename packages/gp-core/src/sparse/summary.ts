// One pass over any number of rows reduces them to an observation at each inducing point, with correlated
// noise Σ. The exact engine does the rest, so later observations are taken exactly.
// With V = D^-½ A and VᵀV = R Rᵀ: Σ = F Fᵀ for F = L R⁻ᵀ, and a column y becomes F R⁻¹Vᵀ D^-½ y.
import { Tile } from "@matgpr/kernels";
import {
  blocks,
  MatgprError,
  Matrix,
  type Steps,
  stepsWithWorkspace,
  withWorkspace,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { factorWithJitter } from "../engine/covariance.ts";
import { spansOf, tileHeight } from "../engine/limits.ts";
import { byPart, type Observations, type Process, sliceObservations } from "../engine/process.ts";
import { Pool } from "../engine/replicates.ts";
import { findSites, type Sites } from "../engine/sites.ts";
import { writeDesign } from "../engine/solve.ts";
import { LOG_ROOT_TWO_PI } from "../normal.ts";
import { Basis, inverseRoots, scaleRows } from "./basis.ts";
import { choosePoints } from "./choose.ts";
import { ownVariances, penalizedLogDeterminant } from "./power.ts";
import { inducingCount, isSurelyExact, MOST_INDUCING_POINTS } from "./size.ts";

/** The observations start ≤ i < end are seen through inducing points at some of their `rows`, counted from `start`. */
export interface Inducing {
  readonly start: number;
  readonly end: number;
  readonly rows: readonly number[];
}

/** In a saved model. */
export const inducingSchema = z.strictObject({
  start: z.int().check(z.nonnegative()),
  end: z.int(),
  rows: z.readonly(
    z
      .array(z.int().check(z.nonnegative()))
      .check(z.minLength(1), z.maxLength(MOST_INDUCING_POINTS)),
  ),
});

export interface Summary {
  readonly inducing: Inducing;
  readonly points: Matrix;
  /** The Cholesky factor of K_mm + Σ. */
  readonly factor: Matrix;
  /** The rows of `writeDesign`: first what the inducing points cannot express, whitened, and then a column for each of them. */
  readonly design: Matrix;
  /** What ln |2π K| for the observations has beyond that for the design's columns. */
  readonly logDeterminant: number;
  /** Of the observations, with the variance r that each has to itself. */
  readonly sites: Sites;
  readonly pool: Pool;
  readonly unexplained: Float64Array;
}

/** Inducing points for the observations from `start` on; false if the process is exact on so many. */
export function* chooseInducing(
  process: Process,
  values: Float64Array,
  all: Matrix,
  start = 0,
): Steps<Inducing | false> {
  const end = all.rows;
  if (isSurelyExact(process, end - start)) return false;
  const { points, leaders } = findSites(process.kernel, all.rowRange(start, end));
  const count = inducingCount(process, points);
  if (count === undefined) return false;
  const sites = yield* choosePoints(process.kernel, byPart(process, values).kernel, points, count);
  return { start, end, rows: sites.map((site) => leaders[site]) };
}

export function summarize(
  process: Process,
  values: Float64Array,
  all: Required<Observations>,
  inducing: Inducing,
): Steps<Summary> {
  const { kernel, mean } = process;
  const at = byPart(process, values);
  const { start: first, end: last, rows } = inducing;
  if (last > all.points.rows || rows.some((row) => first + row >= last))
    throw new MatgprError("Its inducing points are not among its rows.", { code: "shape" });
  const observations = sliceObservations(all, first, last);
  const points = observations.points.selectRows(rows);
  const [size, terms] = [points.rows, mean.linearTerms.length + 1];
  const width = size + terms;
  return stepsWithWorkspace(function* (lasting) {
    const sites = findSites(kernel, observations.points);
    const pool = new Pool(sites, kernel, at.kernel, observations.noise);
    const surprises = lasting.block(terms, observations.points.rows);
    const means = pool.takeMeans(writeDesign(mean, at.mean, observations, surprises)).transposed();
    const basis = new Basis(kernel, points, lasting);
    yield* basis.moveTo(at.kernel);

    // The Gram matrix of V with the whitened design beside it.
    const gram = blocks.clear(lasting.block(width, width));
    blocks.symmetricUpdate(surprises, gram.view(size, size, terms, terms), 1);
    const unexplained = new Float64Array(means.rows);
    let logDeterminant = pool.logDeterminant - blocks.logDeterminant(basis.factor);
    for (const [start, end] of spansOf(means.rows, tileHeight(size, points.columns))) {
      withWorkspace((workspace) => {
        const tile = new Tile(workspace.copy(sites.points.rowRange(start, end)), basis.points);
        const slab = workspace.block(end - start, width);
        const own = basis.project(tile, slab.view(0, 0, slab.rows, size));
        const noise = pool.noise.subarray(start, end);
        const variances = ownVariances(noise, own);
        unexplained.set(own, start);
        logDeterminant += penalizedLogDeterminant(noise, variances);
        slab.view(0, size, slab.rows, terms).set(means.rowRange(start, end));
        scaleRows(slab, inverseRoots(variances));
        blocks.multiply(slab, slab, gram, { transposeA: true, add: true, lower: true });
      });
      yield;
    }
    for (let i = 0; i < width; i++) gram.data[gram.diagonalAt(i)] += TINY;
    const sums = gram.toMatrix();
    yield* factorWithJitter(gram, 0, () => void gram.set(sums));
    const root = gram.view(0, 0, size, size);
    logDeterminant += blocks.logDeterminant(root);

    const spread = basis.factor;
    for (const [start, end] of spansOf(size, tileHeight(size, 0))) {
      for (let i = start; i < end; i++) spread.row(i).fill(0, i + 1);
      blocks.solveRows(root, spread.view(start, 0, end - start, size));
      yield;
    }
    const design = lasting.block(terms, width).fill(0);
    for (let k = 0; k < terms; k++)
      design.row(k).set(gram.row(size + k).subarray(size, size + k + 1));
    const pooled = design.view(0, terms, terms, size);
    blocks.multiply(gram.view(size, 0, terms, size), spread, pooled, { transposeB: true });
    yield* factorWithJitter(root, 0, function* () {
      yield* basis.covariance.fill(at.kernel, basis.nuggets, root);
      for (const [start, end] of spansOf(size, tileHeight(size, 0))) {
        blocks.symmetricUpdate(spread.view(0, start, size, end - start), root, 1);
        yield;
      }
    });
    logDeterminant += 2 * (observations.points.rows - width) * LOG_ROOT_TWO_PI;
    return {
      inducing,
      points,
      factor: root.toMatrix(),
      design: design.toMatrix(),
      logDeterminant,
      pool,
      sites,
      unexplained,
    };
  });
}

/** Keeps a row of zeros, such as the residuals of equal targets, from making the Gram matrix singular. */
const TINY = 1e-280;
