// The directions in which some points vary most, from the eigenvectors of the smaller of their two scatter matrices.
import { type LearnedFeature, scalingOf } from "@matgpr/data";
import { average, dot, MatgprError, range, type Steps, total } from "@matgpr/linalg";
import { largestEigenpairs } from "./eigenpairs.ts";
import { type Features, type Standardization, scatterOf, weighted } from "./scatter.ts";

/** What a PCA learns beyond its features. */
export interface Axes extends Standardization {
  /** For each component, a weight for each feature. */
  readonly axes: readonly (readonly number[])[];
  readonly variances: readonly number[];
  readonly totalVariance: number;
}

const USUAL_COMPONENTS = 10;

export function* principalAxes(
  columns: Features,
  features: readonly LearnedFeature[],
  { components, scale }: { readonly components?: number; readonly scale?: boolean },
): Steps<Axes> {
  if (features.every((feature) => feature.scale === 0)) {
    throw new MatgprError(
      "Every row has the same features, so there is no variance to explain. Add rows that differ.",
      { code: "too-few-rows" },
    );
  }
  // Only continuous features have had their mean and deviation taken.
  const scalings = features.map((feature, at) => {
    if (feature.kind === "continuous")
      return { centre: feature.centre, scale: scale === false ? 1 : feature.scale };
    return scale ? scalingOf(columns[at]) : { centre: average(columns[at]), scale: 1 };
  });
  const scaling = {
    centres: scalings.map(({ centre }) => centre),
    scales: scalings.map((own) => own.scale || 1),
  };
  const scatter = yield* scatterOf(columns, scaling);
  const count = components ?? Math.min(USUAL_COMPONENTS, scatter.rows);
  const { values, vectors } = yield* largestEigenpairs(scatter, count);
  const isWide = scatter.rows < columns.length;
  const directions = isWide ? yield* weighted(vectors, columns, scaling, "points") : vectors;
  const kept = values.filter((value) => components !== undefined || value > 0);
  return {
    ...scaling,
    // The rows have no direction to give to a component without variance.
    axes: kept.map((value, at) =>
      isWide && value === 0 ? features.map(() => 0) : oriented(directions.row(at)),
    ),
    variances: kept.map((value) => value / (columns[0].length - 1)),
    totalVariance:
      total(range(scatter.rows).map((at) => scatter.get(at, at))) / (columns[0].length - 1),
  };
}

/** Of length 1, and with its largest entry positive, as in scikit-learn. */
function oriented(axis: Float64Array): number[] {
  const largest = axis.reduce((a, b) => (Math.abs(b) > Math.abs(a) * (1 + 1e-9) ? b : a));
  const factor = Math.sign(largest) / Math.sqrt(dot(axis, axis));
  return Array.from(axis, (entry) => entry * factor);
}
