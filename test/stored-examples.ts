// Stores an example of each kind of model that has none yet: npx tsx --tsconfig tsconfig.json test/stored-examples.ts
// What is stored already stands for what users have on their disks, and is never written again.
import { readFileSync, writeFileSync } from "node:fs";
import { range } from "@matgpr/linalg";
import {
  composition,
  decreasing,
  gp,
  heteroscedasticNoise,
  numeric,
  physicsResidual,
  replicateNoise,
  targetTransform,
} from "matgpr";
import { CHOICES, metals, optionsOf, PLAIN, poolOf, tableOf } from "./choices.ts";

const choices = Object.entries(CHOICES).flatMap(([part, [, ...others]]) =>
  others.map((name) => [`${part}: ${name}`, { [part]: name }]),
);
/** Each is a name, its choices, further options, and a change to each row. */
const EXAMPLES = [
  ...choices,
  ["a falling trend", {}, { constraints: [decreasing("x", { noiseStd: 1 })] }],
  ["an equation that levels off at 0", { rows: "zeros", mean: "line", transform: "nonnegative" }],
  ["many zeros, with inducing points", { rows: "zeros" }, { inducingPoints: 5 }],
  [
    "a process that grows with its equation",
    { mean: "template" },
    {},
    ({ T, x }) => ({ y: 1e4 * Math.exp(-4000 / T) * (1 + 0.2 * Math.sin(4 * x)) }),
    2,
  ],
  ["a doubted row", { noise: "robust", rows: "an outlier" }],
  ["a column that is a bit", {}, { features: ["x", numeric("share", { bitOf: "bit" })] }],
  ["a cheap value under a logarithm", { fidelity: "cheap values", transform: "log" }],
  ["a preset", {}, { transform: targetTransform("pce") }],
  ["a baseline as the transform", {}, { transform: physicsResidual("theory") }],
  ["replicates by label", { rows: "replicates" }, { noise: replicateNoise("phase") }],
  [
    "element columns",
    {},
    { features: ["x", composition({ Cu: "share" }, { ...metals, balance: "Ni", total: 1 })] },
  ],
  ["imputed gaps", {}, { missing: "impute" }, (row, i) => (i === 3 ? { T: null } : {})],
  [
    "noise with a shape",
    {},
    { features: ["x"], noise: heteroscedasticNoise() },
    (_, i) => ({ x: i / 20, y: 1 + (i < 25 ? 0.01 : 1) * Math.sin(i * i) }),
    4,
  ],
];

const file = new URL("fixtures/models-3-parts.json", import.meta.url);
const stored = JSON.parse(readFileSync(file, "utf8"));
for (const [name, some, options, change, tables = 1] of EXAMPLES) {
  if (stored.some((one) => one.name === name)) continue;
  const choice = { ...PLAIN, ...some };
  const table = range(tables)
    .flatMap((seed) => tableOf(choice, seed + 1))
    .map((row, i) => ({ ...row, ...change?.(row, i) }));
  const saved = await gp({ ...optionsOf(choice), ...options }).fit(table);
  const reads = new Set(saved.fit.preprocessor.encoders.flatMap((one) => one.reads()));
  const rows = poolOf(undefined, 3).map((row) =>
    Object.fromEntries(Object.entries(row).filter(([column]) => reads.has(column))),
  );
  const { mean, std, lower, upper } = await saved.predict(rows, { target: "y" });
  stored.push({
    name,
    saved,
    rows,
    mean: [...mean],
    std: [...std],
    lower: [...lower],
    upper: [...upper],
  });
}
writeFileSync(file, `[\n${stored.map((one) => JSON.stringify(one)).join(",\n")}\n]\n`);
