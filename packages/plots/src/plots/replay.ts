import { cutTo, numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { band, curve, type Point, reference } from "../marks.ts";
import { drawable, groupBy, type Row, type RowsIn, readRows, toNumber } from "../rows.ts";
import { around, type Interval, mean, sampleStd } from "../statistics.ts";
import { tooltip } from "../text.ts";

const STEP = "matgpr_evaluation";

/** The best value found against the number of experiments, for each strategy, under the best in the pool. */
export function bestSoFarPlot(source: RowsIn<"history">, options: PlotOptions = {}): Plot {
  const { points, notes } = traces(source, "matgpr_best_so_far");
  const rows = readRows(source, "history");
  return draw(points, { name: "Best so far", optimum: optimumOf(rows) }, options, notes);
}

export interface RegretPlotOptions extends PlotOptions {
  /** A logarithmic y axis, on which a curve ends once every repeat has found the optimum. */
  readonly log?: boolean;
}

/** How far the best value found is from the best in the pool. */
export function regretPlot(source: RowsIn<"history">, options: RegretPlotOptions = {}): Plot {
  const { points, notes } = traces(source, "matgpr_simple_regret");
  const log = options.log && points.some(({ y }) => y > 0);
  const shown = log ? points.filter(({ y }) => y > 0) : points;
  return draw(shown, { name: "Regret", log, fromZero: !log }, options, notes);
}

type Step = Point & Interval & { readonly x: number; readonly y: number; readonly series: string };

/** Each strategy's mean over its repeats at each step, ± 1 standard error. A repeat that ends early keeps its last value. */
function traces(source: RowsIn<"history">, column: string): { points: Step[]; notes: string[] } {
  const { rows, notes } = drawable<string>(readRows(source, "history"), [column, STEP]);
  const points = groupBy(rows, (row) => row.matgpr_strategy).flatMap(([strategy, own]) => {
    const latest = new Map<unknown, number>();
    const inOrder = own.toSorted((a, b) => a[STEP] - b[STEP]);
    return groupBy(inOrder, (row) => row[STEP]).map(([step, repeats]) => {
      for (const row of repeats) latest.set(row.matgpr_repeat, row[column]);
      const values = [...latest.values()];
      const [y, error] = [mean(values), sampleStd(values) / Math.sqrt(values.length)];
      const tip = tooltip({ strategy, experiments: step, mean: y, "standard error": error });
      return { x: Number(step), y, ...around(y, error), series: strategy, tip };
    });
  });
  return { points, notes };
}

/** Regret is the distance to the optimum, which lies on the side towards which the best value moves. */
function optimumOf(rows: readonly Row[]): number | undefined {
  const pairs = rows
    .map((row) => [toNumber(row.matgpr_best_so_far), toNumber(row.matgpr_simple_regret)])
    .filter((pair) => pair.every(Number.isFinite))
    .sort(([, a], [, b]) => a - b);
  const [[nearest, regret] = [], [furthest] = []] = [pairs.at(0), pairs.at(-1)];
  if (regret === undefined || furthest === undefined || nearest === undefined) return undefined;
  return regret > 0 && nearest === furthest
    ? undefined
    : nearest + Math.sign(nearest - furthest) * regret;
}

interface Look {
  readonly name: string;
  readonly optimum?: number;
  readonly log?: boolean;
  readonly fromZero?: boolean;
}

function draw(
  points: readonly Step[],
  { name, optimum, ...scale }: Look,
  options: PlotOptions,
  notes: readonly string[],
): Plot {
  const paint = bySeries([...new Set(points.map(({ series }) => series))]);
  const x = numberAxis(
    "Experiments",
    points.map((point) => point.x),
    { integer: true },
  );
  const values = points.map((point) => point.y).concat(optimum ?? []);
  // On a log axis, a band that reaches down to 0 would leave no room for the curves.
  const intervals = scale.log ? points.map((point) => ({ ...point, low: point.y })) : points;
  const y = numberAxis(name, values, { ...scale, intervals });
  const limit = optimum === undefined ? [] : x.domain.map((at) => ({ x: at, y: optimum }));
  const caption = [
    points.some(({ low }) => !Number.isNaN(low)) ? "Mean ± 1 standard error over repeats." : "",
    optimum === undefined ? "" : "Dashed: the best in the pool.",
  ];
  const layers = [band(cutTo(y, points), paint), reference(limit), ...curve(points, paint)];
  return figure([{ x, y, caption: caption.join("\n").trim(), layers }], options, notes);
}
