// The column that a constraint or a gradient is along.
import type { Frame, Preprocessor } from "@matgpr/data";
import type { InputColumn } from "@matgpr/kernels";
import { listSome, MatgprError } from "@matgpr/linalg";
import { isPlainNumber } from "../trends/lines.ts";

/** The feature that holds a table column's numbers as they are. */
export function numericInput(preprocessor: Preprocessor, name: string, table: Frame): InputColumn {
  const numbers = preprocessor.features.filter(isPlainNumber);
  const spelling = (own: string): string => table.find(own) ?? own;
  const found = numbers.find((own) => spelling(own.name) === spelling(name));
  if (found) return found;
  const choices = listSome(
    numbers.map((own) => `"${own.name}"`),
    30,
  );
  throw new MatgprError(
    `"${name}" is not among the model's numeric inputs${choices && `: ${choices}`}. Add it to the features, or correct the name.`,
    { code: "unknown-column", column: name },
  );
}

/** The same, for a column whose effect the data can show. */
export function varyingInput(preprocessor: Preprocessor, name: string, table: Frame): InputColumn {
  const column = numericInput(preprocessor, name, table);
  if (column.scale > 0) return column;
  throw new MatgprError(
    `Column "${name}" never varies in the training rows, so the model cannot follow the target along it. Add rows with other values.`,
    { code: "too-few-rows", column: name },
  );
}
