// Pools of candidates that need no file.

import { type SpaceMixture, type SpaceRange } from "@matgpr/bo";
import { atomicNumber, readNumbers, toNumber } from "@matgpr/data";
import { MatgprError, sampleSpace } from "matgpr";
import { inputsOf, type Settings, targetOf } from "../settings.ts";
import { csvFile, type OpenTable, open, readAsWritten, type Source } from "./tables.ts";

const NAME = "candidates.csv";
const SAMPLE_SIZE = 2000;
const FRACTION_STEP = 0.05;

/** `typed` has, for each input in turn, a number's two ends and any step, or else one text that lists values. */
export function generate(settings: Settings, typed: readonly string[][]): Promise<OpenTable> {
  const inputs: [string, SpaceRange | string[]][] = [];
  const mixtures: SpaceMixture[] = [];
  inputsOf(settings).forEach(({ name, role }, place) => {
    if (role === "number") {
      const [lower, upper, step] = typed[place]
        .filter(Boolean)
        .map((text) => numberFor(name, text));
      return inputs.push([name, { lower, upper, step }]);
    }
    const [list] = typed[place];
    const words = list.split(/[\s,]+/).filter(Boolean);
    if (role === "composition" && words.length > 1 && words.every(atomicNumber))
      return mixtures.push({ ingredients: words, step: FRACTION_STEP, formula: name });
    const lines = list.split("\n").map((line) => line.trim());
    inputs.push([name, [...new Set(lines.filter(Boolean))]]);
  });
  const pool = sampleSpace({ inputs: Object.fromEntries(inputs), mixtures }, SAMPLE_SIZE);
  return open({ file: csvFile(pool, NAME) });
}

/** The rows of the data whose target is empty. */
export async function unmeasured(data: Source, settings: Settings): Promise<OpenTable> {
  const frame = await readAsWritten(data, settings);
  const values = readNumbers(frame, targetOf(settings));
  const rows = [...values.keys()].filter((row) => Number.isNaN(values[row]));
  return open({ file: csvFile(frame.subset(rows), NAME) });
}

export function numberFor(column: string, text: string): number {
  const number = toNumber(text) ?? Number.NaN;
  if (Number.isFinite(number)) return number;
  throw new MatgprError(
    `"${text}" is not a number, which "${column}" needs. Write it as in 12.5 or 1e-3, with no unit.`,
    { code: "not-a-number", column },
  );
}
