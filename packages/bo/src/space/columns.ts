// Whether a space and the models that search it speak of the same inputs.
import { columnsOf, type Frame } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { Cost } from "../problem/reader.ts";
import type { Search } from "../problem/search.ts";
import { ingredientsOf, type Space } from "./spec.ts";

const listed = (names: readonly string[]): string => `"${names.join('", "')}"`;

/** Refuses a space that lacks an input of the models, and warns of inputs that they lack. `rows` are from it. */
export function matchColumns(
  space: Space,
  rows: Frame,
  { problem, reader }: Search,
  cost?: Cost,
): string[] {
  const models = problem.outcomes.map(({ fitted }) => fitted.fit.preprocessor);
  const needed = models.flatMap(({ inputs, constants, encoders }) =>
    encoders.filter((one) =>
      inputs.some((input) => one.reads().includes(input.source) && !constants.includes(input)),
    ),
  );
  const absent = columnsOf(needed).filter((column) => rows.find(column) === undefined);
  if (absent.length > 0)
    throw new MatgprError(
      `The model needs ${listed(absent)}, and the space has only ${listed(rows.names)}. Vary or hold each input, or fit the model without it.`,
      { code: "unknown-column", column: absent[0] },
    );

  const { inputs = {}, mixtures = [], linear = [], hold = {} } = space;
  const used = new Set(
    [
      ...columnsOf(models.flatMap(({ encoders }) => encoders)),
      ...[reader.fidelity?.column, cost].filter((column) => typeof column === "string"),
      ...mixtures.flatMap(ingredientsOf),
      ...linear.flatMap(({ terms }) => Object.keys(terms)),
    ].map((column) => rows.find(column)),
  );
  // A misspelt name would leave the input that was meant free to vary.
  const stray = Object.keys(hold).find((name) => !used.has(name) && !Object.hasOwn(inputs, name));
  if (stray !== undefined)
    throw new MatgprError(
      `"${stray}" is held, but is no input of the space or of the model. Use one of ${listed(rows.names.filter((name) => name !== stray))}.`,
      { code: "unknown-column", column: stray },
    );
  return Object.entries(inputs)
    .filter(
      ([name, own]) =>
        !used.has(name) && !Object.hasOwn(hold, name) && !("length" in own && own.length === 1),
    )
    .map(
      ([name]) =>
        `The model does not read "${name}", so the values suggested for it are arbitrary.`,
    );
}
