import { loadSaved, parseSaved, type SavedFormat } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import { type Parts, withCoreParts } from "../parts/revivers.ts";
import { FittedModel } from "./fitted.ts";
import { FORMAT, savedSchema, VERSION } from "./format.ts";
import { migrate } from "./migrate.ts";
import { restore } from "./restore.ts";

export interface LoadOptions {
  /** Revivers for any kinds of part that are not built in. */
  readonly parts?: Partial<Parts>;
  /** What messages call the file. */
  readonly name?: string;
}

const modelFormat = ({ parts = {} }: LoadOptions): SavedFormat<FittedModel> => ({
  format: FORMAT,
  version: VERSION,
  restore(json) {
    const all = withCoreParts(parts);
    const current = validate(savedSchema, migrate(json, all), "Its content");
    return new FittedModel(restore(current, all));
  },
});

/** A fitted model from the text that `JSON.stringify` made of it. No code in the text is run. */
export function parseModel(text: string, options: LoadOptions = {}): FittedModel {
  return parseSaved(text, modelFormat(options), options.name);
}

/** A fitted model from the bytes of its file or, in Node, from its path. */
export function loadModel(
  source: Parameters<typeof loadSaved>[0],
  options: LoadOptions = {},
): Promise<FittedModel> {
  return loadSaved(source, modelFormat(options), options.name);
}
