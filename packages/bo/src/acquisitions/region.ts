// The utilities that would be an improvement: those above a reference point that no known point dominates.
// As disjoint boxes, they give the expected hypervolume improvement of independent objectives in closed form:
// Σ over boxes, Π over objectives, of E[(u − lower)₊] − E[(u − upper)₊]. With one objective that is
// expected improvement. See Yang et al. (2019), "Efficient computation of expected hypervolume improvement".
import { MatgprError } from "@matgpr/linalg";
import type { OfNormal, Utility } from "./utility.ts";

/** A utility for each objective. */
export type Point = readonly number[];

interface Box {
  readonly lower: Point;
  readonly upper: Point;
}

const MOST_BOXES = 100_000;

/** The boxes that the points leave undominated, and the volume that they dominate. */
export function decompose(
  points: readonly Point[],
  reference: Point,
): { boxes: Box[]; volume: number } {
  const boxes: Box[] = [];
  let open: Box[] = [{ lower: reference, upper: reference.map(() => Infinity) }];
  let volume = 0;
  for (const point of points.toSorted((a, b) => b[0] - a[0])) {
    open = open.flatMap((box) => {
      const { lower } = box;
      if (!point.every((u, m) => u > lower[m])) return [box];
      const rest: Box[] = [];
      let { upper } = box;
      point.forEach((u, m) => {
        if (u >= upper[m]) return;
        // No later point reaches past this one in the first objective.
        (m === 0 ? boxes : rest).push({ lower: lower.with(m, u), upper });
        upper = upper.with(m, u);
      });
      volume += upper.reduce((product, u, m) => product * (u - lower[m]), 1);
      return rest;
    });
    if (boxes.length + open.length > MOST_BOXES)
      throw new MatgprError(
        `The front of these ${reference.length} objectives takes over ${MOST_BOXES} boxes to describe. Turn some objectives into limits, or raise the reference point.`,
        { code: "too-large" },
      );
  }
  return { boxes: [...boxes, ...open], volume };
}

/** A box whose share cannot reach e⁻³⁶ of the sum is lost in rounding. */
const NEGLIGIBLE = 36;

/** ln E[gain in hypervolume], from each objective's latent mean and deviation. */
export type LogGain = (means: Float64Array, stds: Float64Array) => number;

export function logGainOver(
  points: readonly Point[],
  reference: Point,
  utilities: readonly Utility[],
): LogGain {
  const size = utilities.length;
  if (size === 1) {
    const best = points.reduce((most, [own]) => Math.max(most, own), reference[0]);
    const logExcess = utilities[0].logExcess(best);
    return (means, stds) => logExcess(means[0], stds[0]);
  }
  const { boxes } = decompose(points, reference);
  // Boxes share their edges, so each edge is evaluated once. Edge 0 stands for ∞.
  const edges: { objective: number; logExcess: OfNormal }[] = [];
  const places = utilities.map(() => new Map([[Infinity, 0]]));
  function placeOf(level: number, objective: number): number {
    if (!places[objective].has(level)) {
      const logExcess = utilities[objective].logExcess(level);
      places[objective].set(level, edges.push({ objective, logExcess }));
    }
    return places[objective].get(level) as number;
  }
  const lowers = Int32Array.from(boxes.flatMap(({ lower }) => lower.map(placeOf)));
  const uppers = Int32Array.from(boxes.flatMap(({ upper }) => upper.map(placeOf)));
  const excess = new Float64Array(edges.length + 1).fill(-Infinity);
  const corners = new Float64Array(boxes.length);

  return (means, stds) => {
    for (let edge = 0; edge < edges.length; edge++) {
      const { objective, logExcess } = edges[edge];
      excess[edge + 1] = logExcess(means[objective], stds[objective]);
    }
    let peak = -Infinity;
    for (let box = 0, at = 0; box < corners.length; box++) {
      let corner = 0;
      for (let m = 0; m < size; m++) corner += excess[lowers[at++]];
      corners[box] = corner;
      if (corner > peak) peak = corner;
    }
    let sum = 0;
    for (let box = 0; box < corners.length; box++) {
      if (!(corners[box] > peak - NEGLIGIBLE)) continue;
      let term = Math.exp(corners[box] - peak);
      for (let at = box * size, end = at + size; at < end; at++)
        term *= Math.max(0, 1 - Math.exp(excess[uppers[at]] - excess[lowers[at]]));
      sum += term;
    }
    return peak + Math.log(sum);
  };
}
