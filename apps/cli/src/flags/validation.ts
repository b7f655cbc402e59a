// The flags that say how rows are held out, and which models are compared.
import { Option } from "commander";
import { oneOf, repeatable, share, single, under, wholeNumber } from "./kinds.ts";
import { levelFlag } from "./shared.ts";

export interface SplitFlags {
  readonly groups?: string;
  readonly stratify?: string;
  readonly repeats?: number;
  readonly testSize?: number;
  readonly level?: number;
  readonly id?: string;
  readonly useMeasured?: boolean;
}

export interface FoldFlags extends SplitFlags {
  readonly folds?: number;
  readonly leaveOneOut?: boolean;
  readonly clusters?: boolean;
}

export interface RivalFlags {
  readonly versusKernel?: readonly string[];
  readonly versusSpec?: readonly string[];
  readonly withoutPhysics?: boolean;
}

const HEADING = "Holding rows out:";

export const splitFlags = (repeats: string): Option[] =>
  under(HEADING, [
    single("--groups <column>", "keep rows with the same value on one side"),
    single("--stratify <column>", "give each side the same mix of this column's labels or ranges"),
    wholeNumber("--repeats <n>", `how many times to shuffle and split (default: ${repeats})`, 1),
    share("--test-size <share>", "the share of the rows in a held-out set"),
    single("--id <column>", "names the rows, and is no input"),
    new Option(
      "--use-measured",
      "let a held-out row's other targets inform the prediction of each",
    ),
    levelFlag(),
  ]);

export const foldFlags = (): Option[] =>
  under(HEADING, [
    wholeNumber("--folds <n>", "how many folds (default: 5)", 2),
    new Option("--leave-one-out", "a fold for each row, or for each of --groups").conflicts([
      "folds",
      "repeats",
      "clusters",
      "stratify",
    ]),
    new Option("--clusters", "each fold is a cluster of similar rows").conflicts("stratify"),
  ]);

export function singleSplitFlags(): Option[] {
  const others = ["folds", "leaveOneOut", "clusters", "repeats", "stratify"];
  return under(HEADING, [
    oneOf("--best <end>", "hold out the rows with the best values (default: a fifth)", [
      "highest",
      "lowest",
    ]).conflicts(others),
    single("--test-where <column=value>", "hold out these rows").conflicts([
      ...others,
      "best",
      "testSize",
    ]),
  ]);
}

export const baselineFlag = (): Option =>
  new Option(
    "--no-baseline",
    "do not also score each target without the other targets and cheap values",
  );

export const rivalFlags = (): Option[] =>
  under("Models to compare it with:", [
    repeatable("--versus-kernel <name>", "the model with this kernel"),
    repeatable(
      "--versus-spec <file>",
      "the options of gp() as JSON, with the same target and inputs",
    ),
    new Option("--without-physics", "the model without its equations and constraints"),
  ]);

/** The flags that are options of the library by the same names. */
const SPLIT_OPTIONS: ReadonlySet<string> = new Set<keyof FoldFlags>([
  "groups",
  "stratify",
  "repeats",
  "testSize",
  "level",
  "id",
  "useMeasured",
  "folds",
  "leaveOneOut",
  "clusters",
]);

export function splitOptions(flags: FoldFlags): FoldFlags {
  return Object.fromEntries(
    Object.entries(flags).filter(([name, value]) => SPLIT_OPTIONS.has(name) && value !== undefined),
  );
}
