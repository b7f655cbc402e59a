// The layers that every plot is made of. Their fields have fixed names, whatever the user's columns are.
import { label } from "./axes.ts";
import type { Paint } from "./colors.ts";
import type { Range } from "./statistics.ts";
import { GREY, INK } from "./theme.ts";

export interface Point {
  readonly x: number | string;
  readonly y: number | string;
  /** The ends of an interval, which is left out if either is NaN. */
  readonly low?: number;
  readonly high?: number;
  readonly series?: string;
  readonly shade?: number;
  /** The place across a label's band, from −1 to 1. */
  readonly offset?: number;
  readonly text?: string;
  readonly tip?: string;
}

export interface Layer {
  readonly data: { readonly values: readonly object[] };
  readonly mark: object;
  readonly encoding: object;
}

type Along = "x" | "y";

function layer(points: readonly Point[], mark: object, encoding: object = {}): Layer {
  const labels = new Map<string, string>();
  const values = points.map((point) => {
    const { series = "" } = point;
    if (!labels.has(series)) labels.set(series, label(series));
    // A plot is plain JSON, which has neither undefined nor NaN.
    const row: Record<string, unknown> = {};
    for (const field in point) {
      const value = point[field as keyof Point];
      if (value !== undefined && !Number.isNaN(value)) row[field] = value;
    }
    row.series = labels.get(series);
    return row;
  });
  // Without a description of its own, a mark would get one made of titles, inside an expression.
  return points.some(({ tip }) => tip)
    ? { data: { values }, mark, encoding: { ...encoding, tooltip: TIP, description: TIP } }
    : { data: { values }, mark: { ...mark, aria: false }, encoding };
}

const TIP = { field: "tip", type: "nominal" };
const withoutTips = (points: readonly Point[]): Point[] =>
  points.map((point) => ({ ...point, tip: undefined }));
const withIntervals = (points: readonly Point[]): Point[] =>
  withoutTips(points).filter(({ low, high }) => Number.isFinite(low) && Number.isFinite(high));
const interval = (along: Along): object => ({
  [along]: { field: "low" },
  [`${along}2`]: { field: "high" },
});

/** 1 for a few marks, falling to 0 for thousands, which are drawn smaller and fainter. */
const roominess = (count: number): number =>
  Math.min(1, Math.max(0, Math.log(4000 / count) / Math.log(4000 / 30)));

/** `crowd` is the number of marks that compete for the space. */
export function dots(points: readonly Point[], paint: Paint, crowd = points.length): Layer {
  const room = roominess(crowd);
  const spread = points.some(({ offset }) => offset !== undefined) && {
    yOffset: { field: "offset", type: "quantitative", scale: { domain: [-1, 1] } },
  };
  const mark = { type: "point", filled: true, size: 9 + 41 * room, opacity: 0.5 + 0.45 * room };
  return layer(points, mark, { ...paint, ...spread });
}

export function errorBars(points: readonly Point[], { color }: Paint, along: Along = "y"): Layer {
  const opacity = 0.04 + 0.66 * roominess(points.length) ** 2.5;
  return layer(withIntervals(points), { type: "rule", opacity }, { color, ...interval(along) });
}

export const band = (points: readonly Point[], { color }: Paint): Layer =>
  layer(withIntervals(points), { type: "area", opacity: 0.16 }, { color, ...interval("y") });

export const line = (points: readonly Point[], { color }: Paint, encoding = {}): Layer =>
  layer(
    withoutTips(points),
    { type: "line", strokeWidth: 1.5, strokeJoin: "round" },
    { color, ...encoding },
  );

/** A line through points in the order given, and not by x. */
export function path(points: readonly Point[], paint: Paint): Layer {
  const sorted = line(points, paint);
  return { ...sorted, mark: { ...sorted.mark, order: false } };
}

/** A line with a dot, and so a tooltip, at each point. */
export const curve = (points: readonly Point[], paint: Paint, encoding = {}): Layer[] => [
  line(points, paint, encoding),
  dots(points, paint, points.length ** 2 / 30),
];

/** Bars from zero, along x for labels on y. */
export const bars = (points: readonly Point[], { color }: Paint): Layer =>
  layer(points, { type: "bar", height: 14 }, { color, x2: { datum: 0 } });

/** Bars from zero, along y, that stand between `low` and `high` on x. */
export const columns = (points: readonly Point[], { color }: Paint): Layer =>
  // The outline keeps a bar visible when it is thinner than a pixel.
  layer(
    points,
    { type: "rect", strokeWidth: 0.7 },
    { color, stroke: color, ...interval("x"), y2: { datum: 0 } },
  );

export const cells = (points: readonly Point[], { color }: Paint): Layer =>
  layer(points, { type: "rect", stroke: "white", strokeWidth: 0.5 }, { color });

export const texts = (points: readonly Point[], style: object = {}): Layer =>
  layer(points, { type: "text", ...style }, { text: { field: "text", type: "nominal" } });

/** A dashed line to judge the data by. */
export const reference = (points: readonly Point[], paint?: Paint): Layer =>
  layer(
    points,
    { type: "line", color: INK, strokeWidth: 1, strokeDash: [4, 3] },
    paint && { color: paint.color },
  );

export const diagonal = (domain: Range): Layer => reference(domain.map((x) => ({ x, y: x })));

/** A thin line across the panel, where `along` is zero. */
export function zeroLine(along: Along): Layer {
  const [across, end] = along === "x" ? ["y", "height"] : ["x", "width"];
  const ends = { [across]: { value: 0 }, [`${across}2`]: { value: end } };
  return layer([{ x: 0, y: 0 }], { type: "rule", color: GREY }, ends);
}
