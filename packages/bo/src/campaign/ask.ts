// The next experiments, and the records of having asked for them.
import { Frame } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { type Control, forStep, MatgprError } from "@matgpr/linalg";
import { fitWithEarlier } from "../earlier.ts";
import { refusal } from "../problem/goals.ts";
import type { Space } from "../space/spec.ts";
import { type Suggestion, suggest } from "../suggest.ts";
import { chooseWithoutModel } from "./first-rounds.ts";
import { type History, idsAfter, ofType } from "./history.ts";
import { isReadyForModel, type Plan, tableOf, targetLevel, withoutNearMisses } from "./plan.ts";
import { EXPERIMENT, isOurs, toRecord } from "./records.ts";
import { merged, only, type Row, rowsOf } from "./rows.ts";
import type { StandingOptions } from "./spec.ts";

/** Options of `suggest` stand in for the spec's, for this round. */
export interface RoundOptions extends StandingOptions {
  /** Inputs of a space that have one value in this round. */
  readonly hold?: Space["hold"];
}

export interface Choice {
  readonly rows: Frame;
  /** A first batch has neither. */
  readonly suggestion?: Suggestion;
  readonly models?: readonly FittedModel[];
  readonly warnings: readonly string[];
}

export async function choose(
  plan: Plan,
  history: History,
  { hold, ...changes }: RoundOptions,
  control: Control,
): Promise<Choice> {
  const { spec, layout, earlier } = plan;
  const measured = tableOf(plan, history, ofType(history, "observation"));
  const pending = tableOf(plan, history, history.pending);
  const failed = tableOf(plan, history, ofType(history, "failure"));
  const { trustRegion, seed = 0, ...options } = { ...spec.suggest, ...changes };
  const pool = withoutNearMisses(plan, history, options.allowRepeats);
  if (pool?.rowCount === 0)
    throw new MatgprError("Every candidate is measured, pending or failed. Add to the pool.", {
      code: "empty-pool",
    });
  const common = {
    ...(pool ? { candidates: pool } : { space: holding(plan, hold) }),
    seed: seed + history.nextIteration,
    trustRegion:
      trustRegion && (trustRegion.centers || measured.rowCount > 0)
        ? { ...trustRegion, centers: trustRegion.centers ?? measured }
        : undefined,
    ...control,
  };
  if (pool && hold) throw refusal("Only a space has inputs to hold. For a pool, use constraints.");

  if (!isReadyForModel(plan, measured)) {
    const { count, constraints, duplicates } = options;
    return chooseWithoutModel(
      plan,
      { measured, pending, failed },
      { ...common, count, constraints, duplicates },
    );
  }

  const models: FittedModel[] = [];
  for (const [place, model] of layout.models.entries()) {
    const step = forStep(control, "fit", place, layout.models.length);
    models.push(
      await (earlier ? fitWithEarlier(model, measured, earlier, step) : model.fit(measured, step)),
    );
  }
  const suggestion = await suggest(models, {
    ...options,
    ...common,
    goal: spec.goal,
    pending,
    failed,
  });
  const warnings = new Set([...models.flatMap((own) => own.warnings), ...suggestion.warnings]);
  return {
    rows: Frame.from(suggestion.recommendations),
    suggestion,
    models,
    warnings: [...warnings],
  };
}

function holding({ spec, examples }: Plan, hold: Space["hold"] = {}): Space {
  const held = Object.entries(hold).map(([name, value]) => [examples.resolve(name), value]);
  return { ...spec.space, hold: { ...spec.space?.hold, ...Object.fromEntries(held) } };
}

/** Each experiment is logged as recommended, with its scores, and as selected, with its id. */
export function recordsOfChoice(
  { spec, layout }: Plan,
  history: History,
  { rows, suggestion }: Choice,
): { records: Row[]; selected: Row[] } {
  const newId = idsAfter(spec.id, [...history.experiments.keys()]);
  // An experiment without a level of fidelity is run at the one that is predicted.
  const { column, level } = targetLevel(layout) ?? {};
  const recommended = rowsOf(rows).map((row) => {
    const own = only(row, (name) => isOurs(name) || layout.shown.includes(name));
    return column === undefined || own.has(column) ? own : merged(own, new Map([[column, level]]));
  });
  const selected = recommended.map((row) =>
    merged(
      new Map([[EXPERIMENT, newId()]]),
      only(row, (name) => !isOurs(name)),
    ),
  );
  const marks = { campaignId: spec.id, iteration: history.nextIteration, time: new Date() };
  const metadata = {
    model_name: suggestion && "gp",
    acquisition_function: suggestion?.acquisition ?? "space_filling",
  };
  const records = [
    ...recommended.map((row) => toRecord(row, { ...marks, type: "recommendation", metadata })),
    ...selected.map((row) =>
      toRecord(row, { ...marks, type: "selection", metadata: { selection_policy: "ask" } }),
    ),
  ];
  return { records, selected };
}
