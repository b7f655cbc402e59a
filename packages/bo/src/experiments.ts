import { AS_IN_TRAINING, type Identity } from "@matgpr/data";

/** Numbers this close, relative to their size, are one setting that was written down or computed twice. */
const TOLERANCE = 1e-9;

export function isSameExperiment(a: readonly Identity[], b: readonly Identity[]): boolean {
  return a.every((own, index) => {
    const other = b[index];
    if (own === AS_IN_TRAINING || other === AS_IN_TRAINING) return true;
    if (typeof own !== "number" || typeof other !== "number") return own === other;
    return Math.abs(own - other) <= TOLERANCE * Math.max(Math.abs(own), Math.abs(other));
  });
}
