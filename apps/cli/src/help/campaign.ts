import { type Command, Option } from "commander";
import { oneOf, repeatable, single, wholeNumber } from "../flags/kinds.ts";
import { cacheFlag, modelFlags, readFlags } from "../flags/shared.ts";
import { spaceFlags } from "../flags/space.ts";
import { choiceFlags, goalFlags, policyFlags } from "../flags/suggest.ts";
import { DATA, examples, json } from "./shared.ts";

export function addCampaign(campaign: Command): void {
  campaign
    .description("run experiments round by round, from a spec file and a log")
    .addHelpText(
      "after",
      examples(
        "campaign init search.json alloys.csv --candidates pool.csv --maximize hardness",
        "campaign ask search.json --count 4",
        "campaign tell search.json search-round-1.csv",
        "campaign status search.json --plot progress.png",
      ),
    );
  const except = (names: readonly string[], options: readonly Option[]): Option[] =>
    options.filter((option) => !names.includes(option.attributeName()));
  const encoding = (): Option =>
    single("--encoding <name>", "of a log or a sheet that is not UTF-8, such as windows-1252");
  function step(name: string, description: string, options: readonly Option[]): Command {
    const created = campaign.command(name).description(description);
    const lastRow = oneOf("--last-row <what>", "for a log that ends without a line end", [
      "keep",
      "drop",
    ]);
    for (const option of [...options, lastRow]) created.addOption(option);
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
      (await import("../commands/campaign-init.ts")).init(spec, data, flags),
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
  ]).action(async (spec, flags) => (await import("../commands/campaign-ask.ts")).ask(spec, flags));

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
      (await import("../commands/campaign-tell.ts")).tell(spec, sheet, flags),
    );

  step("status", "say where a campaign stands, and what to do next", [
    json(),
    single("--plot <file>", "also draw its progress or its front, as SVG or PNG"),
    encoding(),
  ]).action(async (spec, flags) =>
    (await import("../commands/campaign-status.ts")).status(spec, flags),
  );
}
