import type { Config } from "vega-lite";

/** Okabe and Ito's colours, which colour-blind readers can tell apart, with grey for their yellow and black. */
export const PALETTE = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#e69f00",
  "#56b4e9",
  "#777777",
];
export const INK = "#222222";
export const FAINT_INK = "#555555";
export const GREY = "#999999";

export const FONT = "DejaVu Sans";
export const LABEL_SIZE = 11;
export const TITLE_SIZE = 12;
export const HEADING_SIZE = 14;
export const LINE_HEIGHT = 13;

const guide = {
  labelFontSize: LABEL_SIZE,
  labelColor: INK,
  labelLimit: 0,
  titleFontSize: TITLE_SIZE,
  titleFontWeight: "normal",
  titleColor: INK,
  titleLimit: 0,
} as const;

export const THEME: Config = {
  // Text is laid out for the first font, which is the widest, so it fits in the others too.
  font: `${FONT}, Helvetica, Arial, sans-serif`,
  lineBreak: "\n",
  background: "white",
  padding: 10,
  view: { stroke: INK, strokeWidth: 0.8 },
  concat: { spacing: 24 },
  axis: {
    ...guide,
    grid: false,
    domain: false,
    tickColor: INK,
    tickSize: 4,
    titlePadding: 8,
    maxExtent: 1000,
  },
  legend: {
    ...guide,
    titlePadding: 9,
    rowPadding: 4,
    offset: 12,
    symbolOpacity: 1,
    gradientThickness: 12,
    gradientOpacity: 1,
  },
  text: { fontSize: LABEL_SIZE, color: INK },
  title: {
    fontWeight: "normal",
    color: INK,
    subtitleFontSize: LABEL_SIZE,
    subtitleColor: FAINT_INK,
  },
};
