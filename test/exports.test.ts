// The root package exports what the manual names, and nothing else.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as library from "matgpr";
import { expect, it } from "vitest";
import * as inBrowsers from "../src/index.ts";

const root = join(import.meta.dirname, "..");
const pagesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith(".md"))
    .map((file) => readFileSync(join(root, folder, file), "utf8"));
const manual = ["docs", "docs/studies"].flatMap(pagesIn).join("\n");
const found = (pattern) => [...manual.matchAll(pattern)].flatMap(([, text]) => text.match(/\w+/g));

const imported = found(/import \{([^}]*)\} from "matgpr"/g);
const mentioned = found(/(?<!`)`(\w[^`\n]*)`(?!`)/g);

it("exports only names that the manual gives", () => {
  const named = new Set([...imported, ...mentioned]);
  expect(Object.keys(library).filter((name) => !named.has(name))).toEqual([]);
});

it("exports each function of a package that the manual shows with its arguments", async () => {
  const packages = readdirSync(join(root, "packages")).filter((name) => name !== "tfjs");
  const parts = await Promise.all(packages.map((name) => import(`@matgpr/${name}`)));
  const called = found(/(?<!`)`(?:await )?([a-z]+[A-Z]\w+)\(/g).filter((name) =>
    parts.some((part) => name in part),
  );
  expect(called.length).toBeGreaterThan(10);
  expect(called.filter((name) => !(name in library))).toEqual([]);
});

it("lacks in a browser only what writes to a path or reads a log", () => {
  const lacking = Object.keys(library).filter((name) => !(name in inBrowsers));
  expect(lacking).toContain("saveModel");
  expect(lacking.filter((name) => !/^(save|write|log)|Log$/.test(name))).toEqual([]);
});
