// Spec files and flags as people save and type them: the clean form's result, or a message that names the cause.

import { formatCsv } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { write, matgprEach } = scratchFolder();
const runs = range(16).map((i) => ({
  Temperature: -20 + 10 * i,
  Solvent: ["water", "1,4-dioxane", "éther"][i % 3],
  Source: i % 4 < 2 ? "DFT, PBE" : "lab",
  Error: 0.1 + (i % 2) / 10,
  Yield: 10 + i + (i % 3) + Math.sin(i * i) / 2,
}));
write("runs.csv", formatCsv(runs));
write("tabs.csv", formatCsv(runs, { delimiter: "\t" }));

const SPEC = {
  target: "Yield",
  features: ["Temperature", { kind: "categorical", column: "Solvent" }],
  kernel: { kind: "matern", nu: 2.5 },
  noise: { kind: "known", column: "Error" },
  missing: "drop",
};
const TEXT = JSON.stringify(SPEC, null, 2);
const edited = (from, to) => {
  expect(TEXT).toContain(from);
  return TEXT.replace(from, to);
};

/** Each form with the message that refuses it, if it must be refused. */
const SPECS = [
  ["a byte-order mark", `\uFEFF${TEXT}`],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["CR", TEXT.replaceAll("\n", "\r")],
  ["one line", JSON.stringify(SPEC)],
  ["blank lines and tabs", `\n\n${TEXT.replaceAll("  ", "\t")}\n\n`],
  ["keys in another order", JSON.stringify(Object.fromEntries(Object.entries(SPEC).reverse()))],
  ["the target in lower case", edited('"Yield"', '"yield"')],
  ["the target with spaces", edited('"Yield"', '" Yield "')],
  ["an input in capitals", edited('"Temperature"', '"TEMPERATURE"')],
  ["a part's column in lower case", edited('"Solvent"', '"solvent "')],
  ["the noise's column in lower case", edited('"Error"', '"error"')],
  ["a kind with a capital", edited('"matern"', '"Matern"'), /"Matern".*matern/],
  ["a word with a capital", edited('"drop"', '"Drop"'), /missing.*"drop"/],
  ["a key with a capital", edited('"kernel"', '"Kernel"'), /Kernel/],
  ["the key of the target with a capital", edited('"target"', '"Target"'), /Target/],
  ["a misspelt key", edited('"features"', '"featurs"'), /featurs/],
  ["a misspelt key of a part", edited('"nu"', '"mu"'), /mu/],
  ["a misspelt kind", edited('"matern"', '"matren"'), /matren.*matern/],
  ["a misspelt column", edited('"Temperature"', '"Temprature"'), /Temprature.*"Temperature"/],
  ["a number in quotes", edited("2.5", '"2.5"'), /nu/],
  ["a decimal comma", edited("2.5", "2,5"), /not valid JSON/],
  ["a comment", `// mine\n${TEXT}`, /comments/],
  ["a last comma", edited('"drop"', '"drop",'), /a comma before/],
  ["single quotes", TEXT.replaceAll('"', "'"), /single quotes/],
  ["curly quotes", edited('"drop"', "“drop”"), /not valid JSON/],
  ["half a file", TEXT.slice(0, 60), /not valid JSON/],
  ["an empty file", "", /not valid JSON/],
  ["null", "null", /object/],
  ["a list", `[${TEXT}]`, /object/],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le"), /not valid UTF-8/],
  ["Windows-1252", Buffer.from(edited('"Yield"', '"Yield (µg)"'), "latin1"), /not valid UTF-8/],
];

const FIT = "fit|runs.csv|--out|m.json|--target|Yield|--kernel|rbf|--feature|Temperature";
const EVALUATE = "evaluate|runs.csv|--target|Yield|--kernel|rbf|--feature|Temperature|--folds|2";
const SUGGEST = "suggest|runs.csv|--ignore|Source|--ignore|Error|--kernel|rbf|--count|1";
const SPACE = "--vary|Temperature=-20:100:40|--vary|Solvent=water,éther";
const LEVELS = '--fidelity|Source|--levels|"DFT, PBE",lab';

/** Words are parted by |. The start of a line, its clean end, and other ways to type that. */
const FLAGS = [
  [
    "fit|runs.csv|--out|m.json|--feature|Temperature",
    "--target|Yield",
    ["--target|yield", "--target| Yield ", "--target=YIELD"],
  ],
  [
    "fit|--out|m.json|--target|Yield|--feature|Temperature",
    "runs.csv",
    ["tabs.csv|--delimiter|\\t", "tabs.csv|--delimiter|Tab"],
  ],
  [
    "fit|runs.csv|--out|m.json|--target|Yield|--feature|Temperature",
    "--kernel|ard_matern",
    ["--kernel|ARD_Matern", "--kernel|ard-matern"],
  ],
  [FIT, "--categorical|Solvent", ["--categorical|solvent ", "--feature|SOLVENT"]],
  [FIT, "--missing|drop", ["--missing|Drop"]],
  [FIT, "--transform|log", ["--transform|Log", "--transform|yield=log", "--transform|Yield = log"]],
  [FIT, "--where|Source=lab", ["--where|source=lab", "--where|Source = lab"]],
  [FIT, "--noise-std|Error", ["--noise-std|error", "--noise-std|Error "]],
  [FIT, "--increasing|Temperature", ["--increasing|temperature"]],
  [FIT, "--bounds|-5:100", ["--bounds|-5 : 100", "--bounds|−5:1e2"]],
  [FIT, "--equation|a*Temperature|--fix|a=0.1", ["--equation| a * Temperature |--fix|a = .1"]],
  [FIT, LEVELS, ['--fidelity|source|--levels| "DFT, PBE" , lab']],
  [EVALUATE, "--level|0.9", ["--level|90%", "--level|.90"]],
  [`${EVALUATE}|--json`, "--groups|Solvent", ["--groups|solvent"]],
  [`${SUGGEST}|${SPACE}`, "--maximize|Yield", ["--maximize|yield"]],
  [
    `${SUGGEST}|--maximize|Yield`,
    SPACE,
    ["--vary|Temperature = -20 : 100 : 40|--vary|Solvent=water, éther"],
  ],
  ["grid", '--factor|solvent=water,"1,4-dioxane"', ['--factor|solvent= "water", "1,4-dioxane" ']],
];

const REFUSED = [
  [`${FIT}|--where|Source=Lab`, /"Lab".*"lab"/],
  [`${SUGGEST}|${SPACE}|--maximise|Yield`, /--maximize/],
  [`${FIT}|--targte|Yield`, /--target/],
  [`${FIT}|--ignore|Sorce`, /Sorce.*"Source"/],
  [`${FIT}|--missing|skip`, /"drop"/],
  [`${FIT}|--bounds|0,5:100`, /LOW:HIGH/],
  [`${FIT}|--bounds|0-100`, /LOW:HIGH/],
  [`${FIT}|--bounds|0x1:100`, /LOW:HIGH/],
  [`${FIT}|--where|Source=labb`, /labb.*lab/],
  [`${FIT}|--where|Source`, /COLUMN=VALUE/],
  [`${FIT}|--fidelity|Source|--levels|DFT, PBE,lab`, /DFT, PBE/],
  [`${FIT}|--seed|1.5`, /whole number/],
  [`${FIT}|--feature|Temperature,Error`, /Temperature,Error/],
  [`${EVALUATE}|--level|95`, /between 0 and 1/],
  [`${EVALUATE}|--level|0,95`, /between 0 and 1/],
];

const specLine = (text, place) => {
  write(`${place}.json`, text);
  return `fit|runs.csv|--out|m.json|--spec|${place}.json`;
};
const cases = [
  ...SPECS.map(([name, text, message], place) => ({
    name: `a spec with ${name}`,
    line: specLine(text, place),
    clean: specLine(TEXT, "clean"),
    message,
  })),
  ...FLAGS.flatMap(([start, clean, forms]) =>
    forms.map((form) => ({ name: form, line: `${start}|${form}`, clean: `${start}|${clean}` })),
  ),
  ...REFUSED.map(([line, message]) => ({
    name: line.split("|").slice(-2).join(" "),
    line,
    message,
  })),
];
const lines = [...new Set(cases.flatMap(({ line, clean = line }) => [line, clean]))];
const results = matgprEach(lines.map((line) => line.split("|")));
const resultOf = (line) => results[lines.indexOf(line)];

describe("gives the clean result", () => {
  it.each(cases.filter(({ message }) => !message))("$name", ({ line, clean }) => {
    for (const { status, stderr } of [clean, line].map(resultOf)) expect(status, stderr).toBe(0);
    expect(resultOf(line).stdout).toBe(resultOf(clean).stdout);
  });
});

describe("is refused", () => {
  it.each(cases.filter(({ message }) => message))("$name", ({ line, message }) => {
    expect(resultOf(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

it("keeps a quoted item of a list whole", () => {
  expect(resultOf('grid|--factor|solvent=water,"1,4-dioxane"').stdout).toMatch(
    /water\n.*"1,4-dioxane"\n$/,
  );
});
