// The flags that describe a search space.
import type { Option } from "commander";
import { repeatable, single, under, wholeNumber } from "./kinds.ts";

export interface SpaceFlags {
  readonly space?: string;
  readonly vary?: readonly string[];
  readonly mix?: string;
  readonly mixElements?: string;
  readonly mixStep?: string;
  readonly minIngredients?: number;
  readonly maxIngredients?: number;
  readonly linear?: readonly string[];
  readonly hold?: readonly string[];
}

export const spaceFlags = (): Option[] =>
  under(
    "A search space, in place of --candidates:",
    [
      single("--space <file>", "the space as JSON; the other flags add to it"),
      repeatable(
        "--vary <name=values>",
        "an input: LOW:HIGH, LOW:HIGH:STEP, LOW:HIGH:log or A,B,C; or an ingredient's LOW:HIGH",
      ),
      single("--mix <a,b,c[=total]>", "ingredients whose amounts add up to a total (default: 1)"),
      single("--mix-elements <a,b,c[=total]>", "the same, with a column formula").conflicts("mix"),
      single("--mix-step <amount>", "their amounts are multiples of this"),
      wholeNumber("--min-ingredients <n>", "at least this many are present", 1),
      wholeNumber("--max-ingredients <n>", "at most this many", 1),
      repeatable("--linear <rule>", 'such as "acid + 2*base <= 10"'),
      repeatable("--hold <name=value>", "an input that has one value in this batch"),
    ].map((option) => option.conflicts("candidates")),
  );
