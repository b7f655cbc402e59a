// What a model has to beat, on the very splits that it was scored on.
import type { Frame } from "@matgpr/data";
import { type Dataset, gp, type Model } from "@matgpr/gp-core";
import { linear } from "@matgpr/kernels";
import { average, type Control, forStep } from "@matgpr/linalg";
import { accuracyOf, type Contender, type HeldOut, type Scored } from "./held-out.ts";

/** Every held-out row gets the average of its training rows. */
export function constantBaseline({ splits }: Scored): Contender {
  const rows = splits.flatMap(({ train, test }) => {
    const y_pred = average(train().map(({ y_true }) => y_true));
    return test.map((row) => predicting(row, y_pred));
  });
  return contender("Constant", rows);
}

/** `rowOf` finds a position in the dataset's table. */
export async function linearBaseline(
  dataset: Dataset,
  target: string,
  { splits }: Scored,
  rowOf: (position: number) => number,
  control: Control,
): Promise<Contender> {
  const model = ridge(dataset, target);
  const frameOf = (some: readonly HeldOut[]): Frame =>
    dataset.table.subset(some.map(({ sample_position }) => rowOf(sample_position)));
  const rows: HeldOut[][] = [];
  for (const [index, split] of splits.entries()) {
    const step = forStep(control, "validate", index, splits.length);
    const fitted = await model.fit(frameOf(split.train()), step);
    const { mean } = await fitted.predict(frameOf(split.test), { signal: control.signal });
    rows.push(split.test.map((row, place) => predicting(row, mean[place])));
  }
  return contender("Linear", rows.flat());
}

/** A linear kernel makes ridge regression, whose penalty each fit learns. Of the model it keeps features and transform. */
function ridge({ spec, features, outputs }: Dataset, target: string): Model {
  const { missing, imputationStrategy, skipInvalid, seed } = spec;
  const { transform } =
    outputs.find((one) => one.target === target && one.level === spec.fidelity?.target) ?? {};
  return gp({
    target,
    features,
    useOtherColumns: false,
    kernel: linear(),
    transform,
    missing,
    imputationStrategy,
    skipInvalid,
    seed,
  });
}

const contender = (name: string, rows: readonly HeldOut[]): Contender => ({
  name,
  rows,
  scores: accuracyOf(rows),
});

const predicting = (
  { sample_position, repeat, fold, y_true }: HeldOut,
  y_pred: number,
): HeldOut => ({ sample_position, repeat, fold, y_true, y_pred });
