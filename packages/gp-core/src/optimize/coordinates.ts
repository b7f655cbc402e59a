import type { Parameter, Prior } from "@matgpr/kernels";
import { Matrix, type Random, range } from "@matgpr/linalg";

/** One coordinate's prior. */
interface Member {
  readonly coordinate: number;
  readonly centre: number;
  readonly precision: number;
}

/**
 * The space that the optimiser searches, with one coordinate for each free parameter: ln(value / start)
 * for a positive one and (value − start) / step for any other. So the user's units never matter.
 */
export class Coordinates {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** Each coordinate's place among all the parameters. */
  readonly #places: readonly number[];
  readonly #free: readonly Parameter[];
  /** The coordinates with priors, in sets that share an offset. */
  readonly #pools = new Map<Prior["shared"], Member[]>();

  constructor(private readonly parameters: readonly Parameter[]) {
    this.#places = range(parameters.length).filter((place) => !parameters[place].fixed);
    this.#free = this.#places.map((place) => parameters[place]);
    this.lower = Float64Array.from(this.#free, (parameter) =>
      toCoordinate(parameter, parameter.lower),
    );
    this.upper = Float64Array.from(this.#free, (parameter) =>
      toCoordinate(parameter, parameter.upper),
    );
    this.#free.forEach((parameter, coordinate) => {
      const { prior, step = 1 } = parameter;
      if (!prior) return;
      const pool = this.#pools.get(prior.shared) ?? [];
      pool.push({
        coordinate,
        centre: toCoordinate(parameter, prior.median),
        precision: (step / prior.spread) ** 2,
      });
      this.#pools.set(prior.shared, pool);
    });
  }

  get count(): number {
    return this.#free.length;
  }

  /** The values of all the parameters, fixed ones too. */
  valuesAt(point: Float64Array): Float64Array {
    const values = Float64Array.from(this.parameters, ({ start }) => start);
    this.#free.forEach(({ start, step, lower, upper }, i) => {
      const value = step === undefined ? start * Math.exp(point[i]) : start + step * point[i];
      values[this.#places[i]] = Math.min(upper, Math.max(lower, value));
    });
    return values;
  }

  pointAt(values: Float64Array): Float64Array {
    return Float64Array.from(this.#free, (one, i) => toCoordinate(one, values[this.#places[i]]));
  }

  /** Turns a gradient with respect to the values into one with respect to the coordinates. */
  chain(values: Float64Array, gradient: Float64Array): Float64Array {
    return this.#rates(values).map((rate, i) => rate * gradient[this.#places[i]]);
  }

  /** The same for the likelihood's information, to which it adds the prior's. */
  curvature(values: Float64Array, information: Matrix): Matrix {
    const { count } = this;
    const rates = this.#rates(values);
    const curvature = new Matrix(count, count);
    const { data } = curvature;
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < count; j++)
        data[i * count + j] =
          rates[i] * information.get(this.#places[i], this.#places[j]) * rates[j];
    }
    for (const [shared, members] of this.#pools) {
      const offsetPrecision = shared ? poolPrecision(shared, members) : Infinity;
      for (const { coordinate, precision } of members) {
        data[coordinate * (count + 1)] += precision;
        for (const other of members)
          data[coordinate * count + other.coordinate] -=
            (precision * other.precision) / offsetPrecision;
      }
    }
    return curvature;
  }

  #rates(values: Float64Array): Float64Array {
    return Float64Array.from(this.#free, ({ step }, i) => step ?? values[this.#places[i]]);
  }

  /** The log prior density up to a constant; adds its gradient. Each shared offset is integrated out. */
  logPrior(point: Float64Array, gradient: Float64Array): number {
    let logDensity = 0;
    for (const [shared, members] of this.#pools) {
      let offset = 0;
      if (shared) {
        for (const { coordinate, centre, precision } of members)
          offset += precision * (point[coordinate] - centre);
        offset /= poolPrecision(shared, members);
        logDensity -= (offset / shared.spread) ** 2 / 2;
      }
      for (const { coordinate, centre, precision } of members) {
        const gap = point[coordinate] - centre - offset;
        logDensity -= (precision * gap * gap) / 2;
        gradient[coordinate] -= precision * gap;
      }
    }
    return logDensity;
  }

  /** Another place to start from, scattered around the first. */
  randomPoint(random: Random): Float64Array {
    return new Float64Array(this.count).map(() => 1.5 * random.normal());
  }
}

/** The precision of a shared offset, given the coordinates that share it. */
function poolPrecision(
  { spread }: { readonly spread: number },
  members: readonly Member[],
): number {
  return members.reduce((sum, { precision }) => sum + precision, spread ** -2);
}

function toCoordinate({ start, step }: Parameter, value: number): number {
  return step === undefined ? Math.log(value / start) : (value - start) / step;
}
