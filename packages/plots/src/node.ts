// In Node, text is measured with a real font, and plots can become PNG and files as well.
import { checkPositive, PlotError } from "./error.ts";
import type { Plot } from "./figure.ts";
import { fontsFor } from "./render/fonts.ts";
import { measureText } from "./render/measure.ts";
import { loadRasteriser } from "./render/resvg.ts";
import { checkPlot, toSvg as render } from "./render/svg.ts";

export * from "./index.ts";

/** A plot as SVG that stands alone or inline in a page, with tooltips that need no script. */
export async function toSvg(plot: Plot): Promise<string> {
  const [vega, { textWidth }] = await Promise.all([import("vega"), loadRasteriser()]);
  measureText(vega, textWidth);
  return render(plot);
}

export interface PngOptions {
  /** Pixels of the image for each pixel of the plot. At 3, a panel 8 cm wide has about 300 dots an inch. */
  readonly scale?: number;
  /** Paths of font files, for scripts that DejaVu Sans lacks. */
  readonly fonts?: readonly string[];
}

const MAX_PIXELS = 200e6;

/** The bytes of a plot as PNG. */
export async function toPng(
  plot: Plot,
  { scale = 3, fonts = [] }: PngOptions = {},
): Promise<Uint8Array> {
  checkPositive("scale", scale);
  const svg = (await toSvg(plot)).replace(/<title>[^<]*<\/title>/g, "");
  const [width, height] = (/viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? [])
    .slice(1)
    .map((side) => Math.round(scale * Number(side)));
  if (!(width * height >= 1 && width * height <= MAX_PIXELS)) {
    throw new PlotError(
      `The PNG would be ${width} by ${height} pixels, and must have 1 to ${MAX_PIXELS / 1e6} million. Change scale, or save as SVG.`,
      { code: "too-large" },
    );
  }
  const rasteriser = await loadRasteriser();
  return rasteriser.png(svg, scale, await fontsFor(svg, fonts, rasteriser));
}

/** Writes SVG, PNG or Vega-Lite JSON by the path's ending, whole or not at all, creating its folder if need be. */
export async function savePlot(plot: Plot, path: string, options?: PngOptions): Promise<void> {
  checkPlot(plot);
  const format = /\.(svg|png|json)$/i.exec(path)?.[1].toLowerCase();
  if (format === undefined) {
    throw new PlotError(`Cannot write ${path}: end the name in .svg, .png or .json.`, {
      code: "bad-format",
    });
  }
  const content =
    format === "json"
      ? `${JSON.stringify(plot)}\n`
      : await (format === "svg" ? toSvg(plot) : toPng(plot, options));
  const { writeFile } = await import("atomically");
  // Given anything but a stream, the library takes a short write to a full disk for a whole one.
  const stream = process.getBuiltinModule("node:stream").Readable.from([content]);
  await writeFile(path, stream).catch((cause: Error) => {
    throw new PlotError(
      `Cannot write ${path}. Check the path, its permissions and the free space (${cause.message}).`,
      { code: "file", cause },
    );
  });
}
