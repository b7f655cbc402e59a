// The values that one input can be set to.
import { toText } from "@matgpr/data";
import { listSome, range, toDigits } from "@matgpr/linalg";
import type { Level } from "../pools/cartesian.ts";
import { refusal } from "../problem/goals.ts";
import type { SpaceRange } from "./spec.ts";

export interface Axis {
  readonly name: string;
  readonly lower: number;
  readonly upper: number;
  /** Levels that have no order. A value is then a place among them. */
  readonly labels?: readonly Level[];
  /** Whether it takes only its stated values. If not, it is rounded, and `finer` digits can be added. */
  readonly isDiscrete: boolean;
  /** Its values in words. */
  readonly description: string;
  nearest(value: number, finer?: number): number;
  /** The neighbour of one of its values, which may be out of bounds. */
  next(value: number, direction: number, finer?: number): number;
  /** On the scale that it is searched on, from 0 to 1. */
  toUnit(value: number): number;
  fromUnit(unit: number): number;
}

/** Sums and bounds hold to this share of the numbers in them. */
export const TOLERANCE = 1e-11;
const DIGITS = 13;
/** A range without a step has from this many values to ten times as many. */
const FEWEST_VALUES = 200;
/** Finer steps would be taken for rounding errors. */
const FINEST_STEP = 1e-8;

export const clamp = (value: number, lower: number, upper: number): number =>
  Math.min(upper, Math.max(lower, value));

const exponentOf = (value: number): number => Math.floor(Math.log10(value) + 1e-12);

/** Those powers of ten that are exact. */
const POWERS = range(23).map((exponent) => Number(`1e${exponent}`));

/** The nearest multiple of 10^exponent, as it would be typed. */
function roundTo(value: number, exponent: number): number {
  const power = POWERS[Math.abs(exponent)] ?? 10 ** Math.abs(exponent);
  const multiple = Math.round(exponent < 0 ? value * power : value / power) + 0;
  if (Math.abs(exponent) >= POWERS.length) return Number(`${multiple}e${exponent}`);
  return exponent < 0 ? multiple / power : multiple * power;
}

export function rangeAxis(name: string, { lower, upper, step, log }: SpaceRange): Axis {
  if (lower === upper) return levelAxis(name, [lower]);
  const size = Math.max(Math.abs(lower), Math.abs(upper));
  if ((step ?? (upper - lower) / FEWEST_VALUES) < FINEST_STEP * size)
    throw refusal(
      `The values of "${name}" would differ by less than ${FINEST_STEP} of their size. Use a coarser step or a wider range, or subtract an offset.`,
    );
  const [forward, back] = log ? [Math.log, Math.exp] : [Number, Number];
  // The values at the ends get as wide a share of the scale as the others.
  const margin = step && !log ? step / 2 : 0;
  const scaleTo = (end: number): Pick<Axis, "toUnit" | "fromUnit"> => {
    const start = forward(lower - margin);
    const width = forward(end + margin) - start;
    return {
      toUnit: (value) => (forward(value) - start) / width,
      fromUnit: (unit) => back(start + unit * width),
    };
  };
  if (step) {
    const steps = Math.floor((upper - lower) / step + 1e-6);
    if (steps === 0)
      throw refusal(`The step of "${name}", ${step}, is wider than its range. Use a finer one.`);
    const exponent = exponentOf(size) - DIGITS + 1;
    const at = (place: number): number => roundTo(lower + place * step, exponent);
    const placeOf = (value: number): number => Math.round((value - lower) / step);
    return {
      name,
      lower,
      upper: at(steps),
      isDiscrete: true,
      ...scaleTo(at(steps)),
      description: `from ${lower} to ${upper} in steps of ${toDigits(step, 6)}`,
      nearest: (value) => at(clamp(placeOf(value), 0, steps)),
      next: (value, direction) => at(placeOf(value) + direction),
    };
  }
  const coarsest = exponentOf((upper - lower) / FEWEST_VALUES);
  const exponentAt = (value: number): number =>
    log ? Math.min(coarsest, exponentOf(Math.max(lower, value)) - 2) : coarsest;
  return {
    name,
    lower,
    upper,
    isDiscrete: false,
    ...scaleTo(upper),
    description: `from ${lower} to ${upper}`,
    nearest(value, finer = 0) {
      if (value <= lower || value >= upper) return clamp(value, lower, upper);
      return clamp(roundTo(value, exponentAt(value) - finer), lower, upper);
    },
    next(value, direction, finer = 0) {
      const exponent = exponentAt(value * (1 + direction * TOLERANCE)) - finer;
      return roundTo(value + direction * 10 ** exponent, exponent);
    },
  };
}

/** Levels that are all numbers are in order, and can stand in linear constraints. */
export function levelAxis(name: string, levels: readonly Level[]): Axis {
  if (new Set(levels.map(toText)).size < levels.length)
    throw refusal(`The input "${name}" lists a level twice. List each once.`);
  const areNumbers = levels.every((level) => typeof level === "number");
  const values = areNumbers ? levels.toSorted((a, b) => a - b) : levels.map((_, place) => place);
  const last = values.length - 1;
  function placeOf(value: number): number {
    const above = values.findIndex((own) => own >= value);
    if (above <= 0) return above < 0 ? last : 0;
    return value - values[above - 1] < values[above] - value ? above - 1 : above;
  }
  return {
    name,
    lower: values[0],
    upper: values[last],
    isDiscrete: true,
    labels: areNumbers ? undefined : levels,
    description: `${last === 0 ? "held at" : "one of"} ${listSome(levels.map(String), 8)}`,
    nearest: (value) => values[placeOf(value)],
    next: (value, direction) => values[placeOf(value) + direction] ?? direction * Infinity,
    toUnit: (value) => (placeOf(value) + 0.5) / values.length,
    fromUnit: (unit) => values[clamp(Math.floor(unit * values.length), 0, last)],
  };
}
