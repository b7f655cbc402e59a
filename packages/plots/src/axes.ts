import { extent, type Interval, type Range } from "./statistics.ts";
import { powerOfTen, wrap } from "./text.ts";
import { LINE_HEIGHT } from "./theme.ts";

/** A scale and its ticks. The panel adds the title, followed by `factor`. */
export interface Axis {
  readonly type: "quantitative" | "nominal";
  readonly title: string;
  readonly factor?: string;
  readonly scale: object;
  readonly ticks: object;
}

export interface NumberAxis extends Axis {
  readonly domain: Range;
  /** Where a value lies, from 0 to 1. */
  position(value: number): number;
}

interface NumberAxisOptions {
  readonly log?: boolean;
  /** Start at exactly 0, unless a value is negative. */
  readonly fromZero?: boolean;
  readonly integer?: boolean;
  /** These widen the axis only so far that the values stay readable. */
  readonly intervals?: readonly Interval[];
}

const MARGIN = 0.04;

export function numberAxis(
  title: string,
  values: readonly number[],
  { log = false, fromZero = false, integer = false, intervals = [] }: NumberAxisOptions = {},
): NumberAxis {
  const forward = (value: number): number => (log ? Math.log10(Math.max(value, 0)) : value);
  const [least, most] = extent([...values, ...(fromZero ? [0] : [])].map(forward));
  const reach = most - least || Number.POSITIVE_INFINITY;
  const [lowest, highest] = extent([
    least,
    most,
    ...intervals.flatMap((ends) => [forward(ends.low), forward(ends.high)]).filter(Number.isFinite),
  ]);
  const [low, high] = [Math.max(lowest, least - 2 * reach), Math.min(highest, most + 2 * reach)];
  // Values that differ only by rounding are drawn as equal.
  const flat = high - low <= 1e-11 * Math.abs(high);
  const room = integer ? 0.5 : (!log && 0.1 * Math.abs(high)) || 1;
  const margin = flat ? room : MARGIN * (high - low);
  const [start, end] = [fromZero && low === 0 ? 0 : low - margin, high + margin];
  const domain: Range = log ? [10 ** start, 10 ** end] : [start, end];
  return {
    type: "quantitative",
    title,
    domain,
    position: (value) => (forward(value) - start) / (end - start),
    scale: { ...(log ? { type: "log" } : { zero: false }), domain, nice: false, clamp: true },
    ...(log && end - start > 0.6 ? logTicks(start, end) : linearTicks(domain, { integer, log })),
  };
}

/** A log scale has no place for an interval that reaches 0, so it stops at the axis's end. */
export const cutTo = <Item extends Interval>(
  { domain: [start] }: NumberAxis,
  items: readonly Item[],
): Item[] => items.map((item) => ({ ...item, low: Math.max(item.low, start) }));

/** Very small and very large values share a power of ten, which the title states. */
export function linearTicks(
  domain: Range,
  { integer = false, log = false } = {},
): Pick<Axis, "factor" | "ticks"> {
  const exponent = Math.floor(Math.log10(Math.max(-domain[0], domain[1])));
  const ticks = integer ? { tickMinStep: 1 } : {};
  const plain = !Number.isFinite(exponent) || (exponent > -3 && exponent < 5);
  // On a log scale, Vega's own format would leave most ticks without a label.
  if (plain) return { ticks: { ...ticks, ...(log ? { labelExpr: divided(0) } : { format: "f" }) } };
  return {
    factor: `(×${powerOfTen(exponent)})`,
    ticks: { ...ticks, labelExpr: divided(exponent) },
  };
}

const divided = (exponent: number): string => `format(datum.value / 1e${exponent}, '.13~r')`;

/** Powers of ten between 10^start and 10^end, and some of their multiples if they are few. */
function logTicks(start: number, end: number): Pick<Axis, "ticks"> {
  const stride = Math.ceil((end - start) / 7);
  const plain = start > -4 && end < 5;
  const digits =
    end - start < 1 ? [1, 2, 3, 5, 7] : end - start < (plain ? 2.7 : 2) ? [1, 2, 5] : [1];
  const labels = new Map<number, string>();
  for (let power = Math.floor(start / stride) * stride; power <= end; power += stride) {
    for (const digit of digits) {
      const value = Number(`${digit}e${power}`);
      if (value < 10 ** start || value > 10 ** end) continue;
      labels.set(
        value,
        plain ? String(value) : `${digit > 1 ? `${digit}×` : ""}${powerOfTen(power)}`,
      );
    }
  }
  const values = [...labels.keys()];
  const labelExpr = `${JSON.stringify([...labels.values()])}[indexof([${values}], datum.value)]`;
  return { ticks: { values, tickCount: values.length, labelExpr } };
}

/** A name as axes and legends show it. Marks must give their labels in this form too. */
export const label = (name: string): string => wrap(name, 20) || "(none)";

export interface LabelAxis extends Axis {
  /** The pixels that it takes to give every label its lines, and at least `least`. */
  length(least: number): number;
}

export function labelAxis(title: string, names: readonly string[], upright = false): LabelAxis {
  const domain = names.map(label);
  const [, lines] = extent(domain.map((text) => text.split("\n").length));
  return {
    type: "nominal",
    title,
    length: (least) => names.length * Math.max(least, lines * LINE_HEIGHT + 6),
    scale: { domain, type: "band", paddingInner: 0, paddingOuter: 0 },
    ticks: {
      labelAngle: upright ? -90 : 0,
      // Vega centres only the first line of a label on its tick.
      labelOffset: { expr: `(1 - length(split(datum.value, '\\n'))) * ${LINE_HEIGHT / 2}` },
    },
  };
}
