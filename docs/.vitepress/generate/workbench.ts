import { exec } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../../tools/paths.ts";
import { PUBLIC } from "./paths.ts";

export async function writeWorkbench(): Promise<void> {
  const folder = join(PUBLIC, "workbench");
  await rm(folder, { recursive: true, force: true });
  await promisify(exec)(`npm run build -- --outDir "${folder}"`, {
    cwd: join(ROOT, "apps", "workbench"),
  });
}
