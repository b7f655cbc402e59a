import type { MissingValueReport } from "@matgpr/data";
import { Distribution, type WeightedMoments } from "../engine/distribution.ts";
import type { Link } from "../engine/link.ts";

export const DEFAULT_LEVEL = 0.95;

/** A model's distribution for each row of a table. Rows that the "drop" policy left out hold NaN. */
export class Prediction extends Distribution {
  /** The ends of the central interval at `level`, noise included. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;

  constructor(
    components: readonly WeightedMoments[],
    { link, tails }: { readonly link?: Link; readonly tails?: number },
    readonly level: number,
    readonly missing: MissingValueReport,
    readonly warnings: readonly string[] = [],
  ) {
    super(components, link, tails);
    ({ lower: this.lower, upper: this.upper } = this.interval(level));
  }

  /** For a target with a pile of zeros: each row's chance of being measured as exactly 0. */
  get zeroProbability(): Float64Array | undefined {
    return this.components[0].zeros && this.cdf(new Float64Array(this.mean.length));
  }

  /** Under the names that the command's tables use, each ending in `suffix`. */
  toColumns(suffix = ""): Record<string, Float64Array> {
    const { zeroProbability } = this;
    return {
      [`matgpr_predicted_mean${suffix}`]: this.mean,
      [`matgpr_predicted_std${suffix}`]: this.std,
      [`matgpr_predicted_lower${suffix}`]: this.lower,
      [`matgpr_predicted_upper${suffix}`]: this.upper,
      [`matgpr_latent_std${suffix}`]: this.latentStd,
      // Between 0 and a likely size, the mean may be a value that is never measured.
      ...(zeroProbability && {
        [`matgpr_predicted_median${suffix}`]: this.quantile(0.5),
        [`matgpr_zero_probability${suffix}`]: zeroProbability,
      }),
    };
  }
}
