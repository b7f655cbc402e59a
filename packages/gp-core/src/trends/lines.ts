// Lines through the space that the data span, along which a trend is checked.
import type { InputColumn } from "@matgpr/kernels";
import { groupBy, Matrix, type Random, range } from "@matgpr/linalg";
import { comparePoints } from "../engine/order.ts";

/** One setting for each table column: a number, or for a label or a material, a row that has it. */
export type Line = readonly number[];

export interface Interval {
  readonly from: number;
  readonly to: number;
}

interface Axis {
  readonly features: readonly InputColumn[];
  /** The setting of each row. */
  readonly settings: ArrayLike<number>;
  /** For a plain number. */
  readonly interval?: Interval;
}

export function intervalOf(values: Float64Array): Interval {
  const sorted = values.toSorted();
  return { from: sorted[0], to: sorted[sorted.length - 1] };
}

export const isPlainNumber = ({ kind, name, source }: InputColumn): boolean =>
  kind === "continuous" && name === source;

/** Numbers lie anywhere in a box. Labels and materials are those of the rows, in any combination. */
export class Lines {
  readonly #rows: Matrix;
  readonly #axes: Axis[];

  /** `reaches` widen the box in some columns. */
  constructor(
    points: Matrix,
    features: readonly InputColumn[],
    reaches: readonly (Interval & { readonly column: InputColumn })[],
    private readonly random: Random,
  ) {
    // Lines are drawn by place, which must not depend on how the table was sorted.
    const rows = points.selectRows(range(points.rows).sort(comparePoints(points)));
    const sorted = features.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    this.#rows = rows;
    const keyOf = (feature: InputColumn): string =>
      isPlainNumber(feature) ? `number ${feature.name}` : `from ${feature.source}`;
    this.#axes = groupBy(sorted, keyOf).map((own) => {
      if (!isPlainNumber(own[0])) return { features: own, settings: firstAlike(rows, own) };
      const settings = rows.column(own[0].index);
      const ends = reaches.flatMap(({ column, from, to }) =>
        column.index === own[0].index ? [from, to] : [],
      );
      const interval = intervalOf(Float64Array.from([...settings, ...ends]));
      return { features: own, settings, interval };
    });
  }

  /** As often each: through a row, where a rough kernel peaks; inside the box; on a face; and along an edge. */
  draw(): Line {
    const [row, kind] = [this.#below(this.#rows.rows), this.#below(4)];
    return this.#axes.map((axis) =>
      kind === 0 ? axis.settings[row] : this.#setting(axis, (kind - 1) / 2),
    );
  }

  /** A line near another. */
  vary(line: Line): Line {
    const { uniform, normal } = this.random;
    const [chosen, stride] = [this.#below(line.length), 0.3 * uniform() ** 2];
    const isLeap = uniform() < 0.4;
    return this.#axes.map((axis, place) => {
      if (isLeap) return place === chosen ? this.#setting(axis, 0.5) : line[place];
      if (!axis.interval || (place !== chosen && uniform() < 0.5)) return line[place];
      const { from, to } = axis.interval;
      return Math.min(to, Math.max(from, line[place] + stride * (to - from) * normal()));
    });
  }

  /** The first of each set of lines that are the same but for their setting of `column`. */
  distinct(lines: readonly Line[], column: InputColumn): Line[] {
    const place = this.#placeOf(column);
    const seen = new Set<string>();
    return lines.filter((line) => seen.size < seen.add(line.with(place, 0).join()).size);
  }

  /** About `count` points on a line, in order. A third are at values that rows have, where the mean may have kinks. */
  pointsOn(line: Line, column: InputColumn, { from, to }: Interval, count: number): Matrix {
    const place = this.#placeOf(column);
    const { settings } = this.#axes[place];
    const [even, known] = [
      Math.ceil((2 * count) / 3),
      Math.min(settings.length, Math.floor(count / 3)),
    ];
    const [phase, first] = [this.random.uniform(), this.#below(settings.length)];
    const stops = new Set([from, to, line[place]]);
    for (let k = 0; k < even; k++) stops.add(from + ((k + phase) / even) * (to - from));
    for (let k = 0; k < known; k++) stops.add(settings[(first + k) % settings.length]);
    const sorted = Float64Array.from(stops)
      .sort()
      .filter((stop) => stop >= from && stop <= to);

    const point = new Float64Array(this.#rows.columns);
    this.#axes.forEach(({ features, interval }, axis) => {
      for (const { index } of features)
        point[index] = interval ? line[axis] : this.#rows.get(line[axis], index);
    });
    const points = new Matrix(sorted.length, point.length);
    sorted.forEach((stop, i) => {
      point[column.index] = stop;
      points.data.set(point, i * point.length);
    });
    return points;
  }

  #setting({ settings, interval }: Axis, chanceOfEnd: number): number {
    if (!interval) return settings[this.#below(settings.length)];
    const { from, to } = interval;
    const share = this.random.uniform();
    if (this.random.uniform() < chanceOfEnd) return share < 0.5 ? from : to;
    return from + share * (to - from);
  }

  #placeOf({ index }: InputColumn): number {
    return this.#axes.findIndex(({ features }) => features[0].index === index);
  }

  #below(count: number): number {
    return Math.floor(this.random.uniform() * count);
  }
}

/** For each row, the first that has the same values of some features. */
function firstAlike(rows: Matrix, features: readonly InputColumn[]): number[] {
  const firsts = new Map<string, number>();
  return range(rows.rows).map((row) => {
    const key = features.map(({ index }) => rows.get(row, index)).join();
    return firsts.get(key) ?? (firsts.set(key, row), row);
  });
}
