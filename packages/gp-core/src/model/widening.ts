// Parameters that were fitted to a few rows flatter those rows, so error bars come out too narrow. Akaike's final
// prediction error allows for that with a factor of about 1 + 2p/n on the variance, for p parameters and n rows.
import { multiplied } from "@matgpr/kernels";
import type { Matrix } from "@matgpr/linalg";
import type { Link } from "../engine/link.ts";
import { type Process, parametersOf } from "../engine/process.ts";
import { findSites } from "../engine/sites.ts";

/** Twice Akaike's, since the parameters' own uncertainty is left out too. */
const OPTIMISM = 4;
/** Its strength, and the end of the data that it is measured from. */
const OF_A_SKEW = 2;

/** Priors hold most parameters in place: m distinct points determine no more than about √m of them. */
export function wideningFor(process: Process, points: Matrix, link?: Link): number {
  const distinct = findSites(process.kernel, points).leaders.length;
  const free = parametersOf(process).filter(({ fixed }) => !fixed).length;
  const determined =
    1 / (1 / free + 1 / Math.sqrt(distinct)) + (link?.kind === "skew" ? OF_A_SKEW : 0);
  return 1 + (OPTIMISM * determined) / points.rows;
}

/** Every variance times a factor, which leaves the predicted means as they are. */
export function widened(process: Process, factor = 1): Process {
  if (factor === 1) return process;
  const { kernel, noise } = process;
  const times = (variances: Float64Array): Float64Array => variances.map((own) => factor * own);
  return {
    ...process,
    kernel: multiplied(kernel, factor),
    noise: {
      ...noise,
      evaluate: (...at) => times(noise.evaluate(...at)),
      slopes: (...at) => noise.slopes?.(...at).map(times) ?? [],
    },
  };
}
