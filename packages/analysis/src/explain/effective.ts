import type { FittedModel, OutputChoice } from "@matgpr/gp-core";
import { quantile } from "@matgpr/linalg";
import { evenlySpaced } from "./samples.ts";

/**
 * The table columns that the latent mean depends on: the kernel's, and whichever others a mean reads. The rest
 * say how noisy a row is, or what holds there. A fitted part need not say what it reads, so each column is tried.
 */
export function effectiveSources(fitted: FittedModel, choice: OutputChoice): Set<string> {
  const { preprocessor, posterior } = fitted.fit;
  const { features, inputs } = preprocessor;
  const measured = posterior.measuredPoints;
  const places = evenlySpaced(fitted.measuredPlaces(choice), 30);

  function meansWith(column = 0, value?: number): string {
    const points = measured.selectRows(places);
    for (let row = 0; value !== undefined && row < points.rows; row++)
      points.row(row)[column] = value;
    try {
      return posterior.components.map(({ latent }) => latent.means(points)).join();
    } catch {
      // Only a part that reads a value can object to it.
      return "";
    }
  }

  const usual = meansWith();
  const isRead = (column: number): boolean =>
    [Number.NaN, ...[0, 1].map((end) => quantile(measured.column(column), end))].some(
      (value) => meansWith(column, value) !== usual,
    );
  const read = features.slice(inputs.length).filter(({ index }) => isRead(index));
  return new Set([...inputs, ...read].map(({ source }) => source));
}
