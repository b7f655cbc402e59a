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
    link: Link | undefined,
    readonly level: number,
    readonly missing: MissingValueReport,
    readonly warnings: readonly string[] = [],
  ) {
    super(components, link);
    ({ lower: this.lower, upper: this.upper } = this.interval(level));
  }

  /** Under the names that the command's tables use, each ending in `suffix`. */
  toColumns(suffix = ""): Record<string, Float64Array> {
    return {
      [`matgpr_predicted_mean${suffix}`]: this.mean,
      [`matgpr_predicted_std${suffix}`]: this.std,
      [`matgpr_predicted_lower${suffix}`]: this.lower,
      [`matgpr_predicted_upper${suffix}`]: this.upper,
      [`matgpr_latent_std${suffix}`]: this.latentStd,
    };
  }
}
