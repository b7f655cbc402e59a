import { type Command, Option } from "commander";
import { repeatable, single, wholeNumber } from "../flags/kinds.ts";
import { readFlags } from "../flags/shared.ts";

export const DATA = "a table of measurements: CSV, TSV, xlsx, JSON or Parquet";

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  matgpr ${line}`).join("\n")}`;
export const target = (): Option =>
  repeatable("--target <column>", "the column to predict; several are learned together");
export const out = (): Option =>
  single("--out <file>", "write the result here, not to standard output");
export const threads = (): Option =>
  wholeNumber("--threads <n>", "use at most this many (default: one a core, up to 8)", 1);
export const json = (): Option => new Option("--json", "give the result as JSON");
export const pretty = (): Option => new Option("--pretty", "give a rounded table to read, not CSV");

/** A command that reads tables. */
export function addCommand(
  program: Command,
  name: string,
  description: string,
  options: readonly Option[],
): Command {
  const created = program.command(name).description(description);
  for (const option of [threads(), ...options, ...readFlags()]) created.addOption(option);
  return created;
}
