// An input is a stored model's name and a few edits to its file, so a failure is short to read.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Random, range } from "@matgpr/linalg";
import { type FittedModel, type Prediction, parseModel } from "matgpr";
import { ROOT } from "../../paths.ts";
import { below, mutate, pick } from "../generate.ts";
import type { Target } from "../target.ts";

type Tree = Record<string, unknown>;
type Path = readonly string[];
/** An edit without a value deletes. */
type Edit = { readonly path: Path; readonly value?: unknown };

const ODD_VALUES = [undefined, null, true, "", "x", "__proto__", [], {}, [[]], [null], { kind: 1 }];
const ODD_NUMBERS = [0, -1, 1, 2, 0.5, 1e-300, 1e-12, 1e6, 2 ** 31, 1e12, 1e308, -1e308];

const FOLDER = join(ROOT, "test", "fixtures");
const STORED: Readonly<Record<string, { saved: Tree; rows: Tree[] }>> = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((file) => /^models-.*\.json$/.test(file))
    .flatMap((file) =>
      JSON.parse(readFileSync(join(FOLDER, file), "utf8")).map((stored: Tree) => [
        `${file}: ${stored.name}`,
        stored,
      ]),
    ),
);

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

/** A walk down from the top, so that a short field is as likely as a long list. */
function somePlace(random: Random, tree: Tree): { path: Path; value: unknown } {
  const key = pick(random, Object.keys(tree));
  const value = tree[key];
  if (!isTree(value) || Object.keys(value).length === 0 || random.uniform() < 0.1)
    return { path: [key], value };
  const inner = somePlace(random, value);
  return { ...inner, path: [key, ...inner.path] };
}

function someEdit(random: Random, saved: Tree): Edit {
  const { path, value } = somePlace(random, saved);
  const donor = somePlace(random, pick(random, Object.values(STORED)).saved).value;
  const choices = [pick(random, ODD_VALUES), donor];
  if (typeof value === "number")
    choices.push(-value, value + 1, value * 1e3, ...range(3).map(() => pick(random, ODD_NUMBERS)));
  if (typeof value === "string")
    choices.push(...range(3).map(() => mutate(random, value, JSON.stringify(donor))));
  if (Array.isArray(value)) choices.push(value.slice(1), [...value, ...value], value.toReversed());
  return { path, value: pick(random, choices) };
}

function apply(saved: Tree, { path, value }: Edit): void {
  const parent = path
    .slice(0, -1)
    .reduce((node: unknown, key) => (isTree(node) ? node[key] : undefined), saved);
  if (isTree(parent) && !Array.isArray(parent)) parent[path[path.length - 1]] = value;
  else if (Array.isArray(parent)) parent.splice(Number(path[path.length - 1]), 1, value);
}

const predict = (fitted: FittedModel, rows: Tree[]): Promise<Prediction> =>
  fitted.predict(rows, { target: "y" });

export const model: Target<{ fitted: FittedModel; rows: Tree[]; prediction: Prediction }> = {
  generate(random) {
    const name = pick(random, Object.keys(STORED));
    const edits = range(1 + below(random, 2)).map(() => someEdit(random, STORED[name].saved));
    return JSON.stringify({ name, edits });
  },
  async read(input) {
    const { name, edits } = JSON.parse(input);
    const { saved, rows } = structuredClone(STORED[name]);
    for (const edit of edits) apply(saved, edit);
    const fitted = parseModel(JSON.stringify(saved));
    return { fitted, rows, prediction: await predict(fitted, rows) };
  },
  async check({ fitted, rows, prediction: { mean, std } }) {
    assert([...mean, ...std].every(Number.isFinite), "A prediction is not finite");
    const again = await predict(parseModel(JSON.stringify(fitted)), rows);
    assert.deepEqual(again.mean, mean, "The model changes when it is saved again");
  },
};
