/**
 * A rising map g from a target's units to the latent scale, on which the process is Gaussian.
 * It is a target transform that has nothing left to learn, and its fields are its JSON.
 */
export interface Link {
  readonly kind: string;
  /** The values that the target can take. */
  domain(): { readonly lower: number; readonly upper: number };
  /** Why a value is not one of them, and the fix, to follow its place in a message. */
  objection(value: number): string | undefined;
  /** g, for a value without an objection. */
  forward(value: number): number;
  /** g′ */
  slope(value: number): number;
  /** g⁻¹, held within the domain. */
  inverse(latent: number): number;
  /** Of g⁻¹(z), for a normal z. */
  moments(mean: number, variance: number): { readonly mean: number; readonly variance: number };
}
