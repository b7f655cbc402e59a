// An equation that is written as a function.
import { MatgprError } from "@matgpr/linalg";
import { at, type Value } from "./expression.ts";
import type { Law } from "./law.ts";

type Numbers = Readonly<Record<string, number>>;

/** The value for one row. */
export type EquationFunction = (inputs: Numbers, parameters: Numbers) => number;

/** The function that a saved part knows by name. */
export function namedFunction<Own>(
  functions: Readonly<Record<string, unknown>>,
  name: string,
  part: string,
): Own {
  if (Object.hasOwn(functions, name)) return functions[name] as Own;
  throw new MatgprError(
    `The model's ${part} is the function "${name}", and a file holds no code. Supply it again: { functions: { ${name} } }.`,
    { code: "missing-function" },
  );
}

/** Its names are those that it reads in one call, and any that were declared for its other branches. */
export function functionLaw(
  compute: EquationFunction,
  declared: { readonly inputs: readonly string[]; readonly parameters: readonly string[] },
): Law {
  const mentioned = (names: readonly string[]): Set<string> =>
    new Set(names.filter((name) => compute.toString().includes(name)));
  const read = [new Set(declared.inputs), mentioned(declared.parameters)];
  const [inputSpy, parameterSpy] = read.map(
    (names) =>
      new Proxy({}, { get: (_, name) => (typeof name === "string" && names.add(name), 1) }),
  );
  const trial: unknown = compute(inputSpy, parameterSpy);
  const [inputs, parameters] = read.map((names) => [...names]);
  const twice = inputs.find((name) => parameters.includes(name));
  if (typeof trial !== "number" || twice !== undefined)
    throw new MatgprError(
      twice === undefined
        ? `An equation's function must return a number for one row, and this returns ${typeof trial}.`
        : `The equation has both an input and a parameter named ${twice}. Rename one.`,
      { code: "invalid-option" },
    );
  const names = [...inputs, ...parameters];

  /** Calls `use` for each row, with that row's inputs and the parameters. */
  function byRow(
    values: readonly Value[],
    rows: number,
    use: (row: Numbers, parameters: Record<string, number>) => number,
  ): Float64Array {
    const own = Object.fromEntries(
      parameters.map((name, p) => [name, values[inputs.length + p] as number]),
    );
    return new Float64Array(rows).map((_, row) =>
      use(Object.fromEntries(inputs.map((name, i) => [name, at(values[i], row)])), own),
    );
  }

  return {
    names,
    inputs,
    evaluate: (values, rows) => byRow(values, rows, compute),
    derivatives: (values, rows, by) =>
      by.map((place) =>
        byRow(values, rows, (row, own) =>
          slopeOf((value) => compute(row, { ...own, [names[place]]: value }), own[names[place]]),
        ),
      ),
  };
}

/** A central difference. Its step grows until rounding no longer hides the change, as for an offset near 0. */
function slopeOf(f: (x: number) => number, x: number): number {
  const widest = 1e-3 * Math.max(1, Math.abs(x));
  for (let step = 1e-6 * Math.abs(x) || 1e-30; ; step = Math.max(1e-30, 1e3 * step)) {
    const [above, below] = [f(x + step), f(x - step)];
    const [change, width] = Number.isFinite(below)
      ? [above - below, 2 * step]
      : [above - f(x), step];
    const isHidden = Math.abs(change) <= 1e-9 * Math.abs(above) && 1e3 * step < widest;
    if (!isHidden) return change / width;
  }
}
