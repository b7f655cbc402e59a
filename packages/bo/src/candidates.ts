// Rows of a pool as a search sees them: past its policies, at each level of fidelity that they are offered at, and encoded.
import type { Frame } from "@matgpr/data";
import { Matrix, range } from "@matgpr/linalg";
import type { Screener } from "./policies/screen.ts";
import type { Experiments } from "./problem/reader.ts";
import type { Search } from "./problem/search.ts";
import type { Sites } from "./problem/sites.ts";
import { UNUSABLE } from "./shortfall.ts";

/** Candidates are counted among `sites`: the eligible ones first, in the pool's order, then those that policies only list. */
export interface Candidates extends Omit<Experiments, "rows"> {
  readonly eligible: Sites;
  /** For each rule, how many rows it has removed. */
  readonly removed: ReadonlyMap<string, number>;
  /** A candidate's row of the pool. */
  indexOf(candidate: number): number;
  /** That row's place in the table that the user gave. */
  positionOf(candidate: number): number;
  /** A number for its row and level, which is the same among any rows of the pool. */
  idOf(candidate: number): number;
  /** The eligible candidate that has an id. */
  siteOf(id: number): number;
  /** Some candidates with the pool's columns and the policies'. */
  frameOf(candidates: readonly number[]): Frame;
}

/** `rowOf` gives each row's index in the whole pool. */
export async function readCandidates(
  { reader }: Search,
  frame: Frame,
  screen: Screener | undefined,
  rowOf: (row: number) => number,
): Promise<Candidates> {
  const { rowCount } = frame;
  const screening = await screen?.(frame);
  const offers = reader.offers(screening ? frame.withColumns(screening.columns) : frame);
  const levels = offers.rowCount / rowCount || 1;
  const isEligible = (offer: number): boolean => screening?.eligible[offer % rowCount] ?? true;
  // Offers come level by level, and candidates row by row.
  const all = (): number[] =>
    range(offers.rowCount).map((at) => (at % levels) * rowCount + Math.floor(at / levels));
  const kept = screening?.removed.size
    ? all()
        .filter(isEligible)
        .concat(all().filter((offer) => screening.listed[offer % rowCount] && !isEligible(offer)))
    : levels > 1
      ? all()
      : undefined;
  const { rows, ...read } = await reader.read(kept ? offers.subset(kept) : offers, true);
  const offerOf = (candidate: number): number => (kept ? kept[rows[candidate]] : rows[candidate]);
  const unusable = ((kept?.length ?? offers.rowCount) - rows.length) / levels;
  const eligible = read.sites.slice(0, rows.findLastIndex((_, at) => isEligible(offerOf(at))) + 1);
  const indexOf = (candidate: number): number => rowOf(offerOf(candidate) % rowCount);
  const idOf = (candidate: number): number =>
    indexOf(candidate) * reader.mostOffers + Math.floor(offerOf(candidate) / rowCount);
  return {
    ...read,
    eligible,
    removed: new Map([
      ...(screening?.removed ?? []),
      ...(unusable > 0 ? [[UNUSABLE, unusable] as const] : []),
    ]),
    indexOf,
    positionOf: (candidate) => offers.position(offerOf(candidate)),
    idOf,
    siteOf(id) {
      let site = 0;
      for (let step = 2 ** 30; step >= 1; step /= 2)
        if (site + step < eligible.count && idOf(site + step) <= id) site += step;
      return site;
    },
    frameOf: (candidates) => offers.subset(candidates.map(offerOf)),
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
