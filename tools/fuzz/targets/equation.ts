import assert from "node:assert/strict";
import { equation as equationMean } from "matgpr";
import {
  compileExpression,
  type Expression,
} from "../../../packages/physics/src/equations/expression.ts";
import { type Grammar, sentence } from "../generate.ts";
import type { Target } from "../target.ts";

const GRAMMAR: Grammar = {
  start: ["‹term›", "‹term›‹operator›‹start›", "‹term› ‹operator› ‹term›"],
  term: ["‹name›", "‹name›", "‹number›", "-‹term›", "(‹start›)", "‹call›"],
  call: ["exp(‹name›)", "‹function›(‹start›)", "max(‹start›, ‹start›)", "pow(‹term›,‹term›)"],
  function: "exp LN log10 sqrt abs tanh asin min".split(" "),
  operator: "+ - * / ^ ** − × ·".split(" "),
  number: "0 1 2 0.5 .5 3. 1e-3 2E+5 273.15".split(" "),
  name: [..."a b T Ea R kB π x_1 formula.density".split(" "), '"T (K)"', "'it''s'", "`a`.b", "“c”"],
};

export const equation: Target<Expression> = {
  generate: (random) => sentence(random, GRAMMAR),
  read(text) {
    equationMean(text);
    return compileExpression(text);
  },
  check({ names, mentions, evaluate, derivatives }, text) {
    const values = names.map((_, place) => Float64Array.of(0.3 + place, 2));
    const slopes = derivatives(values, 2, [...names.keys()]);
    assert(slopes.length === names.length, "A derivative is missing");
    const isInText = mentions.every(({ start, end }) => start < end && end <= text.length);
    assert(isInText, "A name has no place in the text");
    // Near the limits on length and nesting, two more brackets could be refused.
    if (text.length > 99) return;
    const bracketed = compileExpression(`(${text})`).evaluate(values, 2);
    assert.deepEqual(bracketed, evaluate(values, 2), "Brackets change the value");
  },
};
