import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./paths.ts";

/** The licence of every package that went into a bundle. */
export function licences(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const namesByText = new Map<string, string[]>();
  for (const folder of [...folders].map((path) => resolve(ROOT, path))) {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
    const text =
      files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n") || license;
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText]
    .map(([text, names]) => `${names.join(", ")}\n\n${text}`)
    .join(`\n${"-".repeat(80)}\n`);
}
