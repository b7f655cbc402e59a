// The built package in Chromium, bundled with no special settings. CHROMIUM may name the browser.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildSync } from "esbuild";
import * as library from "matgpr";
import { chromium } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import { ROOT } from "../paths.ts";

const bundle = buildSync({
  entryPoints: [join(ROOT, "dist/src/index.js")],
  bundle: true,
  format: "iife",
  globalName: "matgpr",
  write: false,
  tsconfigRaw: {},
});
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const server = createServer(({ url }, response) => {
  response
    .writeHead(200, { "Content-Type": "text/html", ...(url === "/isolated" && ISOLATION) })
    .end('<link rel="icon" href="data:,">');
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
});
afterAll(() => Promise.all([browser.close(), server.close()]));

async function mainJob({ gp, loadModel, readTable, suggest }, csv) {
  const table = await readTable(new Blob([csv]));
  const fitted = await gp({ target: "compressive_strength" }).fit(table.slice(0, 600));
  const loaded = await loadModel(new Blob([JSON.stringify(fitted)]));
  const { mean } = await loaded.predict(table.slice(-3));
  return {
    mean: [...mean],
    indices: (await suggest(loaded, { candidates: table, goal: "maximize" })).indices,
  };
}

const csv = readFileSync(join(ROOT, "data", "concrete.csv"), "utf8");
const inNode = await mainJob(library, csv);

it.each([
  ["isolated", true],
  ["plain", false],
])("a %s page gets Node's results", async (path, hasThreads) => {
  const page = await browser.newPage();
  const problems = [];
  page
    .on("pageerror", (error) => problems.push(error))
    .on("console", (message) => problems.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  const { mean, indices } = await page.evaluate(`(${mainJob})(matgpr, ${JSON.stringify(csv)})`);
  // Engines may round Math.log and Math.exp differently.
  expect(mean).toEqual(inNode.mean.map((value) => expect.closeTo(value, 6)));
  expect(indices).toEqual(inNode.indices);
  expect(page.workers().length > 0).toBe(hasThreads);
  expect(problems).toEqual([]);
});
