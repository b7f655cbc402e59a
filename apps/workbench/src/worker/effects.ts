// Which inputs matter, and how.

import { forStep } from "@matgpr/linalg";
import {
  type Control,
  type Plot,
  partialDependence,
  partialDependencePlot,
  type ShapValues,
  shapBarPlot,
  shapValues,
  toSvg,
} from "matgpr";
import { effectsOptions, namesOf, type Settings } from "../settings.ts";
import { openModel } from "./model.ts";
import { type Sheet, toSheet } from "./tables.ts";

/** The plots are SVG. */
export interface Effects {
  readonly importance: Sheet;
  readonly bars: string;
  readonly curves: readonly { readonly feature: string; readonly svg: string }[];
  readonly allCurves?: string;
}

const MOST_BARS = 10;
const MOST_CURVES = 6;

export async function explain(
  model: Blob,
  settings: Settings,
  target: string,
  control: Control,
): Promise<Effects> {
  const fitted = await openModel(model);
  const { groups, maxRows } = effectsOptions(settings);
  const shap = await shapValues(fitted, {
    target,
    groups,
    maxRows,
    ...forStep(control, "predict", 0, 2),
  });
  const height = 42 * Math.min(MOST_BARS, shap.importance.numRows());
  const ranking = {
    importance: toSheet(shap.importance),
    bars: await toSvg(shapBarPlot(shap, { maxFeatures: MOST_BARS, width: 170, height })),
  };
  const features = toVary(shap, settings);
  if (features.length === 0) return { ...ranking, curves: [] };

  const options = { target, features, groups, ...forStep(control, "predict", 1, 2) };
  const rows = await partialDependence(fitted, options);
  const plot = partialDependencePlot(rows, { width: 220, height: 170 }) as Plot & {
    concat: object[];
  };
  // The panels share one scale, and are drawn apart so that the page can lay them out for its width.
  const curves = plot.concat.map(async (panel, place) => ({
    feature: features[place],
    svg: await toSvg({ ...plot, concat: [panel] } as Plot),
  }));
  return { ...ranking, curves: await Promise.all(curves), allCurves: await toSvg(plot) };
}

/** The numbers and categories that matter most. A whole material has no axis to vary along. */
function toVary({ importance, values }: ShapValues, settings: Settings): string[] {
  const rows = values.objects() as { feature: string; feature_value: unknown }[];
  const varied = new Set([
    ...rows.filter((row) => Number.isFinite(row.feature_value)).map(({ feature }) => feature),
    ...namesOf(settings, "categorical"),
  ]);
  return [...importance.array("feature")].filter((name) => varied.has(name)).slice(0, MOST_CURVES);
}
