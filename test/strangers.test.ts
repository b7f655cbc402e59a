// A model's file may come from anyone.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "@matgpr/linalg";
import { equation, gp, loadModel, parseModel, suggest } from "matgpr";
import { afterEach, expect, it, vi } from "vitest";

const examples = JSON.parse(
  fs.readFileSync(new URL("fixtures/models-3-parts.json", import.meta.url), "utf8"),
);
const exampleOf = (name) => structuredClone(examples.find((one) => one.name === name));

function edited(name, edit) {
  const { saved } = exampleOf(name);
  edit(saved);
  return JSON.stringify(saved);
}

afterEach(() => vi.restoreAllMocks());

it("reads no file and writes no folder that a model names", async () => {
  const folder = fs.mkdtempSync(join(tmpdir(), "matgpr-"));
  const [secret, cacheDir] = [join(folder, "secret.cif"), join(folder, "cache")];
  fs.writeFileSync(secret, "data_secret");
  const { rows } = exampleOf("features: crystal");
  const text = edited("features: crystal", (saved) => {
    for (const one of [saved.spec.features[1], saved.encoders[1]]) one.cacheDir = cacheDir;
    saved.spec.constraints = [
      { kind: "virtualObservations", table: { x: [1], cell: [secret], y: [1] } },
    ];
    for (const identities of saved.measured) identities[1] = secret;
  });
  const spies = ["readFileSync", "statSync"].map((name) => vi.spyOn(fs, name));
  const touched = () => spies.flatMap((spy) => spy.mock.calls).filter(([path]) => path === secret);
  const fitted = await parseModel(text).condition([{ ...rows[0], y: 3 }]);
  await suggest(fitted, { candidates: rows, goal: "maximize" });
  expect([touched(), fs.readdirSync(folder)]).toEqual([[], ["secret.cif"]]);

  // The same path in the user's own table is read.
  await expect(fitted.predict([{ x: 1, cell: secret }])).rejects.toThrow(/"cell"/);
  expect(touched()).not.toEqual([]);
  fs.rmSync(folder, { recursive: true });
});

it.each(["constructor", "toString", "__proto__", "eval"])(
  "finds no function or part called %s",
  (name) => {
    const asFunction = edited("mean: function", (saved) => (saved.spec.mean[0].name = name));
    expect(() => parseModel(asFunction, { functions: {} })).toThrow(`the function "${name}"`);
    const asKind = edited("kernel: ard", (saved) => (saved.spec.kernel[0].kind = name));
    expect(() => parseModel(asKind)).toThrow(`Unknown kernel "${name}"`);
  },
);

it.each([
  "constructor.constructor('globalThis.ran = 1')()",
  "eval('globalThis.ran = 1')",
  "x['constructor']",
  "`${globalThis.ran = 1}`(x)",
  "import('node:fs')",
])("does not run the equation %s", (source) => {
  expect(() => equation(source)).toThrow(/In the expression/);
  const text = edited("mean: line", (saved) => (saved.outputs[0].mean[0].source = source));
  expect(() => parseModel(text)).toThrow(/damaged.*In the expression/s);
  expect(globalThis.ran).toBeUndefined();
});

it("changes no prototype, whichever object has a key that names one", () => {
  const key = '"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}},';
  let tried = 0;
  for (const name of ["mean: line", "noise: source", "constraint: virtual"]) {
    const text = JSON.stringify(exampleOf(name).saved);
    for (const { index } of text.matchAll(/\{"/g)) {
      try {
        parseModel(text.slice(0, index + 1) + key + text.slice(index + 1));
      } catch (error) {
        expect(error.name).toBe("MatgprError");
      }
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(50);
  expect([{}.polluted, [].polluted, Function.polluted]).toEqual([undefined, undefined, undefined]);
});

const many = (count, one) => new Array(count).fill(one);
const molecule = { kind: "molecule", column: "smiles", bits: 65_536 };

it.each([
  ["64 levels of nesting", (saved) => (saved.spec.mean = range(70).reduce((inner) => [inner], []))],
  [
    "10,000 parts",
    (saved) => (saved.spec.kernel = [{ kind: "sum", terms: many(11_000, { kind: "rbf" }) }]),
  ],
  ["10,000 parts", (saved) => (saved.spec.kernel = many(11_000, "rbf"))],
  ["2,097,152 fingerprint bits", (saved) => (saved.spec.features = many(500, molecule))],
  ["2,048 runs", (saved) => (saved.points = range(3000).map((i) => [i, 0, i % 2, 0, 0]))],
  [
    "3,200 MB of factors",
    (saved) => {
      saved.points = range(9000).map((i) => [i, 0, 0, 0, 0]);
      saved.components = many(5, saved.components[0]);
    },
  ],
])("refuses a file that asks for more than %s", (limit, edit) =>
  expect(() => parseModel(edited("kernel: ard", edit))).toThrow(`may have ${limit}`),
);

it("refuses to predict what no number can hold", async () => {
  const text = edited("kernel: ard", (saved) => (saved.targets[2] = 1e308));
  await expect(parseModel(text).predict([{ x: 1, T: 400 }])).rejects.toThrow(/row 0: .*too large/);
});

it("can be aborted in loading, conditioning and leaving out", async () => {
  const x = range(600).map((i) => i / 599);
  const fitted = await gp({ target: "y", maxIterations: 0 }).fit({ x, y: x.map(Math.sin) });
  const signal = AbortSignal.abort(new Error("Enough"));
  const bytes = new TextEncoder().encode(JSON.stringify(fitted));
  await expect(loadModel(bytes, { signal })).rejects.toThrow(/^Enough/);
  await expect(fitted.condition({ x: [2], y: [1] }, { signal })).rejects.toThrow(/^Enough/);
  await expect(fitted.predictLeftOut({ signal })).rejects.toThrow(/^Enough/);
  expect(await fitted.predictLeftOut()).toEqual(fitted.leaveOneOut());
});

it("calls a file damaged that fails only while it is being loaded", () => {
  const bytes = new TextEncoder().encode(edited("kernel: ard", (saved) => saved.targets.pop()));
  return expect(loadModel(bytes, { name: "theirs.json" })).rejects.toThrow(
    /theirs.json is damaged/,
  );
});
