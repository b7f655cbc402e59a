// The code blocks of a Markdown page, which the docs' test and the site both run.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.ts";

/** What follows the language, as in ```csv runs.csv, sets one of the last three fields. */
export interface Example {
  readonly language: string;
  readonly code: string;
  /** A file to write the block to. */
  readonly file?: string;
  /** `needs:TABLE`: a program of its own, which runs only where that published table is. */
  readonly table?: string;
  /** `fails`: commands that must be refused. */
  readonly fails?: boolean;
}

export function examplesIn(page: string): Example[] {
  return [...page.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```/gms)].map(([, language, label, code]) => {
    if (label === "fails") return { language, code, fails: true };
    if (label.startsWith("needs:")) return { language, code, table: label.slice("needs:".length) };
    return { language, code, file: label || undefined };
  });
}

/** Whether the site runs the page while it is built. */
export const showsOutputs = (page: string): boolean => /^<!-- show outputs -->$/m.test(page);

/** The arguments of each line that runs matgpr. A line that ends in a backslash goes on. */
export function commandsIn({ language, code }: Example): string[][] {
  const lines = language === "sh" ? code.replaceAll("\\\n", "").match(/(?<=^matgpr ).*/gm) : [];
  return (lines ?? []).map((line) =>
    [...line.matchAll(/"[^"]*"|\S+/g)].map(([word]) => word.replaceAll('"', "")),
  );
}

/** The blocks that make up the page's one program. */
export const programIn = (examples: readonly Example[]): Example[] =>
  examples.filter(({ language, table }) => language === "ts" && !table);

/** Gives an empty folder what a page's examples may use: data/, matgpr and the page's own files. */
export function furnish(folder: string, examples: readonly Example[]): void {
  symlinkSync(join(ROOT, "data"), join(folder, "data"), "junction");
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules", "matgpr"), "junction");
  for (const { file, code } of examples) if (file) writeFileSync(join(folder, file), code);
}
