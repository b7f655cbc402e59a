// Constraints as observations that are not data.
import type { Frame } from "@matgpr/data";
import { setRole } from "@matgpr/kernels";
import { type Control, Matrix } from "@matgpr/linalg";
import { joinObservations, type Observations } from "../engine/process.ts";
import type { ConstraintContext } from "../parts/part.ts";
import type { Setting } from "./bind.ts";
import type { Initialized } from "./initialize.ts";

export function constraintContext(
  { spec, preprocessor }: Setting,
  { context, frame }: Initialized,
  output: number,
  table: Frame,
  { signal }: Control,
): ConstraintContext {
  const encode = async (rows: Frame): Promise<Matrix> =>
    setRole((await preprocessor.encodeEvery(rows, { signal })).points, "output", output);
  return { ...context, frame, table, encode, seed: spec.seed, control: { signal } };
}

/** What one output's constraints observe. */
export async function observeAll(
  { data }: Initialized,
  context: ConstraintContext,
): Promise<Observations> {
  let all: Observations = {
    points: new Matrix(0, context.points.columns),
    targets: new Float64Array(),
  };
  for (const constraint of data.constraints)
    if (constraint.observe) all = joinObservations(all, await constraint.observe(context));
  return all;
}
