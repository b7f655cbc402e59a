import { columnsOf } from "@matgpr/data";
import {
  checkModel,
  constantMean,
  type Mean,
  type Model,
  mapByOutput,
  standardizeTransform,
} from "@matgpr/gp-core";

/**
 * The model to compare a physics-informed one with: the same inputs, kernel, noise and cheap values,
 * without equations, residuals and constraints. Nothing if it has none of those.
 */
export function withoutPhysics(model: Model): Model | undefined {
  checkModel(model);
  const { spec } = model;
  const removed: Pick<Mean, "auxiliary">[] = [...(spec.constraints ?? [])];
  const mean =
    spec.mean &&
    mapByOutput(spec.mean, (given) => {
      const all = [given].flat();
      const kept = all.filter((one) => one.kind === "constant" || one.cheapColumn);
      removed.push(...all.filter((one) => !kept.includes(one)));
      return kept.length > 0 ? kept : constantMean();
    });
  const transform =
    spec.transform &&
    mapByOutput(spec.transform, (one) => {
      if (typeof one === "string" || !("bind" in one)) return one;
      removed.push(one);
      // As good as no transform, since fits do not depend on units.
      return standardizeTransform();
    });
  if (removed.length === 0) return undefined;
  const claimed = columnsOf(removed.flatMap((part) => part.auxiliary?.() ?? []));
  return model.with({
    mean,
    transform,
    constraints: undefined,
    ignore: [...(spec.ignore ?? []), ...claimed],
  });
}
