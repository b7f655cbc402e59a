// Every command and its help. The work itself is loaded only when a command runs, so help is instant.
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { repeatable, single, wholeNumber } from "./flag-kinds.ts";
import {
  cacheFlag,
  levelFlag,
  materialFlags,
  missingFlag,
  modelFlags,
  readFlags,
  skipInvalidFlag,
} from "./flags.ts";
import { spaceFlags } from "./space-flags.ts";
import { choiceFlags, goalFlags, policyFlags } from "./suggest-flags.ts";
import {
  baselineFlag,
  foldFlags,
  rivalFlags,
  singleSplitFlags,
  splitFlags,
} from "./validation-flags.ts";

const DATA = "a table of measurements: CSV, TSV, xlsx, JSON or Parquet";

const OF_ONE_EQUATION = [
  "equation",
  "parameter",
  "fix",
  "positive",
  "range",
  "prior",
  "lowFidelity",
];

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
    .action(async (data, flags) => (await import("./commands/evaluate.ts")).evaluate(data, flags));

  command("learning-curve", "score models against the number of training rows", [
    target(),
    single(
      "--sizes <list>",
      "training rows, as in 20,50,100 or 25%,50%,100% (default: 10% to 100%)",
    ),
    new Option("--score-training", "score the training rows too"),
    baselineFlag(),
    single("--runs <file>", "also write the scores of every repeat as CSV"),
    single("--plot <file>", "also draw the curves, as SVG or PNG"),
    new Option("--metric <name>", "the score to draw")
      .choices(["RMSE", "MAE", "R2", "r", "NLPD", "CRPS"])
      .default("RMSE"),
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
      (await import("./commands/learning-curve.ts")).drawLearningCurve(data, flags),
    );

  command("compare", "rank models, or the common kernels, on the same folds", [
    target(),
    new Option("--metric <name>", "the score to rank by")
      .choices(["RMSE", "MAE", "NLPD", "CRPS"])
      .default("RMSE"),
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
    .action(async (data, flags) => (await import("./commands/compare.ts")).compare(data, flags));

  command("rank-templates", "score each equation template that applies, beside no equation", [
    target(),
    wholeNumber("--folds <n>", "how many folds (default: 5)", 2),
    single("--groups <column>", "keep rows with the same value in one fold"),
    json(),
    out(),
    ...modelFlags().filter((option) => !OF_ONE_EQUATION.includes(option.attributeName())),
  ])
    .argument("<data>", DATA)
    .addHelpText("after", examples("rank-templates rates.csv --target k --input temperature_k=T"))
    .action(async (data, flags) =>
      (await import("./commands/rank-templates.ts")).rank(data, flags),
    );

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
        "fit rates.csv --target k --equation arrhenius_rate --input temperature_k=T --out k.json",
        "fit solutes.csv --target measured --low-fidelity simulated --out solutes.json",
      ),
    )
    .action(async (data, flags) => (await import("./commands/fit.ts")).fit(data, flags));

  command("predict", "add predictions and error bars to a table", [
    levelFlag(),
    new Option("--with-noise-std", "add the noise's share of the standard deviation"),
    repeatable("--gradient <column>", "add the predicted slope along this input"),
    new Option("--use-measured", "let a new row's values of the other targets inform each target"),
    single("--at-fidelity <level>", "predict this level rather than the last"),
    new Option("--components", "add the cheap part and the correction of each prediction"),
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
  command("suggest", "choose the next experiments from a pool or a search space", [
    single("--candidates <pool>", "a table of possible experiments"),
    repeatable("--target <column>", "learn this property and those of the goal together").conflicts(
      "model",
    ),
    single("--earlier <file>", "a campaign on a related system, to learn from").conflicts("model"),
    single("--ranked <file>", "also write every candidate, by its score"),
    repeatable("--model <model>", "a saved model, in place of the data").conflicts([
      ...ofAModel.filter((name) => !["missing", "skipInvalid", "seed", "cache"].includes(name)),
      "where",
    ]),
    pretty(),
    out(),
    ...spaceFlags(),
    ...goalFlags(),
    ...choiceFlags(),
    ...policyFlags(),
    ...modelFlags(),
  ])
    .argument("[data]", DATA)
    .addHelpText(
      "after",
      examples(
        "suggest alloys.csv --candidates pool.csv --maximize hardness --count 3",
        "suggest alloys.csv --candidates pool.csv --maximize hardness --minimize wear --within density=:8",
        "suggest runs.csv --vary temperature=60:120:5 --vary solvent=water,ethanol --maximize yield",
        "suggest --model wear.json --candidates pool.csv --minimize wear --pending running.csv",
      ),
    )
    .action(async (data, flags) => (await import("./commands/suggest.ts")).suggest(data, flags));

  const among = (options: Option[], ...names: string[]): Option[] =>
    options.filter((option) => names.includes(option.name()));
  command(
    "first-batch",
    "spread experiments over a pool or a search space, before there is a model",
    [
      single("--candidates <pool>", "a table of possible experiments"),
      wholeNumber("--seed <n>", "another number gives another batch (default: 0)", 0),
      pretty(),
      out(),
      ...spaceFlags(),
      ...among(choiceFlags(), "count", "pending", "failed"),
      ...among(policyFlags(), "require", "allow", "exclude", "key"),
      ...among(modelFlags(), "feature", "ignore", "categorical", "missing"),
      ...materialFlags(),
    ],
  )
    .argument("[data]", "experiments that are done already, to keep away from")
    .addHelpText(
      "after",
      examples(
        "first-batch --vary temperature=60:120:5 --vary catalyst=0.001:0.1:log --count 8",
        "first-batch --mix-elements Al,Co,Cr,Fe,Ni=100 --mix-step 1 --max-ingredients 3",
        "first-batch runs.csv --candidates molecules.csv --pending running.csv",
      ),
    )
    .action(async (data, flags) =>
      (await import("./commands/first-batch.ts")).firstBatch(data, flags),
    );

  command("replay", "see how soon a search would have found the best rows of a table", [
    repeatable("--maximize <column>", "a property to raise"),
    repeatable("--minimize <column>", "a property to lower"),
    wholeNumber("--budget <n>", "experiments in all (default: half the designs, up to 50)", 1),
    wholeNumber("--initial <n>", "random ones to start from (default: 5, or 0 with --no-model)", 0),
    wholeNumber("--batch <n>", "experiments between refits (default: 1)", 1),
    wholeNumber("--repeats <n>", "campaigns for each strategy (default: 20)", 1),
    repeatable("--acquisition <name>", "as for suggest; each is a strategy"),
    repeatable("--score <column>", "also pick by this column, highest first"),
    repeatable("--score-lowest <column>", "also pick by this column, lowest first"),
    new Option("--no-model", "compare only the scores and random picking").conflicts([
      "acquisition",
      ...[...rivalFlags(), ...modelFlags()]
        .map((option) => option.attributeName())
        .filter((name) => name !== "seed"),
    ]),
    new Option(
      "--reveal <value>",
      "what measuring a repeated design shows (default: mean)",
    ).choices(["mean", "random"]),
    single("--id <column>", "names the rows in the history"),
    single("--history <file>", "also write every experiment as CSV"),
    single("--plot <file>", "also draw the best value so far, as SVG or PNG"),
    single("--regret-plot <file>", "also draw its distance from the best of all"),
    json(),
    out(),
    ...rivalFlags(),
    ...modelFlags(),
  ])
    .argument("<data>", DATA)
    .addHelpText(
      "after",
      examples(
        "replay alloys.csv --maximize hardness --budget 30 --batch 5 --plot replay.png",
        "replay alloys.csv --minimize wear --score-lowest simulated_wear --no-model",
        "replay alloys.csv --maximize hardness --minimize density",
      ),
    )
    .action(async (data, flags) => (await import("./commands/replay.ts")).replay(data, flags));

  const toFit = modelFlags().filter(
    (option) => !["missing", "skipInvalid", "seed", "cache"].includes(option.attributeName()),
  );
  command(
    "explain",
    "show what a model's predictions depend on, and which rows it extrapolates to",
    [
      target(),
      new Option(
        "--by <part>",
        "what counts as one feature of a material (default: column)",
      ).choices(["column", "block", "feature"]),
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
      const { explain } = await import("./commands/explain.ts");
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
        (await import("./commands/catalogue.ts"))[name](search, flags),
      );
  }

  program
    .command("grid")
    .description(
      "write a pool of candidates: all combinations of some levels, or all compositions of some elements",
    )
    .addOption(
      repeatable(
        "--factor <name=levels>",
        "levels as in solvent=water,ethanol, or as FROM:TO:STEP",
      ),
    )
    .addOption(single("--elements <symbols>", "such as Al,Co,Ni").conflicts("factor"))
    .addOption(
      single("--step <fraction>", "between compositions, such as 0.1 or 1/3 (default: 0.25)"),
    )
    .addOption(wholeNumber("--min-components <n>", "at least this many elements in a row", 1))
    .addOption(wholeNumber("--max-components <n>", "at most this many", 1))
    .addOption(repeatable("--fraction <element=low:high>", "bounds on an element's fraction"))
    .addOption(repeatable("--fixed <name=value>", "a further column with one value"))
    .addOption(single("--exclude <file>", "leave out the rows of this table"))
    .addOption(
      repeatable(
        "--key <column>",
        "what to match those rows by (default: all shared columns but ids)",
      ),
    )
    .addOption(out())
    .addHelpText(
      "after",
      examples(
        "grid --factor temperature=60:100:20 --factor solvent=water,ethanol --out pool.csv",
        "grid --elements Al,Co,Ni --step 0.1 --min-components 2 --exclude measured.csv",
      ),
    )
    .action(async (flags) => (await import("./commands/grid.ts")).grid(flags));

  command("featurize", "add the features of its materials to a table", [out(), ...materialFlags()])
    .argument("<data>", "a table with a column of materials")
    .addHelpText(
      "after",
      examples("featurize alloys.csv --formula alloy --fingerprint magpie --out features.csv"),
    )
    .action(async (data, flags) =>
      (await import("./commands/featurize.ts")).featurize(data, flags),
    );

  addCampaign(program.command("campaign"));

  return program;
}

function addCampaign(campaign: Command): void {
  campaign
    .description("run experiments round by round, from a spec file and a log")
    .addHelpText(
      "after",
      examples(
        "campaign init hardness.json alloys.csv --candidates pool.csv --maximize hardness",
        "campaign ask hardness.json --count 4",
        "campaign tell hardness.json hardness-round-1.csv",
        "campaign status hardness.json --plot progress.png",
      ),
    );
  const except = (names: readonly string[], options: readonly Option[]): Option[] =>
    options.filter((option) => !names.includes(option.attributeName()));
  const encoding = (): Option =>
    single("--encoding <name>", "of a log or a sheet that is not UTF-8, such as windows-1252");
  function step(name: string, description: string, options: readonly Option[]): Command {
    const created = campaign.command(name).description(description);
    const lastRow = new Option("--last-row <what>", "for a log that ends without a line end");
    for (const option of [...options, lastRow.choices(["keep", "drop"])]) created.addOption(option);
    return created.argument("<spec>", "the campaign's JSON file");
  }

  step("init", "write a campaign's spec, and log any earlier measurements", [
    single("--candidates <pool>", "a table of possible experiments"),
    repeatable("--target <column>", "learn this property and those of the goal together"),
    wholeNumber(
      "--initial <n>",
      "spread experiments out until this many are measured (default: 5)",
      2,
    ),
    single("--earlier <file>", "a campaign on a related system, to learn from"),
    single("--log <file>", "a log to share or to take up (default: a new one beside the spec)"),
    single("--id <name>", "the campaign's name in the log (default: the spec's)"),
    ...goalFlags(),
    ...spaceFlags(),
    ...except(["pending", "failed", "failedWhere"], choiceFlags()),
    ...except(["annotate"], policyFlags()),
    ...modelFlags(),
    ...readFlags(),
  ])
    .argument("[data]", DATA)
    .action(async (spec, data, flags) =>
      (await import("./commands/campaign-init.ts")).init(spec, data, flags),
    );

  step("ask", "choose the next experiments, and write a sheet to fill in", [
    wholeNumber("--count <n>", "how many experiments (default: as in the spec, or 5)", 1),
    single("--out <sheet>", "the sheet's file (default: a new one beside the spec)"),
    repeatable("--hold <name=value>", "an input of a space that has one value in this round"),
    single("--audit <folder>", "also write tables that say why these were chosen"),
    new Option("--again", "choose none, and write a sheet of those that are pending").conflicts([
      "count",
      "hold",
      "audit",
    ]),
    wholeNumber("--threads <n>", "use at most this many (default: one a core, up to 8)", 1),
    cacheFlag(),
    encoding(),
  ]).action(async (spec, flags) => (await import("./commands/campaign-ask.ts")).ask(spec, flags));

  step("tell", "log the results in a sheet, or in any table of measurements", [
    new Option("--correct", "let values that differ from the log's replace them").conflicts(
      "replicate",
    ),
    new Option("--replicate", "take values that differ from the log's as further measurements"),
    repeatable("--failed <id>", "an experiment that gave no result, in place of a sheet"),
    repeatable("--withdraw <id>", "an experiment that will not be run, in place of a sheet"),
    json(),
    encoding(),
    ...except(["where", "encoding"], readFlags()),
  ])
    .argument("[sheet]", DATA)
    .action(async (spec, sheet, flags) =>
      (await import("./commands/campaign-tell.ts")).tell(spec, sheet, flags),
    );

  step("status", "say where a campaign stands, and what to do next", [
    json(),
    single("--plot <file>", "also draw its progress or its front, as SVG or PNG"),
    encoding(),
  ]).action(async (spec, flags) =>
    (await import("./commands/campaign-status.ts")).status(spec, flags),
  );
}
