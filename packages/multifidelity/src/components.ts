import { Frame, readNumbers, type Table, type TableLike, toTable } from "@matgpr/data";
import {
  checkFitted,
  DEFAULT_LEVEL,
  Distribution,
  type FittedModel,
  type OutputChoice,
} from "@matgpr/gp-core";
import { checkOptionNames, range, total } from "@matgpr/linalg";
import { type Normals, type Split, splitterFor } from "./split.ts";

export interface ComponentOptions extends OutputChoice {
  /** Of the interval from `y_lower` to `y_upper`. */
  readonly level?: number;
  /** A column that names the rows. */
  readonly id?: string;
}

export interface FidelityComponents {
  readonly table: Table;
  /** Its columns of components alone, to put beside other predictions. */
  readonly columns: Record<string, Float64Array>;
}

/**
 * Each prediction of a delta or co-kriging model as `scaled_low_fidelity_pred` + `intercept` + `correction_pred`.
 * Under a transform the parts are on the latent scale.
 */
export async function fidelityComponents(
  fitted: FittedModel,
  table: TableLike,
  { level = DEFAULT_LEVEL, id, ...choice }: ComponentOptions = {},
): Promise<FidelityComponents> {
  checkFitted(fitted);
  checkOptionNames(choice, ["target", "fidelity"], "fidelityComponents");
  const frame = Frame.from(table);
  const output = fitted.output(choice);
  const split = splitterFor(fitted, output);
  const points = await fitted.everyPoint(frame, choice);
  const { posterior } = fitted.fit;
  const splits = posterior.components.map(({ weight, latent }) => ({
    weight,
    ...split(latent, points),
  }));
  const whole = new Distribution(await posterior.moments(points), output.link);
  const columns = componentColumns(splits, whole);

  const { lower, upper } = whole.interval(level);
  const measured =
    frame.find(output.target) === undefined ? undefined : readNumbers(frame, output.target);
  const errors = measured?.map((value, row) => whole.mean[row] - value);
  return {
    columns,
    table: toTable({
      sample_position: range(frame.rowCount).map((row) => frame.position(row)),
      ...(id !== undefined && { sample_label: frame.column(id) }),
      y_pred: whole.mean,
      ...(measured && { y_true: measured }),
      y_std: whole.std,
      y_lower: lower,
      y_upper: upper,
      ...columns,
      ...(errors && { signed_error: errors, absolute_error: errors.map(Math.abs) }),
    }),
  };
}

function componentColumns(
  splits: readonly (Split & { weight: number })[],
  whole: Distribution,
): Record<string, Float64Array> {
  const zeros = whole.mean.map(() => 0);
  const pooled = (
    part: (split: Split) => Normals,
    factor: (split: Split) => number = () => 1,
  ): Distribution =>
    new Distribution(
      splits.map((split) => ({
        weight: split.weight,
        mean: part(split).mean.map((mean) => factor(split) * mean),
        latentVariance: part(split).variance.map((variance) => factor(split) ** 2 * variance),
        noiseVariance: zeros,
      })),
    );
  const [cheap, scaled, correction] = [
    pooled((own) => own.cheap),
    pooled(
      (own) => own.cheap,
      (own) => own.rho,
    ),
    pooled((own) => own.correction),
  ];
  const averaged = (of: (split: Split) => number): number =>
    total(splits.map((split) => split.weight * of(split)));
  const isDelta = splits[0].intercept !== undefined;
  const intercept = averaged((own) => own.intercept ?? 0);
  const reconstructed = new Distribution(
    whole.components.map((component, index) => {
      const { rho, intercept: offset = 0, ...parts } = splits[index];
      return {
        ...component,
        mean: parts.cheap.mean.map(
          (value, row) => rho * value + offset + parts.correction.mean[row],
        ),
      };
    }),
    whole.link,
  ).mean;

  const variances = {
    low_fidelity: scaled.std.map((std) => std * std),
    [isDelta ? "correction" : "discrepancy"]: correction.std.map((std) => std * std),
  };
  const sum = scaled.std.map((std, row) => std * std + correction.std[row] ** 2);
  const each = (
    suffix: string,
    map: (variance: number, row: number) => number,
  ): Record<string, Float64Array> =>
    Object.fromEntries(
      Object.entries(variances).map(([part, own]) => [`${part}_variance_${suffix}`, own.map(map)]),
    );
  return {
    low_fidelity_pred: cheap.mean,
    low_fidelity_std: cheap.std,
    scaled_low_fidelity_pred: scaled.mean,
    scaled_low_fidelity_std: scaled.std,
    correction_pred: correction.mean,
    correction_std: correction.std,
    ...(!isDelta && { discrepancy_pred: correction.mean, discrepancy_std: correction.std }),
    rho: zeros.slice().fill(averaged((own) => own.rho)),
    ...(isDelta && { intercept: zeros.slice().fill(intercept) }),
    reconstructed_y_pred: reconstructed,
    component_residual: whole.mean.map((mean, row) => mean - reconstructed[row]),
    ...each("contribution", (variance) => variance),
    total_variance: sum,
    ...each("fraction", (variance, row) => variance / sum[row]),
  };
}
