// Every command and its help. The work itself is loaded only when a command runs, so help is instant.
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addApp } from "./help/app.ts";
import { addCampaign } from "./help/campaign.ts";
import { addModelCommands } from "./help/models.ts";
import { addScoringCommands } from "./help/scores.ts";
import { addSearchCommands } from "./help/search.ts";
import { examples } from "./help/shared.ts";
import { addTableCommands } from "./help/tables.ts";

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
  addTableCommands(program);
  addScoringCommands(program);
  addModelCommands(program);
  addSearchCommands(program);
  addCampaign(program.command("campaign"));
  addApp(program);
  return program;
}
