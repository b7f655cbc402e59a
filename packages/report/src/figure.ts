import { type Plot, toSvg } from "@matgpr/plots";
import { type Content, Html, html } from "./html.ts";

/** A plot in the page, with a link that saves it as a file of its own. */
export async function figure(plot: Plot, fileName: string, caption: Content): Promise<Html> {
  // Beside the plot, a legend would shrink it to half its size on a phone.
  const legend = { ...plot.config?.legend, orient: "bottom", direction: "horizontal", columns: 2 };
  const svg = compact(await toSvg({ ...plot, config: { ...plot.config, legend } } as Plot));
  const file = svgUrl(svg.replace(/<title>[^<]*<\/title>/g, ""));
  return html`<figure>${new Html(svg)}
<figcaption>${caption} <a download="${fileName.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80)}.svg" href="${file}">Save as SVG</a></figcaption></figure>\n`;
}

/** Base64 is shorter than percent signs for markup, and needs no escaping in an attribute. */
export const svgUrl = (svg: string): string =>
  `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(""))}`;

/** Places to a thousandth of a pixel, and no role for each mark. Vega escapes < in text, so only its own tags match. */
const compact = (svg: string): string =>
  svg.replace(/<(?:path|line) [^>]*>/g, (tag) =>
    tag.replace(/(?<=\.\d{3})\d+| (?:role|aria-roledescription)="[^"]*"/g, ""),
  );
