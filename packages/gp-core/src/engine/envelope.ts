// Bounds on a posterior's moments that take O(n) in float32 for each point, where the moments take O(n²) in float64.
import type { KernelForm } from "@matgpr/kernels";
import { type Matrix, range, roughSums } from "@matgpr/linalg";
import type { LatentPosterior } from "./latent.ts";

export interface Envelope {
  /** The true mean is no further than this from the one given. */
  readonly margin: number;
  /** `std` is at least the true latent deviation. */
  at(points: Matrix): { readonly mean: Float64Array; readonly std: Float64Array };
}

type Term = Extract<KernelForm, { kind: "decay" }> & { readonly factor: number };

/** Undefined unless the kernel is a sum of decays in distance, as those for numbers and fractions are. */
export function envelopeOf(latent: Pick<LatentPosterior, "reduce">): Envelope | undefined {
  const { form, observed, weights, variances, finish } = latent.reduce();
  const terms = termsOf(form, 1);
  if (!terms.every((term) => term !== undefined)) return undefined;
  const rough = terms.map((term) => ({ ...term, others: term.coordinates(observed) }));
  if (rough.some(({ others }) => others.columns === 0)) return undefined;
  // All the observations remove at least as much variance as any one of them would: kⱼ² / Kⱼⱼ.
  const sums = roughSums(
    rough,
    range(weights.rows).map((row) => weights.row(row)),
    variances.map((variance) => variance ** -0.5),
  );
  if (!sums) return undefined;
  const [margin, peakError] = sums.errors.slice(-2);
  const trendError = Math.hypot(...sums.errors.slice(0, -2));
  return {
    margin,
    at(points) {
      const products = sums.at(terms.map(({ coordinates }) => coordinates(points)));
      const removed = products.pop() as Float64Array;
      for (let row = 0; row < removed.length; row++)
        removed[row] = Math.max(0, removed[row] - peakError) ** 2;
      const { mean, latentVariance: std } = finish(points, products, removed);
      for (let row = 0; row < std.length; row++) std[row] = Math.sqrt(std[row]) + trendError;
      return { mean, std };
    },
  };
}

function termsOf(form: KernelForm, factor: number): (Term | undefined)[] {
  if (form.kind === "scaled") return termsOf(form.inner, factor * form.factor);
  if (form.kind === "sum") return form.parts.flatMap((part) => termsOf(part, factor));
  return [form.kind === "decay" ? { ...form, factor } : undefined];
}
