// Reads back what a rendered plot shows.
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', "#xA": "\n", "#xD": "\r", "#x9": "\t" };
const unescape = (text) => text.replace(/&([#\w]+);/g, (_, name) => ENTITIES[name]);

export const tooltipsOf = (svg) =>
  [...svg.matchAll(/<title>(.*?)<\/title>/gs)].map(([, text]) => unescape(text));

/** Visible text, with a space between the lines of one label. */
export const textsOf = (svg) =>
  [...svg.matchAll(/<text(?![^>]* opacity="0")[^>]*>(.*?)<\/text>/gs)].map(([, text]) =>
    unescape(text.replaceAll("</tspan><tspan", " <").replace(/<[^>]*>/g, "")),
  );

/** The centre of each dot, in pixels from its panel's top left corner. */
export const dotsOf = (svg) =>
  [...svg.matchAll(/roledescription="point" transform="translate\((.*?),(.*?)\)"/g)].map(
    ([, x, y]) => [Number(x), Number(y)],
  );

/** The values that the layers of one type hold, over all panels. */
export const valuesOf = (plot, type) =>
  plot.concat.flatMap(({ layer }) =>
    layer.filter(({ mark }) => mark.type === type).flatMap(({ data }) => data.values),
  );
