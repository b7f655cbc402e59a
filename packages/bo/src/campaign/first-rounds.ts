// The batches before there is a model.
import { Frame, toLabel } from "@matgpr/data";
import { groupBy, range } from "@matgpr/linalg";
import { type FirstBatchOptions, firstBatch } from "../space/first-batch.ts";
import { type Plan, targetLevel } from "./plan.ts";
import { frameOf, merged, type Row, rowsOf } from "./rows.ts";

type Known = Readonly<Record<"measured" | "pending" | "failed", Frame>>;

export async function chooseWithoutModel(
  plan: Plan,
  known: Known,
  { count = 5, constraints = [], ...options }: FirstBatchOptions,
): Promise<{ rows: Frame; warnings: string[] }> {
  const { layout, examples } = plan;
  const { missing, skipInvalid, fidelity } = layout.models[0].spec;
  const settings = (rows: readonly Row[]): Frame => frameOf(rows, layout.inputs);
  const [picked, warnings]: [Row[], string[]] = [[], []];
  for (const { length, 0: level } of groupBy(levelsFor(plan, known, count), (own) => own)) {
    const column = fidelity?.column ?? "";
    const offered =
      level !== undefined && examples.find(column) ? [{ column, allowed: [level] }] : [];
    const batch = await firstBatch({
      ...options,
      features: layout.features,
      missing,
      skipInvalid,
      count: length,
      constraints: [...constraints, ...offered],
      measured: settings(rowsOf(known.measured)),
      pending: settings([...rowsOf(known.pending), ...picked]),
      failed: settings(rowsOf(known.failed)),
    });
    const rows = rowsOf(Frame.from(batch.recommendations));
    picked.push(
      ...rows.map((row) => (level === undefined ? row : merged(row, new Map([[column, level]])))),
    );
    warnings.push(...batch.warnings);
  }
  return { rows: frameOf(picked), warnings: [...new Set(warnings)] };
}

/** Each experiment goes to the level of fidelity that has fewest so far, as a model needs values at all of them. */
function levelsFor(
  { layout }: Plan,
  { measured, pending }: Known,
  count: number,
): (string | undefined)[] {
  const { column, level } = targetLevel(layout) ?? {};
  const levels = layout.models[0].spec.fidelity?.levels;
  if (column === undefined || !levels) return range(count).map(() => level);
  const run = [measured, pending].flatMap((rows) => Array.from(rows.column(column), toLabel));
  const counts = levels.map((own) => run.filter((other) => other === own).length);
  return range(count).map(() => {
    const fewest = counts.indexOf(Math.min(...counts));
    counts[fewest]++;
    return levels[fewest];
  });
}
