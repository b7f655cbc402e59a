// In Node, models can be saved to paths as well.
import { saveArtifact } from "@matgpr/data";
import { checkFitted, type FittedModel } from "./model/fitted.ts";

export * from "./index.ts";

/** Saves a fitted model as one JSON file. An existing file is replaced whole or not at all. */
export async function saveModel(fitted: FittedModel, path: string): Promise<void> {
  checkFitted(fitted);
  await saveArtifact(fitted, path);
}
