import { loadSaved, parseSaved, type SavedFormat } from "@matgpr/data";
import { type Control, finishSteps, paceSteps, type Steps, validate } from "@matgpr/linalg";
import type { Fit } from "../model/fit.ts";
import { FittedModel } from "../model/fitted.ts";
import { type Parts, withCoreParts } from "../parts/revivers.ts";
import { FORMAT, savedSchema, VERSION } from "./format.ts";
import { checkLimits } from "./limits.ts";
import { migrate } from "./migrate.ts";
import { restore } from "./restore.ts";

export interface LoadOptions {
  /** Revivers for any kinds of part that are not built in. */
  readonly parts?: Partial<Parts>;
  /** What messages call the file. */
  readonly name?: string;
}

/** `finish` runs the arithmetic, or leaves it for later. */
const modelFormat = <Value>(
  { parts = {} }: LoadOptions,
  finish: (steps: Steps<Fit>) => Value,
): SavedFormat<Value> => ({
  format: FORMAT,
  version: VERSION,
  restore(json) {
    checkLimits(json);
    const all = withCoreParts(parts);
    return finish(restore(validate(savedSchema, migrate(json, all), "Its content"), all));
  },
});

/** A fitted model from the text that `JSON.stringify` made of it. No code in the text is run. */
export function parseModel(text: string, options: LoadOptions = {}): FittedModel {
  return new FittedModel(parseSaved(text, modelFormat(options, finishSteps), options.name));
}

/** A fitted model from the bytes of its file or, in Node, from its path. */
export async function loadModel(
  source: Parameters<typeof loadSaved>[0],
  options: LoadOptions & Pick<Control, "signal"> = {},
): Promise<FittedModel> {
  const load = <Value>(finish: (steps: Steps<Fit>) => Value): Promise<Value> =>
    loadSaved(source, modelFormat(options, finish), options.name);
  const steps = await load((later) => later);
  try {
    return new FittedModel(await paceSteps(steps, options));
  } catch (cause) {
    options.signal?.throwIfAborted();
    // Only the loader knows what to call the file.
    return load(() => {
      throw cause;
    });
  }
}
