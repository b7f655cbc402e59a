import { elementFraction, laplacian, linear, matern, rbf, sum } from "@matgpr/kernels";
import { PointGrid, range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { envelopeOf, gp } from "../src/index.ts";
import { expectClose } from "./data.ts";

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

const levels = [
  [0, 0.3, 0.6, 1, 40],
  [1e4, 1e4 + 0.5, 1e4 + 1],
  [0.1, 0.2, 0.9, -1e30],
];
const first = levels.map(([level]) => level);
const everyRow = levels.reduce(
  (rows, own) => rows.flatMap((row) => own.map((level) => [...row, level])),
  [[]],
);

async function gridFor(fitted) {
  const axes = levels.map((own, axis) =>
    fitted.encode(own.map((level) => first.with(axis, level))),
  );
  return new PointGrid((await Promise.all(axes)).map(({ points }) => points));
}

const outside = (rough, exact) =>
  range(exact.mean.length).filter(
    (row) =>
      !(Math.abs(rough.mean[row] - exact.mean[row]) <= rough.margin) ||
      !(rough.std[row] ** 2 >= (1 - 1e-12) * exact.latentVariance[row]),
  );

describe.each([
  ["Matérn 5/2", matern({ nu: 2.5, ard: true })],
  ["RBF", rbf()],
  ["a sum", sum(matern({ nu: 1.5 }), laplacian())],
  ["the default kernel", undefined],
])("with %s", async (_, kernel) => {
  const fitted = await gp({ kernel, transform: "standardize" }).fit(x, y);
  const [{ latent }] = fitted.fit.posterior.components;

  it("holds the moments, and not by far", async () => {
    const { points } = await fitted.encode(pool);
    const [rough, exact] = [envelopeOf(latent)(points), latent.moments(points)];
    expect(outside(rough, exact)).toEqual([]);
    const { scale } = fitted.output().scaling;
    expect(rough.margin).toBeLessThan(scale);
    expect(Math.max(...rough.std.subarray(0, 300))).toBeLessThan(2 * scale);

    const loose = rough.std.slice();
    rough.tighten(range(points.rows));
    expect(outside(rough, exact)).toEqual([]);
    expect(rough.std.some((own, row) => own < 0.95 * loose[row])).toBe(true);
  });

  it("holds them on a stretch of a grid that is never listed", async () => {
    const stretch = (await gridFor(fitted)).rowRange(7, 58);
    const { points } = await fitted.encode(everyRow.slice(7, 58));
    expect(stretch.selectRows(range(stretch.rows))).toEqual(points);
    const [rough, exact] = [envelopeOf(latent)(stretch), latent.moments(points)];
    expect(outside(rough, exact)).toEqual([]);
    expectClose(
      rough.std.map((own, row) => own / envelopeOf(latent)(points).std[row]),
      rough.std.map(() => 1),
      0.05,
    );
    rough.tighten(range(points.rows));
    expect(outside(rough, exact)).toEqual([]);
  });
});

it("is not offered on a grid for a kernel that mixes its columns", async () => {
  const fitted = await gp({ kernel: elementFraction() }).fit(x, y);
  const envelope = envelopeOf(fitted.fit.posterior.components[0].latent);
  expect(envelope(await gridFor(fitted))).toBeUndefined();
});

it("is not offered for a kernel of another form", async () => {
  const { fit } = await gp({ kernel: linear() }).fit(x, y);
  expect(envelopeOf(fit.posterior.components[0].latent)).toBeUndefined();
});
