// Structures given as data: a plain object, or the dictionary of a pymatgen Structure.
import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { fromParameters, type Lattice, project, reciprocal, type Vector } from "../geometry.ts";
import { type Species, type Structure, structureError } from "../structure.ts";
import { type Atom, buildStructure } from "./build.ts";
import { checkSiteCount } from "./limits.ts";
import { readElement } from "./values.ts";

export interface PlainStructure {
  /** Three vectors in Å; or lengths, and angles in degrees that are 90 by default. */
  readonly lattice:
    | readonly ArrayLike<number>[]
    | Readonly<
        Record<"a" | "b" | "c", number> & Partial<Record<"alpha" | "beta" | "gamma", number>>
      >;
  /** For each site its element, or the occupancy of each of its elements. */
  readonly species: readonly (string | Species)[];
  /** Fractional, or in Å if `cartesian` is true. */
  readonly coordinates: readonly ArrayLike<number>[];
  readonly cartesian?: boolean;
}

const vector = z.tuple([z.number(), z.number(), z.number()]);
const matrix = z.tuple([vector, vector, vector]);
const angle = z.prefault(z.number(), 90);
const parameters = z.strictObject({
  a: z.number(),
  b: z.number(),
  c: z.number(),
  alpha: angle,
  beta: angle,
  gamma: angle,
});
const plain = z.strictObject({
  lattice: z.unknown(),
  species: z.array(z.union([z.string(), z.record(z.string(), z.number())])),
  coordinates: z.array(vector),
  cartesian: z.optional(z.boolean()),
});
const pymatgen = z.object({
  lattice: z.object({ matrix: z.optional(matrix) }),
  sites: z.array(
    z.object({
      species: z.array(z.object({ element: z.string(), occu: z.prefault(z.number(), 1) })),
      abc: vector,
    }),
  ),
});

export function readJson(text: string): Structure {
  const json = parseJson(text);
  for (const list of [json.sites, json.species, json.coordinates])
    if (Array.isArray(list)) checkSiteCount(list.length);
  if ("sites" in json) {
    const { lattice, sites } = checked(pymatgen, json, "The pymatgen structure");
    const atoms = sites.flatMap(({ species, abc }, site) =>
      species.map(({ element, occu }) => atomAt(site, element, occu, abc)),
    );
    return buildStructure(
      lattice.matrix ?? latticeOf(json.lattice, z.object(parameters.shape)),
      atoms,
    );
  }

  const { species, coordinates, cartesian } = checked(plain, json, "The structure");
  if (species.length !== coordinates.length)
    throw structureError(
      `The structure has ${species.length} species but ${coordinates.length} coordinates. Give one of each for every site.`,
    );
  const lattice = latticeOf(json.lattice, parameters);
  const inverse = reciprocal(lattice);
  const atoms = species.flatMap((held, site) => {
    const position = cartesian ? project(inverse, coordinates[site]) : coordinates[site];
    const amounts = typeof held === "string" ? { [held]: 1 } : held;
    return Object.entries(amounts).map(([symbol, amount]) =>
      atomAt(site, symbol, amount, position),
    );
  });
  return buildStructure(lattice, atoms);
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw structureError(
      "The structure is not valid JSON. From Python, write it with structure.to_json(), not str().",
    );
  }
}

function checked<Value>(schema: z.ZodMiniType<Value>, json: unknown, what: string): Value {
  try {
    return validate(schema, json, what);
  } catch (error) {
    throw error instanceof MatgprError ? structureError(error.message) : error;
  }
}

function latticeOf(json: unknown, schema: z.ZodMiniType<z.output<typeof parameters>>): Lattice {
  if (Array.isArray(json)) return checked(matrix, json, "The lattice");
  const { a, b, c, alpha, beta, gamma } = checked(schema, json, "The lattice");
  return fromParameters([a, b, c, alpha, beta, gamma]);
}

function atomAt(site: number, symbol: string, occupancy: number, position: Vector): Atom {
  return { label: `${symbol} at site ${site}`, element: readElement(symbol), occupancy, position };
}
