import { crossValidate, gp } from "matgpr";
import { describe, expect, it } from "vitest";
import { optionsOf, PLAIN, tableOf } from "./choices.ts";

describe.each([
  { mean: "line" },
  { noise: "varying" },
  { constraint: "slopes" },
  { tasks: "two with gaps" },
  { fidelity: "cheap values" },
  { fidelity: "two levels" },
  { inducing: "some" },
])("a model with %o", (some) => {
  const choice = { ...PLAIN, ...some };
  const rows = tableOf(choice, 1);

  it.each([
    ["x", Number.NaN, "error"],
    ["x", Infinity, "impute"],
    ["y", Infinity, "impute"],
  ])(
    "names the row and the column %s of %d, under the policy %s",
    async (column, value, missing) => {
      const model = gp({ ...optionsOf(choice), missing });
      const table = rows.with(3, { ...rows[3], [column]: value });
      await expect(model.fit(table)).rejects.toMatchObject({ row: 3, column });
      await expect(crossValidate(model, table)).rejects.toMatchObject({ row: 3, column });
    },
  );
});
