// Every command and its help. The work itself is loaded only when a command runs, so help is instant.
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import {
  cacheFlag,
  levelFlag,
  materialFlags,
  missingFlag,
  modelFlags,
  readFlags,
  repeatable,
  single,
  skipInvalidFlag,
  wholeNumber,
} from "./flags.ts";

const DATA = "a table of measurements: CSV, TSV, xlsx, JSON or Parquet";

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  matgpr ${line}`).join("\n")}`;
const target = (): Option =>
  repeatable("--target <column>", "the column to predict; several are learned together");
const out = (): Option => single("--out <file>", "write the result here, not to standard output");
const json = (): Option => new Option("--json", "give the result as JSON");
const pretty = (): Option => new Option("--pretty", "give a rounded table to read, not CSV");

export function createProgram(): Command {
  const program = new Command("matgpr")
    .description("Predict materials properties with error bars, and choose what to measure next.")
    .version(manifest.version)
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        "inspect alloys.csv",
        "evaluate alloys.csv --target hardness",
        "fit alloys.csv --target hardness --out hardness.json",
        "predict hardness.json new-alloys.csv",
        "suggest alloys.csv --candidates pool.csv --maximize hardness",
      ),
    );

  function command(name: string, description: string, options: readonly Option[]): Command {
    const created = program.command(name).description(description);
    const threads = wholeNumber(
      "--threads <n>",
      "use at most this many (default: one a core, up to 8)",
      1,
    );
    for (const option of [threads, ...options, ...readFlags()]) created.addOption(option);
    return created;
  }

  command("inspect", "show what a table holds, and which flags would use each column", [
    json(),
    out(),
  ])
    .argument("<data>", DATA)
    .addHelpText("after", examples("inspect alloys.csv", "inspect runs.xlsx --sheet March"))
    .action(async (data, flags) => (await import("./commands/inspect.ts")).inspect(data, flags));

  command("evaluate", "score a model on rows that it has not seen", [
    target(),
    wholeNumber("--folds <n>", "how many folds (default: 5)", 2),
    single("--groups <column>", "keep rows with the same value in one fold"),
    levelFlag(),
    single("--predictions <file>", "also write each row's held-out prediction as CSV"),
    json(),
    out(),
    ...modelFlags(),
  ])
    .argument("<data>", DATA)
    .addHelpText(
      "after",
      examples(
        "evaluate alloys.csv --target hardness --folds 10",
        "evaluate films.csv --target Tg --groups polymer --json",
      ),
    )
    .action(async (data, flags) => (await import("./commands/evaluate.ts")).evaluate(data, flags));

  command("fit", "learn a model from all rows and save it", [
    target(),
    single("--out <model>", "the file to save the model in").makeOptionMandatory(),
    json(),
    ...modelFlags(),
  ])
    .argument("<data>", DATA)
    .addHelpText(
      "after",
      examples(
        "fit alloys.csv --target hardness --out hardness.json",
        "fit alloys.csv --target hardness --noise-std error --out hardness.json",
      ),
    )
    .action(async (data, flags) => (await import("./commands/fit.ts")).fit(data, flags));

  command("predict", "add predictions and error bars to a table", [
    levelFlag(),
    missingFlag(),
    skipInvalidFlag(),
    cacheFlag(),
    pretty(),
    out(),
  ])
    .argument("<model>", "a file that fit saved")
    .argument("<data>", "a table with the model's input columns")
    .addHelpText("after", examples("predict hardness.json new-alloys.csv --out predicted.csv"))
    .action(async (model, data, flags) =>
      (await import("./commands/predict.ts")).predict(model, data, flags),
    );

  const ofAModel = modelFlags().map((option) => option.attributeName());
  command("suggest", "choose the next experiments from a pool of candidates", [
    single("--candidates <pool>", "a table of possible experiments").makeOptionMandatory(),
    single("--maximize <column>", "the property to raise").conflicts("minimize"),
    single("--minimize <column>", "the property to lower"),
    wholeNumber("--count <n>", "how many experiments (default: 5)", 1),
    single("--pending <file>", "a table of experiments that are under way"),
    new Option("--allow-repeats", "let measured, pending and repeated rows be suggested"),
    single("--model <model>", "a saved model, in place of the data").conflicts([
      ...ofAModel.filter((name) => !["missing", "skipInvalid", "seed", "cache"].includes(name)),
      "where",
    ]),
    pretty(),
    out(),
    ...modelFlags(),
  ])
    .argument("[data]", DATA)
    .addHelpText(
      "after",
      examples(
        "suggest alloys.csv --candidates pool.csv --maximize hardness --count 3",
        "suggest --model wear.json --candidates pool.csv --minimize wear --pending running.csv",
      ),
    )
    .action(async (data, flags) => (await import("./commands/suggest.ts")).suggest(data, flags));

  command("featurize", "add the features of its materials to a table", [out(), ...materialFlags()])
    .argument("<data>", "a table with a column of materials")
    .addHelpText(
      "after",
      examples("featurize alloys.csv --formula alloy --fingerprint magpie --out features.csv"),
    )
    .action(async (data, flags) =>
      (await import("./commands/featurize.ts")).featurize(data, flags),
    );

  return program;
}
