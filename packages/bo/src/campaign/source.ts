// What a campaign chooses from: a pool or a space.
import { Frame, type LeftOut, type TableLike } from "@matgpr/data";
import type { Model } from "@matgpr/gp-core";
import { seededRandom } from "@matgpr/linalg";
import { refusal } from "../problem/goals.ts";
import { listOf, regionOf, tableOf } from "../space/region.ts";
import { samplePoints } from "../space/sample.ts";
import { ingredientsOf, type Space } from "../space/spec.ts";
import { countDistinct, layoutOf } from "./layout.ts";

export interface Source {
  readonly pool?: Frame;
  /** The pool, or rows from all over the space. */
  readonly examples: Frame;
}

const EXAMPLES = 200;

export function sourceOf(candidates: TableLike | undefined, space: Space | undefined): Source {
  if (space && !candidates) {
    const region = regionOf(space);
    const points = listOf(region) ?? samplePoints(region, EXAMPLES, seededRandom());
    return { examples: tableOf(region, points) };
  }
  if (space || !candidates)
    throw refusal("A campaign needs either candidates or a space to choose from.");
  const pool = Frame.from(candidates);
  if (pool.rowCount > 0) return { pool, examples: pool };
  throw refusal(`${pool.origin?.name ?? "The pool"} has no rows. Add candidates.`);
}

/** A pool's columns that earlier measurements lack are no inputs, unless the others cannot tell candidates apart. */
export async function unusedInPool(
  models: readonly Model[],
  pool: Frame,
  measured: Frame,
): Promise<LeftOut[]> {
  if (measured.rowCount === 0) return [];
  const { inputs } = await layoutOf(models, pool);
  const lacking = pool.names.filter((name) => measured.find(name) === undefined);
  const unused = lacking.map((column) => ({ column, reason: "not in the measurements" }));
  const fewer = await layoutOf(models, pool, unused).catch(() => undefined);
  const distinct = (columns: readonly string[]): number =>
    countDistinct(
      pool,
      columns.filter((name) => pool.names.includes(name)),
    );
  return fewer && distinct(fewer.inputs) >= distinct(inputs) ? unused : [];
}

/** A mixture is read once: by its formula, or by its amounts if the model or the measurements have no formula. */
export async function unusedInSpace(
  models: readonly Model[],
  { mixtures = [] }: Space,
  examples: Frame,
  measured: Frame,
): Promise<LeftOut[]> {
  const { inputs } = await layoutOf(models, examples);
  return mixtures.flatMap((mixture) => {
    const { formula } = mixture;
    if (formula === undefined) return [];
    const names = ingredientsOf(mixture);
    const isRead = inputs.includes(formula) && (measured.rowCount === 0 || measured.find(formula));
    return isRead
      ? names.map((column) => ({ column, reason: "part of the formula" }))
      : [{ column: formula, reason: "follows from the amounts" }];
  });
}
