// From the flags of `grid` to a grid. A .grid file holds those flags.
import { type CandidateGrid, cartesianGrid, compositionGrid } from "@matgpr/bo";
import { range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { readJson } from "../input.ts";
import { usageError } from "../usage.ts";
import { exactly, listIn, numbersIn, pairIn } from "./values.ts";

export interface GridFlags {
  readonly factor?: readonly string[];
  readonly elements?: string;
  readonly step?: string;
  readonly minComponents?: number;
  readonly maxComponents?: number;
  readonly fraction?: readonly string[];
  readonly fixed?: readonly string[];
}

export const GRID_FORMAT = "matgpr-grid-1";
const MOST_LEVELS = 1_000_000;

const [once, repeated, count] = [
  z.optional(z.string()),
  z.optional(z.array(z.string())),
  z.optional(z.int()),
];
const schema = z.strictObject({
  format: z.literal(GRID_FORMAT),
  factor: repeated,
  elements: once,
  step: once,
  minComponents: count,
  maxComponents: count,
  fraction: repeated,
  fixed: repeated,
});

export const readGrid = async (path: string): Promise<CandidateGrid> =>
  gridOf(validate(schema, await readJson(path), path));

export function gridOf(flags: GridFlags): CandidateGrid {
  const { factor, elements, step, minComponents, maxComponents, fraction } = flags;
  const fixed = Object.fromEntries(
    (flags.fixed ?? []).map((text) => pairIn("--fixed", text, "NAME=VALUE")),
  );
  if (elements !== undefined) {
    const form = "ELEMENT=LOW:HIGH, with fractions from 0 to 1";
    const areFractions = (ends: (number | undefined)[]): boolean =>
      ends.length === 2 && ends.every((end = Number.NaN) => end >= 0 && end <= 1);
    const bounds = (fraction ?? [])
      .map((text) => pairIn("--fraction", text, form))
      .map(([symbol, ends]) => [symbol, numbersIn("--fraction", ends, form, areFractions)]);
    const [above, below = 1] = numbersIn(
      "--step",
      (step ?? "0.25").replace("/", ":"),
      "a fraction, such as 0.1 or 1/3",
      exactly(1, 2),
    );
    return compositionGrid(elements.split(/[\s,]+/).filter(Boolean), {
      step: above / below,
      minComponents,
      maxComponents,
      bounds: Object.fromEntries(bounds),
      fixed,
    });
  }
  if (factor === undefined)
    throw usageError("Say what to vary, with --factor NAME=LEVELS or --elements SYMBOLS.");
  if ((step ?? minComponents ?? maxComponents ?? fraction) !== undefined)
    throw usageError(
      "--step, --fraction, --min-components and --max-components describe compositions, so they need --elements.",
    );
  const factors = factor.map((text) => pairIn("--factor", text, "NAME=A,B,C or NAME=FROM:TO:STEP"));
  const twice = factors.find(
    ([name], place) => factors.findIndex(([other]) => other === name) < place,
  );
  if (twice) throw usageError(`--factor ${twice[0]} is given twice. List its levels together.`);
  return cartesianGrid(Object.fromEntries(factors.map(([name, text]) => [name, levelsIn(text)])), {
    fixed,
  });
}

/** Listed levels stay as they were typed. */
function levelsIn(text: string): (string | number)[] {
  if (/^[\d.+-]+:[\d.+-]+$/.test(text))
    throw usageError(
      `--factor needs a step for the range ${text}, as in FROM:TO:STEP. For one value, use --fixed.`,
    );
  if (!/^[^,:]+(:[^,:]+){2}$/.test(text)) return listIn(text);
  const form = `FROM:TO:STEP, with a step that leads there in ${MOST_LEVELS.toLocaleString("en")} at most`;
  const countOf = ([from = 0, to = 0, step = 0]: (number | undefined)[]): number =>
    Math.floor((to - from) / step + 1e-9) + 1;
  const numbers = numbersIn(
    "--factor",
    text,
    form,
    (given) => countOf(given) >= 1 && countOf(given) <= MOST_LEVELS,
  );
  const [from, , step] = numbers;
  // Rounded on the step's scale, so that −0.3 + 3 × 0.1 is 0.
  const digits = Math.min(100, Math.max(0, 10 - Math.floor(Math.log10(Math.abs(step)))));
  return range(countOf(numbers)).map((place) => Number((from + place * step).toFixed(digits)) + 0);
}
