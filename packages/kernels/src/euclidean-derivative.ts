// Derivatives of k = φ(d), where d = Σ uᶜ² and u = (x − x′) / ℓ. With a = 2uᵢ/ℓᵢ and b = −2uⱼ/ℓⱼ:
//   ∂k/∂xᵢ = a φ′,   ∂k/∂x′ⱼ = b φ′,   ∂²k/∂xᵢ∂x′ⱼ = a b φ″ − [i = j] 2φ′/ℓᵢ².
// In ln ℓᶜ, d changes by −2uᶜ²; and a, b and 1/ℓ² each by −2 times itself, if c is their column.
import { type Block, type Workspace, withWorkspace } from "@matgpr/linalg";
import { variancesFrom } from "./derivative.ts";
import type { Inputs } from "./inputs.ts";
import type { Along, BoundKernel } from "./kernel.ts";
import type { Tile } from "./tile.ts";

/** φ′, φ″ and φ‴. One that is infinite at d = 0 may be 0 there, since what it multiplies vanishes faster. */
export type Profile = (squaredDistance: number) => readonly [number, number, number];

export interface Metric {
  readonly inputs: Inputs;
  /** For each column, which parameter its length is proportional to. */
  readonly owners: readonly number[];
  lengthOf(values: Float64Array, place: number): number;
}

export function euclideanDerivative(
  profile: Profile,
  { inputs, owners, lengthOf }: Metric,
  along: Along,
): Pick<BoundKernel, "add" | "addVariances" | "weigh"> {
  const [first, second] = [along.left, along.right].map((column) =>
    inputs.columns.findIndex(({ index }) => index === column?.index),
  );
  const isMixed = first >= 0 && second >= 0;

  /** Visits each entry of a tile; if wanted, with its rate of change in the logarithm of each parameter. */
  function sweep(
    tile: Tile,
    values: Float64Array,
    workspace: Workspace,
    visit: (i: number, j: number, value: number, rates: Float64Array) => void,
    wantsRates: boolean,
  ): void {
    const length = owners.map((_, place) => lengthOf(values, place));
    const [left, right] = tile.sides((points) =>
      inputs.gather(points, workspace, (_, place) => length[place]),
    );
    const { data, columns } = left;
    const u = new Float64Array(columns);
    const rates = new Float64Array(values.length);
    const curvature = first === second ? -2 / length[first] ** 2 : 0;
    for (let i = 0; i < left.rows; i++) {
      for (let j = 0; j < right.rows; j++) {
        let d = 0;
        for (let c = 0; c < columns; c++) {
          u[c] =
            data[left.offset + i * left.stride + c] - data[right.offset + j * right.stride + c];
          d += u[c] * u[c];
        }
        const phi = profile(d);
        const ab =
          (first < 0 ? 1 : (2 * u[first]) / length[first]) *
          (second < 0 ? 1 : (-2 * u[second]) / length[second]);
        const main = ab * phi[isMixed ? 1 : 0];
        const value = main + curvature * phi[0];
        if (wantsRates) {
          const byDistance = ab * phi[isMixed ? 2 : 1] + curvature * phi[1];
          rates.fill(0);
          for (let c = 0; c < columns; c++) rates[owners[c]] -= 2 * u[c] * u[c] * byDistance;
          if (first >= 0) rates[owners[first]] -= 2 * value;
          if (second >= 0) rates[owners[second]] -= 2 * main;
        }
        visit(i, j, value, rates);
      }
    }
  }

  const add = (tile: Tile, values: Float64Array, scale: number, out: Block): void =>
    withWorkspace((workspace) => {
      const addTo = (i: number, j: number, value: number): void => {
        out.data[out.offset + i * out.stride + j] += scale * value;
      };
      sweep(tile, values, workspace, addTo, false);
    });

  const weigh: BoundKernel["weigh"] = (tile, values, scale, weights, slopes) =>
    withWorkspace((workspace) => {
      const sums = new Float64Array(weights.rows);
      const addTo = (i: number, j: number, value: number, rates: Float64Array): void => {
        const weight = weights.data[weights.offset + i * weights.stride + j];
        sums[i] += weight * value;
        for (let p = 0; p < rates.length; p++)
          slopes.data[p * slopes.columns + i] += (scale * weight * rates[p]) / values[p];
      };
      sweep(tile, values, workspace, addTo, true);
      return sums;
    });

  return { add, addVariances: variancesFrom(add), weigh };
}
