// Seeded tables of numbers and labels, shaped like those that people bring.
import { range, seededRandom, toDigits, total } from "@matgpr/linalg";

export type Columns = Record<string, readonly (number | string | null)[]>;
/** Rows for training and new rows follow one law. Only the former have gaps and repeats. */
export type Maker = (rows: number, part: "train" | "test") => Columns | Promise<Columns>;
type Rows = (rows: number, part: "train" | "test") => Record<string, number[]>;
type Random = ReturnType<typeof seededRandom>;

const SEED = Number(process.env.BENCH_SEED ?? 1);

/** The draws that make a law, and those that make each part's rows. */
export const draws = (purpose: "law" | "train" | "test", variant = 0): Random =>
  seededRandom(1000 * SEED + 10 * variant + ["law", "train", "test"].indexOf(purpose));

export const measured = (value: number): number => toDigits(value, 5);
export const choose = <Item>(items: readonly Item[], share: number): Item =>
  items[Math.floor(items.length * share)];

/** A smooth function on the unit cube: waves along a few of the inputs each, and ever weaker. */
function landscape(inputs: number, variant = 0): (point: readonly number[]) => number {
  const { normal, shuffle, uniform } = draws("law", variant);
  const waves = range(6).map((wave) => ({
    height: 0.7 ** wave,
    phase: 6 * uniform(),
    slopes: shuffle(range(inputs))
      .slice(0, 3)
      .map((input) => [input, 2 * normal()]),
  }));
  return (point) =>
    total(
      waves.map(
        ({ height, phase, slopes }) =>
          height * Math.sin(phase + total(slopes.map(([input, slope]) => slope * point[input]))),
      ),
    );
}

/** Input `x${index}` runs from 0 to this, since columns come in all units. */
export const rangeOf = (index: number): number => 10 ** (index % 4);

const inputColumns = (points: readonly (readonly number[])[]): Record<string, number[]> =>
  Object.fromEntries(
    points[0].map((_, index) => [
      `x${index}`,
      points.map((point) => measured(rangeOf(index) * point[index])),
    ]),
  );

/** Uniform inputs, and the further columns that `outcomes` gives for each point. */
function settings(
  inputs: number,
  outcomes: (point: number[], random: Random) => Record<string, number>,
): Rows {
  return (rows, part) => {
    const random = draws(part);
    const points = range(rows).map(() => range(inputs).map(random.uniform));
    const results = points.map((point) => outcomes(point, random));
    const columns = Object.keys(results[0]).map((name) => [
      name,
      results.map((result) => measured(result[name])),
    ]);
    return { ...inputColumns(points), ...Object.fromEntries(columns) };
  };
}

/** `respond` turns the noisy value of the landscape into the target. */
export function experiments(
  inputs: number,
  respond = (value: number, _point: number[]): number => value,
): Rows {
  const law = landscape(inputs);
  return settings(inputs, (point, { normal }) => ({
    y: respond(law(point) + 0.1 * normal(), point),
  }));
}

/** Noise that grows tenfold along one input, with its level in the column `error`. */
export function uneven(inputs: number): Rows {
  const law = landscape(inputs);
  return settings(inputs, (point, { normal }) => {
    const error = 0.04 * 10 ** point[0];
    return { y: law(point) + error * normal(), error };
  });
}

export const withOutliers =
  (make: Rows): Maker =>
  (rows, part) => {
    const { y, ...inputs } = make(rows, part);
    return {
      ...inputs,
      y: y.map((own, row) => own + (part === "train" && row % 20 === 7 ? 4 : 0)),
    };
  };

/** Each setting is measured five times. */
export const replicates =
  (inputs: number): Maker =>
  (rows, part) => {
    const distinct = part === "train" ? Math.ceil(rows / 5) : rows;
    const { normal } = draws(part, 1);
    const columns = Object.entries(experiments(inputs)(distinct, part)).map(([name, values]) => [
      name,
      range(rows).map((row) =>
        measured(values[row % distinct] + (name === "y" ? normal() / 10 : 0)),
      ),
    ]);
    return Object.fromEntries(columns);
  };

/** Four numbers, and three columns with 98 labels among them, of which some are rare. */
export const categories: Maker = (rows, part) => {
  const [law, { uniform }] = [draws("law", 1), draws(part, 1)];
  const { y, ...numbers } = experiments(4)(rows, part);
  const labels = Object.entries({ base: 8, solvent: 30, ligand: 60 }).map(([name, count]) => {
    const effects = range(count).map(law.normal);
    const chosen = y.map(() => Math.floor(count * uniform() ** 2));
    chosen.forEach((label, row) => (y[row] += 0.4 * effects[label]));
    return [name, chosen.map((label) => `${name} ${label}`)];
  });
  return { ...numbers, ...Object.fromEntries(labels), y: y.map(measured) };
};

/** Descriptors that are all noisy, bent mixtures of twelve causes. */
export const descriptors =
  (count: number): Maker =>
  (rows, part) => {
    const [{ normal, uniform }, law] = [draws(part), landscape(12)];
    const causes = range(rows).map(() => range(12).map(uniform));
    const mixtures = range(count).map((index) => landscape(12, index + 1));
    return {
      ...inputColumns(causes.map((own) => mixtures.map((mix) => mix(own) + 0.05 * normal()))),
      y: causes.map((own) => measured(law(own) + 0.1 * normal())),
    };
  };

/** Like a molecule's, each row has most bits of a few shared fragments, whose effects add up. */
export const bits =
  (count: number): Maker =>
  (rows, part) => {
    const [law, { normal, uniform }] = [draws("law"), draws(part)];
    const fragments = range(300).map(() => ({
      places: range(8).map(() => Math.floor(count * law.uniform())),
      effect: law.normal(),
    }));
    const columns = range(count).map(() => Array.from({ length: rows }, () => 0));
    const y = range(rows).map((row) => {
      const own = range(6).map(() => choose(fragments, uniform() ** 3));
      for (const place of own.flatMap(({ places }) => places))
        if (uniform() < 0.9) columns[place][row] = 1;
      return measured(total(own.map(({ effect }) => effect)) + 0.2 * normal());
    });
    return { ...Object.fromEntries(columns.map((column, index) => [`x${index}`, column])), y };
  };

/** Shares of twelve ingredients, of which about half are absent. */
export const blends: Maker = (rows, part) => {
  const [{ normal, uniform }, law] = [draws(part), landscape(12)];
  const shares = range(rows).map((row) => {
    const amounts = range(12).map((index) => Math.max(index === row % 12 ? 0.1 : 0, normal()));
    return amounts.map((amount) => amount / total(amounts));
  });
  return {
    ...Object.fromEntries(
      range(12).map((at) => [`x${at}`, shares.map((own) => measured(own[at]))]),
    ),
    y: shares.map((own) => measured(law(own) + 0.1 * (uniform() - 0.5))),
  };
};

/** Arrhenius rates with 5% noise, which further inputs change by up to a fifth. */
export const rates: Rows = (rows, part) => {
  const { x0, ...others } = settings(4, ([heat, a, b], { normal }) => {
    const law = 1e4 * Math.exp(-50_000 / (8.314462618 * (500 + 200 * heat)));
    return { y: law * (1 + 0.2 * Math.sin(5 * a) * b) * (1 + 0.05 * normal()) };
  })(rows, part);
  return { T: x0.map((heat) => measured(500 + 200 * heat)), ...others };
};

export const propertyNames = (count: number): string[] =>
  range(count).map((index) => `y${index || ""}`);

/** Properties that share a landscape by `likeness`, with a share of `gaps` among the training values. */
export function properties(count: number, likeness: number, gaps = 0): Maker {
  const [common, ...own] = range(count + 1).map((variant) => landscape(8, variant));
  const make = settings(8, (point, { normal }) =>
    Object.fromEntries(
      propertyNames(count).map((name, index) => [
        name,
        likeness * common(point) + (1 - likeness) * own[index](point) + 0.1 * normal(),
      ]),
    ),
  );
  return (rows, part) => {
    const [columns, { uniform }]: [Columns, Random] = [make(rows, part), draws(part, 1)];
    if (part === "train")
      for (const name of propertyNames(count))
        columns[name] = columns[name].map((value) => (uniform() < gaps ? null : value));
    return columns;
  };
}

/** A simulation's value, `cheap`, beside each measurement. */
export const simulated: Rows = (rows, part) => {
  const [law, fault] = [landscape(8), landscape(8, 1)];
  return settings(8, (point, { normal }) => ({
    cheap: 0.8 * law(point) + 0.25 * fault(point) + 1,
    y: law(point) + 0.05 * normal(),
  }))(rows, part);
};

/** One training row in `every` is measured, and the others are simulated. */
export const levels =
  (every: number): Maker =>
  (rows, part) => {
    const { cheap, y, ...inputs } = simulated(rows, part);
    const isMeasured = (row: number): boolean => part === "test" || row % every === 0;
    return {
      ...inputs,
      level: y.map((_, row) => (isMeasured(row) ? "lab" : "simulation")),
      y: y.map((own, row) => (isMeasured(row) ? own : cheap[row])),
    };
  };

/** Twenty columns of a laboratory's records: text, whole numbers, decimals, and full doubles with gaps. */
export const records: Maker = (rows, part) => {
  const { normal, uniform } = draws(part);
  const columns = (prefix: string, count: number, cell: () => number | null): Columns =>
    Object.fromEntries(range(count).map((index) => [prefix + index, range(rows).map(cell)]));
  return {
    formula: range(rows).map(() => `Fe${uniform().toFixed(2)}Ni${(1 + uniform()).toFixed(2)}`),
    process: range(rows).map(() => choose(["cast", "annealed", "rolled, then aged"], uniform())),
    ...columns("count", 4, () => Math.floor(1500 * uniform())),
    ...columns("x", 12, () => measured(Math.exp(normal()))),
    ...columns("y", 2, () => (uniform() < 0.1 ? null : normal())),
  };
};
