// The scores of ranked rows, whether a table is fresh or was read back from a file.
import { type Frame, numbersOrGaps } from "@matgpr/data";
import { average, range } from "@matgpr/linalg";

export const ACQUISITION = "matgpr_acquisition";
export const SCORE =
  /^matgpr_(acquisition|predicted_(mean|std)(_.+)?|batch_score|\w+_distance|\w+_probability|multi_objective_score)$/;
const STD = /^matgpr_predicted_std(_|$)/;

export const scoresIn = (frame: Frame, name: string): number[] =>
  frame.find(name) ? [...numbersOrGaps(frame, name)] : range(frame.rowCount).fill(Number.NaN);

/** Each row's mean predicted standard deviation over the targets. */
export function uncertaintyIn(frame: Frame): number[] {
  const columns = frame.names.filter((name) => STD.test(name)).map((name) => scoresIn(frame, name));
  return range(frame.rowCount).map((row) => average(columns.map((own) => own[row])));
}

export function spread(
  all: readonly number[],
): Record<"count" | "min" | "mean" | "max", number | null> {
  const values = all.filter(Number.isFinite).sort((a, b) => a - b);
  const [min = null, max = null] = [values.at(0), values.at(-1)];
  return { count: values.length, min, mean: values.length > 0 ? average(values) : null, max };
}
