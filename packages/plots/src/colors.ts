import { label, linearTicks } from "./axes.ts";
import type { Range } from "./statistics.ts";
import { wrap } from "./text.ts";
import { PALETTE } from "./theme.ts";

/** How marks are painted: Vega-Lite's channels, which read the fields `series` or `shade`. */
export interface Paint {
  readonly color: object;
  readonly shape?: object;
}

export const solid = (color = PALETTE[0]): Paint => ({ color: { value: color } });

// Five shapes against seven colours: 35 series before a pair comes again.
const SHAPES = ["circle", "triangle-up", "square", "diamond", "triangle-down"];

/** A colour and a shape for each name, so that series survive printing in grey. */
export function bySeries(names: readonly string[], { title = "", colors = PALETTE } = {}): Paint {
  if (names.length < 2) return solid();
  const channel = (range: readonly string[]): object => ({
    field: "series",
    type: "nominal",
    scale: { domain: names.map(label), range },
    legend: { title: title ? label(title) : null, symbolSize: 60, symbolLimit: 35 },
  });
  return { color: channel(colors), shape: channel(SHAPES) };
}

/** A colour bar over `domain`. */
export function byShade(title: string, domain: Range, scheme = "viridis", legend = {}): Paint {
  const { factor = "", ticks } = linearTicks(domain);
  return {
    color: {
      field: "shade",
      type: "quantitative",
      // Viridis ends in a yellow too faint for white paper.
      scale: { domain, scheme: { name: scheme, extent: [0, scheme === "viridis" ? 0.92 : 1] } },
      legend: {
        title: wrap(`${title} ${factor}`, 14),
        gradientLength: 120,
        tickCount: 4,
        ...ticks,
        ...legend,
      },
    },
  };
}
