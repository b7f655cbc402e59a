// A preprocessor from its saved form, which `Preprocessor.toJSON` gives.
import { type Revivers, revive, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { Frame } from "../frame.ts";
import type { Bytes } from "../read.ts";
import { loadSaved, type SavedFormat } from "../saved.ts";
import { featurizerRevivers } from "./encode.ts";
import type { Featurizer } from "./featurizer.ts";
import { preprocessorOptionsSchema } from "./fit-preprocessor.ts";
import { PREPROCESSOR_FILE, Preprocessor, type PreprocessorOptions } from "./preprocessor.ts";

export interface LoadFeaturesOptions {
  /** Revivers for any kinds of featurizer that are not built in. */
  readonly parts?: { readonly featurizers?: Revivers<Featurizer> };
  /** What messages call the file. */
  readonly name?: string;
}

const learnedSchema = z.object({
  encoders: z.array(z.unknown()),
  statistics: z.array(
    z.strictObject({
      centre: z.number(),
      scale: z.number().check(z.nonnegative()),
      fill: z.number(),
    }),
  ),
});

const fileSchema = z.strictObject({
  format: z.literal(PREPROCESSOR_FILE.format),
  version: z.literal(PREPROCESSOR_FILE.version),
  options: preprocessorOptionsSchema,
  ...learnedSchema.shape,
});

/** From the `encoders` and `statistics` of any saved file. They have learned already, so they need no rows. */
export function restorePreprocessor(
  saved: unknown,
  options: PreprocessorOptions,
  featurizers?: Revivers<Featurizer>,
): Preprocessor {
  const { encoders, statistics } = validate(learnedSchema, saved, "Its content");
  const revivers = { ...featurizerRevivers, ...featurizers };
  const preprocessor = new Preprocessor(
    encoders.map((one) => revive(one, revivers, "featurizer").fit(Frame.from([]))),
    statistics,
    options,
  );
  if (statistics.length !== preprocessor.features.length)
    throw new Error("Its features do not match its statistics.");
  return preprocessor;
}

export const preprocessorFormat = ({ parts }: LoadFeaturesOptions): SavedFormat<Preprocessor> => ({
  ...PREPROCESSOR_FILE,
  restore(json) {
    const saved = validate(fileSchema, json, "Its content");
    return restorePreprocessor(saved, saved.options, parts?.featurizers);
  },
});

/** A preprocessor from the bytes of its file. */
export const loadPreprocessor = (
  source: Bytes,
  options: LoadFeaturesOptions = {},
): Promise<Preprocessor> => loadSaved(source, preprocessorFormat(options), options.name);
