import { laplacian, linear, matern, rbf, sum } from "@matgpr/kernels";
import { range, seededRandom } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { envelopeOf, gp } from "../src/index.ts";

const { uniform, normal } = seededRandom(3);
const x = range(45).map(() => [uniform(), 1e4 + uniform(), uniform()]);
const y = x.map(([a, b, c]) => 1e-9 * (Math.sin(4 * a) + (b - 1e4) * c + 0.02 * normal()));
// A grid's rows, rows at random, the measured ones and some far away.
const pool = [
  ...range(300).map((row) => [(row % 10) / 9, 1e4 + Math.floor(row / 10) / 29, 0.5]),
  ...range(200).map(() => [uniform(), 1e4 + uniform(), 3 * normal()]),
  ...x,
  [1e30, 0, -1e60],
];

it.each([
  ["Matérn 5/2", matern({ nu: 2.5, ard: true })],
  ["RBF", rbf()],
  ["a sum", sum(matern({ nu: 1.5 }), laplacian())],
])("holds the moments of %s, and not by far", async (_, kernel) => {
  const fitted = await gp({ kernel }).fit(x, y);
  const { points } = await fitted.encode(pool);
  const [{ latent }] = fitted.fit.posterior.components;
  const envelope = envelopeOf(latent);
  const [rough, exact] = [envelope.at(points), latent.moments(points)];
  const outside = range(points.rows).filter(
    (row) =>
      !(Math.abs(rough.mean[row] - exact.mean[row]) <= envelope.margin) ||
      !(rough.std[row] ** 2 >= (1 - 1e-12) * exact.latentVariance[row]),
  );
  expect(outside).toEqual([]);
  const { scale } = fitted.output().scaling;
  expect(envelope.margin).toBeLessThan(scale);
  expect(Math.max(...rough.std.subarray(0, 300))).toBeLessThan(2 * scale);
});

it("is not offered for a kernel of another form", async () => {
  const { fit } = await gp({ kernel: linear() }).fit(x, y);
  expect(envelopeOf(fit.posterior.components[0].latent)).toBeUndefined();
});
