/**
 * Circular environments: each atom, then each atom with its bonds out to 1, 2, … `radius`, hashed as
 * RDKit's Morgan generator hashes them, so that bits and counts equal its own.
 * @see Rogers & Hahn (2010), J. Chem. Inf. Model. 50, 742
 */
import { type Atom, type Bond, neighboursOf, type RingedGraph, SINGLE } from "./graph.ts";

export interface MorganOptions {
  readonly radius: number;
  /** An isotope's mass less the element's atomic weight. */
  massShift(atom: Atom): number;
  /** R or S, by atom. If given, stereochemistry counts. */
  readonly cipCodes?: ReadonlyMap<number, string>;
}

/** Boost's hash_combine, on 32 bits. */
const mix = (seed: number, value: number): number =>
  seed ^ (value + 0x9e3779b9 + (seed << 6) + (seed >>> 2));

/** One unsigned hash for each environment. Of those that cover the same bonds, one counts. */
export function morganHashes(graph: RingedGraph, options: MorganOptions): number[] {
  const { radius, cipCodes } = options;
  const neighbours = neighboursOf(graph);
  const bondCodes = graph.bonds.map((bond) => (cipCodes ? stereoBondCode(bond) : bond.type));
  const bondBits = graph.bonds.map((_, bond) => 1n << BigInt(bond));
  let hashes = atomHashes(graph, options);
  let covered = hashes.map(() => 0n);
  const found = [...hashes];
  const growing = neighbours.map((around) => around.length > 0);
  const chiral = new Set<number>();
  const seen = new Set<bigint>();

  for (let layer = 0; layer < radius; layer++) {
    const nextHashes = hashes.map(() => 0);
    const nextCovered = [...covered];
    const owners = new Map<bigint, number>();
    for (let centre = 0; centre < hashes.length; centre++) {
      if (!growing[centre]) continue;
      // A bond's code and its far atom's hash, in one number that sorts by both.
      const arms: number[] = [];
      for (const { atom, bond } of neighbours[centre]) {
        insertSorted(arms, bondCodes[bond] * 2 ** 32 + hashes[atom]);
        nextCovered[centre] |= covered[atom] | bondBits[bond];
      }
      let hash = mix(layer, hashes[centre]);
      for (const arm of arms) hash = mix(hash, mix(mix(0, codeOf(arm)), arm >>> 0));
      if (cipCodes && graph.atoms[centre].turn && (chiral.has(centre) || allDiffer(arms))) {
        chiral.add(centre);
        hash = mix(hash, CIP_NUMBERS[cipCodes.get(centre) ?? ""] ?? 1);
      }
      nextHashes[centre] = hash >>> 0;

      const rival = owners.get(nextCovered[centre]);
      if (rival === undefined || nextHashes[centre] < nextHashes[rival])
        owners.set(nextCovered[centre], centre);
    }
    growing.fill(false);
    for (const [bonds, centre] of owners) {
      if (seen.has(bonds)) continue;
      seen.add(bonds);
      found.push(nextHashes[centre]);
      growing[centre] = true;
    }
    [hashes, covered] = [nextHashes, nextCovered];
  }
  return found;
}

const CIP_NUMBERS: Readonly<Record<string, number>> = { R: 3, S: 2 };

const codeOf = (arm: number): number => Math.floor(arm / 2 ** 32);

const allDiffer = (arms: readonly number[]): boolean =>
  arms.every((arm, index) => codeOf(arm) === SINGLE && arm !== arms[index - 1]);

const stereoBondCode = ({ type, geometry }: Bond): number =>
  geometry ? 100 + 10 * type + (geometry.cis ? 2 : 3) : type;

function insertSorted(values: number[], value: number): void {
  let place = values.length;
  for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
  values[place] = value;
}

function atomHashes({ atoms, bonds, rings }: RingedGraph, { massShift }: MorganOptions): number[] {
  const degrees = atoms.map(({ hydrogens }) => hydrogens);
  const hydrogens = [...degrees];
  for (const { atoms: ends } of bonds)
    ends.forEach((end, side) => {
      degrees[end]++;
      if (atoms[ends[1 - side]].atomicNumber === 1) hydrogens[end]++;
    });
  const inRing = atoms.map(() => false);
  for (const ring of rings) for (const atom of ring) inRing[atom] = true;

  return atoms.map((atom, index) => {
    const shift = atom.isotope ? Math.trunc(massShift(atom)) : 0;
    const traits = [atom.atomicNumber, degrees[index], hydrogens[index], atom.charge, shift];
    const hash = traits.reduce(mix, 0);
    return (inRing[index] ? mix(hash, 1) : hash) >>> 0;
  });
}
