import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { isEmpty } from "../cells.ts";
import { appendLog, type LogReport } from "./file.ts";

export interface ExperimentOptions {
  /** What was tried: the model, the seed, the data. */
  readonly metadata?: object;
  /** "results.csv" by default. */
  readonly path?: string;
}

const valuesSchema = z.record(z.string(), z.unknown());
const optionsSchema = z.strictObject({
  metadata: z.optional(valuesSchema),
  path: z._default(z.string().check(z.minLength(1)), "results.csv"),
});

/** Adds one row to a log: the metadata, then the metrics, which count where both have a name. */
export async function logExperiment(
  metrics: object,
  options: ExperimentOptions = {},
): Promise<LogReport> {
  const { metadata, path } = validate(optionsSchema, options, "The log's options");
  const row = { ...metadata, ...validate(valuesSchema, metrics, "The metrics") };
  if (Object.values(row).every(isEmpty)) {
    throw new MatgprError("There is no value to log. Give a metric or some metadata.", {
      code: "invalid-option",
    });
  }
  return appendLog(path, [row]);
}
