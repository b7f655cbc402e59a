// From changesets to tarballs that are ready to publish. Nothing here publishes.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Package, packagesIn, pnpm, run } from "./workspace.ts";

export interface Packed extends Package {
  readonly tarball: string;
}

/** The root package holds a copy of every other, so it takes each changeset's largest step. */
function countRootIn(changeset: string): string {
  const [, steps] = changeset.split(/^---$/m);
  if (/^\W?matgpr\W?:/m.test(steps)) return changeset;
  const step = ["major", "minor", "patch"].find((name) => steps.includes(name));
  return step ? changeset.replace("---\n", `---\n"matgpr": ${step}\n`) : changeset;
}

/** Turns the changesets into versions and changelogs. Gives the names of the packages that moved. */
export function applyChangesets(root: string): string[] {
  const folder = join(root, ".changeset");
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".md"))) {
    const path = join(folder, file);
    writeFileSync(path, countRootIn(readFileSync(path, "utf8")));
  }
  const before = packagesIn(root);
  run(root, "npx", "--no", "changeset", "version");
  return packagesIn(root)
    .filter(({ version }, place) => version !== before[place].version)
    .map(({ name }) => name);
}

/** Builds every package afresh, and packs it into `destination`. */
export function pack(root: string, destination: string): Packed[] {
  const packages = packagesIn(root);
  for (const stale of [destination, ...packages.map(({ folder }) => join(folder, "dist"))])
    rmSync(stale, { recursive: true, force: true });
  const names = packages.map(({ name }) => name);
  run(root, "npx", "--no", "--", "nx", "run-many", "--target=build", `--projects=${names}`);
  // Unlike npm, pnpm writes versions in place of `workspace:`.
  pnpm(
    root,
    ...names.flatMap((name) => ["--filter", name]),
    "pack",
    "--config.ignore-scripts=true",
    `--pack-destination=${destination}`,
  );
  return packages.map((one) => {
    const file = `${one.name.replace("@", "").replace("/", "-")}-${one.version}.tgz`;
    return { ...one, tarball: join(destination, file) };
  });
}

/** All of `npm publish` but the upload. */
export const rehearsePublishing = ({ folder, tarball }: Packed): string =>
  run(folder, "npm", "publish", tarball, "--dry-run", "--offline");
