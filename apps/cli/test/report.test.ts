import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { path, read, write, matgpr } = scratchFolder();
const lines = Array.from(
  { length: 24 },
  (_, x) => `${x},${x % 4 ? "old" : "new"},${Math.sin(x / 4) + 0.05 * Math.sin(97 * x * x)}`,
);
const TABLE = ["x,batch,y", ...lines].join("\n");
write("runs.csv", TABLE);

it("writes a report of the same scores, and leaves standard output as it was", () => {
  const command = "evaluate runs.csv --target y --test-where batch=new --json";
  const { stdout, status } = matgpr(`${command} --report out/report.html`);
  expect(status).toBe(0);
  expect(stdout).toBe(matgpr(command).stdout);
  expect(read("out/report.html")).toContain(
    `RMSE of ${JSON.parse(stdout).metrics.RMSE.toPrecision(3)} `,
  );
  expect(read("out/report.html")).toContain("6 rows held out where batch=new");
  expect(readdirSync(join(path, "out"))).toEqual(["report.html"]);
});

symlinkSync("runs.csv", join(path, "link.html"));
mkdirSync(join(path, "folder.html"));
it.each([
  ["runs.csv", /must end in \.html/],
  ["link.html", /would replace another file/],
  ["same.html --out same.html", /would replace another file/],
  ["report.pdf", /must end in \.html/],
  ["folder.html", /Cannot write folder\.html: it is a folder/],
  [
    "runs.csv/report.html",
    /Cannot write runs\.csv\/report\.html: part of the path is not a folder/,
  ],
])("refuses --report %s before any work", (words, message) => {
  const { status, stdout, stderr } = matgpr(`evaluate runs.csv --target y --report ${words}`);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(read("runs.csv")).toBe(TABLE);
});

it("keeps an earlier report when the job fails", () => {
  write("old.html", "earlier");
  expect(matgpr("evaluate runs.csv --target absent --report old.html").status).toBe(2);
  expect(read("old.html")).toBe("earlier");
  expect(readdirSync(path).filter((name) => name.startsWith("old"))).toEqual(["old.html"]);
});
