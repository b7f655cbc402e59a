import { range, seededRandom, total } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { crystalFingerprint, parseStructure } from "../src/crystal/index.ts";
import {
  ANATASE,
  BCC,
  cif,
  cubic,
  DIAMOND,
  described,
  FCC,
  general,
  HCP,
  hexagonal,
  RUTILE,
  rewritten,
  SALT,
} from "./crystal-samples.ts";

const near = (values, digits = 6) => Array.from(values, (value) => expect.closeTo(value, digits));
const lattice = async (source, options = {}) =>
  Object.values(await crystalFingerprint(source, options));
const environment = (source) => crystalFingerprint(source, { fingerprint: "environment" });
const logs = (...lengths) => lengths.map(Math.log);
const AVOGADRO = 6.02214076e23;
const PARTLY_FILLED = cif(
  cubic(4),
  "Pm-3m",
  ["Na 0 0 0 .3", "K 0 0 0 .2", "Cl .5 .5 .5 1"],
  "_atom_site_occupancy",
);

describe("the lattice fingerprint", () => {
  const filling = [Math.log(3.6 ** 3 / 4), (4 * 63.546) / AVOGADRO / 3.6e-8 ** 3];

  it("describes the primitive cell, or the one given", async () => {
    const edge = 3.6 / Math.SQRT2;
    expect(await lattice(FCC)).toEqual(
      near([...logs(edge, edge, edge), 0.5, 0.5, 0.5, ...filling]),
    );
    expect(await lattice(FCC, { cell: "as-given" })).toEqual(
      near([...logs(3.6, 3.6, 3.6), 0, 0, 0, ...filling]),
    );
  });

  it("counts occupancies, and the mass of deuterium", async () => {
    const mass = 0.3 * 22.98977 + 0.2 * 39.0983 + 35.453;
    expect((await lattice(PARTLY_FILLED)).slice(6)).toEqual(
      near([Math.log(64 / 1.5), mass / AVOGADRO / 64e-24]),
    );
    const { density } = await crystalFingerprint(cif(cubic(4), "P 1", ["D 0 0 0"]));
    expect(density).toBeCloseTo(2.0141 / AVOGADRO / 64e-24, 6);
  });

  it.each([
    [
      "body-centred cubic",
      BCC,
      [...logs(...Array(3).fill(2.87 * 0.75 ** 0.5)), -1 / 3, -1 / 3, -1 / 3],
    ],
    ["hexagonal", general(hexagonal(9, 12), "P 6"), [...logs(9, 9, 12), -0.5, 0, 0]],
    [
      "rhombohedral",
      general([9, 9, 9, 40, 40, 40], "R 3"),
      [...logs(9, 9, 9), ...Array(3).fill(Math.cos(Math.PI / 4.5))],
    ],
    ["base-centred", general([16, 12, 7], "C 2 2 2"), [...logs(7, 10, 10), -0.28, 0, 0]],
    [
      "monoclinic",
      general([8, 7, 9, 90, Math.acos(0.2) * (180 / Math.PI), 90], "P 2"),
      [...logs(7, 8, 9), -0.2, 0, 0],
    ],
    [
      "centred monoclinic",
      general([12, 16, 9, 90, Math.acos(-0.2) * (180 / Math.PI), 90], "C 2"),
      [...logs(9, 10, 10), -0.28, -0.12, -0.12],
    ],
    [
      "triclinic in a hexagonal cell",
      general([7, 7, 9, 90, 90, 60], "P 1"),
      [...logs(7, 7, 9), -0.5, 0, 0],
    ],
  ])("has the standard cell of a %s crystal", async (_, text, shape) => {
    expect((await lattice(text)).slice(0, 6)).toEqual(near(shape));
  });

  it("takes atoms within the tolerance as repeats", async () => {
    const { coordinates, ...rest } = await parseStructure(FCC);
    const shaken = { ...rest, coordinates: coordinates.with(0, [0.001, 0, 0]) };
    expect(await lattice(shaken)).toEqual(near(await lattice(FCC)));
    expect((await lattice(shaken, { tolerance: 0.001 })).slice(0, 3)).toEqual(
      near(logs(3.6, 3.6, 3.6)),
    );
  });

  it("keeps the symmetry of a large cell with a vacancy", async () => {
    const { species, coordinates, ...rest } = rewritten(await parseStructure(BCC), [6, 6, 6]);
    const faulty = { ...rest, species: species.slice(1), coordinates: coordinates.slice(1) };
    expect((await lattice(faulty)).slice(0, 6)).toEqual(
      near([...logs(17.22, 17.22, 17.22), 0, 0, 0]),
    );
  });
});

describe("the environment fingerprint", () => {
  // Bond orders are from Steinhardt, Nelson and Ronchetti (1983). Second neighbours add a little.
  it.each([
    ["fcc", FCC, 12, 3.6 / Math.SQRT2, Math.PI / Math.sqrt(18), 0.191, 0.575],
    ["hcp", HCP, 12, 3.6 / Math.SQRT2, Math.PI / Math.sqrt(18), 0.097, 0.485],
    ["rock salt", SALT, 6, 2.82, Math.PI / 6, 0.764, 0.354],
    ["diamond", DIAMOND, 4, (5.43 * Math.sqrt(3)) / 4, (Math.PI * Math.sqrt(3)) / 16, 0.509, 0.629],
  ])(
    "has the textbook values for %s",
    async (name, text, coordination, length, packing, q4, q6) => {
      expect(await environment(text)).toMatchObject({
        coordination_mean: expect.closeTo(coordination, 1),
        coordination_std: 0,
        bond_length_mean: expect.closeTo(length, 2),
        packing_fraction: expect.closeTo(packing, 5),
        bond_order_q4_mean: expect.closeTo(q4, 2),
        bond_order_q6_mean: expect.closeTo(q6, 2),
        unlike_bond_fraction: expect.closeTo(name === "rock salt" ? 1 : 0, 2),
      });
    },
  );

  it("tells rutile from anatase, though both have 6 and 3 neighbours", async () => {
    const [rutile, anatase] = await Promise.all([RUTILE, ANATASE].map(environment));
    for (const { coordination_min, coordination_max } of [rutile, anatase])
      expect([coordination_min, coordination_max]).toEqual(near([3, 6], 0));
    expect(Math.abs(rutile.bond_order_q4_mean - anatase.bond_order_q4_mean)).toBeGreaterThan(0.02);
    expect(rutile.packing_fraction / anatase.packing_fraction).toBeGreaterThan(1.1);
  });

  it("has a radial distribution of 1 for a random gas", async () => {
    const random = seededRandom(1);
    const coordinates = range(1000).map(() => range(3).map(() => random.uniform()));
    const species = coordinates.map(() => ({ Ar: 0.5 }));
    const features = await environment({ lattice: { a: 25, b: 25, c: 25 }, species, coordinates });
    expect(Object.values(features).slice(-8)).toEqual(Array(8).fill(expect.closeTo(1, 1)));
  });

  it("finds the neighbours of an atom alone in a large box", async () => {
    const features = await environment(cif(cubic(500), "P 1", ["Ar 0 0 0"]));
    expect(features.packing_fraction).toBeCloseTo(Math.PI / 6, 5);
  });

  it("has no jumps on the way from bcc to fcc", async () => {
    async function largestChanges(steps) {
      const path = await Promise.all(
        range(steps + 1).map(async (step) => {
          const c = 3.4 * (1 + ((Math.SQRT2 - 1) * step) / steps);
          return Object.values(await environment(cif([3.4, 3.4, c], "I 4/m m m", ["Fe 0 0 0"])));
        }),
      );
      return path[0].map((_, feature) =>
        Math.max(
          ...range(steps).map((step) => Math.abs(path[step + 1][feature] - path[step][feature])),
        ),
      );
    }
    // A jump would stay as large when the steps shrink.
    const [coarse, fine] = [await largestChanges(100), await largestChanges(400)];
    for (const feature of range(fine.length))
      expect(fine[feature]).toBeLessThan(coarse[feature] / 3 + 2e-6);
  });
});

describe("one crystal", () => {
  const crystals = {
    FCC,
    HCP,
    BCC,
    DIAMOND,
    SALT,
    RUTILE,
    ANATASE,
    PARTLY_FILLED,
    triclinic: general([7.1, 8.3, 9.7, 81, 103, 110], "P -1"),
    "triclinic with equal edges": general([7, 7, 7, 60, 60, 60], "P 1"),
    monoclinic: general([13.1, 8.3, 9.7, 90, 127, 90], "P 21/c"),
    "centred monoclinic": general([13.1, 8.3, 9.7, 90, 117, 90], "C 2/c"),
    "base-centred": general([13.1, 9.3, 11.7], "C m m m"),
    "face-centred": general([13.1, 9.3, 11.7], "F d d 2"),
    rhombohedral: general(hexagonal(13.1, 41), "R -3"),
  };

  it.each(Object.entries(crystals))("%s is the same in any cell", async (_, text) => {
    const { values, canonical } = described(text);
    for (const [repeats, shear] of [
      [
        [1, 1, 1],
        [1, -2, 3],
      ],
      [
        [2, 1, 1],
        [0, 0, 0],
      ],
      [
        [1, 3, 2],
        [-4, 1, 1],
      ],
    ]) {
      const other = described(rewritten(await parseStructure(text), repeats, shear));
      expect([...other.values]).toEqual(near(values, 5));
      expect(other.canonical).toBe(canonical);
    }
  });

  it("has one canonical form for each ordering of an alloy", () => {
    // Burnside's lemma gives 47 bracelets of 14 beads of which 4 are gold.
    const cells = 14;
    const orderings = range(2 ** cells)
      .map((bits) => range(cells).map((cell) => (bits >> cell) & 1))
      .filter((row) => total(row) === 4);
    const forms = orderings.map(
      (row) =>
        described({
          lattice: { a: 3 * cells, b: 3.1, c: 3.2 },
          species: row.map((bit) => (bit ? "Au" : "Cu")),
          coordinates: row.map((_, cell) => [cell / cells, 0, 0]),
        }).canonical,
    );
    expect(new Set(forms).size).toBe(47);
  });

  it("differs from one with the same diffraction pattern", () => {
    // A homometric pair: the same distances, in arrangements that are not congruent.
    const [one, other] = [
      [0, 1, 4, 7],
      [0, 1, 3, 4],
    ].map((places) =>
      described({
        lattice: { a: 24, b: 3.1, c: 3.2 },
        species: places.map(() => "Cu"),
        coordinates: places.map((place) => [place / 8, 0, 0]),
      }),
    );
    expect(one.canonical).not.toBe(other.canonical);
  });

  it("differs from others, even by where two distant dopants lie", async () => {
    const host = rewritten(await parseStructure(cif(cubic(3), "P 1", ["Po 0 0 0"])), [12, 2, 2]);
    const doped = [4, 5, 6].map((cells) => ({
      ...host,
      species: host.species.with(0, "Bi").with(4 * cells, "Bi"),
    }));
    const moved = RUTILE.replaceAll("0.305", "0.31");
    const all = [...Object.values(crystals), ...doped, moved].map(
      (one) => described(one).canonical,
    );
    expect(new Set(all).size).toBe(all.length);
  });
});
