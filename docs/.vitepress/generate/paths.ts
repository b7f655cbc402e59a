import { join } from "node:path";
import { ROOT } from "../../../tools/paths.ts";

export const DOCS = join(ROOT, "docs");
/** Pages that are made from the source. */
export const REFERENCE = join(DOCS, "reference");
/** Files that the site serves as they are. */
export const PUBLIC = join(DOCS, "public");
