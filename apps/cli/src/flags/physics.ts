// The flags that say what is known of the physics and of the noise.
import { Option } from "commander";
import { repeatable, single, under } from "./kinds.ts";

export interface PhysicsFlags {
  readonly transform?: readonly string[];
  readonly bounds?: readonly string[];
  readonly residualOf?: readonly string[];
  readonly equation?: string;
  readonly input?: readonly string[];
  readonly parameter?: readonly string[];
  readonly fix?: readonly string[];
  readonly positive?: readonly string[];
  readonly range?: readonly string[];
  readonly prior?: readonly string[];
  readonly increasing?: readonly string[];
  readonly decreasing?: readonly string[];
  readonly limit?: readonly string[];
  readonly slope?: readonly string[];
}

export interface NoiseFlags {
  readonly noiseStd?: readonly string[];
  readonly noiseBy?: string;
  readonly sourceStd?: readonly string[];
  readonly replicates?: string | true;
  readonly noiseEquation?: readonly string[];
  readonly extraNoise?: boolean;
  readonly heteroscedastic?: boolean;
  readonly robust?: boolean;
  readonly sharedNoise?: boolean;
}

export const physicsFlags = (): Option[] =>
  under("Physics (with several targets, a value may start with TARGET=):", [
    repeatable(
      "--transform <preset>",
      "log, standardize, or a preset that matgpr transforms lists",
    ),
    repeatable("--bounds <low:high>", "the target lies between these"),
    repeatable("--residual-of <column>", "learn only the target's difference from this column"),
    single(
      "--equation <text>",
      "a template that matgpr templates lists, or an expression: columns are inputs, R and kB constants, and other names are learned",
    ),
    repeatable(
      "--input <name=expression>",
      "what one of its names stands for, such as temperature_k=T+273.15",
    ),
    repeatable("--parameter <name=start>", "a start to try, beside those found in the data"),
    repeatable("--fix <name=value>", "a parameter that is known"),
    repeatable("--positive <name>", "a parameter that stays above 0"),
    repeatable("--range <name=low:high>", "a parameter's bounds; either may be empty"),
    repeatable(
      "--prior <name=median:spread>",
      "what is expected of a parameter; a positive one's spread is in logarithms",
    ),
    repeatable("--increasing <column>", "the target never falls as this rises"),
    repeatable("--decreasing <column>", "the target never rises as this rises"),
    repeatable(
      "--limit <column=at:value[:std]>",
      "the target is known where a column has a value, such as time=0:0",
    ),
    repeatable(
      "--slope <column=slope:std>",
      "the target's slope along a column: a column of slopes, a number or an expression",
    ),
  ]);

export const noiseFlags = (): Option[] =>
  under("Noise (by default one level is learned; several of these add up):", [
    repeatable("--noise-std <column>", "each measurement's known standard deviation"),
    single("--noise-by <column>", "a level for each source that this column names"),
    repeatable("--source-std <source=std>", "a source's known level; without any, all are learned"),
    new Option(
      "--replicates [column]",
      "take it from the scatter of rows with the same inputs, or the same value here",
    ),
    repeatable("--noise-equation <text>", "its standard deviation, as an expression over columns"),
    new Option("--extra-noise", "learn further noise on top of those"),
    new Option("--heteroscedastic", "learn how it varies with the inputs"),
    new Option(
      "--shared-noise",
      "learn one level for all targets and fidelities, as a share of each one's spread",
    ).conflicts("heteroscedastic"),
    new Option("--robust", "tolerate outliers, and name them"),
  ]);
