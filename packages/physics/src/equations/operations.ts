// What an expression can do, each with its partial derivatives.

export interface Operation {
  readonly apply: (a: number, b: number) => number;
  /** One for each argument, given the arguments and the result. */
  readonly partials: readonly ((a: number, b: number, result: number) => number)[];
}

const unary = (
  apply: (a: number) => number,
  slope: (a: number, result: number) => number,
): Operation => ({ apply, partials: [(a, _, result) => slope(a, result)] });

const ln = unary(Math.log, (a) => 1 / a);
const power: Operation = {
  apply: Math.pow,
  partials: [(a, b) => b && b * a ** (b - 1), (a, _, result) => result && result * Math.log(a)],
};

const OPERATORS: Readonly<Record<string, Operation>> = {
  "+": { apply: (a, b) => a + b, partials: [() => 1, () => 1] },
  "-": { apply: (a, b) => a - b, partials: [() => 1, () => -1] },
  "*": { apply: (a, b) => a * b, partials: [(_, b) => b, (a) => a] },
  "/": { apply: (a, b) => a / b, partials: [(_, b) => 1 / b, (_, b, result) => -result / b] },
  "^": power,
  negate: { apply: (a) => -a, partials: [() => -1] },
};

export const FUNCTIONS: Readonly<Record<string, Operation>> = {
  exp: unary(Math.exp, (_, result) => result),
  expm1: unary(Math.expm1, Math.exp),
  ln,
  log: ln,
  log10: unary(Math.log10, (a) => Math.LOG10E / a),
  log2: unary(Math.log2, (a) => Math.LOG2E / a),
  log1p: unary(Math.log1p, (a) => 1 / (1 + a)),
  sqrt: unary(Math.sqrt, (_, result) => 0.5 / result),
  cbrt: unary(Math.cbrt, (_, result) => 1 / (3 * result * result)),
  pow: power,
  abs: unary(Math.abs, Math.sign),
  min: { apply: Math.min, partials: [(a, b) => Number(a <= b), (a, b) => Number(a > b)] },
  max: { apply: Math.max, partials: [(a, b) => Number(a >= b), (a, b) => Number(a < b)] },
  sin: unary(Math.sin, Math.cos),
  cos: unary(Math.cos, (a) => -Math.sin(a)),
  tan: unary(Math.tan, (_, result) => 1 + result * result),
  asin: unary(Math.asin, (a) => 1 / Math.sqrt(1 - a * a)),
  acos: unary(Math.acos, (a) => -1 / Math.sqrt(1 - a * a)),
  atan: unary(Math.atan, (a) => 1 / (1 + a * a)),
  sinh: unary(Math.sinh, Math.cosh),
  cosh: unary(Math.cosh, Math.sinh),
  tanh: unary(Math.tanh, (_, result) => 1 - result * result),
  asinh: unary(Math.asinh, (a) => 1 / Math.hypot(1, a)),
};

export const OPERATIONS = { ...OPERATORS, ...FUNCTIONS };

const GAS_CONSTANT = 8.31446261815324;

/** R is in J/(mol K) and kB in eV/K, the units in which activation energies are quoted. CODATA 2018. */
export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ["R", GAS_CONSTANT],
  ["gas_constant", GAS_CONSTANT],
  ["kB", 8.617333262145179e-5],
  ["pi", Math.PI],
  ["π", Math.PI],
]);
