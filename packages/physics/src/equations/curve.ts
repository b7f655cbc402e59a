import type { Value } from "./expression.ts";
import type { Law } from "./law.ts";

/** An equation at some rows, as a function of its parameters. */
export interface Curve {
  evaluate(values: Float64Array): Float64Array;
  /** By some of the parameters, or by all. */
  slopes(values: Float64Array, by?: readonly number[]): Float64Array[];
}

/** A law with its inputs and constants filled in. */
export class Substitution implements Curve {
  /** `known` has a value for each of the law's names, and `places` says which of those the parameters replace. */
  constructor(
    readonly law: Law,
    readonly known: readonly Value[],
    readonly places: readonly number[],
    readonly rows: number,
  ) {}

  evaluate(values: Float64Array): Float64Array {
    return this.law.evaluate(this.#with(values), this.rows);
  }

  slopes(values: Float64Array, by?: readonly number[]): Float64Array[] {
    const places = by?.map((p) => this.places[p]) ?? this.places;
    return this.law.derivatives(this.#with(values), this.rows, places);
  }

  /** With each input's values replaced by `rows` others. */
  mapInputs(rows: number, map: (input: Float64Array, place: number) => Float64Array): Substitution {
    const known = this.known.map((value, place) =>
      typeof value === "number" ? value : map(value, place),
    );
    return new Substitution(this.law, known, this.places, rows);
  }

  #with(values: Float64Array): Value[] {
    const all = [...this.known];
    this.places.forEach((place, p) => (all[place] = values[p]));
    return all;
  }
}
