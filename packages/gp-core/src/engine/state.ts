// What a posterior keeps of its observations.
import { type Block, concatenate, Matrix, type Steps, stepsWithWorkspace } from "@matgpr/linalg";
import type { Summary } from "../sparse/summary.ts";
import { Covariance } from "./covariance.ts";
import { checkPointCount } from "./limits.ts";
import { byPart, type Observations, type Process } from "./process.ts";
import { Pool } from "./replicates.ts";
import { type Sites } from "./sites.ts";
import { type Solution, solve, writeDesign } from "./solve.ts";
import { choleskyFactor, type Factor } from "./system.ts";

/** Observations as the engine takes them: any that inducing points sum up, and the others exactly. */
export interface Evidence {
  readonly summary?: Summary;
  readonly exact: Required<Observations>;
  /** Of the inducing points and then the exact observations. */
  readonly sites: Sites;
}

/** A solution with its matrices, copied out of the core's memory. */
export interface State extends Evidence, Solution {
  readonly pool: Pool;
  /** Of the covariance of the sites' means. */
  readonly factor: Matrix;
  /** A column for each inducing point and each exact observation. */
  readonly weights: Matrix;
  readonly jitter: number;
}

/** `earlier` is the state of evidence that this continues. */
export function stateOf(
  process: Process,
  values: Float64Array,
  evidence: Evidence,
  earlier?: State,
): Steps<State> {
  const { kernel, mean } = process;
  const { summary, exact, sites } = evidence;
  const at = byPart(process, values);
  const size = sites.points.rows;
  checkPointCount(size, "An exact model", "Fit it again on all the rows.");
  const inducing = new Float64Array(summary?.points.rows ?? 0);
  const pool = new Pool(sites, kernel, at.kernel, concatenate(inducing, exact.noise));

  return stepsWithWorkspace(function* (workspace) {
    const factor = workspace.block(size, size);
    const known = earlier?.factor ?? summary?.factor ?? new Matrix(0, 0);
    factor.view(0, 0, known.rows, known.rows).set(known);
    const covariance = new Covariance(kernel, workspace.copy(sites.points), known.rows);
    const jitter = yield* covariance.factor(at.kernel, pool.noise, factor);

    const summed = summary?.design ?? new Matrix(mean.linearTerms.length + 1, 0);
    const all = workspace.block(summed.rows, summed.columns + exact.points.rows);
    all.view(0, 0, summed.rows, summed.columns).set(summed);
    writeDesign(mean, at.mean, exact, lastColumns(all, exact.points.rows));
    // The summary's first columns are white already.
    const weights = lastColumns(all, sites.siteOf.length);
    const ofSites = pool.factor(choleskyFactor(factor));
    const whole: Factor = {
      whiten: () => ofSites.whiten(weights),
      whitenTransposed: () => ofSites.whitenTransposed(weights),
      logDeterminant: () => ofSites.logDeterminant() + (summary?.logDeterminant ?? 0),
    };
    return {
      ...evidence,
      ...solve(whole, mean.linearTerms, all),
      pool,
      factor: factor.toMatrix(),
      weights: weights.toMatrix(),
      jitter: Math.max(jitter, pool.jitter, earlier?.jitter ?? 0),
    };
  });
}

const lastColumns = (block: Block, count: number): Block =>
  block.view(0, block.columns - count, block.rows, count);
