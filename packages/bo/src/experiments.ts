import { AS_IN_TRAINING, type Identity, isSameSetting } from "@matgpr/data";

export function isSameExperiment(a: readonly Identity[], b: readonly Identity[]): boolean {
  return a.every((own, index) => {
    const other = b[index];
    if (own === AS_IN_TRAINING || other === AS_IN_TRAINING) return true;
    if (typeof own !== "number" || typeof other !== "number") return own === other;
    return isSameSetting(own, other);
  });
}
