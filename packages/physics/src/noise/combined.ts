import type { Frame } from "@matgpr/data";
import type { BoundNoise, Noise, PartContext, Signal } from "@matgpr/gp-core";
import { divideAmong } from "@matgpr/kernels";
import { dot, MatgprError, type Matrix, partWith, total, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { throughMembers } from "./composite.ts";
import { type LabelledNoise, labelsOf } from "./labels.ts";

/** For each rule: the variance from the members' deviations, and its derivative by one member's variance. */
const RULES = {
  quadrature: { variance: (stds: number[]) => dot(stds, stds), weight: () => 1 },
  max: {
    variance: (stds: number[]) => Math.max(...stds) ** 2,
    weight: (stds: number[], member: number) => Number(stds.indexOf(Math.max(...stds)) === member),
  },
  sum: {
    variance: (stds: number[]) => total(stds) ** 2,
    weight: (stds: number[], member: number) => (stds[member] > 0 ? total(stds) / stds[member] : 0),
  },
};

export type NoiseRule = keyof typeof RULES;

const schema = z.strictObject({
  noises: z
    .array(partWith<Noise>("bind", "a noise, such as sourceNoise(column)"))
    .check(z.minLength(1)),
  rule: z.enum(["quadrature", "max", "sum"]),
});

/** Several noises as one. Independent ones add in quadrature, as those in a model's list do. */
export function combineNoise(noises: readonly Noise[], rule: NoiseRule = "quadrature"): Noise {
  const fields = validate(schema, { noises, rule }, "The combined noise");
  const refined = noises.find((noise) => noise.refine);
  if (refined) {
    throw new MatgprError(
      `A ${refined.kind} noise cannot be a member of combineNoise(). Put it beside that, in the model's list of noises.`,
      { code: "invalid-option" },
    );
  }
  return Object.freeze({
    kind: "combined",
    ...fields,
    ...throughMembers(fields.noises, (members) => combineNoise(members, rule)),
    labels(frame: Frame) {
      const each = fields.noises.map((noise) => labelsOf(noise, frame));
      return each[0].map((_, row) => each.map((labels) => labels[row]).join(" + "));
    },
    bind: (context: PartContext) =>
      bindCombined(
        fields.noises.map((noise) => noise.bind(context)),
        RULES[rule],
      ),
  } satisfies LabelledNoise);
}

function bindCombined(
  members: readonly BoundNoise[],
  { variance, weight }: (typeof RULES)[NoiseRule],
): BoundNoise {
  /** For each point, each member's deviation. */
  function stdsAt(points: Matrix, values: Float64Array, signal: Signal): number[][] {
    const each = divideAmong(members, values).map((own, k) =>
      members[k].evaluate(points, own, signal),
    );
    return Array.from(each[0], (_, row) => each.map((variances) => Math.sqrt(variances[row])));
  }
  return {
    parameters: members.flatMap(({ parameters }) => parameters),
    evaluate: (...at) => Float64Array.from(stdsAt(...at), variance),
    slopes(points, values, signal) {
      const stds = stdsAt(points, values, signal);
      return divideAmong(members, values).flatMap((own, k) =>
        (members[k].slopes?.(points, own, signal) ?? []).map((slopes) =>
          slopes.map((slope, row) => slope * weight(stds[row], k)),
        ),
      );
    },
    check: (points, values) =>
      divideAmong(members, values).flatMap((own, k) => members[k].check?.(points, own) ?? [])[0],
  };
}
