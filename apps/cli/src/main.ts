#!/usr/bin/env node
import { CommanderError } from "commander";
import { inTermsOfFlags } from "./advice.ts";
import { createProgram } from "./program.ts";
import { note } from "./terminal.ts";

const FAILED = 2;

// Whoever writes a result hears of its failure. Notes that nobody reads must not end the job.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") process.exitCode = FAILED;
});
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = FAILED;
  } else if (error instanceof Error && error.name === "MatgprError") {
    for (const line of `error: ${inTermsOfFlags(error.message)}`.split(/\n(?= {2})/)) note(line);
    process.exitCode = FAILED;
  } else throw error;
}
