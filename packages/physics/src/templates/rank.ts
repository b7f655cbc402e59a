import { type CrossValidationOptions, crossValidate, type Scores } from "@matgpr/analysis";
import { columnsOf, Frame, type Table, type TableLike, toTable } from "@matgpr/data";
import { checkModel, type Model } from "@matgpr/gp-core";
import { checkOptionNames, forStep, MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { quoteColumns } from "../equations/column-expression.ts";
import { equation } from "../equations/equation.ts";
import { describeEquationTemplate, listEquationTemplates } from "./catalogue.ts";
import { type Mapping, mappingsFor } from "./mappings.ts";

const LOSSES = ["RMSE", "MAE", "NLPD"] as const;
const SCORES = [...LOSSES, "R2", "observed_coverage"] as const;

export interface RankTemplatesOptions
  extends Pick<
    CrossValidationOptions,
    "folds" | "groups" | "repeats" | "seed" | "signal" | "onProgress"
  > {
  /** Where some of the templates' inputs are, as for `equation`. The others are looked for among the model's numeric inputs. */
  readonly inputs?: Mapping;
  /** The templates to try; all by default. */
  readonly templates?: readonly string[];
  /** What ranks them; RMSE by default. */
  readonly metric?: (typeof LOSSES)[number];
}

const ownSchema = z.object({
  inputs: z._default(z.record(z.string(), z.string()), {}),
  templates: z._default(z.array(z.string()), listEquationTemplates),
  metric: z._default(z.enum(LOSSES), "RMSE"),
});

interface Entry {
  readonly template: string;
  readonly mapping?: Mapping;
  readonly scores?: Scores;
  readonly skipped?: string;
}

/**
 * Cross-validates the model with each template that applies as its mean, and with none ("plain"), on the same
 * folds. One row for each, best first; then those that were `skipped`, with the reason.
 */
export async function rankTemplates(
  model: Model,
  table: TableLike,
  options: RankTemplatesOptions = {},
): Promise<Table> {
  checkModel(model);
  const { inputs: _inputs, templates: _templates, metric: _metric, ...folds } = options;
  checkOptionNames(
    folds,
    ["folds", "groups", "repeats", "seed", "signal", "onProgress"],
    "rankTemplates",
  );
  const { inputs, templates, metric } = validate(ownSchema, options, "rankTemplates");
  const chosen = templates.map(describeEquationTemplate);
  const known = chosen.flatMap((template) => template.inputs.map(({ name }) => name));
  const stray = Object.keys(inputs).find((name) => !known.includes(name));
  if (stray !== undefined || model.targets.length > 1)
    throw new MatgprError(
      stray === undefined
        ? "Templates are ranked for one target at a time. Give the model one."
        : `No template has an input ${stray}. Choose from ${[...new Set(known)].join(", ")}.`,
      { code: "invalid-option" },
    );
  const all = Frame.from(table);
  for (const text of Object.values(inputs))
    quoteColumns(text, all, (name) => (name.includes(".") ? name : all.resolve(name)));

  const reserved = [folds.groups ?? []].flat();
  const { frame, features } = await model
    .with({ mean: undefined })
    .dataset(all, { reserved, signal: folds.signal });
  const plain = model.with({ mean: undefined, features, useOtherColumns: false });
  const columns = columnsOf(features.filter(({ kind }) => kind === "numeric"));
  const entries = chosen.flatMap((template): Entry[] => {
    const mappings = mappingsFor(template, frame, columns, model.targets[0], inputs);
    return typeof mappings === "string"
      ? [{ template: template.name, skipped: mappings }]
      : mappings.map((mapping) => ({ template: template.name, mapping }));
  });

  const score = (own: Model, step: number): ReturnType<typeof crossValidate> =>
    crossValidate(own, all, {
      ...folds,
      ...forStep(folds, "validate", step, entries.length + 1),
      baseline: false,
      unseen: false,
    });
  const reference = await score(plain, 0);
  const results: Entry[] = [{ template: "plain", scores: reference.metrics }];
  for (const [step, entry] of entries.entries()) {
    try {
      const { template, mapping } = entry;
      const own =
        mapping &&
        (await score(plain.with({ mean: equation(template, { inputs: mapping }) }), step + 1));
      const hasGaps = own && own.rows !== reference.rows;
      results.push(
        hasGaps
          ? { ...entry, skipped: "Its inputs have gaps, so its folds would differ." }
          : { ...entry, scores: own?.metrics },
      );
    } catch (error) {
      if (!(error instanceof MatgprError)) throw error;
      results.push({ ...entry, skipped: error.message });
    }
  }
  const loss = ({ scores }: Entry): number =>
    scores && !Number.isNaN(scores[metric]) ? scores[metric] : Infinity;
  return toTable(results.sort((a, b) => loss(a) - loss(b) || 0).map(rowOf));
}

function rowOf({ template, mapping = {}, scores, skipped }: Entry, place: number): object {
  return {
    rank: scores ? place + 1 : null,
    template,
    inputs: Object.entries(mapping)
      .map((pair) => pair.join("="))
      .join("; "),
    ...Object.fromEntries(SCORES.map((name) => [name, scores?.[name] ?? null])),
    skipped: skipped ?? null,
  };
}
