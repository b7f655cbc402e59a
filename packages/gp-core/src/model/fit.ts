import type { Identity } from "@matgpr/data";
import type { Hurdle } from "../engine/hurdle.ts";
import type { Posterior } from "../engine/posterior.ts";
import type { SearchReport } from "../optimize/search.ts";
import type { Setting } from "./bind.ts";
import type { ComponentRecord } from "./component.ts";
import type { DataReport } from "./dataset.ts";

/** Everything that a fit found. */
export interface Fit extends Setting {
  readonly posterior: Posterior;
  /** With a pile of zeros, predictions come from this. Slopes and searches use the posterior, as if clipped at 0. */
  readonly hurdle?: Hurdle;
  /** How heavy the tails of its errors are, as `withTails` takes it. */
  readonly tails?: number;
  /** One for each of its components. */
  readonly records: readonly ComponentRecord[];
  /** For each measured point: its identity, its row's position in the table, and its value in the target's units. */
  readonly measured: readonly (readonly Identity[])[];
  readonly positions: readonly number[];
  readonly values: Float64Array;
  readonly data: DataReport;
  readonly search: SearchReport & { readonly warnings: readonly string[] };
}
