import { columnsOf, type MissingPolicy } from "@matgpr/data";
import type { CommonFlags } from "../flags.ts";
import { passingThrough, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { openModel } from "../model.ts";
import { reportRows } from "../notes.ts";
import { checkTableOutput, emitTable, withMovedPaths } from "../output.ts";
import { note } from "../terminal.ts";

interface Flags extends CommonFlags {
  readonly level?: number;
  readonly missing?: MissingPolicy;
  readonly skipInvalid?: boolean;
  readonly cache?: string;
  readonly pretty?: boolean;
}

export async function predict(modelPath: string, path: string, flags: Flags): Promise<void> {
  const { level, missing, skipInvalid } = flags;
  checkTableOutput(flags);
  await prepare(flags, [modelPath, path]);
  const fitted = await openModel(modelPath, flags.cache);
  const frame = await readData(
    path,
    flags,
    passingThrough(columnsOf(fitted.fit.preprocessor.encoders), flags.out),
  );
  const prediction = await withProgress((control) =>
    fitted.predict(frame, { level, missing, skipInvalid, ...control }),
  );
  reportRows(prediction.missing, prediction.warnings);
  const columns = prediction.toColumns();
  const replaced = frame.names.filter((name) => Object.hasOwn(columns, name));
  if (replaced.length > 0)
    note(`New predictions take the place of these columns: ${replaced.join(", ")}`);
  await emitTable(withMovedPaths(frame, frame, fitted.data, flags.out).withColumns(columns), flags);
}
