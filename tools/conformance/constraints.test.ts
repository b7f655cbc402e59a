import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { plainContext, Tile, withSlopes } from "@matgpr/kernels";
import { average, blocks, Matrix, range, seededRandom, withWorkspace } from "@matgpr/linalg";
import { gp, increasing, matern, rbf } from "matgpr";
import { describe, expect, it } from "vitest";
import { deepestFall, grid, rmse, spanOf } from "../../packages/physics/test/constraint-data.ts";
import { hasPeers, peerPython } from "../peers.ts";

describe.skipIf(!hasPeers())("covariances of values and derivatives", () => {
  it("equal GPyTorch's", () => {
    const { normal } = seededRandom(1);
    const [left, right] = [4, 5].map((count) => range(count).map(() => range(3).map(normal)));
    const lengths = [0.6, 1.3, 2.5];
    const input = JSON.stringify({ left, right, lengths });
    const expected = JSON.parse(
      execFileSync(peerPython(), [join(import.meta.dirname, "constraints.py")], {
        input,
        encoding: "utf8",
      }),
    );
    // Each point's value, then its derivative along each column.
    const withRoles = (points) =>
      Matrix.fromRows(points.flatMap((point) => range(4).map((along) => [...point, 0, along, 0])));
    for (const [name, kind] of Object.entries({ rbf, matern })) {
      const context = plainContext(3);
      const kernel = withSlopes(kind({ ard: true }).bind(context), context.columns);
      const rows = withWorkspace((workspace) => {
        const tile = new Tile(workspace.copy(withRoles(left)), workspace.copy(withRoles(right)));
        const out = blocks.clear(tile.block(workspace));
        kernel.add(tile, Float64Array.from(lengths), 1, out);
        return out.toMatrix().toRows();
      });
      expect(rows).toEqual(
        expected[name].map((row) => row.map((entry) => expect.closeTo(entry, 10))),
      );
    }
  });
});

const SHAPES = [
  (x) => x,
  (x) => 1 - Math.exp(-6 * x),
  (x) => 1 / (1 + Math.exp(10 - 20 * x)),
  (x) => Math.min(1, Math.max(0, (x - 0.3) / 0.3)),
];
const [LINES, STOPS] = [1000, 100];

it.each([1, 2, 3, 4, 5])(
  "a trend holds along 1,000 lines in %i dimensions, and costs no accuracy",
  async (dimension) => {
    const { uniform, normal } = seededRandom(dimension);
    const ratios = [];
    for (const [k, shape] of SHAPES.entries()) {
      const truth = ([first, ...others]) =>
        shape(first) * (1 + (others[0] ?? 0) / 2) +
        others.reduce((sum, x, j) => sum + 0.3 * Math.sin(3 * x + j), 0);
      const inputs = range([15, 100, 30, 60][(k + dimension) % 4]).map(() =>
        range(dimension).map(uniform),
      );
      const targets = inputs.map((point) => truth(point) + 0.1 * normal());
      const plain = await gp().fit(inputs, targets);
      const fitted = await gp({ constraints: [increasing("feature_0")] }).fit(inputs, targets);

      const columns = range(dimension).map((j) => inputs.map((point) => point[j]));
      const ends = columns.map((column) => [Math.min(...column), Math.max(...column)]);
      const starts = range(LINES).map(() =>
        ends.map(([from, to]) => from + uniform() * (to - from)),
      );
      const [lines, stops] = dimension === 1 ? [starts.slice(0, 1), LINES * 10] : [starts, STOPS];
      const along = grid(stops, ...ends[0]);
      const points = await fitted.everyPoint(
        lines.flatMap((start) => along.map((x) => start.with(0, x))),
      );
      const means = fitted.fit.posterior.components[0].latent.means(points);
      expect(deepestFall(means, stops) / spanOf(targets)).toBeLessThan(1e-3);
      expect(fitted.warnings).toEqual([]);
      ratios.push(
        (await rmse(fitted, starts, starts.map(truth))) /
          (await rmse(plain, starts, starts.map(truth))),
      );
    }
    expect(average(ratios)).toBeLessThanOrEqual(1);
  },
);
