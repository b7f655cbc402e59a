import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { laplacian, matern } from "@matgpr/kernels";
import { afterAll, expect, it } from "vitest";
import { gp, knownNoise, learnedNoise, loadModel, parseModel, saveModel } from "../src/node.ts";
import { expectClose, sine } from "./data.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const table = {
  ...sine,
  x: sine.x.with(3, null),
  phase: sine.x.map((_, i) => (i % 3 ? "fcc" : "bcc")),
  error: sine.x.map((x) => 0.05 * x),
};
const model = gp({
  target: "y",
  kernel: [matern({ ard: true }), laplacian()],
  noise: [knownNoise("error"), learnedNoise()],
  missing: "impute",
});
const fitted = await (await model.fit(table)).condition([{ x: 1.2, phase: "bcc", y: 0.7 }]);
const text = JSON.stringify(fitted);
const at = { x: [0.3, null, 1.2], phase: ["fcc", "bcc", "hcp"] };

it("predicts the same after saving and loading", async () => {
  const path = join(folder, "new", "model.json");
  await saveModel(fitted, path);
  const expected = await fitted.predict(at);
  for (const loaded of [await loadModel(path), await loadModel(readFileSync(path))]) {
    const { mean, upper } = await loaded.predict(at);
    expectClose([...mean, ...upper], [...expected.mean, ...expected.upper], 1e-12);
    expect(JSON.parse(JSON.stringify(loaded))).toEqual(JSON.parse(text));
  }
});

it("opens a file of format 1 with the results that it had when saved", async () => {
  const stored = await loadModel(new URL("fixtures/model-1.json", import.meta.url));
  const expected = JSON.parse(
    readFileSync(new URL("fixtures/model-1-predictions.json", import.meta.url), "utf8"),
  );
  const { mean, std } = await stored.predict(expected.inputs);
  expectClose([...mean, ...std], [...expected.mean, ...expected.std], 1e-10);
});

const edited = (edit) => {
  const json = JSON.parse(text);
  edit(json);
  return JSON.stringify(json);
};

it.each([
  ["half a file", text.slice(0, text.length / 2)],
  ["another kind of JSON", "[1, 2]"],
  ["null", "null"],
  ["a lost target", edited((json) => json.targets.pop())],
  ["a lost value", edited((json) => json.points[4].pop())],
  ["a lost level", edited((json) => json.encoders[1].levels.pop())],
  ["a lost component", edited((json) => json.components.pop())],
  ["a lost kernel", edited((json) => delete json.spec.kernel)],
  ["a negative noise", edited((json) => (json.components[0].parameters["noise.std"] = -1))],
])("calls %s damaged", (_name, damaged) =>
  expect(() => parseModel(damaged)).toThrow(/damaged.*fit the model again/s),
);

it("refuses to save what is not a fitted model over a good file", async () => {
  const path = join(folder, "good.json");
  await saveModel(fitted, path);
  await expect(saveModel(model, path)).rejects.toThrow(/await model.fit/);
  expect(readFileSync(path, "utf8")).toBe(`${text}\n`);
});

it("asks for an upgrade when the format is newer", () => {
  expect(() => parseModel(edited((json) => (json.version = 99)))).toThrow(/format 99.*Upgrade/);
});

it("loads a part of the user's own only when it is given again", async () => {
  const slope = () => ({
    kind: "slope",
    bind: () => ({
      parameters: [],
      linearTerms: [],
      evaluate: (points) => points.column(0).map((x) => -2 * x),
    }),
  });
  const own = await gp({ target: "y", mean: slope() }).fit(sine);
  expect(() => parseModel(JSON.stringify(own))).toThrow(/Unknown mean "slope"/);
  const loaded = parseModel(JSON.stringify(own), { parts: { means: { slope } } });
  expectClose((await loaded.predict({ x: [100] })).mean, [-200], 1e-6);
});
