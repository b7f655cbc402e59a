import { atomicNumber } from "@matgpr/data";
import { MatgprError, range, toDigits, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type GridOptions, gridFields } from "./cartesian.ts";
import { Grid } from "./grid.ts";

export interface CompositionGridOptions extends GridOptions {
  /** Of the atomic fractions; 0.25 by default. It must divide 1. */
  readonly step?: number;
  /** How many elements a row may hold. */
  readonly minComponents?: number;
  readonly maxComponents?: number;
  /** The least and the greatest fraction of some elements. */
  readonly bounds?: Readonly<Record<string, readonly [number, number]>>;
}

const FINEST_STEP = 0.001;
const count = z.optional(z.int().check(z.positive()));
const share = z.number().check(z.gte(0), z.lte(1));
const schema = z.strictObject({
  ...gridFields,
  step: z.optional(z.number().check(z.gte(FINEST_STEP), z.lte(1))),
  minComponents: count,
  maxComponents: count,
  bounds: z.optional(z.record(z.string(), z.tuple([share, share]))),
});

const refusal = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });

/** Every composition of some elements whose fractions are multiples of a step, from the richest in the first element down. */
export function compositionGrid(
  elements: readonly string[],
  options: CompositionGridOptions = {},
): Grid {
  validate(z.array(z.string()).check(z.minLength(1)), elements, "The grid's elements");
  const checked = validate(schema, options, "The composition grid");
  const {
    step = 0.25,
    minComponents = 1,
    maxComponents = elements.length,
    bounds = {},
    fixed = {},
    idPrefix = "composition",
  } = checked;
  const unknown = elements.find((symbol) => atomicNumber(symbol) === undefined);
  if (unknown !== undefined)
    throw refusal(`"${unknown}" is not an element's symbol. Write symbols as in Fe or Co.`);
  const stray = Object.keys(bounds).find((symbol) => !elements.includes(symbol));
  if (stray !== undefined)
    throw refusal(`Bounds are given for "${stray}", which is not among the grid's elements.`);
  const parts = Math.round(1 / step);
  // A third may be written 0.3333.
  if (Math.abs(parts * step - 1) > 2e-4)
    throw refusal(
      `The step ${step} does not divide 1. Use one that does, such as ${toDigits(1 / parts, 4)}.`,
    );

  const limits = elements.map((symbol) => {
    const [least, most] = bounds[symbol] ?? [0, 1];
    return { least: Math.ceil(least * parts - 1e-9), most: Math.floor(most * parts + 1e-9) };
  });
  const ways = new Partitions(
    parts,
    limits,
    minComponents,
    Math.min(maxComponents, elements.length),
  );
  if (ways.size === 0)
    throw refusal(
      "No composition meets these bounds and numbers of components. Loosen them, or use a finer step.",
    );
  const names = [
    "formula",
    "n_components",
    ...elements.map((symbol) => `frac_${symbol}`),
    ...Object.keys(fixed),
  ];
  const cellsOf = (row: number): unknown[] => {
    const amounts = ways.at(row);
    const divisor = amounts.reduce(greatestDivisor);
    const present = elements.flatMap((symbol, place) =>
      amounts[place] === 0
        ? []
        : amounts[place] === divisor
          ? symbol
          : symbol + amounts[place] / divisor,
    );
    return [
      present.join(""),
      present.length,
      ...amounts.map((amount) => amount / parts),
      ...Object.values(fixed),
    ];
  };
  return new Grid(ways.size, idPrefix, names, checked, (rows) => {
    let all: unknown[][] | undefined;
    return (place) => (all ??= Array.from(rows, cellsOf)).map((cells) => cells[place]);
  });
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The ways to share out whole parts, counted without listing them, so that any one can be found from its rank. */
class Partitions {
  /** By element, and then by how many before it are present: the ways to share each number of parts among it and those after. */
  readonly #ways: Float64Array[][] = [];

  constructor(
    private readonly parts: number,
    private readonly limits: readonly { readonly least: number; readonly most: number }[],
    fewest: number,
    private readonly mostPresent: number,
  ) {
    const byPresent = (waysOf: (present: number) => Float64Array): Float64Array[] =>
      range(mostPresent + 1).map(waysOf);
    this.#ways[limits.length] = byPresent((present) =>
      new Float64Array(parts + 1).with(0, Number(present >= fewest)),
    );
    for (let element = limits.length - 1; element >= 0; element--) {
      const { least, most } = limits[element];
      this.#ways[element] = byPresent((present) => {
        const ways =
          least === 0 ? this.#ways[element + 1][present].slice() : new Float64Array(parts + 1);
        // A running sum over the amounts that this element may take.
        for (
          let left = 0, sum = 0, first = Math.max(1, least);
          left <= parts && first <= most;
          left++
        ) {
          sum +=
            this.#after(element, present, first, left) -
            this.#after(element, present, most + 1, left);
          ways[left] += sum;
        }
        return ways;
      });
    }
  }

  get size(): number {
    return this.#ways[0][0][this.parts];
  }

  at(rank: number): number[] {
    let [left, present, rest] = [this.parts, 0, rank];
    return this.limits.map(({ most }, element) => {
      let amount = Math.min(most, left);
      for (; rest >= this.#after(element, present, amount, left); amount--)
        rest -= this.#after(element, present, amount, left);
      left -= amount;
      present += Math.sign(amount);
      return amount;
    });
  }

  /** The ways to go on once an element has taken an amount. */
  #after(element: number, present: number, amount: number, left: number): number {
    const next = present + Math.sign(amount);
    return amount > left || next > this.mostPresent
      ? 0
      : this.#ways[element + 1][next][left - amount];
  }
}
