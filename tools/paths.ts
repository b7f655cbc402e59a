import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const COMMAND = join(ROOT, "dist", "cli", "main.js");
/** Published tables that may be read but are not ours to ship. Jobs that need them are skipped without. */
export const SHARED = process.env.MATGPR_SHARED ?? join(ROOT, "..", "shared");
