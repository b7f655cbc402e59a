// A dry run of the release, and then its tarballs in projects outside the checkout.
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { launchChromium } from "../browser/page.ts";
import { ROOT } from "../paths.ts";
import { applyChangesets, pack, rehearsePublishing } from "../release/release.ts";
import { copyCheckout, manifestIn, packagesIn } from "../release/workspace.ts";
import { VITE, visitApp, withVite, writeApp } from "./bundles.ts";
import { compileArguments } from "./compile.ts";
import { installProjects, node, readmeOf } from "./consumers.ts";
import { expectMainJob } from "./main-job.ts";

const checkout = scratchFolder().path;
const outside = scratchFolder().path;
const packages = packagesIn(ROOT);
const ENGINES = ["matgpr", "@matgpr/gp-core"];

const projectOf = (name) => join(outside, "readme", name);
const appOf = (name) => join(outside, "app", name);
const peersOf = (folder) => Object.keys(manifestIn(folder).peerDependencies ?? {});
const anyVersionOf = (names) => Object.fromEntries(names.map((name) => [name, "*"]));

let packed;
beforeAll(() => {
  copyCheckout(checkout);
  applyChangesets(checkout);
  packed = pack(checkout, join(outside, "tarballs"));
  const { vite } = manifestIn(ROOT).devDependencies;
  const projects = [
    ...packages.map(({ name, folder }) => [
      `readme/${name}`,
      anyVersionOf([name, ...peersOf(folder), ...readmeOf(folder).imports]),
    ]),
    ...ENGINES.map((name) => [`app/${name}`, { [name]: "*", vite }]),
  ];
  // TensorFlow.js is too large to install again.
  const tfjs = join(ROOT, "packages/tfjs");
  const links = peersOf(tfjs).map((peer) => [peer, `link:${join(tfjs, "node_modules", peer)}`]);
  installProjects(outside, Object.fromEntries(projects), packed, Object.fromEntries(links));
}, 600_000);

describe.concurrent.each(packages)("$name", ({ name, folder }) => {
  const project = projectOf(name);
  const installed = join(project, "node_modules", name);
  const own = () => packed.find((one) => one.name === name);

  it("passes publint and a dry run of npm publish", async () => {
    const tarball = Uint8Array.from(readFileSync(own().tarball)).buffer;
    const { messages } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages).toEqual([]);
    expect(rehearsePublishing(own())).toContain(`+ ${name}@${own().version}`);
  });

  it("has a README and a licence, and asks for its siblings at their new versions", () => {
    expect(readdirSync(installed)).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
    const { dependencies } = manifestIn(installed);
    for (const sibling of packed.filter((one) => one.name in dependencies))
      expect(dependencies[sibling.name]).toBe(`^${sibling.version}`);
  });

  it("runs its README's example with only its own dependencies, and has sound types", async () => {
    const { program, imports } = readmeOf(installed);
    expect(imports).toContain(name);
    expect([name, ...peersOf(folder), ...Object.keys(manifestIn(folder).dependencies)]).toEqual(
      expect.arrayContaining(imports),
    );
    writeFileSync(join(project, "example.ts"), program);
    if (name === "matgpr") symlinkSync(join(ROOT, "data"), join(project, "data"));

    // Without skipLibCheck, which would hide a type that our declarations cannot find.
    const flags = compileArguments("example.ts").filter((flag) => flag !== "--skipLibCheck");
    const { output } = await node(project, ...flags);
    const isOthers = (line) => /node_modules\/(?!@?matgpr)(?!.*node_modules)/.test(line);
    expect(output.split("\n").filter((line) => /^\S/.test(line) && !isOthers(line))).toEqual([]);
    expect(await node(project, "example.js")).toMatchObject({ failed: false });
  });
});

it("credits the element tables wherever they travel", () => {
  for (const part of ["data", "fingerprints"]) {
    const name = `@matgpr/${part}`;
    expect(existsSync(join(projectOf(name), "node_modules", name, "NOTICE"))).toBe(true);
    const inRoot = join(projectOf("matgpr"), "node_modules/matgpr/packages", part, "NOTICE");
    expect(existsSync(inRoot)).toBe(true);
  }
});

it("runs the main job from the root package's tarball", () => expectMainJob(projectOf("matgpr")));

it("moves only the package that a changeset names, and the root that holds a copy of it", () => {
  writeFileSync(join(checkout, ".changeset/one.md"), '---\n"@matgpr/bo": patch\n---\n\nMend it.\n');
  expect(applyChangesets(checkout)).toEqual(["@matgpr/bo", "matgpr"]);
  for (const folder of ["packages/bo", "."])
    expect(readFileSync(join(checkout, folder, "CHANGELOG.md"), "utf8")).toContain("Mend it.");
});

describe.each(ENGINES)("a fresh app that imports %s", (name) => {
  const app = appOf(name);
  let browser;
  beforeAll(async () => {
    writeApp(app, name);
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Gives the files that the page loads to fit arrays. */
  async function expectFits(url) {
    const arrays = await visitApp(browser, url);
    const visits =
      name === "matgpr" ? [arrays, await visitApp(browser, `${url}#formulas`)] : [arrays];
    for (const { mean, problems } of visits) {
      expect(problems).toEqual([]);
      expect(Math.abs(mean - 9)).toBeLessThan(0.45);
    }
    return arrays.files;
  }

  async function expectSmallBuild(bundler) {
    const files = await withVite(app, ["preview"], expectFits);
    const size = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    console.log(`${name} by ${bundler}: ${(size / 1000).toFixed(1)} kB gzipped`);
    expect(size).toBeLessThanOrEqual(100_000);
    expect(/rdkit|vega|tensorflow|tfjs/i.exec(files.join())?.[0]).toBeUndefined();
  }

  it("fits on Vite's dev server", () => withVite(app, [], expectFits));

  it("fits from Vite's build, in 100 kB", async () => {
    expect(await node(app, VITE, "build")).toMatchObject({ failed: false });
    await expectSmallBuild("Vite");
  });

  it("fits from esbuild's, in 100 kB", async () => {
    const outdir = join(app, "dist");
    await build({
      absWorkingDir: app,
      entryPoints: ["main.js", "index.html"],
      loader: { ".html": "copy" },
      outdir,
      bundle: true,
      minify: true,
      format: "esm",
      // The root package has featurizers that a page loads only if it meets materials.
      splitting: name === "matgpr",
    });
    await expectSmallBuild("esbuild");
  });
});
