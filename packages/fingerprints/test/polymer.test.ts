import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  canonicalPolymerSmiles,
  canonicalSmiles,
  featurize,
  polymer,
  polymerFingerprint,
  smilesDescriptor,
} from "../src/index.ts";

const options = { fingerprint: "morgan+descriptors", bits: 256 } as const;
const ringsOf = (units) => Promise.all(units.map((unit) => canonicalPolymerSmiles(unit)));

describe("the ring that stands in for a polymer", () => {
  it("gives polyethylene oxide the same features however it is written", async () => {
    const first = await polymerFingerprint("*CCO*", options);
    expect(first.values[256]).toBeCloseTo(132.159, 3);
    for (const unit of [
      "*COC*",
      "*CCOCCO*",
      "[*]OCC[*]",
      "[*:1]CCO[*:2]",
      "[2*]CCO[1*]",
      "C(*)CO*",
    ])
      expect(await polymerFingerprint(unit, options)).toEqual(first);
  });

  it.each([
    ["CC1CC(C)CC(C)C1", "*CC(*)C *CC(C)CC(C)*"],
    ["C1CCCCC1", "*C* *CC* *CCCC* *CCCCCCC*"],
    ["C1=CC=CC=CC=C1", "*C=C* *=CC=* *C=CC=C*"],
    ["C1=C\\CC/C=C\\CC/C=C\\CC/1", "*C/C=C\\C* */C=C\\CC* *=C/CC\\C=* *=C\\CC/C=C\\CC/C=*"],
    ["C1=C/CC/C=C/CC/C=C/CC/1", "*C/C=C/C* *CC/C=C/* *=C/CC/C=*"],
    ["O1[C@@H](C)C(=O)O[C@@H](C)C(=O)O[C@@H](C)C(=O)1", "*O[C@@H](C)C(=O)* *C(=O)[C@H](C)O*"],
    ["C1[C@H](C)C[C@H](C)C[C@H](C)1", "*C[C@H](C)* *C[C@@H](C)* *C[C@H](C)C[C@H](C)*"],
    [
      "C1C(C(=O)[O-])CC(C(=O)[O-])CC1C(=O)[O-].[Na+].[Na+].[Na+]",
      "*CC(*)C(=O)[O-].[Na+] [Na+].*CC(C(=O)[O-])CC(*)C(=O)[O-].[Na+]",
    ],
  ])("is %s", async (ring, units) => {
    expect(new Set(await ringsOf(units.split(" ")))).toEqual(
      new Set([await canonicalSmiles(ring)]),
    );
  });

  it("keeps a quinoid ring as it is in the chain, wherever that is cut", async () => {
    const [single, double] = await ringsOf(["*N=C1C=CC(=N*)C=C1", "*=C1C=CC(=NN=*)C=C1"]);
    expect(double).toBe(single);
    expect(single).not.toMatch(/[cn]/);
  });

  it("tells stereoisomers apart", async () => {
    const units =
      String.raw`*C[C@H](C)* *C[C@H](C)C[C@@H](C)* *CC(C)* *O[C@@H](C)C(=O)* *O[C@H](C)C(=O)*
      */C=C/* */C=C\* *C=C* */[SiH]=C/* */[SiH]=C\* *C/C=C/CC/C=C\C* *C/C=C/C* *C/C=C\C*`.split(
        /\s+/,
      );
    expect(new Set(await ringsOf(units)).size).toBe(units.length);
  });

  it("keeps cis and trans in a ring of over 255 atoms", async () => {
    const unit = `C/C=C\\${"C".repeat(84)}O`;
    const byHand = `C9${unit.repeat(3).slice(1)}9`;
    expect(await canonicalPolymerSmiles(`*${unit}*`)).toBe(await canonicalSmiles(byHand));
  });

  it("has at least repeatUnits units", async () => {
    expect(await canonicalPolymerSmiles("*CCO*", { repeatUnits: 4 })).toBe("C1COCCOCCOCCO1");
    expect(await canonicalPolymerSmiles("*CCO*", { repeatUnits: 1 })).toBe("C1COCCO1");
    expect(await canonicalPolymerSmiles("*[C@H](C)CCCCO*", { repeatUnits: 1 })).toBe(
      await canonicalSmiles("O1[C@H](C)CCCC1"),
    );
  });

  it.each(["*Oc1ccc(*)cc1", "*Nc1ccc(*)cc1", "*Sc1ccc(*)cc1", `*${"c1ccc(cc1)".repeat(10)}O*`])(
    "leaves the link of %s aliphatic",
    async (unit) => expect(await canonicalPolymerSmiles(unit)).not.toMatch(/[ons]/),
  );

  it("describes a long rigid unit between ordinary rows", async () => {
    const units = ["*CCO*", `*${"c1ccc(cc1)".repeat(10)}O*`, "*CC*"];
    const { features } = await featurize({ units }, polymer("units", { ...options, prefix: "p" }));
    expect([...features.array("p_desc_MolWt")]).toEqual(
      [132.159, 2330.937, 84.162].map((weight) => expect.closeTo(weight, 2)),
    );
  });

  it.each([
    ["CC", /no ends/],
    ["*CC", /one end/],
    ["*CC(*)C*", /three ends/],
    ["*=CC*", /bond orders differ/],
    ["*CC.C*", /separate fragments/],
    ["C*CC*", /exactly one atom/],
    ["**", /no atoms/],
    ["*->[Pt]N->*", /single, double or triple/],
    ["*CC[d]*", /position 5/],
    [`*${"C".repeat(300)}O*`, /ring of 3 units has 903 atoms.*repeatUnits/],
  ])("cannot be made from %s", (unit, reason) =>
    expect(canonicalPolymerSmiles(unit)).rejects.toThrow(reason),
  );
});

/** Pieces of backbone, each written forwards and backwards. */
const PIECES =
  String.raw`C O N C(=O) C(F)(F) [Si](C)(C) C(Cl) c1ccc(cc1) c1cccc(c1) c1ccc(s1) C1CCC(CC1) C#C C=C
  C(C)=C|C=C(C) [C@H](C)|[C@@H](C) [C@@H](C)|[C@H](C) [C@@](F)(Cl)|[C@](F)(Cl) C/C=C/C C/C=C\C
  C/C(C)=C\C|C/C=C(C)\C`
    .split(/\s+/)
    .map((piece) => [piece.split("|")[0], piece.split("|").at(-1)]);

describe("rewriting a repeat unit", () => {
  const backbones = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 });
  const write = (pieces, direction = 0) => pieces.map((piece) => piece[direction]).join("");

  it("by rotation, reversal or repetition changes nothing", async () => {
    const read = await smilesDescriptor({ kind: "polymer", ...options, chirality: true }).load();
    const rewriting = [fc.nat(4), fc.boolean(), fc.integer({ min: 1, max: 3 })] as const;
    const property = fc.property(backbones, ...rewriting, (pieces, shift, reversed, times) => {
      const rotated = [...pieces.slice(shift), ...pieces.slice(0, shift)];
      const body = reversed ? write(rotated.toReversed(), 1) : write(rotated);
      expect(read(`*${body.repeat(times)}*`)).toEqual(read(`*${write(pieces)}*`));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("as a ring by hand gives the same molecule", async () => {
    // With one sulfone, a unit is its own shortest period, and its ring cannot be aromatic.
    const property = fc.asyncProperty(backbones, async (pieces) => {
      const body = `${write(pieces)}CS(=O)(=O)C`;
      const byHand = `C9${body.repeat(3).slice(0, -1)}9`;
      expect(await canonicalPolymerSmiles(`*${body}*`)).toBe(await canonicalSmiles(byHand));
    });
    await fc.assert(property, { seed: 2, numRuns: 150 });
  });
});
