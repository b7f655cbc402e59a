// Every option that a message of the library advises is a flag in the command's version of it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../../tools/paths.ts";
import { FLAGS_BY_OPTION, inTermsOfFlags, PHRASES } from "../src/advice.ts";
import { createProgram } from "../src/program.ts";

const source = readdirSync(join(ROOT, "packages"))
  .map((name) => join(ROOT, "packages", name, "src"))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((path) => path.endsWith(".ts") && !path.includes("generated"))
  .map((path) => readFileSync(path, "utf8").replace(/^\s*(\/\/|\/?\*).*/gm, ""))
  .join("\n");

/** Only a program, or a --spec file, can bring about the messages that name these. */
const NOT_FROM_FLAGS = ["cacheDir", "campaignId", "elements"];

it("leaves no option that a flag could be the cause of", () => {
  const left = [...inTermsOfFlags(source).matchAll(/\bthe (\w+) option\b/g)].map(
    ([, name]) => name,
  );
  expect(left.filter((name) => !NOT_FROM_FLAGS.includes(name))).toEqual([]);
});

it("rewords only phrases that the library has", () => {
  expect(PHRASES.filter(([phrase]) => !source.includes(phrase))).toEqual([]);
});

it("names only flags that exist", () => {
  const flagsOf = ({ options, commands }) => [
    ...options.map(({ long }) => long),
    ...commands.flatMap(flagsOf),
  ];
  const named = [...Object.values(FLAGS_BY_OPTION), ...PHRASES.flat()].join().match(/--[\w-]+/g);
  expect(flagsOf(createProgram())).toEqual(expect.arrayContaining(named));
});
