import { join } from "node:path";
import { ROOT } from "../paths.ts";

/** Node's arguments for compiling one file as a user's strict TypeScript project would. */
export const compileArguments = (file: string): string[] => [
  join(ROOT, "node_modules/typescript/bin/tsc"),
  file,
  "--strict",
  "--skipLibCheck",
  "--module",
  "nodenext",
  "--target",
  "es2022",
];
