// Guesses from an expression's form. From the top down, each part is asked for the value that would put the
// curve through one measured row. A part that nothing is asked of gets a value at which it does something:
// an exponent near 1, the argument of exp within a few tens, T − T0 as large as the range of T.
import type { Parameter } from "@matgpr/kernels";
import { type Random, standardDeviation } from "@matgpr/linalg";
import type { Substitution } from "../curve.ts";
import { at, run } from "../expression.ts";
import { OPERATIONS } from "../operations.ts";
import type { Parsed } from "../parse.ts";
import { admit, decades, eitherSign, type Guesser } from "./guess.ts";

/** The argument that gives a result. */
const INVERSES: Readonly<Record<string, (result: number) => number>> = {
  negate: (result) => -result,
  abs: (result) => result,
  sqrt: (result) => result ** 2,
  cbrt: (result) => result ** 3,
  exp: (result) => Math.log(Math.abs(result)),
  ln: Math.exp,
  log: Math.exp,
  log10: (result) => 10 ** result,
  log2: (result) => 2 ** result,
  log1p: Math.expm1,
};
const KEEPS_SCALE = ["negate", "abs", "sqrt", "cbrt"];

export function treeGuesser(
  { steps }: Parsed,
  { known, places }: Substitution,
  parameters: readonly Parameter[],
  random: Random,
): Guesser {
  const parameterAt = steps.map((step) => (step.kind === "name" ? places.indexOf(step.index) : -1));
  // Each step's values without the parameters, and how much they vary.
  const bare = run(
    steps,
    known.map((value, name) => (places.includes(name) ? 0 : value)),
  );
  const spreads = bare.map((result) =>
    typeof result === "number" ? 0 : standardDeviation(result),
  );

  return (values, row, measured) => {
    /** 0: it has no open parameter. 2: its parameters can give it any size. 1: in between. */
    function freedom(place: number): number {
      const step = steps[place];
      if (step.kind !== "operation") return Number.isNaN(values[parameterAt[place]] ?? 0) ? 2 : 0;
      const [a, b = a] = step.operands.map(freedom);
      if (a + b === 0 || ["*", "/", ...KEEPS_SCALE].includes(step.name)) return Math.max(a, b);
      if (["+", "-"].includes(step.name)) return Math.max(1, Math.min(a, b));
      return ["^", "pow"].includes(step.name) && b === 0 ? a : 1;
    }

    /** Gives values to a part's open parameters, and returns the part's. `wanted` is NaN if nothing is asked. */
    function settle(place: number, asked = Number.NaN): number {
      const step = steps[place];
      const wanted = Number.isFinite(asked) && asked !== 0 ? asked : Number.NaN;
      if (step.kind === "number") return step.value;
      if (step.kind === "name") {
        const p = parameterAt[place];
        if (p < 0) return at(known[step.index], row);
        if (Number.isNaN(values[p]))
          values[p] = admit(
            parameters[p],
            wanted || eitherSign(random, 0.2) * decades(random, -1, 1),
            random,
          );
        return values[p];
      }
      const { name, operands } = step;
      const { apply } = OPERATIONS[name];
      if (operands.length === 1)
        return apply(settle(operands[0], argumentFor(name, wanted, operands[0])), 0);

      const isPower = name === "^" || name === "pow";
      const isTerm = !isPower && name !== "*" && name !== "/";
      const [left, right] = operands.map(freedom);
      // The freer operand goes last, and makes up for the other. An exponent goes before its base.
      const isRightFreer = right > left || (right === left && random.uniform() < 0.5);
      const last = Number(isPower ? left === 0 : isRightFreer);
      const other = operands[1 - last];
      const finish = (first: number, result: number): number => {
        const own = result || (isTerm ? naturalSum(first, spreads[other]) : Number.NaN);
        return settle(operands[last], operandFor(name, last, first, own, other));
      };
      if (isTerm && left + right === 3 && random.uniform() < 0.5) {
        // In c + T − T0, T0 may as well be the one that lies near T.
        finish(at(bare[other], row), Number.NaN);
        return settle(place, asked);
      }
      const share = eitherSign(random, 0.3) * decades(random, -1, isTerm ? 1 : 0.6);
      const part = isTerm && left + right === 4 ? wanted * share : Number.NaN;
      const first = settle(other, isPower ? share : part);
      const second = finish(first, wanted);
      return last === 1 ? apply(first, second) : apply(second, first);
    }

    /** Often an operand is asked to be natural instead, since some other part may be able to make up for it. */
    function argumentFor(name: string, wanted: number, operand: number): number {
      const exact = INVERSES[name]?.(wanted) ?? Number.NaN;
      if (KEEPS_SCALE.includes(name) || (exact && random.uniform() < 0.6)) return exact;
      const isLogarithm = name.startsWith("l");
      if (isLogarithm && freedom(operand) < 2) return Number.NaN;
      return (isLogarithm ? 1 : eitherSign(random)) * decades(random, -0.5, 1.6);
    }

    function operandFor(
      name: string,
      last: number,
      first: number,
      result: number,
      other: number,
    ): number {
      if (name === "+") return result - first;
      if (name === "-") return last === 1 ? first - result : first + result;
      if (name === "*") return result / first;
      if (name === "/") return last === 1 ? first / result : first * result;
      if (name === "min" || name === "max") return result;
      if (last === 0) return Math.abs(result) ** (1 / first);
      const exact = Math.log(Math.abs(result)) / Math.log(first);
      if (exact && random.uniform() < 0.5) return exact;
      return eitherSign(random) * decades(random, -0.7, spreads[other] > 0 ? 0.7 : 1.3);
    }

    /** A sum with a term that varies is as large as that variation; or the terms are of like size. */
    function naturalSum(term: number, spread: number): number {
      return spread > 0 && random.uniform() < 0.7
        ? eitherSign(random, 0.3) * spread * decades(random, -0.5, 1.2)
        : term * (1 + eitherSign(random) * decades(random, -1.5, 1.5));
    }

    settle(steps.length - 1, measured);
    return values;
  };
}
