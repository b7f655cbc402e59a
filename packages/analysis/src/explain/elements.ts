// The chemical elements in a material, read from the text by which a model knows it.
import { atomicNumber, type Featurizer, type Identity } from "@matgpr/data";

const IN_FORMULA = /[A-Z][a-z]?/g;
/** In brackets an atom may be any element. Outside them, Sc is sulfur and an aromatic carbon. */
const IN_SMILES = /(?<=\[\d*)(?:[A-Z][a-z]?|[a-z]{1,2})|(?<!\[[^\]]*)(?:Cl|Br|[BCNOPSFIbcnops])/g;

const PATTERNS: Readonly<Record<string, RegExp>> = {
  composition: IN_FORMULA,
  crystal: IN_FORMULA,
  molecule: IN_SMILES,
  polymer: IN_SMILES,
};

/** A mixture, or one output of a featurizer, is known as what it wraps is. */
type Wrapping = Featurizer & { components?: readonly Wrapping[]; featurizer?: Wrapping };

/** None if the featurizer is not one of materials. */
export function elementsIn(featurizer: Wrapping, identity: Identity): string[] {
  const inner = featurizer.components?.[0] ?? featurizer.featurizer;
  if (inner) return elementsIn(inner, identity);
  const pattern = PATTERNS[featurizer.kind];
  const atoms = (pattern && typeof identity === "string" && identity.match(pattern)) || [];
  // SMILES leaves most hydrogen unwritten, so its absence says nothing.
  return [...new Set(atoms.map((atom) => atom[0].toUpperCase() + atom.slice(1)))].filter(
    (symbol) => atomicNumber(symbol) !== undefined && (pattern === IN_FORMULA || symbol !== "H"),
  );
}
