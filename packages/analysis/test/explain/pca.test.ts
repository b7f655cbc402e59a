import { readFileSync } from "node:fs";
import { dot, Matrix, multiply, range, seededRandom, total } from "@matgpr/linalg";
import { Matrix as MlMatrix, SVD } from "ml-matrix";
import { expect, it } from "vitest";
import { fitPca } from "../../src/explain/index.ts";
import { expectClose, rowsOf } from "./data.ts";

const reference = JSON.parse(
  readFileSync(new URL("../fixtures/pca.json", import.meta.url), "utf8"),
);
const flat = (table) =>
  table.objects().flatMap((row) => Object.values(row).filter((cell) => typeof cell === "number"));

it.each(reference)(
  "equals scikit-learn's on $name",
  async ({ train, test, scale, ratios, loadings, scores, testScores }) => {
    const pca = await fitPca(train, { components: ratios.length, scale });
    expectClose(pca.summary.array("explained_variance_ratio"), ratios, 1e-10);
    expect(pca.summary.array("cumulative_explained_variance").at(-1)).toBeCloseTo(
      ratios.reduce((a, b) => a + b),
      10,
    );
    expectClose(flat(pca.loadings), loadings.flat(), 1e-10);
    expectClose(flat(pca.scores), scores.flat(), 1e-10);
    expectClose(flat((await pca.transform(test)).scores), testScores.flat(), 1e-10);
  },
);

it.each([
  ["tall", 300, 150, 150],
  ["wide", 140, 200, 140],
  ["of low rank", 200, 140, 4],
])(
  "finds by iteration the components that a full decomposition does: %s",
  async (_name, rows, columns, rank) => {
    const { normal } = seededRandom(1);
    const random = (a, b) => new Matrix(a, b, new Float64Array(a * b).map(normal));
    const x = multiply(random(rows, rank), random(rank, columns));
    const [few, all] = [await fitPca(x, { components: 3 }), await fitPca(x, { components: 100 })];
    for (const name of ["PC1", "PC2", "PC3"])
      expectClose(few.scores.array(name), all.scores.array(name), 1e-10);
  },
);

it.each([
  ["sparse bits", 150, 90, (random) => Number(random.uniform() < 0.04)],
  ["sparse bits, wide", 70, 160, (random) => Number(random.uniform() < 0.04)],
  [
    "bits beside a large number",
    150,
    90,
    (random, column) => (column === 0 ? 1e9 + random.normal() : Number(random.uniform() < 0.04)),
  ],
  [
    "columns of very different units",
    150,
    90,
    (random, column) => random.normal() * 10 ** -(column / 3),
  ],
])("has the variances and scores of ml-matrix's SVD: %s", async (_name, rows, columns, cell) => {
  const random = seededRandom(2);
  const x = range(rows).map(() => range(columns).map((column) => cell(random, column)));
  const { diagonal } = new SVD(new MlMatrix(x).center("column"), { autoTranspose: true });
  const { summary, scores } = await fitPca(x, { components: 6, scale: false });
  const squares = diagonal.map((value) => value ** 2);
  range(6).forEach((at) => {
    const own = scores.array(`PC${at + 1}`);
    expect(dot(own, own) / squares[at]).toBeCloseTo(1, 8);
    expect(summary.get("explained_variance_ratio", at)).toBeCloseTo(
      squares[at] / total(squares),
      8,
    );
  });
});

it("finds every one of many equal variances, as a balanced design has", async () => {
  const pca = await fitPca(
    { label: range(240).map((row) => `label ${row % 80}`) },
    { features: ["label"] },
  );
  expectClose(
    pca.summary.array("explained_variance_ratio"),
    range(10).map(() => 1 / 79),
    1e-10,
  );
});

const table = rowsOf(20, 2, 1, ([a, b]) => ({ rest: 2 - a - b, fixed: 7 }));

it("matches columns a, b by name: b, a gives the same scores, and a alone an error naming b", async () => {
  const [a, b] = [table.map(({ x0 }) => x0), table.map(({ x1 }) => x1)];
  const pca = await fitPca({ a, b });
  expect((await pca.transform({ b, a })).scores.objects()).toEqual(pca.scores.objects());
  await expect(pca.transform({ a })).rejects.toThrow(/no column "b"/);
});

it("keeps only components with variance, whatever the units", async () => {
  const pca = await fitPca(table);
  expect(pca.summary.array("component")).toEqual(["PC1", "PC2"]);
  expect(dot(pca.scores.array("PC1"), pca.scores.array("PC2"))).toBeCloseTo(0, 10);
  const tiny = await fitPca(table.map((row) => ({ ...row, x0: row.x0 * 1e-12 })));
  expectClose(flat(tiny.scores), flat(pca.scores), 1e-10);
});

it("keeps the place of a row that it drops, and counts it", async () => {
  const gappy = table.with(3, { ...table[3], x0: null });
  await expect(fitPca(gappy)).rejects.toThrow(/"x0", row 3/);
  const { scores, missing } = await fitPca(gappy, { missing: "drop" });
  expect([
    range(20).filter((row) => Number.isNaN(scores.get("PC1", row))),
    missing.droppedRows,
  ]).toEqual([[3], 1]);
});

it.each([
  [table, { components: 5 }, /4 components at most/],
  [table, { component: 2 }, /component/],
  [table.slice(0, 1), {}, /two or more rows/],
  [[table[0], table[0]], {}, /no variance/],
  [{ id: [1, 2, 3] }, {}, /no column/],
])("refuses what it cannot decompose (%#)", (rows, options, message) =>
  expect(fitPca(rows, options)).rejects.toThrow(message),
);
