// An output's measurements, each as predicted from all the others.
import { roleColumn } from "@matgpr/kernels";
import { range, type Steps } from "@matgpr/linalg";
import { selectMoments } from "../engine/distribution.ts";
import type { Fit } from "./fit.ts";
import { Prediction } from "./prediction.ts";

/** Which of the measured points are an output's. */
export function placesOf({ posterior: { measuredPoints: points } }: Fit, output: number): number[] {
  return range(points.rows).filter(
    (place) => points.get(place, roleColumn(points, "output")) === output,
  );
}

export function* leftOut(fit: Fit, output: number, level: number): Steps<Prediction> {
  const { posterior, hurdle, tails, outputs, data } = fit;
  const places = placesOf(fit, output);
  const all = hurdle ? [hurdle.leaveOneOut()] : yield* posterior.leaveOneOutInSteps();
  const components = all.map((own) => ({ ...own, ...selectMoments(own, places) }));
  return new Prediction(components, { link: outputs[output].link, tails }, level, data.missing);
}
