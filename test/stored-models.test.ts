// Files as earlier releases wrote them. stored-examples.ts adds to them.
import { readFileSync } from "node:fs";
import { parseModel } from "matgpr";
import { describe, expect, it } from "vitest";
import { withCoreParts } from "../packages/gp-core/src/parts/revivers.ts";
import { savedSchema } from "../packages/gp-core/src/saved/format.ts";
import { allParts } from "../src/parts.ts";
import { saturating } from "./choices.ts";

const FILES = [
  ["models-2.json", 2],
  ["models-3.json", 3],
  ["models-3-parts.json", 3],
];
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const examplesIn = (file) => JSON.parse(read(`fixtures/${file}`));

describe.each(FILES)("%s", (file, version) => {
  it.each(examplesIn(file))(
    "opens with the results that it had: $name",
    async ({ name, saved, rows, ...results }) => {
      const fitted = parseModel(JSON.stringify(saved), { functions: { saturating } });
      const prediction = await fitted.predict(rows, { target: "y" });
      expect([saved.version, Object.keys(results)]).toEqual([
        version,
        expect.arrayContaining(["mean", "std"]),
      ]);
      for (const [field, values] of Object.entries(results))
        expect([...prediction[field]], name).toEqual(
          values.map((value) => expect.closeTo(value, 9)),
        );
    },
  );
});

const stored = FILES.flatMap(([file]) => examplesIn(file).map(({ saved }) => saved));

it("has a stored example of every kind of part", () => {
  const textOf = {
    featurizers: ({ encoders }) => encoders,
    kernels: ({ spec }) => spec.kernel,
    means: ({ outputs }) => outputs.map(({ mean }) => mean),
    noises: ({ components }) => components.map(({ noise }) => noise),
    transforms: ({ spec, outputs }) => [spec.transform, outputs.map(({ link }) => link)],
    constraints: ({ spec }) => spec.constraints,
  };
  const lacking = Object.entries(withCoreParts(allParts())).flatMap(([family, revivers]) => {
    const text = JSON.stringify(stored.map(textOf[family]));
    return Object.keys(revivers).filter((kind) => !text.includes(`"kind":"${kind}"`));
  });
  // A preset is saved as the transform that it stands for.
  expect(lacking).toEqual(["preset"]);
});

/** The path of every field that a schema names. */
function fieldsOf({ def }, path = []) {
  const inner = def.innerType ?? def.element;
  if (inner) return fieldsOf(inner, path);
  return Object.entries(def.shape ?? {}).flatMap(([name, own]) => [
    [...path, name],
    ...fieldsOf(own, [...path, name]),
  ]);
}

it("names every field of the format in the manual", () => {
  const page = read("../docs/saving.md");
  const names = fieldsOf(savedSchema).map((path) => path.at(-1));
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

it("has a stored example of every field of the format", () => {
  const valuesAt = (path) =>
    path.reduce((all, name) => all.flatMap((own) => own[name] ?? []), stored);
  const lacking = fieldsOf(savedSchema)
    .filter((path) => path[0] !== "data" && path[0] !== "search" && valuesAt(path).length === 0)
    .map((path) => path.join("."));
  expect(lacking).toEqual([]);
});
