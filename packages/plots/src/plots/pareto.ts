import { numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { PlotError } from "../error.ts";
import { figure, type Plot, type PlotOptions, SQUARE } from "../figure.ts";
import { dots, type Point, path } from "../marks.ts";
import { drawable, type PlotRows, readRows } from "../rows.ts";
import { tooltip } from "../text.ts";
import { GREY, PALETTE } from "../theme.ts";

export interface ParetoPlotOptions extends PlotOptions {
  /** Two to six columns. */
  readonly goal: Readonly<Record<string, "maximize" | "minimize">>;
  /** A column that names a row in its tooltip. */
  readonly id?: string;
}

const SIGNS = { maximize: 1, minimize: -1 };
const [FRONT, BEATEN] = ["Pareto front", "Dominated"];

/** Each pair of objectives, with the rows marked that no other beats in all of them. */
export function paretoPlot(source: PlotRows, options: ParetoPlotOptions): Plot {
  const goals = Object.entries(options?.goal ?? {});
  if (goals.length < 2 || goals.length > 6 || goals.some(([, aim]) => !Object.hasOwn(SIGNS, aim))) {
    throw new PlotError(
      'Give a goal for two to six columns, as in goal: { strength: "maximize", cost: "minimize" }.',
      { code: "bad-option" },
    );
  }
  const names = goals.map(([name]) => name);
  const { rows, notes } = drawable(readRows(source), names);
  const front = frontOf(rows.map((row) => goals.map(([name, aim]) => SIGNS[aim] * row[name])));
  const tips = rows.map((row) => tooltip(row, [options.id ?? "candidate_id", ...names]));
  const paint = bySeries([FRONT, BEATEN], { colors: [PALETTE[1], GREY] });
  const axes = goals.map(([name, aim]) =>
    numberAxis(
      `${name} (${aim})`,
      rows.map((row) => row[name]),
    ),
  );

  const panels = names.flatMap((up, j) =>
    names.slice(0, j).map((across, i) => {
      const pointOf = (row: number): Point => ({
        x: rows[row][across],
        y: rows[row][up],
        series: front.has(row) ? FRONT : BEATEN,
        tip: tips[row],
      });
      const beaten = [...rows.keys()].filter((row) => !front.has(row)).map(pointOf);
      const leaders = [...front].map(pointOf);
      // The steps bound what the front dominates. With more objectives it is a surface, which no line shows.
      const steps = leaders.flatMap((point, k) =>
        k === 0 ? [point] : [{ ...point, y: leaders[k - 1].y }, point],
      );
      const edge = path(names.length === 2 ? steps : [], paint);
      const layers = [dots(beaten, paint, rows.length), edge, dots(leaders, paint)];
      return { ...SQUARE, x: axes[i], y: axes[j], layers };
    }),
  );
  return figure(panels, options, notes);
}

/** The points that no other matches in every merit and passes in one, by falling first merit. */
function frontOf(merits: readonly (readonly number[])[]): Set<number> {
  const compare = (a: number, b: number): number =>
    merits[b].map((own, k) => own - merits[a][k]).find((gap) => gap !== 0) ?? 0;
  const front: number[] = [];
  // In this order, only an earlier point can beat a later one.
  for (const point of [...merits.keys()].sort(compare)) {
    const beats = (other: number): boolean =>
      merits[other].every((own, k) => own >= merits[point][k]) && compare(other, point) !== 0;
    if (!front.slice(merits[0].length === 2 ? -1 : 0).some(beats)) front.push(point);
  }
  return new Set(front);
}
