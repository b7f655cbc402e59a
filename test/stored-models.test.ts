import { readFileSync } from "node:fs";
import { parseModel } from "matgpr";
import { describe, expect, it } from "vitest";

describe.each([2, 3])("format %i", (version) => {
  const file = new URL(`fixtures/models-${version}.json`, import.meta.url);

  it.each(JSON.parse(readFileSync(file, "utf8")))(
    "opens with the results that it had: $name",
    async ({ name, saved, rows, ...results }) => {
      const prediction = await parseModel(JSON.stringify(saved)).predict(rows, { target: "y" });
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
