// An explanation as tables and plots in a folder.
import { join } from "node:path";
import { writeTable } from "@matgpr/data";
import { note, plural } from "../terminal.ts";
import type { Tables } from "./explain-text.ts";

export const TABLE_FILES: Readonly<Record<keyof Tables, string>> = {
  shapImportance: "shap-importance.csv",
  shapValues: "shap-values.csv",
  predictions: "shap-predictions.csv",
  permutationImportance: "permutation-importance.csv",
  partialDependence: "partial-dependence.csv",
  extrapolation: "extrapolation.csv",
  similarRows: "similar-rows.csv",
};

export async function saveTables(tables: Tables, folder: string): Promise<void> {
  for (const [name, rows] of Object.entries(tables))
    await writeTable(rows, join(folder, TABLE_FILES[name as keyof Tables]));
  note(`Saved ${plural(Object.keys(tables).length, "table")} in ${folder}.`);
}

export async function savePlots(tables: Tables, folder: string, ending: string): Promise<void> {
  const plots = await import("@matgpr/plots");
  const figures = Object.entries({
    "shap-importance": plots.shapBarPlot(tables.shapImportance),
    "shap-values": plots.shapBeeswarmPlot(tables.shapValues),
    "permutation-importance": plots.importancePlot(tables.permutationImportance, {
      xTitle: "Rise in RMSE when shuffled",
    }),
    ...(tables.partialDependence.length > 0 && {
      "partial-dependence": plots.partialDependencePlot(tables.partialDependence),
    }),
  });
  for (const [name, plot] of figures) await plots.savePlot(plot, join(folder, `${name}.${ending}`));
  note(`Saved ${plural(figures.length, "plot")} in ${folder}.`);
}
