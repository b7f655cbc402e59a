// Everything that is known of one target, on which its verdict rests.
import type { Unseen, Validation } from "@matgpr/analysis";
import { readNumbers, toLabel } from "@matgpr/data";
import type { Dataset } from "@matgpr/gp-core";
import { type Control, MatgprError } from "@matgpr/linalg";
import { constantBaseline, linearBaseline } from "./baselines.ts";
import { type Contender, type Scored, scoredFor } from "./held-out.ts";
import type { Source } from "./source.ts";
import type { UnitOf } from "./verdict/intervals.ts";

export interface UnseenEvidence extends Scored, Pick<Unseen, "column" | "seenShare"> {
  /** Such as "polymers". */
  readonly noun: string;
  readonly constant: Contender;
  readonly unitOf: UnitOf;
}

export interface Evidence {
  readonly target: string;
  readonly model: Scored;
  readonly constant: Contender;
  readonly linear?: Contender;
  /** The model without other targets and cheap values. */
  readonly alone?: Scored;
  readonly unseen: readonly UnseenEvidence[];
  /** On the rows that were set aside before the folds. */
  readonly test?: Scored;
  readonly unit: "row" | "group";
  readonly unitOf: UnitOf;
  readonly warnings: readonly string[];
}

export async function gatherEvidence(
  validation: Validation,
  dataset: Dataset,
  { frame: table, rowOf }: Source,
  target: string,
  { groups, ...control }: Control & { readonly groups?: string },
): Promise<Evidence> {
  const model = scoredFor(validation, target, "Model");
  const values = readNumbers(table, target);
  if (
    !model?.rows.every(({ sample_position, y_true }) => values[rowOf(sample_position)] === y_true)
  ) {
    throw new MatgprError(
      `The validation holds out no rows with this table's values of "${target}". Give the model and the table that it was run on.`,
      { code: "invalid-option", column: target },
    );
  }
  const unitsBy = (column?: string): UnitOf =>
    column !== undefined && table.find(column)
      ? ({ sample_position }) => toLabel(table.column(column)[rowOf(sample_position)])
      : ({ sample_position }) => sample_position;

  const warnings: string[] = [];
  const linear = await linearBaseline(dataset, target, model, rowOf, control).catch((error) => {
    if (!(error instanceof MatgprError)) throw error;
    return void warnings.push(`There is no linear baseline for "${target}": ${error.message}`);
  });
  const unseen = validation.unseen.flatMap((card) => {
    const { kind, column, seenShare } = card;
    const noun = kind.replace(/s?$/, "s");
    const scored = scoredFor(card, target, `Unseen ${noun}`);
    return scored
      ? {
          ...scored,
          column,
          seenShare,
          noun,
          constant: constantBaseline(scored),
          unitOf: unitsBy(column),
        }
      : [];
  });
  return {
    target,
    model,
    constant: constantBaseline(model),
    linear,
    alone: scoredFor(validation.baseline, target, "Target alone"),
    unseen,
    test: scoredFor(validation.test, target, "Rows set aside"),
    unit: groups === undefined ? "row" : "group",
    unitOf: unitsBy(groups),
    warnings,
  };
}
