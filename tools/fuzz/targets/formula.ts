import assert from "node:assert/strict";
import { atomicNumber, type Composition, canonicalFormula, parseFormula } from "@matgpr/data";
import { total } from "@matgpr/linalg";
import { type Grammar, sentence } from "../generate.ts";
import type { Target } from "../target.ts";

const GRAMMAR: Grammar = {
  start: ["‹parts›", "‹parts›", "‹parts›‹note›", "‹alloy›", "‹alloy›‹percent›"],
  parts: ["‹units›", "‹units›", "‹units›", "‹units›‹dot›‹amount›‹parts›"],
  units: ["‹unit›", "‹unit›‹units›", "‹unit›‹units›", "‹unit› ‹units›"],
  unit: ["‹element›‹amount›", "‹element›‹amount›", "‹element›", "‹element›", "‹group›‹amount›"],
  group: ["(OH)", "(‹units›)", "[‹parts›]", "{‹units›}"],
  element: "H D C N O Na Al Si Ti V Fe Co Ni Cu In I Og H2O".split(" "),
  amount: "2 3 12 50 100 0.5 .25 1.85 0,5 1/3 1e-5 2E3 ₂ ₀.₅ ½ <sub>2</sub> _{3} $_2$ 0".split(" "),
  dot: ["·", "*", " • ", "."],
  note: ["(s)", " (aq)", "+", "²⁻", "-δ", "x", "‹percent›"],
  alloy: ["‹element›-‹share›", "70‹units›-30‹units›", "‹element›63‹element›37", "‹alloy›-‹share›"],
  share: ["6‹element›", "0.5‹element›", "‹amount›‹units›", "4‹percent›‹element›"],
  percent: [" wt%", " (at.%)", "mol%", "%"],
};

export const formula: Target<Composition> = {
  generate: (random) => sentence(random, GRAMMAR),
  read: (text) => parseFormula(text),
  check(composition) {
    const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 1e-8;
    assert(isNear(total(Object.values(composition)), 1), "The fractions do not add up to 1");
    const again = parseFormula(canonicalFormula(composition));
    for (const [symbol, fraction] of Object.entries(composition)) {
      assert(atomicNumber(symbol) && fraction > 0, "An entry is not a share of an element");
      assert(isNear(again[symbol], fraction), "The canonical formula reads differently");
    }
  },
};
