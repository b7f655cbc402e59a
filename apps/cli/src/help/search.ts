// The commands that choose experiments.
import { type Command, Option } from "commander";
import { oneOf, repeatable, single, wholeNumber } from "../flags/kinds.ts";
import { materialFlags, modelFlags, roundFlag, shardFlag } from "../flags/shared.ts";
import { spaceFlags } from "../flags/space.ts";
import { choiceFlags, goalFlags, policyFlags } from "../flags/suggest.ts";
import { rivalFlags } from "../flags/validation.ts";
import { addCommand, DATA, examples, json, out, pretty } from "./shared.ts";

export function addSearchCommands(program: Command): void {
  const ofAModel = modelFlags().map((option) => option.attributeName());
  addCommand(program, "suggest", "choose the next experiments from a pool or a search space", [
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
    shardFlag(),
    roundFlag(),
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
    .action(async (data, flags) => (await import("../commands/suggest.ts")).suggest(data, flags));

  const among = (options: Option[], ...names: string[]): Option[] =>
    options.filter((option) => names.includes(option.name()));
  addCommand(
    program,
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
        "first-batch alloys.csv --candidates pool.csv --pending running.csv",
      ),
    )
    .action(async (data, flags) =>
      (await import("../commands/first-batch.ts")).firstBatch(data, flags),
    );

  addCommand(program, "replay", "see how soon a search would have found the best rows of a table", [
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
    oneOf("--reveal <value>", "what measuring a repeated design shows (default: mean)", [
      "mean",
      "random",
    ]),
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
    .action(async (data, flags) => (await import("../commands/replay.ts")).replay(data, flags));
}
