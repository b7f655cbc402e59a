// npm run release rehearses in a copy. With `-- --write` it changes versions and changelogs here.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../paths.ts";
import { applyChangesets, pack, rehearsePublishing } from "./release.ts";
import { copyCheckout } from "./workspace.ts";

function release(root: string): string[] {
  const moved = applyChangesets(root);
  const packed = pack(root, join(ROOT, ".cache", "release"));
  const due = packed.filter(({ name }) => moved.includes(name));
  for (const one of due) console.log(rehearsePublishing(one).trim());
  if (due.length === 0) console.log("No changeset asks for a release.");
  return due.map(({ tarball }) => relative(ROOT, tarball));
}

if (parseArgs({ options: { write: { type: "boolean" } } }).values.write) {
  for (const tarball of release(ROOT)) console.log(`To do: npm publish ./${tarball}`);
} else {
  const copy = mkdtempSync(join(tmpdir(), "matgpr-"));
  try {
    copyCheckout(copy);
    release(copy);
    console.log("That was a dry run. Its tarballs are in .cache/release.");
  } finally {
    rmSync(copy, { recursive: true });
  }
}
