// Values of the target that are known without measuring them.
import type { Frame, RowPolicy, TableLike } from "@matgpr/data";
import type { Constraint, ConstraintContext, Observations } from "@matgpr/gp-core";
import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { quoteName } from "../equations/syntax.ts";
import { anchorRows, copyOf, EVERY_ROW, framed } from "./anchors.ts";
import { evaluate, type Quantity, quantitySchema, valuesIn, withoutCode } from "./quantity.ts";

export interface VirtualObservationOptions {
  /** How far off the values may be, in the target's units. By default 1% of the target's standard deviation. */
  readonly noiseStd?: Quantity;
  readonly target?: string;
}

export interface KnownLimitOptions extends VirtualObservationOptions {
  /** The column's value at the limit. */
  readonly at: number;
  /** The target's value there. */
  readonly value: Quantity;
  /** How many training rows at most lend it their other inputs. */
  readonly count?: number;
}

const DEFAULT_NOISE = 0.01;
const common = { noiseStd: z.optional(quantitySchema), target: z.optional(z.string()) };
const limitSchema = z.strictObject({
  at: z.number(),
  value: quantitySchema,
  count: z.optional(z.int().check(z.positive())),
  ...common,
});

/** The target is known where one column has a certain value, whatever the others are: no conversion at time 0, say. */
export function knownLimit(name: string, options: KnownLimitOptions): Constraint {
  const column = validate(z.string(), name, "The column of a known limit");
  const checked = validate(limitSchema, options, `The known limit in "${column}"`);
  const { value, noiseStd, target } = checked;
  const what = `The known limit at ${column} = ${checked.at}`;
  return Object.freeze({
    kind: "knownLimit",
    column,
    ...withoutCode(checked),
    target,
    async observe(context: ConstraintContext) {
      const input = context.varyingInput(column);
      const anchors = anchorRows(context, input, checked, (rows) => {
        const { columns, complete } = evaluate(value, rows);
        if (!columns.some((read) => rows.find(read) === rows.find(context.targetName)))
          return complete;
        throw new MatgprError(
          `${what} reads the target, which would count each measurement twice. State it in the inputs.`,
          { code: "invalid-option", column: context.targetName },
        );
      });
      return context.along(input, await observeValues(context, anchors, what, { value, noiseStd }));
    },
  });
}

/** Rows that hold a model's inputs and its target, but come from theory. They are never scored or counted as data. */
export function virtualObservations(
  rows: TableLike,
  options: VirtualObservationOptions = {},
): Constraint {
  const checked = validate(z.strictObject(common), options, "The virtual observations");
  const table = copyOf(rows);
  return Object.freeze({
    kind: "virtualObservations",
    table,
    ...withoutCode(checked),
    target: checked.target,
    observe: (context: ConstraintContext) =>
      observeValues(
        context,
        framed(table, "the virtual observations"),
        "The target",
        { ...checked, value: quoteName(context.targetName) },
        EVERY_ROW,
      ),
  });
}

async function observeValues(
  context: ConstraintContext,
  frame: Frame,
  what: string,
  { value, noiseStd }: Pick<KnownLimitOptions, "value" | "noiseStd">,
  policy?: RowPolicy,
): Promise<Required<Observations>> {
  const { link, target } = context;
  const { points } = await context.encode(frame, policy);
  context.check(points, frame, what);
  const values = valuesIn(value, frame, what);
  values.forEach((own, row) => {
    const objection = link?.objection(own);
    if (objection === undefined) return;
    const place = typeof value === "number" ? "" : `, for ${frame.place(row)}`;
    throw new MatgprError(`${what}${place}: ${objection}`, { code: "outside-domain" });
  });
  const stds =
    noiseStd === undefined
      ? values.map(() => DEFAULT_NOISE * target.scale)
      : valuesIn(noiseStd, frame, "noiseStd", { least: 0 }).map(
          (std, row) => std * (link?.slope(values[row]) ?? 1),
        );
  return {
    points,
    targets: values.map((own) => link?.forward(own) ?? own),
    noise: stds.map((std) => std ** 2),
  };
}
