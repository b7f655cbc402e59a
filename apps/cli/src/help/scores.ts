// The commands that score models on rows that they have not seen.
import { type Command, Option } from "commander";
import { oneOf, single, wholeNumber } from "../flags/kinds.ts";
import { modelFlags } from "../flags/shared.ts";
import {
  baselineFlag,
  foldFlags,
  rivalFlags,
  singleSplitFlags,
  splitFlags,
} from "../flags/validation.ts";
import { addCommand, DATA, examples, json, out, pretty, target } from "./shared.ts";

const OF_ONE_EQUATION = [
  "equation",
  "parameter",
  "fix",
  "positive",
  "range",
  "prior",
  "lowFidelity",
];

export function addScoringCommands(program: Command): void {
  addCommand(program, "evaluate", "score a model on rows that it has not seen", [
    target(),
    single("--predictions <file>", "also write each row's held-out prediction as CSV"),
    single("--report <file.html>", "also write a page with a verdict, baselines and plots"),
    single("--log <file>", "also add the scores to this CSV log of runs"),
    new Option("--no-unseen", "do not also score on unseen materials where materials repeat"),
    baselineFlag(),
    json(),
    out(),
    ...foldFlags(),
    ...splitFlags("1"),
    ...singleSplitFlags(),
    ...modelFlags(),
  ])
    .argument("<data>", DATA)
    .addHelpText(
      "after",
      examples(
        "evaluate alloys.csv --target hardness --folds 10",
        "evaluate films.csv --target Tg --groups polymer --json",
        "evaluate alloys.csv --target hardness --test-size 0.1 --folds 10",
        "evaluate alloys.csv --target hardness --best highest",
      ),
    )
    .action(async (data, flags) => (await import("../commands/evaluate.ts")).evaluate(data, flags));

  addCommand(program, "learning-curve", "score models against the number of training rows", [
    target(),
    single(
      "--sizes <list>",
      "training rows, as in 20,50,100 or 25%,50%,100% (default: 10% to 100%)",
    ),
    new Option("--score-training", "score the training rows too"),
    baselineFlag(),
    single("--runs <file>", "also write the scores of every repeat as CSV"),
    single("--plot <file>", "also draw the curves, as SVG or PNG"),
    oneOf("--metric <name>", "the score to draw", [
      "RMSE",
      "MAE",
      "R2",
      "r",
      "NLPD",
      "CRPS",
    ]).default("RMSE"),
    pretty(),
    out(),
    ...splitFlags("10"),
    ...rivalFlags(),
    ...modelFlags(),
  ])
    .argument("<data>", DATA)
    .addHelpText(
      "after",
      examples(
        "learning-curve alloys.csv --target hardness --plot curve.png --out curve.csv",
        "learning-curve rates.csv --target k --spec arrhenius.json --without-physics --sizes 5,10,20 --pretty",
      ),
    )
    .action(async (data, flags) =>
      (await import("../commands/learning-curve.ts")).drawLearningCurve(data, flags),
    );

  addCommand(program, "compare", "rank models, or the common kernels, on the same folds", [
    target(),
    oneOf("--metric <name>", "the score to rank by", ["RMSE", "MAE", "NLPD", "CRPS"]).default(
      "RMSE",
    ),
    json(),
    out(),
    ...foldFlags(),
    ...splitFlags("3 for given models, 1 for the common kernels"),
    ...rivalFlags(),
    ...modelFlags(),
  ])
    .argument("<data>", DATA)
    .addHelpText(
      "after",
      examples(
        "compare alloys.csv --target hardness",
        "compare rates.csv --target k --spec arrhenius.json --without-physics",
      ),
    )
    .action(async (data, flags) => (await import("../commands/compare.ts")).compare(data, flags));

  addCommand(
    program,
    "rank-templates",
    "score each equation template that applies, beside no equation",
    [
      target(),
      wholeNumber("--folds <n>", "how many folds (default: 5)", 2),
      single("--groups <column>", "keep rows with the same value in one fold"),
      json(),
      out(),
      ...modelFlags().filter((option) => !OF_ONE_EQUATION.includes(option.attributeName())),
    ],
  )
    .argument("<data>", DATA)
    .addHelpText("after", examples("rank-templates rates.csv --target k --input temperature_k=T"))
    .action(async (data, flags) =>
      (await import("../commands/rank-templates.ts")).rank(data, flags),
    );
}
