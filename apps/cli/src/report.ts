// The --report flag. The report package loads only when a report is written.
import { realpath, rm, stat } from "node:fs/promises";
import { writeWhole } from "@matgpr/data";
import { drawMolecule } from "@matgpr/fingerprints";
import type { htmlReport } from "@matgpr/report";
import { usageError } from "./input.ts";
import { withProgress } from "./job.ts";
import { note } from "./terminal.ts";

/** Finds out now, rather than after all the fits, whether the file can be written. It is left as it is. */
export async function checkReportPath(path: string): Promise<void> {
  if (!/\.html?$/i.test(path))
    throw usageError(`A report is a web page, so its name must end in .html; got "${path}".`);
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  const probe = isFolder ? path : `${await realpath(path).catch(() => path)}.${process.pid}.part`;
  await writeWhole(probe, "").catch((error) => {
    throw usageError(error.message.split(probe).join(path));
  });
  await rm(probe);
}

export async function writeReport(
  path: string,
  ...[model, table, options]: Parameters<typeof htmlReport>
): Promise<void> {
  const report = await import("@matgpr/report");
  const text = await withProgress((control) =>
    report.htmlReport(model, table, { ...options, drawMolecule, ...control }),
  );
  await writeWhole(path, text);
  note(`Wrote the report to ${path}.`);
}
