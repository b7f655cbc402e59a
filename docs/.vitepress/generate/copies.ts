// What the site takes from the rest of the repository.
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "atomically";
import { ROOT } from "../../../tools/paths.ts";
import { PUBLIC, REFERENCE } from "./paths.ts";

export async function writeWorkbench(): Promise<void> {
  await rm(join(PUBLIC, "workbench"), { recursive: true, force: true });
  await cp(join(ROOT, "dist", "workbench"), join(PUBLIC, "workbench"), { recursive: true });
}

/** The example tables for download, with their credits. */
export async function writeData(): Promise<void> {
  const folder = join(ROOT, "data");
  await cp(folder, join(PUBLIC, "generated", "data"), {
    recursive: true,
    filter: (path) => !path.endsWith(".md"),
  });
  await cp(join(ROOT, "LICENSE"), join(PUBLIC, "generated", "LICENSE.txt"));
  const page = (await readFile(join(folder, "README.md"), "utf8"))
    .replace(/^\| `(.+?\.csv)`/gm, "| [$1](/generated/data/$1)")
    .replaceAll("(../LICENSE)", "(/generated/LICENSE.txt)");
  await writeFile(join(REFERENCE, "data.md"), page);
}
