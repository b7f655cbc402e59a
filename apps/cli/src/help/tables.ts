// The commands that need no model.
import { type Command } from "commander";
import { repeatable, single, wholeNumber } from "../flags/kinds.ts";
import { materialFlags, roundFlag, shardFlag } from "../flags/shared.ts";
import { addCommand, DATA, examples, json, out, threads } from "./shared.ts";

export function addTableCommands(program: Command): void {
  addCommand(program, "inspect", "show what a table holds, and which flags would use each column", [
    json(),
    out(),
  ])
    .argument("<data>", DATA)
    .addHelpText("after", examples("inspect alloys.csv", "inspect lab.xlsx --sheet Runs"))
    .action(async (data, flags) => (await import("../commands/inspect.ts")).inspect(data, flags));

  addCommand(program, "featurize", "add the features of its materials to a table", [
    shardFlag(),
    out(),
    ...materialFlags(),
  ])
    .argument("<data>", "a table with a column of materials")
    .addHelpText(
      "after",
      examples("featurize alloys.csv --formula alloy --fingerprint magpie --out features.csv"),
    )
    .action(async (data, flags) =>
      (await import("../commands/featurize.ts")).featurize(data, flags),
    );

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
        "grid --elements Al,Co,Cr,Fe,Ni --step 0.01 --out recipe.grid",
      ),
    )
    .action(async (flags) => (await import("../commands/grid.ts")).grid(flags));

  program
    .command("merge")
    .description("join what the shards of featurize, predict or suggest wrote")
    .argument("<shards...>", "a file from each shard")
    .addOption(roundFlag())
    .addOption(threads())
    .addOption(out())
    .addHelpText("after", "\nIt exits with 3 if the shards of suggest must run again.")
    .addHelpText("after", examples("merge predicted.*.shard --out predicted.csv"))
    .action(async (shards, flags) => (await import("../commands/merge.ts")).merge(shards, flags));
}
