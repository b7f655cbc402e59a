// A pool as a search sees it: past its policies, at each level of fidelity that it is offered at, and encoded.
import type { Frame } from "@matgpr/data";
import { Matrix, range } from "@matgpr/linalg";
import { type PolicyOptions, screenCandidates } from "./policies/screen.ts";
import type { Experiments } from "./problem/reader.ts";
import type { Search } from "./problem/search.ts";
import type { Sites } from "./problem/sites.ts";

/** Candidates are counted among `sites`: the eligible ones first, then those that policies only list. */
export interface Candidates extends Omit<Experiments, "rows"> {
  readonly eligible: Sites;
  /** For each rule, how many rows it has removed. */
  readonly removed: ReadonlyMap<string, number>;
  /** A candidate's row of the pool. */
  indexOf(candidate: number): number;
  /** Some candidates with the pool's columns and the policies'. */
  frameOf(candidates: readonly number[]): Frame;
}

export async function readCandidates(
  search: Search,
  pool: Frame,
  policies: PolicyOptions,
): Promise<Candidates> {
  const { reader } = search;
  const { eligible, listed, columns, removed } = await screenCandidates(pool, policies, (table) =>
    featuresOf(search, table),
  );
  const offers = reader.offers(pool.withColumns(columns));
  const isEligible = (offer: number): boolean => eligible[offer % pool.rowCount];
  const all = range(offers.rowCount);
  const kept =
    removed.size === 0
      ? all
      : all
          .filter(isEligible)
          .concat(all.filter((offer) => listed[offer % pool.rowCount] && !isEligible(offer)));
  const { rows, ...read } = await reader.read(kept === all ? offers : offers.subset(kept), true);
  const unusable = (kept.length - rows.length) / (offers.rowCount / pool.rowCount);
  return {
    ...read,
    eligible: read.sites.slice(0, rows.findLastIndex((row) => isEligible(kept[row])) + 1),
    removed: new Map([
      ...removed,
      ...(unusable > 0 ? [["with unusable inputs", unusable] as const] : []),
    ]),
    indexOf: (candidate) => kept[rows[candidate]] % pool.rowCount,
    frameOf: (candidates) => offers.subset(candidates.map((candidate) => kept[rows[candidate]])),
  };
}

/** The inputs of the first outcome's model, unscaled, with NaN for a row that it cannot use. */
export async function featuresOf({ reader, problem }: Search, table: Frame): Promise<Matrix> {
  const { sites, rows } = await reader.read(table);
  const { length } = problem.outcomes[0].fitted.fit.preprocessor.inputs;
  const features = new Matrix(table.rowCount, length);
  features.data.fill(Number.NaN);
  rows.forEach((row, site) => features.row(row).set(sites.points[0].row(site).subarray(0, length)));
  return features;
}
