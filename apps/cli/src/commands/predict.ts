import { checkTablePath, type MissingPolicy } from "@matgpr/data";
import type { CommonFlags } from "../flags.ts";
import { readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { openModel } from "../model.ts";
import { reportRows } from "../notes.ts";
import { emitTable } from "../output.ts";
import { note } from "../terminal.ts";

interface Flags extends CommonFlags {
  readonly level?: number;
  readonly missing?: MissingPolicy;
  readonly skipInvalid?: boolean;
  readonly pretty?: boolean;
}

export async function predict(modelPath: string, path: string, flags: Flags): Promise<void> {
  const { level, missing, skipInvalid } = flags;
  if (flags.out !== undefined) checkTablePath(flags.out);
  await prepare(flags, [modelPath, path]);
  const fitted = await openModel(modelPath);
  const { frame } = await readData(path, flags);
  const prediction = await withProgress((control) =>
    fitted.predict(frame, { level, missing, skipInvalid, ...control }),
  );
  reportRows(prediction.missing, prediction.warnings);
  const columns = prediction.toColumns();
  const replaced = frame.names.filter((name) => Object.hasOwn(columns, name));
  if (replaced.length > 0)
    note(`New predictions take the place of these columns: ${replaced.join(", ")}`);
  await emitTable(frame.withColumns(columns), flags);
}
