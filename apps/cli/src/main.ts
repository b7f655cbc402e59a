#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { explain, note } from "./terminal.ts";

// A reader that has seen enough, as `head` has, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") note(`error: Cannot write the result: ${error.message}.`);
  process.exit(error.code === "EPIPE" ? 0 : 2);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Error && error.name === "MatgprError") {
    for (const line of `error: ${explain(error.message)}`.split(/\n(?= {2})/)) note(line);
    process.exitCode = 2;
  } else throw error;
}
