// A model with an equation of the user's own, in another process.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { constantMean, equation, gp, loadModel, saveModel } from "matgpr";
import { afterAll, expect, it } from "vitest";
import { ROOT } from "../paths.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const rooted = ({ x }, { a }) => a * Math.sqrt(x);
const fitted = await gp({ target: "y", mean: equation(rooted) }).fit({
  x: [1, 2, 4, 7, 9],
  y: [2.1, 2.8, 4.1, 5.2, 6.1],
});
const path = join(folder, "model.json");
await saveModel(fitted, path);

function predictElsewhere(functions) {
  const program = `
    import { loadModel } from "matgpr";
    const fitted = await loadModel(${JSON.stringify(path)}, { functions: ${functions} });
    const { mean, std } = await fitted.predict({ x: [3, 20] });
    console.log(JSON.stringify([...mean, ...std]));`;
  const options = { cwd: ROOT, encoding: "utf8", stdio: "pipe" };
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], options),
  );
}

it("predicts the same in a new process, given the equation again, and names it otherwise", async () => {
  const { mean, std } = await fitted.predict({ x: [3, 20] });
  expect(predictElsewhere(`{ rooted: ${rooted} }`)).toEqual(
    [...mean, ...std].map((value) => expect.closeTo(value, 12)),
  );
  expect(() => predictElsewhere("{}")).toThrow(/the function "rooted"/);
  expect(readFileSync(path, "utf8")).not.toContain("sqrt");
});

it("calls half a file damaged", async () => {
  const [text, half] = [readFileSync(path, "utf8"), join(folder, "half.json")];
  writeFileSync(half, text.slice(0, text.length / 2));
  await expect(loadModel(half)).rejects.toThrow(/half.json is damaged/);
});

it("keeps the old file when a save over it fails", async () => {
  const before = readFileSync(path, "utf8");
  const unsavable = await gp({ target: "y", mean: { ...constantMean(), size: 1n } }).fit({
    x: [0, 1],
    y: [1, 2],
  });
  await expect(saveModel(unsavable, path)).rejects.toThrow(/BigInt/);
  expect(readFileSync(path, "utf8")).toBe(before);
});
