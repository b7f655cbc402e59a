import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { Frame, type TableLike } from "../frame.ts";
import { chooseFeatures, type FeatureChoice } from "./defaults.ts";
import { encodeAll } from "./encode.ts";
import { IMPUTATION_STRATEGIES } from "./fills.ts";
import { Preprocessor, type PreprocessorOptions } from "./preprocessor.ts";
import { MISSING_POLICIES, screenRows } from "./screen.ts";

export const preprocessorOptionsSchema = z.strictObject({
  scaler: z.optional(z.enum(["standard", "minmax", "robust", "none"])),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  imputationStrategy: z.optional(z.enum(IMPUTATION_STRATEGIES)),
  skipInvalid: z.optional(z.boolean()),
});

/** Learns encoding, imputing and scaling from training rows, for use outside a model. Gaps are imputed by default. */
export async function fitPreprocessor(
  table: TableLike,
  options: FeatureChoice & PreprocessorOptions = {},
): Promise<Preprocessor> {
  const { features, useOtherColumns, ignore, recognize, ...rest } = options;
  const checked = {
    missing: "impute" as const,
    ...validate(preprocessorOptionsSchema, rest, "The preprocessor"),
  };
  const frame = Frame.from(table);
  const chosen = await chooseFeatures(frame, { features, useOtherColumns, ignore, recognize });
  const encoders = [...chosen.given, ...chosen.others].map((featurizer) => featurizer.fit(frame));
  const encoded = await encodeAll(encoders, frame);
  return Preprocessor.learn(
    encoders,
    encoded,
    screenRows(frame, encoded, checked, "fit").rows,
    checked,
  );
}
