// In Node, models can be saved to and loaded from paths as well.
import { readBytes, writeWhole } from "@matgpr/data";
import { checkFitted, type FittedModel } from "./model/fitted.ts";
import { type LoadOptions, loadModel as loadModelBytes } from "./model/load.ts";

export * from "./index.ts";

/** Saves a fitted model as one JSON file. An existing file is replaced whole or not at all. */
export async function saveModel(fitted: FittedModel, path: string): Promise<void> {
  checkFitted(fitted);
  await writeWhole(path, `${JSON.stringify(fitted)}\n`);
}

/** A fitted model from the path or the bytes of its file. */
export async function loadModel(
  source: string | URL | Uint8Array | ArrayBuffer | Blob,
  options?: LoadOptions,
): Promise<FittedModel> {
  if (typeof source !== "string" && !(source instanceof URL))
    return loadModelBytes(source, options);
  return loadModelBytes(await readBytes(source), { name: String(source), ...options });
}
