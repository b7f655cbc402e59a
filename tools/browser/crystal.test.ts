import { createRequire } from "node:module";
import { crystalFingerprint } from "matgpr";
import { afterAll, expect, it } from "vitest";
import { RUTILE, SALT_POSCAR } from "../../packages/fingerprints/test/crystal-samples.ts";
import { openBrowser } from "./page.ts";

const WASM = "moyo_wasm_bg.wasm";
const browser = await openBrowser([
  createRequire(import.meta.url).resolve(`@spglib/moyo-wasm/${WASM}`),
]);
afterAll(browser.close);

it("a page gets Node's features, and fetches the symmetry library only then", async () => {
  const { problems, requests, run } = await browser.visit();
  await run(({ parseStructure }, text) => parseStructure(text), SALT_POSCAR);
  expect(requests).not.toContain(WASM);

  const job = (library, text) =>
    library.crystalFingerprint(text, { fingerprint: "lattice+environment" });
  const inNode = Object.values<number>(await job({ crystalFingerprint }, RUTILE));
  expect(Object.values((await run(job, RUTILE)) as object)).toEqual(
    inNode.map((value) => expect.closeTo(value, 5)),
  );
  expect(requests).toContain(WASM);
  expect(problems).toEqual([]);
});

it("a page is told how to mend a missing library, and that it has no paths", async () => {
  const { run } = await browser.visit();
  const outcomes = await run(async (library, text) => {
    const attempt = (source) =>
      library.crystalFingerprint(source).then(({ density }) => density, String);
    library.setSymmetryWasm("/absent.wasm");
    const missing = await attempt(text);
    library.setSymmetryWasm("/moyo_wasm_bg.wasm");
    return [missing, await attempt(text), await attempt("rutile.cif")];
  }, RUTILE);
  expect(outcomes).toEqual([
    expect.stringContaining("setSymmetryWasm"),
    expect.closeTo(4.25, 2),
    expect.stringContaining("a browser has no paths"),
  ]);
});
