import type { Frame, TableLike } from "@matgpr/data";
import type { Constraint, ConstraintContext, Observations } from "@matgpr/gp-core";
import { type InputColumn, setSlope, shifted } from "@matgpr/kernels";
import { type Matrix, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { anchorRows, copyOf, EVERY_ROW, framed } from "./anchors.ts";
import { evaluate, type Quantity, quantitySchema, valuesIn, withoutCode } from "./quantity.ts";

export interface ObservedSlopeOptions {
  /** In the target's units for each unit of the column. A column of measured slopes may have gaps. */
  readonly slope?: Quantity;
  /** In place of `slope`: an expression over columns, whose derivative it is. */
  readonly equation?: string;
  /** In the slope's units. */
  readonly noiseStd: Quantity;
  /** The rows at which slopes are known, if they are not the training rows. */
  readonly table?: TableLike;
  /** In place of `table`: the slope is known where the column has this value, whatever the others are. */
  readonly at?: number;
  /** For slopes that are not measured: at how many training rows at most they are observed. */
  readonly count?: number;
  /** Each slope is the average from its row's value over this step, rather than the derivative. That suits any kernel. */
  readonly step?: number;
  readonly target?: string;
}

const schema = z
  .strictObject({
    slope: z.optional(quantitySchema),
    equation: z.optional(z.string()),
    noiseStd: quantitySchema,
    table: z.optional(z.pipe(z.custom<TableLike>(), z.transform(copyOf))),
    at: z.optional(z.number()),
    count: z.optional(z.int().check(z.positive())),
    step: z.optional(z.number().check(z.positive())),
    target: z.optional(z.string()),
  })
  .check(
    z.refine(
      ({ slope, equation }) => (slope === undefined) !== (equation === undefined),
      "give either slope or equation",
    ),
    z.refine(
      ({ table, at }) => table === undefined || at === undefined,
      "give table or at, not both",
    ),
    z.refine(
      ({ equation, step }) => equation === undefined || step === undefined,
      "an equation gives derivatives, so leave out step",
    ),
  );

type Checked = z.infer<typeof schema>;

/** The target's slope along a column is known, from measurements or from theory. */
export function observedSlopes(name: string, options: ObservedSlopeOptions): Constraint {
  const column = validate(z.string(), name, "The column of observed slopes");
  const checked = validate(schema, options, `The slopes along "${column}"`);
  const { slope, noiseStd, table, target } = checked;
  const isColumnOf = (frame: Frame, quantity?: Quantity): quantity is string =>
    !table &&
    typeof quantity === "string" &&
    ![undefined, frame.find(column)].includes(frame.find(quantity));
  return Object.freeze({
    kind: "observedSlopes",
    column,
    ...withoutCode(checked),
    target,
    claims: (frame: Frame) => [slope, noiseStd].filter((quantity) => isColumnOf(frame, quantity)),
    usesUnmeasured: () => !table && slope !== undefined && typeof slope !== "number",
    informsSearch: () => checked.at === undefined && typeof slope !== "number",
    observe: (context: ConstraintContext) =>
      observe(context, context.varyingInput(column), checked),
  });
}

async function observe(
  context: ConstraintContext,
  column: InputColumn,
  options: Checked,
): Promise<Required<Observations>> {
  const { slope, equation, noiseStd, table, step = 0 } = options;
  const quantity = (slope ?? equation) as Quantity;
  const along = equation === undefined ? undefined : column.name;
  const what = `The slope along "${column.name}"`;
  const all = rowsWithSlopes(context, column, quantity, options);
  const { points, rows } = await context.encode(all, table && EVERY_ROW);
  const frame = all.subset(rows);
  const rates = await latentRates(
    context,
    shifted(
      points,
      column.index,
      rows.map(() => step / 2),
    ),
  );
  context.check(setSlope(points, column, step), frame, what);
  return context.along(column, {
    points,
    targets: valuesIn(quantity, frame, what, { along }).map((own, row) => own * rates[row]),
    noise: valuesIn(noiseStd, frame, "noiseStd", { least: 0 }).map(
      (std, row) => (std * rates[row]) ** 2,
    ),
  });
}

/** A slope that reads more than the model's inputs was measured, and counts on every row that has it. */
function rowsWithSlopes(
  context: ConstraintContext,
  column: InputColumn,
  quantity: Quantity,
  options: Checked,
): Frame {
  const { table, columns, auxiliary } = context;
  if (options.table) {
    const given = framed(options.table, "the table of slopes");
    return given.subset(evaluate(quantity, given).complete);
  }
  const inputs = new Set([...columns, ...auxiliary].map(({ source }) => table.find(source)));
  const { columns: read, complete } = evaluate(quantity, table);
  const isMeasured = options.at === undefined && read.some((name) => !inputs.has(table.find(name)));
  return isMeasured
    ? table.subset(complete)
    : anchorRows(context, column, options, (rows) => evaluate(quantity, rows).complete);
}

/** g′(y) at each point, for a transform g. The true y is not known, and a measured one is noisy, so the model's is taken. */
async function latentRates(
  { link, expect }: ConstraintContext,
  points: Matrix,
): Promise<Float64Array> {
  if (!link || points.rows === 0) return new Float64Array(points.rows).fill(1);
  return (await expect(points)).map((latent) => link.slope(link.inverse(latent)));
}
