// Standard test functions on the unit cube, turned so that more is better.
import { total } from "@matgpr/linalg";

/** Hartmann's function of six inputs, negated, and its maximum. */
export const HARTMANN_BEST = 3.32237;
const HEIGHTS = [1, 1.2, 3, 3.2];
const STEEPNESS = [
  [10, 3, 17, 3.5, 1.7, 8],
  [0.05, 10, 17, 0.1, 8, 14],
  [3, 3.5, 1.7, 10, 17, 8],
  [17, 8, 0.05, 10, 0.1, 14],
];
const CENTRES = [
  [0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886],
  [0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991],
  [0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.665],
  [0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381],
];
export const hartmann = (x: readonly number[]): number =>
  total(
    HEIGHTS.map(
      (height, peak) =>
        height *
        Math.exp(
          -total(x.map((own, axis) => STEEPNESS[peak][axis] * (own - CENTRES[peak][axis]) ** 2)),
        ),
    ),
  );

/** Branin's function of two inputs, negated. */
export function branin([u, v]: readonly number[]): number {
  const [x, y] = [15 * u - 5, 15 * v];
  const valley = y - (5.1 * x * x) / (4 * Math.PI ** 2) + (5 * x) / Math.PI - 6;
  return -(valley ** 2 + 10 * (1 - 1 / (8 * Math.PI)) * Math.cos(x) + 10);
}
