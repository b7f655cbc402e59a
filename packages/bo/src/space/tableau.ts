// Moves a point until it meets some linear constraints, or shows that none does: the simplex method without
// an objective. Each sum is a further variable with bounds, and bounds may change between solves.
// Dutertre & de Moura (2006), "A fast linear-arithmetic solver for DPLL(T)".
import { dot, range } from "@matgpr/linalg";
import { clamp, TOLERANCE } from "./axis.ts";
import type { Point, Rules } from "./rules.ts";

/** Bland's rule cannot cycle, but rounding errors might. */
const MOST_PIVOTS = 10_000;

export class Tableau {
  /** Of the axes, and then of the sums. */
  readonly values: number[];
  readonly lower: number[];
  readonly upper: number[];
  readonly tolerances: number[];
  /** Row r says: the variable basic[r] = row · values. Its entries for basic variables are 0. */
  readonly #rows: number[][];
  readonly #basic: number[];
  readonly #order: readonly number[];

  /** Axes that come earlier in `order` give way first. */
  constructor({ axes, sums }: Rules, start: Point, order: readonly number[]) {
    const variables = [...axes, ...sums];
    const sizes = axes.map(({ lower, upper }) => TOLERANCE * Math.max(-lower, upper));
    this.lower = variables.map(({ lower }) => lower);
    this.upper = variables.map(({ upper }) => upper);
    this.values = variables.map((_, place) => start[place] ?? 0);
    this.tolerances = sizes.concat(
      sums.map(({ coefficients }) =>
        sizes.reduce((all, size, axis) => all + size * Math.abs(coefficients[axis]), 0),
      ),
    );
    this.#rows = sums.map(({ coefficients }) =>
      variables.map((_, place) => coefficients[place] ?? 0),
    );
    this.#basic = range(sums.length).map((row) => axes.length + row);
    this.#order = this.#basic.concat(order);
  }

  /** Whether the bounds can all be met. If so, `values` meet them. */
  solve(): boolean {
    const { values, lower, upper, tolerances } = this;
    const excess = (variable: number): number =>
      values[variable] - clamp(values[variable], lower[variable], upper[variable]);
    for (let pivots = 0; pivots < MOST_PIVOTS; pivots++) {
      for (const variable of this.#order)
        values[variable] = clamp(values[variable], lower[variable], upper[variable]);
      this.#rows.forEach((row, place) => (values[this.#basic[place]] = dot(row, values)));
      const leaving = this.#order.find((own) => Math.abs(excess(own)) > tolerances[own]);
      if (leaving === undefined) return true;
      const [place, over] = [this.#basic.indexOf(leaving), excess(leaving)];
      const row = this.#rows[place];
      const entering = this.#order.find((own) => {
        const room = row[own] * over > 0 ? values[own] - lower[own] : upper[own] - values[own];
        return room > 0 && Math.abs(row[own]) * tolerances[own] > TOLERANCE * tolerances[leaving];
      });
      if (entering === undefined) return false;
      this.#pivot(place, entering);
    }
    return false;
  }

  #pivot(place: number, entering: number): void {
    const old = this.#rows[place];
    const solved = old.map((entry) => -entry / old[entering]);
    solved[entering] = 0;
    solved[this.#basic[place]] = 1 / old[entering];
    this.#rows[place] = solved;
    this.#basic[place] = entering;
    for (const row of this.#rows) {
      const factor = row[entering];
      row[entering] = 0;
      if (factor !== 0) solved.forEach((entry, variable) => (row[variable] += factor * entry));
    }
  }
}
