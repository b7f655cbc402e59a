import { cosines, type Lattice, norm, volume } from "./geometry.ts";
import { contentsOf, densityOf, occupancyOf, type Structure } from "./structure.ts";

export const LATTICE_FEATURES: readonly string[] = [
  ...["log_lattice_length", "cos_lattice_angle"].flatMap((name) =>
    ["min", "mid", "max"].map((rank) => `${name}_${rank}`),
  ),
  "log_volume_per_atom",
  "density",
];

/** The shape of `cell`, which is any cell of this crystal, and how densely the crystal is filled. */
export function latticeFingerprint(structure: Structure, cell: Lattice): number[] {
  const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);
  return [
    ...ascending(cell.map((edge) => Math.log(norm(edge)))),
    // Right angles that differ in their last digits would look like a feature that varies.
    ...ascending(cosines(cell).map((cosine) => Math.round(cosine * 1e12) / 1e12 + 0)),
    Math.log(volume(structure.lattice) / occupancyOf(contentsOf(structure))),
    densityOf(structure),
  ];
}
