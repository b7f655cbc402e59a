// The commands that make and use a model.
import { type Command, Option } from "commander";
import { oneOf, repeatable, single, wholeNumber } from "../flags/kinds.ts";
import {
  cacheFlag,
  levelFlag,
  missingFlag,
  modelFlags,
  shardFlag,
  skipInvalidFlag,
} from "../flags/shared.ts";
import { addCommand, DATA, examples, json, out, pretty, target } from "./shared.ts";

export function addModelCommands(program: Command): void {
  addCommand(program, "fit", "learn a model from all rows and save it", [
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
        "fit rates.csv --target k --equation arrhenius_rate --input temperature_k=T --out k.json",
        "fit solutes.csv --target measured --low-fidelity simulated --out solutes.json",
      ),
    )
    .action(async (data, flags) => (await import("../commands/fit.ts")).fit(data, flags));

  addCommand(program, "predict", "add predictions and error bars to a table", [
    levelFlag(),
    new Option("--with-noise-std", "add the noise's share of the standard deviation"),
    repeatable("--gradient <column>", "add the predicted slope along this input"),
    new Option("--use-measured", "let a new row's values of the other targets inform each target"),
    single("--at-fidelity <level>", "predict this level rather than the last"),
    new Option("--components", "add the cheap part and the correction of each prediction"),
    missingFlag(),
    skipInvalidFlag(),
    cacheFlag(),
    shardFlag(),
    pretty(),
    out(),
  ])
    .argument("<model>", "a file that fit saved")
    .argument("<data>", "a table with the model's input columns")
    .addHelpText("after", examples("predict hardness.json new-alloys.csv --out predicted.csv"))
    .action(async (model, data, flags) =>
      (await import("../commands/predict.ts")).predict(model, data, flags),
    );

  const toFit = modelFlags().filter(
    (option) => !["missing", "skipInvalid", "seed", "cache"].includes(option.attributeName()),
  );
  addCommand(
    program,
    "explain",
    "show what a model's predictions depend on, and which rows it extrapolates to",
    [
      target(),
      oneOf("--by <part>", "what counts as one feature of a material (default: column)", [
        "column",
        "block",
        "feature",
      ]),
      repeatable(
        "--together <name=column>",
        "count the columns given one name as one feature",
      ).conflicts("by"),
      wholeNumber("--rows <n>", "give SHAP values for this many rows at most (default: 100)", 1),
      levelFlag(),
      single("--tables <folder>", "also write every result as CSV"),
      single("--plots <folder>", "also draw the results as PNG"),
      new Option("--svg", "draw them as SVG"),
      json(),
      out(),
      ...modelFlags(),
    ],
  )
    .argument("<model>", "a file that fit saved, or with --target a table to fit first")
    .argument("[data]", "the rows to explain (default: training rows)")
    .addHelpText(
      "after",
      examples(
        "explain hardness.json --plots figures",
        "explain hardness.json new-alloys.csv",
        "explain alloys.csv --target hardness --by feature",
      ),
    )
    .action(async (model, data, flags) => {
      const given = toFit.filter((option) => option.attributeName() in flags);
      const { explain } = await import("../commands/explain.ts");
      await explain(
        model,
        data,
        flags,
        given.map((option) => `--${option.name()}`),
      );
    });

  for (const [name, description] of [
    ["templates", "list the equations that --equation knows by name"],
    ["transforms", "list the presets of --transform"],
  ] as const) {
    program
      .command(name)
      .description(description)
      .argument("[search]", "words to look for")
      .addOption(json())
      .action(async (search, flags) =>
        (await import("../commands/catalogue.ts"))[name](search, flags),
      );
  }
}
