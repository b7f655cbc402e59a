import { PlotError } from "../error.ts";
import type { Plot } from "../figure.ts";
import { emWidth } from "../text.ts";
import { measureText } from "./measure.ts";

/** A plot as SVG that stands alone or inline in a page, with tooltips that need no script. */
export async function toSvg(plot: Plot): Promise<string> {
  checkPlot(plot);
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  measureText(vega, emWidth);
  // Vega marks the rows that it is given, so it gets a copy.
  const json = JSON.stringify(plot);
  const view = new vega.View(vega.parse(compile(JSON.parse(json)).spec), { renderer: "none" });
  try {
    return withOwnIds(withTitles(await view.toSVG()), hash(json)).replace(NOT_XML, "\ufffd");
  } finally {
    view.finalize();
  }
}

export function checkPlot(plot: Plot): void {
  const kinds = ["mark", "layer", "concat", "hconcat", "vconcat", "spec"];
  if (kinds.some((kind) => Object.hasOwn(Object(plot), kind))) return;
  throw new PlotError("This is not a plot. Pass what a function such as parityPlot returns.", {
    code: "bad-plot",
  });
}

/** Characters that XML 1.0 forbids, even when escaped. */
const NOT_XML = /[^\t\n\r -~\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

// Vega escapes < and > in text, and " in attributes too, so these patterns match only its own markup.

/** Turns each mark's description into a <title>, which browsers show on hover and read aloud. */
const withTitles = (svg: string): string =>
  svg.replace(
    /<(path|line|text) aria-label="([^"]*)"([^>]*?)(\/?)>/g,
    (_, tag, tip, attributes, closed) =>
      `<${tag}${attributes}><title>${tip}</title>${closed && `</${tag}>`}`,
  );

/** Vega numbers ids from 0 in every process; these depend on the plot alone. */
function withOwnIds(svg: string, prefix: string): string {
  if (!svg.includes(' id="')) return svg;
  const ids = new Map<string, string>();
  return svg.replace(
    /(?<=<\w+ id="|(?:fill|stroke|clip-path)="url\(#)\w+(?=\)?"[^<>]*>)/g,
    (id) => {
      if (!ids.has(id)) ids.set(id, `plot-${prefix}-${ids.size}`);
      return ids.get(id) as string;
    },
  );
}

/** 32-bit FNV-1a. */
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return (state >>> 0).toString(36);
}
