import type { Noise, NoiseContext, TableContext } from "@matgpr/gp-core";

/** What a noise that is made of others does before it is bound: it asks them, and is built again from their answers. */
export const throughMembers = (
  members: readonly Noise[],
  rebuild: (members: Noise[]) => Noise,
): Pick<Noise, "isEstimated" | "auxiliary" | "inputs" | "prepare" | "initialize"> => ({
  isEstimated: () => members.every((member) => member.isEstimated?.()),
  auxiliary: () => members.flatMap((member) => member.auxiliary?.() ?? []),
  inputs: () => members.flatMap((member) => member.inputs?.() ?? []),
  prepare: async (context: TableContext) =>
    rebuild(await Promise.all(members.map(async (member) => member.prepare?.(context) ?? member))),
  initialize: (context: NoiseContext) =>
    rebuild(members.map((member) => member.initialize?.(context) ?? member)),
});
