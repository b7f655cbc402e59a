import { MatgprError } from "@matgpr/linalg";
import { type Lattice, norm, shortestEdges, volume } from "../geometry.ts";
import { structureError } from "../structure.ts";

/** A CIF file may carry all its reflections. */
const MOST_BYTES = 32 * 2 ** 20;
const MOST_SITES = 10_000;
/** A space group has 192 at most, and a doubled cell eight times as many. */
const MOST_OPERATORS = 1536;
/** In Å. */
const [SHORTEST_EDGE, LONGEST_EDGE] = [1, 2000];

function limit(count: number, most: number, what: string, fix: string): void {
  if (count <= most) return;
  throw new MatgprError(
    `A structure may have ${most.toLocaleString("en")} ${what} at most. ${fix}.`,
    {
      code: "too-large",
    },
  );
}

export function checkTextSize(bytes: number): void {
  limit(bytes / 2 ** 20, MOST_BYTES / 2 ** 20, "MB of text", "Keep only the cell and its atoms");
}

export function checkSiteCount(count: number): void {
  limit(count, MOST_SITES, "sites", "Give a smaller cell");
}

export function checkLoopSize(count: number): void {
  limit(count, 100 * MOST_SITES, "values in a loop", "Give a smaller cell");
}

export function checkOperators(operators: number, atoms: number): void {
  limit(operators, MOST_OPERATORS, "symmetry operators", "List each once");
  limit(operators * atoms, 50 * MOST_SITES, "atoms times operators", "List each atom once");
}

export function checkLattice(lattice: Lattice): void {
  const [a, b, c] = lattice.map(norm);
  if (!(volume(lattice) > 1e-6 * a * b * c))
    throw structureError("The cell has no volume. Check its lengths and angles, or its vectors.");
  if (Math.max(a, b, c) > LONGEST_EDGE || norm(shortestEdges(lattice)[0]) < SHORTEST_EDGE)
    throw structureError(
      `A cell must repeat at ${SHORTEST_EDGE} to ${LONGEST_EDGE} Å, but this one has edges of ` +
        `${[a, b, c].map((length) => length.toPrecision(4)).join(", ")}. ` +
        "Check its angles, and that its lengths are in Å.",
    );
}
