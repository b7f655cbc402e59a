import { type LoadFeaturesOptions, loadSaved, preprocessorFormat } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { PCA_FILE, Pca } from "./pca.ts";

const positive = z.number().check(z.positive());
const schema = z.strictObject({
  format: z.literal(PCA_FILE.format),
  version: z.literal(PCA_FILE.version),
  preprocessor: z.looseObject({}),
  centres: z.array(z.number()),
  scales: z.array(positive),
  axes: z.array(z.array(z.number())).check(z.minLength(1)),
  variances: z.array(z.number().check(z.nonnegative())),
  totalVariance: positive,
});

/** A PCA from the bytes of its file or, in Node, from its path. */
export function loadPca(
  source: Parameters<typeof loadSaved>[0],
  options: LoadFeaturesOptions = {},
): Promise<Pca> {
  function restore(json: unknown): Pca {
    const saved = validate(schema, json, "Its content");
    const { centres, scales, axes, variances, totalVariance } = saved;
    const preprocessor = preprocessorFormat(options).restore(saved.preprocessor);
    const fits = ({ length }: readonly number[]): boolean =>
      length === preprocessor.features.length;
    if (![centres, scales, ...axes].every(fits) || variances.length !== axes.length)
      throw new Error("Its components do not match its features.");
    return new Pca(preprocessor, { centres, scales, axes, variances, totalVariance });
  }
  return loadSaved(source, { ...PCA_FILE, restore }, options.name);
}
