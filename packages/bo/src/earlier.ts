// An earlier campaign on a related system, as a cheaper level of fidelity: the model learns how the two
// go together, and leans on the earlier rows only as far as the new ones bear them out.
import { Frame, type TableLike } from "@matgpr/data";
import { checkModel, type FittedModel, type Model } from "@matgpr/gp-core";
import { type Control, range } from "@matgpr/linalg";
import { refusal } from "./problem/goals.ts";

const FIDELITY = { column: "matgpr_campaign", levels: ["earlier", "current"] };

/** A model of a table's targets that has also seen an earlier table with the same columns. */
export async function fitWithEarlier(
  model: Model,
  table: TableLike,
  earlier: TableLike,
  control?: Control,
): Promise<FittedModel> {
  checkModel(model);
  if (model.spec.fidelity)
    throw refusal(
      "This model has levels of fidelity already. Add the earlier rows as a further level.",
    );
  const [own, old] = [table, earlier].map((one) => Frame.from(one));
  // Each table is read alone first, so that an error names its file and line.
  const { features, report } = await model.dataset(own, control);
  await model.with({ features, useOtherColumns: false, ignore: [] }).dataset(old, control);
  if (Object.values(report.materials).includes("crystal") && folderOf(own) !== folderOf(old))
    throw refusal(
      "Paths of structures are relative to their table. Keep both tables in one folder.",
    );
  const all = range(own.rowCount + old.rowCount);
  const gaps = range(old.rowCount).map(() => null);
  const both = Frame.of(
    [...own.names, FIDELITY.column],
    [
      ...own.names.map((name) =>
        Array.from(own.column(name)).concat(
          old.find(name) === undefined ? gaps : Array.from(old.column(name)),
        ),
      ),
      all.map((row) => FIDELITY.levels[row < own.rowCount ? 1 : 0]),
    ],
    own.origin && {
      ...own.origin,
      name: "both tables",
      unit: "record",
      lines: all.map((row) => row + 1),
    },
  );
  return model.with({ features, useOtherColumns: false, fidelity: FIDELITY }).fit(both, control);
}

const folderOf = ({ origin }: Frame): string => origin?.path?.replace(/[^/\\]*$/, "") ?? "";
