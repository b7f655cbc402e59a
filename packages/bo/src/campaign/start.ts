// New campaigns, and campaigns that are taken up again.
import { Frame, type TableLike, toTable } from "@matgpr/data";
import { checkModel, type Model, modelFromJson } from "@matgpr/gp-core";
import { checkOptionNames, MatgprError } from "@matgpr/linalg";
import { applyPolicies } from "../policies/screen.ts";
import { type Goals, refusal } from "../problem/goals.ts";
import type { Space } from "../space/spec.ts";
import { Campaign } from "./campaign.ts";
import { layoutOf } from "./layout.ts";
import { checkGoal, type Plan } from "./plan.ts";
import { checkSettings } from "./settings.ts";
import { sourceOf, unusedInPool, unusedInSpace } from "./source.ts";
import { type CampaignSpec, checkSpec, FORMAT, type StandingOptions, VERSION } from "./spec.ts";
import { memoryStore } from "./store.ts";

export interface CampaignOptions {
  /** Several models are each of their own targets. */
  readonly model: Model | readonly Model[];
  readonly goal: Goals;
  /** Give a pool or a space. */
  readonly candidates?: TableLike;
  readonly space?: Space;
  /** Earlier results, which are told at once. */
  readonly measured?: TableLike;
  /** Measurements of a related system, to learn from as `fitWithEarlier` does. */
  readonly earlier?: TableLike;
  /** The campaign's name in the log. */
  readonly id?: string;
  /** The model takes over from space-filling batches once this many different experiments are measured; 5 by default. */
  readonly initial?: number;
  readonly suggest?: StandingOptions;
}

export interface CampaignTables {
  /** As `campaign.spec` gave it, or as JSON has brought it back. */
  readonly spec: CampaignSpec;
  readonly log?: TableLike;
  readonly candidates?: TableLike;
  readonly earlier?: TableLike;
}

export interface OpenCampaignOptions {
  /** Rebuilds a model. Give your own if it has parts or functions of your own. */
  readonly modelFromJson?: (json: unknown) => Model;
}

const CHECKED_ROWS = 1000;

export const OPTIONS = [
  "model",
  "goal",
  "candidates",
  "space",
  "measured",
  "earlier",
  "id",
  "initial",
  "suggest",
];

export async function newPlan(options: CampaignOptions): Promise<Plan> {
  checkOptionNames(options, OPTIONS, "A campaign");
  const { id = "campaign", goal: goals, space, initial, suggest = {} } = options;
  const models = [options.model].flat();
  models.forEach(checkModel);
  const targets = models.flatMap((model) => model.targets);
  if (typeof goals === "string" && goals !== "explore" && targets.length > 1)
    throw refusal("With several targets, give a goal for each by name.");
  const goal =
    typeof goals === "string" ? Object.fromEntries(targets.map((name) => [name, goals])) : goals;
  const { pool, examples } = sourceOf(options.candidates, space);
  const measured = Frame.from(options.measured ?? []);
  const costs =
    typeof suggest.cost === "string"
      ? [{ column: examples.resolve(suggest.cost), reason: "the cost" }]
      : [];
  const unused = space
    ? await unusedInSpace(models, space, examples, measured)
    : await unusedInPool(models, examples, measured);
  const layout = await layoutOf(models, examples, [...costs, ...unused]);
  const json = {
    format: FORMAT,
    version: VERSION,
    id,
    space,
    goal,
    models: layout.models,
    initial,
    suggest,
  };
  const spec = checkSpec(JSON.parse(JSON.stringify(json, withPlainTables)), "The campaign");
  checkGoal(spec.goal, models);
  // A pool that no model can read, or a rule on a column that it lacks, should fail before there is a spec.
  await checkSettings(examples.slice(0, CHECKED_ROWS), layout, examples);
  await applyPolicies(examples, { constraints: suggest.constraints });
  const earlier = options.earlier && Frame.from(options.earlier);
  if (earlier) await checkEarlier(layout.models, earlier);
  return { spec, layout, pool, examples, earlier };

  function withPlainTables(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const isTable = [suggest.trustRegion?.centers, suggest.duplicates?.existing].includes(
      this[key] as TableLike,
    );
    return value && isTable ? toTable(this[key] as TableLike).objects() : value;
  }
}

async function checkEarlier(models: readonly Model[], earlier: Frame): Promise<void> {
  if (models.some(({ spec }) => spec.fidelity))
    throw refusal(
      "This campaign has levels of fidelity already. Tell the earlier rows as a further level.",
    );
  for (const model of models) await model.dataset(earlier);
}

export async function planOf(
  spec: CampaignSpec,
  { candidates, earlier }: Pick<CampaignTables, "candidates" | "earlier">,
  options: OpenCampaignOptions,
  name = "The spec",
): Promise<Plan> {
  const models = spec.models.map((json, place) => {
    try {
      return (options.modelFromJson ?? modelFromJson)(json);
    } catch (cause) {
      if (!(cause instanceof MatgprError)) throw cause;
      throw new MatgprError(`${name}, at "models.${place}": ${cause.message}`, { ...cause, cause });
    }
  });
  checkGoal(spec.goal, models);
  const source = sourceOf(candidates, spec.space);
  const layout = await layoutOf(models, source.examples);
  return { spec, layout, ...source, earlier: earlier && Frame.from(earlier) };
}

/** A campaign that is kept in memory. Store its `spec` and its `log()` to go on later. */
export async function initCampaign(options: CampaignOptions): Promise<Campaign> {
  const campaign = new Campaign(await newPlan(options), memoryStore());
  if (options.measured) await campaign.tell(options.measured);
  return campaign;
}

export async function openCampaign(
  { spec, log, ...tables }: CampaignTables,
  options: OpenCampaignOptions = {},
): Promise<Campaign> {
  const plan = await planOf(checkSpec(spec, "The spec"), tables, options);
  return new Campaign(plan, memoryStore(log));
}
