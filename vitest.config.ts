import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import {
  defaultExclude,
  defineConfig,
  type TestProjectConfiguration,
  type TestUserConfig,
} from "vitest/config";

const nodeEntry = (folder: string): string | undefined =>
  ["node.ts", "index.ts"]
    .map((file) => resolve(import.meta.dirname, folder, "src", file))
    .find(existsSync);

// Tests run on the source, so an edit needs no build.
const packages = readdirSync(resolve(import.meta.dirname, "packages")).map((name) => [
  `@matgpr/${name}`,
  nodeEntry(`packages/${name}`),
]);

const project = (name: string, test: TestUserConfig): TestProjectConfiguration => ({
  extends: true,
  test: { name, ...test },
});

/** These mock modules or change what a process shares. The others reuse a process, which spares importing everything anew. */
const ALONE = [
  "packages/{linalg,tfjs}/test/**/*.test.ts",
  "packages/*/test/{threads,*faults,molecule,large-tables,model,contract}.test.ts",
  "test/{threads,strangers}.test.ts",
];
const UNIT = ["{packages,apps}/*/test/**/*.test.ts", "{test,tools/fuzz}/*.test.ts"];

export default defineConfig({
  resolve: { alias: { ...Object.fromEntries(packages), matgpr: nodeEntry(".") } },
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // By default one core is left idle, which on two is half.
    maxWorkers: "100%",
    projects: [
      project("unit", { include: UNIT, exclude: [...defaultExclude, ...ALONE], isolate: false }),
      project("unit-alone", { include: ALONE }),
      // The files keep every core busy already.
      project("conformance", {
        include: ["tools/conformance/*.test.ts"],
        env: { MATGPR_THREADS: "1" },
      }),
      project("browser", { include: ["tools/browser/*.test.ts"] }),
    ],
  },
});
