import type { TopLevelSpec } from "vega-lite";
import type { Axis } from "./axes.ts";
import { checkPositive, PlotError } from "./error.ts";
import type { Layer } from "./marks.ts";
import { wrap } from "./text.ts";
import { FAINT_INK, HEADING_SIZE, LABEL_SIZE, THEME, TITLE_SIZE } from "./theme.ts";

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
    // Vega can centre a title on the frame of one panel, but only on the outer bounds of several.
    ...heading(options.title, notes.join("\n"), columns * views[0].width, {
      fontSize: HEADING_SIZE,
      offset: 10,
      frame: views.length > 1 ? "bounds" : "group",
    }),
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
    ...heading(panel.title, panel.caption, width, {
      fontSize: TITLE_SIZE,
      offset: 6,
      frame: "group",
    }),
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
  const text = `${title} ${factor}`.trim();
  const tickCount = Math.max(3, Math.round(length / 55));
  const spacing = type === "quantitative" && { tickCount, labelSeparation: 6, labelFlush: false };
  return {
    field,
    type,
    scale,
    axis: { title: text ? lines(text, length, TITLE_SIZE) : null, ...spacing, ...ticks },
  };
}

interface HeadingStyle {
  readonly fontSize: number;
  readonly offset: number;
  readonly frame: "group" | "bounds";
}

function heading(title = "", caption = "", width: number, style: HeadingStyle): object {
  const subtitle = lines(caption, width, LABEL_SIZE);
  const text = title
    ? { text: lines(title, width, style.fontSize), ...(caption && { subtitle }) }
    : { text: subtitle, fontSize: LABEL_SIZE, color: FAINT_INK };
  return title || caption ? { title: { anchor: "middle", ...style, ...text } } : {};
}

const lines = (text: string, width: number, fontSize: number): string[] =>
  wrap(String(text), width / fontSize).split("\n");
