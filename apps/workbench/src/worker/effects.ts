// Which inputs matter, and how.
import {
  type Control,
  forStep,
  type Plot,
  partialDependence,
  partialDependencePlot,
  shapBarPlot,
  shapValues,
  toSvg,
} from "matgpr";
import { effectsOptions, type Settings } from "../settings.ts";
import { openModel } from "./model.ts";
import { type Sheet, toSheet } from "./tables.ts";

export interface Effects {
  readonly importance: Sheet;
  /** As SVG. */
  readonly bars: string;
  readonly allCurves: string;
  readonly curves: readonly { readonly feature: string; readonly svg: string }[];
}

const MOST_BARS = 10;
const MOST_CURVES = 6;

export async function explain(model: Blob, settings: Settings, control: Control): Promise<Effects> {
  const fitted = await openModel(model);
  const options = effectsOptions(settings);
  const shap = await shapValues(fitted, { ...options, ...forStep(control, "predict", 0, 2) });
  const features = [...shap.importance.array("feature")].slice(0, MOST_CURVES) as string[];
  const dependence = await partialDependence(fitted, {
    features,
    groups: options?.groups,
    ...forStep(control, "predict", 1, 2),
  });
  // The panels share one scale, and are drawn apart so that the page can lay them out for its width.
  const plot = partialDependencePlot(dependence) as Plot & { concat: object[] };
  const curves = plot.concat.map(async (panel, place) => ({
    feature: features[place],
    svg: await toSvg({ ...plot, concat: [panel] } as Plot),
  }));
  return {
    importance: toSheet(shap.importance),
    bars: await toSvg(shapBarPlot(shap, { maxFeatures: MOST_BARS, width: 280 })),
    allCurves: await toSvg(plot),
    curves: await Promise.all(curves),
  };
}
