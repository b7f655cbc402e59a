// The models that one run compares.
import { withoutPhysics } from "@matgpr/analysis";
import type { Frame } from "@matgpr/data";
import type { Model } from "@matgpr/gp-core";
import { namedKernel } from "@matgpr/kernels";
import { type ModelFlags, materialFlags } from "../flags/shared.ts";
import type { RivalFlags } from "../flags/validation.ts";
import { usageError } from "../usage.ts";
import { buildModel } from "./model.ts";

/** The flags that say what the table holds, rather than how to model it. */
const OF_THE_DATA = [
  "target",
  "feature",
  "ignore",
  "categorical",
  "missing",
  "seed",
  "fidelity",
  "levels",
];

/** By name: the model that the flags describe, and then its rivals. */
export async function buildModels(
  flags: ModelFlags & RivalFlags,
  frame: Frame,
): Promise<Record<string, Model>> {
  const model = await buildModel(flags, frame);
  const models = new Map([["GP", model]]);
  if (flags.withoutPhysics) {
    const plain = withoutPhysics(model);
    if (!plain)
      throw usageError(
        "--without-physics needs a model with an equation or a constraint. Add one, or leave it out.",
      );
    models.set("GP without physics", plain);
  }
  for (const name of flags.versusKernel ?? [])
    models.set(
      `kernel ${name}`,
      model.with({ kernel: name === "default" ? undefined : namedKernel(name) }),
    );
  const shared = [...OF_THE_DATA, ...materialFlags().map((option) => option.attributeName())];
  const ofTheData = Object.fromEntries(
    Object.entries(flags).filter(([name]) => shared.includes(name)),
  );
  for (const spec of flags.versusSpec ?? [])
    models.set(spec, await buildModel({ ...ofTheData, target: model.targets, spec }, frame));
  return Object.fromEntries(models);
}
