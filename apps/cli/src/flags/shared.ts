// The flags that several commands share, and the values that they parse to.
import type { MissingPolicy, ReadOptions, Shard } from "@matgpr/data";
import { InvalidArgumentError, Option } from "commander";
import { oneOf, repeatable, share, single, under, wholeNumber } from "./kinds.ts";
import { type NoiseFlags, noiseFlags, type PhysicsFlags, physicsFlags } from "./physics.ts";

export interface ReadFlags extends Omit<ReadOptions, "name"> {
  readonly where?: readonly string[];
}

export interface MaterialFlags {
  readonly formula?: readonly string[];
  readonly structure?: readonly string[];
  readonly smiles?: readonly string[];
  readonly polymer?: readonly string[];
  readonly element?: readonly string[];
  readonly share?: readonly string[];
  readonly weightPercent?: boolean;
  readonly atomicPercent?: boolean;
  readonly balance?: string;
  readonly total?: string;
  readonly chirality?: boolean;
  readonly fingerprint?: readonly string[];
  readonly bits?: number;
  readonly radius?: number;
  readonly cache?: string;
  readonly skipInvalid?: boolean;
}

export interface SourceFlags {
  readonly lowFidelity?: readonly string[];
  readonly fidelity?: string;
  readonly levels?: string;
  readonly taskRank?: number;
}

export interface ModelFlags extends MaterialFlags, PhysicsFlags, NoiseFlags, SourceFlags {
  readonly target?: readonly string[];
  readonly feature?: readonly string[];
  readonly ignore?: readonly string[];
  readonly categorical?: readonly string[];
  readonly missing?: MissingPolicy;
  readonly kernel?: string;
  readonly restarts?: number;
  readonly inducingPoints?: number;
  readonly exact?: boolean;
  readonly seed?: number;
  readonly spec?: string;
}

export interface CommonFlags extends ReadFlags {
  readonly out?: string;
  readonly threads?: number;
}

export interface ShardFlags {
  readonly shard?: Shard;
}

export const shardFlag = (): Option =>
  new Option("--shard <k/n>", "work on part K of N of the rows, for matgpr merge")
    .conflicts(["pretty", "ranked"])
    .argParser((text) => {
      const [index, count] = /^(\d{1,5})\/(\d{1,5})$/.exec(text)?.slice(1).map(Number) ?? [];
      if (index >= 1 && index <= count) return { index, count };
      throw new InvalidArgumentError("Give K/N with K from 1 to N, such as 3/8.");
    });

export const roundFlag = (): Option =>
  single("--round <file>", "where merge keeps what the shards of suggest need for another round");

export const levelFlag = (): Option =>
  share("--level <share>", "probability inside the intervals (default: 0.95)");

export const missingFlag = (): Option =>
  oneOf("--missing <policy>", "what to do about gaps in inputs", ["error", "drop", "impute"]);

export const cacheFlag = (): Option =>
  single("--cache <folder>", "keep fingerprints here between runs");

export const skipInvalidFlag = (): Option =>
  new Option("--skip-invalid", "skip and count materials that cannot be featurized");

export const readFlags = (): Option[] =>
  under("Reading tables:", [
    single("--sheet <name>", "the sheet of the data's workbook (default: the first)"),
    repeatable("--where <column=value>", "use only these rows of the data"),
    new Option("--encoding <name>", "such as windows-1252 or utf-16le (default: utf-8)"),
    new Option(
      "--delimiter <character>",
      "between fields (default: found from the file)",
    ).argParser((text) => (/^(\\t|tab)$/i.test(text) ? "\t" : text)),
    oneOf("--decimal <mark>", "in numbers (default: found from the file)", [".", ","]),
    wholeNumber("--header-line <n>", "the line of the data that names its columns", 1),
  ]);

export const materialFlags = (): Option[] =>
  under("Materials (columns headed formula, composition or SMILES need no flag):", [
    repeatable("--formula <column>", "chemical formulas"),
    repeatable("--element <column>", "one element's amounts; give each such column"),
    new Option("--weight-percent", "compositions are by weight").conflicts("atomicPercent"),
    new Option("--atomic-percent", "compositions such as Ti-6Al-4V or 70Li2S-30P2S5 are by moles"),
    single("--balance <element>", "the element that makes up the rest of the --element columns"),
    single("--total <n>", "what those add up to, with the balance"),
    repeatable("--structure <column>", "paths of CIF or POSCAR files, relative to the table"),
    repeatable("--smiles <column>", "molecules"),
    repeatable("--polymer <column>", "repeat units, with a * at each end"),
    repeatable(
      "--share <column=amounts>",
      "mix these materials, each weighted by its column of amounts",
    ),
    repeatable(
      "--fingerprint <[column=]name>",
      "formulas: statistics, magpie, fractions; crystals: lattice, environment; molecules: morgan, morgan_counts, rdkit, maccs, descriptors. Join with +. The default model takes magpie+fractions and morgan+descriptors; anything else, the first",
    ),
    wholeNumber("--bits <n>", "length of molecules' fingerprints (default: 1024)", 1),
    wholeNumber("--radius <n>", "of Morgan fingerprints, in bonds (default: 2)", 0),
    new Option("--chirality", "let Morgan fingerprints tell stereoisomers apart"),
    cacheFlag(),
    skipInvalidFlag(),
  ]);

export const modelFlags = (): Option[] => [
  ...under("The model:", [
    repeatable(
      "--feature <column>",
      "an input (default: every other column but ids, references and free text)",
    ),
    repeatable("--ignore <column>", "not an input"),
    repeatable(
      "--categorical <column>",
      "an input whose values are labels, even if they look like numbers",
    ),
    missingFlag(),
    single(
      "--kernel <name>",
      "rbf, matern, matern32 or matern12, each also as ard_NAME; laplacian, linear, tanimoto, minmax, composition, structure",
    ),
    wholeNumber("--restarts <n>", "further searches from random starts (default: 0)", 0),
    wholeNumber(
      "--inducing-points <n>",
      "approximate with this many (default: above 5,000 distinct rows)",
      1,
    ),
    new Option("--exact", "never approximate; up to 10,000 distinct rows").conflicts(
      "inducingPoints",
    ),
    wholeNumber("--seed <n>", "for restarts and folds (default: 0)", 0),
    single("--spec <file>", "the options of gp() as JSON; other flags override it"),
  ]),
  ...physicsFlags(),
  ...noiseFlags(),
  ...under("Several targets, and cheaper sources:", [
    wholeNumber(
      "--task-rank <n>",
      "how many factors the targets share (default: half their number)",
      1,
    ),
    repeatable(
      "--low-fidelity <column>",
      "cheap values of the target; rows with an empty target are cheap only",
    ),
    single("--fidelity <column>", "each row's level of fidelity"),
    single("--levels <a,b>", "those levels, cheapest first; the last is predicted"),
  ]),
  ...materialFlags(),
];
