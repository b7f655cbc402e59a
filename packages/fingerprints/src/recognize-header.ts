// All that a model needs of this package until it meets a column of materials. The rest loads then.
import { type Featurizer, type Frame, isNamedLikeAFormula } from "@matgpr/data";

export const isNamedLikeSmiles = (column: string): boolean => /smiles/i.test(column);

/** The default featurizer for a column that `materialByHeader` knows. */
export async function recognizeMaterial(
  frame: Frame,
  column: string,
): Promise<Featurizer | undefined> {
  if (!isNamedLikeSmiles(column) && !isNamedLikeAFormula(column)) return undefined;
  const { defaultFeaturizer } = await import("./default-featurizer.ts");
  return defaultFeaturizer(frame, column);
}
