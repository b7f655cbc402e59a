import { Frame, readNumbers, type Table, type TableLike, toTable } from "@matgpr/data";
import {
  average,
  checkOptionNames,
  groupBy,
  quantile,
  range,
  standardDeviation,
} from "@matgpr/linalg";

const DESCRIBED =
  /^(y_(pred|true|std)|rho|intercept|(low_fidelity|scaled_low_fidelity|correction|discrepancy)_.*)$/;
const SIZED = ["correction_pred", "discrepancy_pred", "scaled_low_fidelity_pred"];

/** One row for each group of a table of components: by default each `model` and `split`, if it has those. */
export function summarizeComponents(
  components: TableLike,
  options: { readonly groupBy?: readonly string[] } = {},
): Table {
  checkOptionNames(options, ["groupBy"], "summarizeComponents");
  const frame = Frame.from(components);
  frame.resolve("scaled_low_fidelity_pred");
  const { groupBy: names = ["model", "split"].filter((name) => frame.names.includes(name)) } =
    options;
  const keys = names.map((name) => frame.column(name));
  const groups = groupBy(range(frame.rowCount), (row) =>
    JSON.stringify(keys.map((column) => column[row])),
  );
  return toTable(
    groups.map((rows) => ({
      ...Object.fromEntries(names.map((name, place) => [name, keys[place][rows[0]]])),
      ...summarize(frame.subset(rows)),
    })),
  );
}

function summarize(frame: Frame): Record<string, number> {
  const known = (values: Float64Array): Float64Array =>
    values.filter((value) => !Number.isNaN(value));
  const valuesOf = (name: string): Float64Array => known(readNumbers(frame, name));
  const summary: Record<string, number> = { n_samples: frame.rowCount };
  for (const name of frame.names.filter((own) => DESCRIBED.test(own))) {
    const values = valuesOf(name);
    summary[`${name}_mean`] = average(values);
    summary[`${name}_std`] = standardDeviation(values, 1);
    summary[`${name}_min`] = quantile(values, 0);
    summary[`${name}_max`] = quantile(values, 1);
  }
  for (const name of SIZED.filter((own) => frame.names.includes(own)))
    summary[`mean_abs_${name}`] = average(valuesOf(name).map(Math.abs));
  if (frame.names.includes("component_residual"))
    summary.max_abs_component_residual = quantile(valuesOf("component_residual").map(Math.abs), 1);
  if (!frame.names.includes("y_true")) return summary;
  const measured = readNumbers(frame, "y_true");
  const errors = known(
    readNumbers(frame, "y_pred").map((predicted, row) => predicted - measured[row]),
  );
  return {
    ...summary,
    bias: average(errors),
    RMSE: Math.sqrt(average(errors.map((error) => error * error))),
    MAE: average(errors.map(Math.abs)),
  };
}
