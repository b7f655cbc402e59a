// Saved models of earlier formats, as the current one.
import { ROLE_COLUMNS } from "@matgpr/kernels";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { reviveAll } from "../model/revive.ts";
import type { Parts } from "../parts/revivers.ts";

const firstSchema = z.looseObject({
  spec: z.looseObject({ target: z.string(), mean: z.looseObject({}), noise: z.array(z.unknown()) }),
  targetScaling: z.looseObject({ scale: z.number() }),
  components: z.array(z.looseObject({})),
  points: z.array(z.array(z.number())),
});

type Versioned = { readonly version?: unknown } | null | undefined;

/** Format 3 only added optional fields. */
export function migrate(json: Versioned, parts: Parts): unknown {
  const later = json?.version === 1 ? fromFormat1(json, parts) : json;
  return later?.version === 2 ? { ...later, version: 3 } : later;
}

/** Format 1 had one target, no transform and no constraints, and did not keep its rows' positions. */
function fromFormat1(json: unknown, parts: Parts): Record<string, unknown> {
  const { targetScaling: scaling, ...saved } = validate(firstSchema, json, "Its content");
  const { target, mean, noise } = saved.spec;
  const askers = [
    ...reviveAll(mean, parts.means, "mean"),
    ...reviveAll(noise, parts.noises, "noise"),
  ];
  const assumed = { points: [], targets: [], noise: [] };
  return {
    ...saved,
    version: 2,
    auxiliary: askers.flatMap((part) => part.auxiliary?.() ?? []).length,
    outputs: [{ target, scaling, residualScale: scaling.scale, mean: [mean] }],
    components: saved.components.map((own) => ({
      ...own,
      noise: [noise],
      spreads: {},
      doubted: [],
      assumed,
    })),
    points: saved.points.map((point) => [...point, ...new Float64Array(ROLE_COLUMNS)]),
    positions: saved.points.map((_, row) => row),
  };
}
