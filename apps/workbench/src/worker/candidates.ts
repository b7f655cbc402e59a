// Pools of candidates that need no file.

import type { SpaceMixture, SpaceRange } from "@matgpr/bo";
import { atomicNumber, readNumbers, rowKeys, toNumber } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { Frame, MatgprError, sampleSpace } from "matgpr";
import { inputsOf, type Settings, targetsOf } from "../settings.ts";
import { csvFile, type OpenTable, open, read, readAsWritten, type Source } from "./tables.ts";

const NAME = "candidates.csv";
const SAMPLE_SIZE = 2000;
const FRACTION_STEP = 0.05;

/** `typed` has, for each input in turn, a number's two ends and any step, or else one text that lists values. */
export async function generate(
  data: OpenTable,
  settings: Settings,
  typed: readonly string[][],
): Promise<OpenTable> {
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
  const listed = inputs.filter(([, values]) => Array.isArray(values)).map(([name]) => name);
  return open({ file: csvFile(await withTwinsInStep(Frame.from(pool), listed, data), NAME) });
}

/** Without the rows that pair one material's name with another's SMILES. */
async function withTwinsInStep(
  pool: Frame,
  listed: readonly string[],
  data: OpenTable,
): Promise<Frame> {
  const pairs = data.columns
    .flatMap(({ name, twins = [] }) => twins.map((twin) => [name, twin]))
    .filter((pair) => pair.every((name) => listed.includes(name)));
  const measured = await read(data);
  const isKnown = (columns: string[]): boolean[] => {
    const [own, known] = rowKeys([pool, measured], columns);
    const keys = new Set(known);
    return own.map((key) => keys.has(key));
  };
  const checks = pairs.map((pair) => [isKnown([pair[0]]), isKnown(pair)]);
  return pool.subset(
    range(pool.rowCount).filter((row) => checks.every(([one, both]) => one[row] === both[row])),
  );
}

/** The rows of the data that have no value of any target. */
export async function unmeasured(data: Source, settings: Settings): Promise<OpenTable> {
  const frame = await readAsWritten(data, settings);
  const targets = targetsOf(settings).map((target) => readNumbers(frame, target));
  const rows = range(frame.rowCount).filter((row) =>
    targets.every((values) => Number.isNaN(values[row])),
  );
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
