// The flags of `suggest`: what to aim for, how to choose, and which candidates to leave out.
import type { AcquisitionName } from "@matgpr/bo";
import { InvalidArgumentError, Option } from "commander";
import { oneOf, repeatable, single, under, wholeNumber } from "./kinds.ts";

export interface GoalFlags {
  readonly maximize?: readonly string[];
  readonly minimize?: readonly string[];
  readonly aim?: readonly string[];
  readonly within?: readonly string[];
  readonly explore?: readonly string[];
  readonly reference?: readonly string[];
}

export interface ChoiceFlags {
  readonly count?: number;
  readonly pending?: string;
  readonly failed?: string;
  readonly failedWhere?: string;
  readonly cost?: readonly string[];
  readonly acquisition?: AcquisitionName;
  readonly beta?: number;
  readonly batch?: "sequential" | "top" | "diverse";
  readonly diversityWeight?: number;
  readonly diversityColumn?: readonly string[];
  readonly allowRepeats?: boolean;
}

export interface PolicyFlags {
  readonly require?: readonly string[];
  readonly allow?: readonly string[];
  readonly trustRadius?: number;
  readonly trustCenters?: string;
  readonly exclude?: string;
  readonly key?: readonly string[];
  readonly tolerance?: number;
  readonly annotate?: boolean;
}

function amount(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) => {
    if (text.trim() !== "" && Number(text) >= 0 && Number(text) < Infinity) return Number(text);
    throw new InvalidArgumentError("Give a number of 0 or more.");
  });
}

export const goalFlags = (): Option[] =>
  under("The goal (several are traded off against each other):", [
    repeatable("--maximize <column>", "a property to raise"),
    repeatable("--minimize <column>", "a property to lower"),
    repeatable("--aim <column=value>", "a property to bring close to a value"),
    repeatable(
      "--within <column=low:high>",
      "a property to keep in a window; either end may be empty",
    ),
    repeatable("--explore <column>", "a property to learn everywhere, rather than improve"),
    repeatable(
      "--reference <column=value>",
      "the worst value of an objective that is worth having",
    ),
  ]);

export const choiceFlags = (): Option[] =>
  under("The batch:", [
    wholeNumber("--count <n>", "how many experiments (default: 5)", 1),
    single("--pending <file>", "a table of experiments that are under way"),
    single("--failed <file>", "a table of experiments that gave no result"),
    single("--failed-where <column=value>", "the rows of the data that gave no result").conflicts([
      "failed",
      "model",
    ]),
    repeatable(
      "--cost <column|level=cost>",
      "the pool's column of costs; or each level of fidelity's cost, to choose the level too",
    ),
    single("--acquisition <name>", "how candidates are scored (default: log expected improvement)"),
    amount("--beta <number>", "of upper_confidence_bound (default: 0.2)"),
    oneOf("--batch <way>", "how picks allow for each other (default: sequential)", [
      "sequential",
      "top",
      "diverse",
    ]),
    amount("--diversity-weight <number>", "of a diverse batch (default: 0.25)"),
    repeatable(
      "--diversity-column <column>",
      "what it is diverse in (default: the model's features)",
    ),
    new Option("--allow-repeats", "let measured, pending, failed and repeated rows be suggested"),
  ]);

export const policyFlags = (): Option[] =>
  under("Rules on the candidates:", [
    repeatable(
      "--require <column=low:high>",
      "limits on a column of the pool; either may be empty",
    ),
    repeatable(
      "--allow <column=value>",
      "a value that a column may have; the others are ruled out",
    ),
    amount("--trust-radius <deviations>", "stay this close to a measured row"),
    single("--trust-centers <file>", "stay close to these rows instead"),
    single("--exclude <file>", "rule out the rows of this table"),
    repeatable("--key <column>", "what they are known by (default: the columns in common)"),
    amount("--tolerance <deviations>", "rule out candidates this close to them"),
    new Option("--annotate", "keep rows that are ruled out in --ranked, with the reason"),
  ]);
