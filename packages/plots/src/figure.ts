import type { TopLevelSpec } from "vega-lite";
import type { Axis } from "./axes.ts";
import { checkPositive, PlotError } from "./error.ts";
import type { Layer } from "./marks.ts";
import { wrap } from "./text.ts";
import { HEADING_SIZE, LABEL_SIZE, THEME, TITLE_SIZE } from "./theme.ts";

/** A Vega-Lite specification, as plain JSON. */
export type Plot = TopLevelSpec;

export interface PlotOptions {
  readonly title?: string;
  readonly xTitle?: string;
  readonly yTitle?: string;
  /** The size of one panel inside its axes, in pixels. */
  readonly width?: number;
  readonly height?: number;
  /** Panels in a row. */
  readonly columns?: number;
}

export interface Panel {
  readonly title?: string;
  readonly caption?: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly width?: number;
  readonly height?: number;
  /** Whether the axes have changed places, so that the user's titles must too. */
  readonly turned?: boolean;
  readonly layers: readonly Layer[];
}

export const SQUARE = { width: 300, height: 300 };
const MAX_PANELS = 100;

/** Lays panels out in a grid, under a title and any notes. Legends are shared. */
export function figure(
  panels: readonly Panel[],
  options: PlotOptions,
  notes: readonly string[] = [],
): Plot {
  for (const name of ["width", "height", "columns"] as const)
    checkPositive(name, options[name] ?? 1);
  if (panels.length > MAX_PANELS) {
    throw new PlotError(
      `These rows make ${panels.length} panels, and a plot holds ${MAX_PANELS}. Plot some of them at a time.`,
      { code: "too-large" },
    );
  }
  const views = panels.map((panel) => view(panel, options));
  const columns = Math.min(
    Math.ceil(options.columns ?? (views.length === 4 ? 2 : 3)),
    views.length,
  );
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    ...heading(options.title, notes.join("\n"), columns * views[0].width, HEADING_SIZE),
    columns,
    concat: views,
    config: structuredClone(THEME),
  } as unknown as Plot;
}

function view(panel: Panel, options: PlotOptions): { width: number; [key: string]: unknown } {
  const width = options.width ?? panel.width ?? 360;
  const height = options.height ?? panel.height ?? 250;
  const titles = [options.xTitle, options.yTitle];
  const [xTitle, yTitle] = panel.turned ? titles.reverse() : titles;
  return {
    ...heading(panel.title, panel.caption, width, TITLE_SIZE),
    width,
    height,
    encoding: {
      x: channel("x", panel.x, width, xTitle),
      y: channel("y", panel.y, height, yTitle),
    },
    layer: panel.layers.filter(({ data }) => data.values.length > 0),
  };
}

function channel(field: string, axis: Axis, length: number, title = axis.title): object {
  const { type, scale, ticks, factor = "" } = axis;
  const lines = wrap(`${title} ${factor}`.trim(), length / TITLE_SIZE);
  const spacing = type === "quantitative" && { labelSeparation: 6, labelFlush: false };
  return {
    field,
    type,
    scale,
    axis: { title: lines ? lines.split("\n") : null, ...spacing, ...ticks },
  };
}

function heading(title = "", caption = "", width: number, fontSize: number): object {
  const [text, subtitle] = [wrap(title, width / fontSize), wrap(caption, width / LABEL_SIZE)].map(
    (lines) => lines.split("\n"),
  );
  if (title) return { title: { text, fontSize, anchor: "middle", ...(caption && { subtitle }) } };
  const color = THEME.title?.subtitleColor;
  return caption
    ? { title: { text: subtitle, fontSize: LABEL_SIZE, anchor: "middle", color } }
    : {};
}
