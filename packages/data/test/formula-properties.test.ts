import { MatgprError } from "@matgpr/linalg";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  canonicalFormula,
  cleanFormula,
  ELEMENT_SYMBOLS,
  massOf,
  parseFormula,
} from "../src/index.ts";

const RUNS = { seed: 1, numRuns: 1000 };

it("gives fractions or a MatgprError for any text", () => {
  const pieces = [
    ..."HOCND()[]{}·.,/*-+%^ 0125xeδ₂²½",
    "Fe",
    "H2O",
    "1e308",
    "1e-320",
    "wt%",
    "<sub>",
    "_{",
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 }),
    fc.string({
      unit: fc.constantFrom("Fe", "O", "-", "5", "1e308", "1e-320", "0", "(O)"),
      maxLength: 8,
    }),
    fc.tuple(fc.constantFrom(...pieces), fc.nat(5000)).map(([piece, count]) => piece.repeat(count)),
  );
  let accepted = 0;
  fc.assert(
    fc.property(text, fc.constantFrom(undefined, "atomic", "weight"), (formula, basis) => {
      let fractions;
      try {
        fractions = Object.values(parseFormula(formula, { basis }));
      } catch (error) {
        return void expect(error).toBeInstanceOf(MatgprError);
      }
      accepted++;
      expect(fractions.reduce((sum, fraction) => sum + fraction)).toBeCloseTo(1, 12);
      expect(Math.min(...fractions)).toBeGreaterThan(0);
    }),
    { ...RUNS, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(100);
});

// Hydrogen, oxygen, iodine and vanadium can spell hydrates and Roman numerals, and NaN is a gap.
const symbol = fc.constantFrom(
  ...ELEMENT_SYMBOLS.filter((one) => !["H", "O", "I", "V", "N"].includes(one)),
);
const amount = fc.oneof(
  fc.constantFrom(["", 1], ["1/3", 1 / 3], ["2.5e-5", 2.5e-5], ["₁₂", 12]),
  fc.integer({ min: 1, max: 99_999 }).map((count) => [String(count / 1000), count / 1000]),
);
const repeat = ({ text, atoms }, [written, times]) => ({
  text: text + written,
  atoms: atoms.map(([one, count]) => [one, count * times]),
});
const { group } = fc.letrec<Record<string, { text: string; atoms: [string, number][] }>>((tie) => ({
  unit: fc.oneof(
    { maxDepth: 4 },
    symbol.map((one) => ({ text: one, atoms: [[one, 1]] as [string, number][] })),
    fc
      .tuple(tie("group"), fc.constantFrom("()", "[]", "{}"))
      .map(([{ text, atoms }, pair]) => ({ text: pair[0] + text + pair[1], atoms })),
  ),
  group: fc
    .tuple(
      fc.array(fc.tuple(tie("unit"), amount), { minLength: 1, maxLength: 3 }),
      fc.constantFrom("", " "),
    )
    .map(([units, space]) => {
      const parts = units.map(([unit, times]) => repeat(unit, times as [string, number]));
      return {
        text: parts.map(({ text }) => text).join(space),
        atoms: parts.flatMap(({ atoms }) => atoms),
      };
    }),
}));

it("gives the known fractions of generated formulas", () => {
  fc.assert(
    fc.property(group, ({ text, atoms }) => {
      const total = atoms.reduce((sum, [, count]) => sum + count, 0);
      const expected = {};
      for (const [one, count] of atoms) expected[one] = (expected[one] ?? 0) + count / total;
      const found = parseFormula(text);
      expect(Object.keys(found).sort()).toEqual(Object.keys(expected).sort());
      for (const one in found) expect(found[one] / expected[one]).toBeCloseTo(1, 12);
    }),
    RUNS,
  );
});

it("reads a formula's cleaned and canonical forms as the formula", () => {
  fc.assert(
    fc.property(group, ({ text }) => {
      const found = parseFormula(text);
      expect(parseFormula(cleanFormula(text))).toEqual(found);
      const again = parseFormula(canonicalFormula(text));
      for (const one in found) expect(again[one] / found[one]).toBeCloseTo(1, 7);
    }),
    RUNS,
  );
});

it("recovers a formula from its weight percentages", () => {
  fc.assert(
    fc.property(group, ({ text }) => {
      const atoms = Object.entries(parseFormula(text));
      const masses = atoms.map(([one, share]) => share * massOf(one));
      const total = masses.reduce((sum, mass) => sum + mass);
      const written = atoms.map(([one], index) => one + (100 * masses[index]) / total).join("");
      const found = parseFormula(written, { basis: "weight" });
      for (const [one, share] of atoms) expect(found[one] / share).toBeCloseTo(1, 12);
    }),
    RUNS,
  );
});
