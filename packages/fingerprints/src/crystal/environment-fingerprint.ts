// What the atoms of a crystal see around them. Everything is an average or an extreme over sites,
// so the cell makes no difference.
import { dot, range, total } from "@matgpr/linalg";
import { ORDER_DEGREES } from "./bond-order.ts";
import { bondingOf } from "./bonds.ts";
import { volume } from "./geometry.ts";
import { type Neighbour, neighbourFinder } from "./neighbours.ts";
import { occupancyOf, type Structure } from "./structure.ts";

/** The radial distribution is sampled in shells this far apart, at these multiples: 1 to 6 Å. */
const SHELL_STEP = 0.5;
const SHELLS = range(11).map((index) => index + 2);
const LAST_SHELL = Math.max(...SHELLS);

export const ENVIRONMENT_FEATURES: readonly string[] = [
  ...["coordination", "bond_length"].flatMap((name) =>
    ["mean", "std", "min", "max"].map((statistic) => `${name}_${statistic}`),
  ),
  "bond_distortion",
  "unlike_bond_fraction",
  "packing_fraction",
  ...ORDER_DEGREES.flatMap((l) => [`bond_order_q${l}_mean`, `bond_order_q${l}_std`]),
  ...SHELLS.map((shell) => `radial_distribution_${shell * SHELL_STEP * 100}pm`),
];

export function environmentFingerprint(structure: Structure): number[] {
  const occupancies = structure.species.map(occupancyOf);
  const atoms = total(occupancies);
  const atomsPerVolume = atoms / volume(structure.lattice);
  const surroundingsOf = neighbourFinder(structure, (LAST_SHELL + 1) * SHELL_STEP);
  const shellCounts = new Float64Array(LAST_SHELL + 2);
  const sites = structure.species.map((own, site) => {
    const surroundings = surroundingsOf(site);
    addToShells(shellCounts, surroundings.neighbours, occupancies[site] / atoms);
    return { nearest: surroundings.nearest, ...bondingOf(own, surroundings, structure.species) };
  });

  const mean = (values: readonly number[]): number => dot(occupancies, values) / atoms;
  const moments = (values: readonly number[]): number[] => {
    const centre = mean(values);
    return [centre, Math.sqrt(mean(values.map((value) => (value - centre) ** 2)))];
  };
  const spread = (values: readonly number[]): number[] => [
    ...moments(values),
    Math.min(...values),
    Math.max(...values),
  ];
  const features = [
    ...spread(sites.map(({ coordination }) => coordination)),
    ...spread(sites.map(({ length }) => length)),
    mean(sites.map(({ distortion }) => distortion)),
    mean(sites.map(({ unlike }) => unlike)),
    atomsPerVolume * mean(sites.map(({ nearest }) => (Math.PI / 6) * nearest ** 3)),
    ...ORDER_DEGREES.flatMap((_, index) => moments(sites.map(({ orders }) => orders[index]))),
    ...SHELLS.map((shell) => shellCounts[shell] / (atomsPerVolume * shellVolume(shell))),
  ];
  // Scaling would turn the rounding error in a spread of 0 into a feature that varies.
  return features.map((value) => Math.round(value * 1e6) / 1e6);
}

/** Shares each neighbour between the shells on either side of it, as cos² and sin². */
function addToShells(counts: Float64Array, neighbours: readonly Neighbour[], share: number): void {
  for (const { distance, weight } of neighbours) {
    const place = distance / SHELL_STEP;
    const below = Math.floor(place);
    if (below > LAST_SHELL) continue;
    const outer = Math.sin((Math.PI / 2) * (place - below)) ** 2;
    counts[below] += share * weight * (1 - outer);
    counts[below + 1] += share * weight * outer;
  }
}

/** ∫ 4πr² dr under a shell's cos² window, which makes the distribution 1 for an ideal gas. */
function shellVolume(shell: number): number {
  return 4 * Math.PI * SHELL_STEP ** 3 * (shell ** 2 + 1 / 3 - 2 / Math.PI ** 2);
}
