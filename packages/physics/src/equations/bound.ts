// An equation whose inputs have their places among a model's points.
import type { BoundMean, PartContext, TrainingContext } from "@matgpr/gp-core";
import type { Parameter } from "@matgpr/kernels";
import { MatgprError, type Matrix } from "@matgpr/linalg";
import * as z from "zod/mini";
import { checkInputs, checkValues, type Origin } from "./check.ts";
import { type ColumnExpression, columnExpression } from "./column-expression.ts";
import { type Curve, Substitution } from "./curve.ts";
import { kneesFor, latentCurve, relaxKnees } from "./latent.ts";
import type { Law } from "./law.ts";
import { CONSTANTS } from "./operations.ts";
import { declarations, type EquationOptions, parametersOf } from "./options.ts";
import { pooledSpreads } from "./pooling.ts";
import { restrain, restraintFor } from "./restraint.ts";
import { findStarts } from "./starts/search.ts";

export const foundSchema = z.strictObject({
  starts: z.array(z.number()),
  /** Of the priors that hold weak terms near 0, by parameter. */
  spreads: z.optional(z.record(z.string(), z.number().check(z.positive()))),
  restraint: z.optional(z.array(z.array(z.number()))),
  knees: z.optional(
    z.strictObject({ lower: z.optional(z.number()), upper: z.optional(z.number()) }),
  ),
});

/** What an equation learns from the training rows before the fit. */
export type Found = z.infer<typeof foundSchema>;

const MOST_PARAMETERS = 64;

export class BoundEquation {
  readonly #parameters: readonly Parameter[];
  readonly #inputs: readonly (Origin & { readonly expression: ColumnExpression })[];

  /** `options` hold every input, with its columns quoted. */
  constructor(
    private readonly law: Law,
    private readonly options: EquationOptions,
    private readonly context: PartContext,
  ) {
    this.#parameters = parametersOf(law, options);
    if (this.#parameters.length > MOST_PARAMETERS)
      throw new MatgprError(
        `An equation may have ${MOST_PARAMETERS} parameters at most, and this has ${this.#parameters.length}. Leave the lesser terms to the kernel.`,
        { code: "too-large" },
      );
    this.#inputs = Object.entries(options.inputs ?? {}).map(([name, text]) => {
      const expression = columnExpression(text);
      const [first, second] = expression.columns.filter(
        (one) => context.feature(one).source === one,
      );
      return { name, text, expression, column: second === undefined ? first : undefined };
    });
  }

  search(training: TrainingContext): Found {
    const { points, targets, link } = training;
    const curve = this.#at(points);
    const objection = checkInputs(curve, this.#inputs);
    if (objection) throw training.refusal(objection);
    const declared = declarations(this.law, this.options);
    const parameters = this.#parameters;
    const isStated = parameters.map(
      ({ name, prior }) => !!prior || declared.get(name)?.start !== undefined,
    );
    const measured = link ? targets.map((latent) => link.inverse(latent)) : targets;
    const knees = link && kneesFor(link, measured);
    const { starts, linear } = findStarts({
      curve,
      parameters,
      isStated,
      targets,
      measured,
      link,
      knees,
    });
    if (link && knees) {
      const relaxed = relaxKnees(knees, link, curve, starts);
      const canCancel = relaxed.lower === knees.lower || linear.length > 1;
      const isLogarithm = knees.lower !== undefined && knees.upper === undefined;
      const restraint =
        canCancel && isLogarithm
          ? restraintFor(latentCurve(curve, link, relaxed), parameters, starts, targets)
          : undefined;
      return { starts: [...starts], knees: relaxed, restraint };
    }
    const open = linear.filter((p) => declared.get(parameters[p].name)?.prior === undefined);
    const spreads = pooledSpreads(curve, targets, starts, open).map(([p, spread]) => [
      parameters[p].name,
      spread,
    ]);
    return { starts: [...starts], spreads: Object.fromEntries(spreads) };
  }

  asMean(found?: Found): BoundMean {
    const spreads = new Map(Object.entries(found?.spreads ?? {}));
    const latentAt = (points: Matrix): Curve =>
      latentCurve(this.#at(points), this.context.link, found?.knees);
    return {
      parameters: this.#parameters.map((one, p) => {
        const spread = spreads.get(one.name);
        const pooled = spread === undefined ? {} : { step: spread, prior: { median: 0, spread } };
        return { ...one, ...pooled, start: found?.starts[p] ?? one.start };
      }),
      linearTerms: [],
      evaluate: (points, values) => latentAt(points).evaluate(values),
      slopes: (points, values) => restrain(latentAt(points).slopes(values), found?.restraint),
      check: (points, values) => {
        const curve = this.#at(points);
        return checkInputs(curve, this.#inputs) ?? checkValues(curve, this.#inputs, values);
      },
    };
  }

  #at(points: Matrix): Substitution {
    const { law, context } = this;
    const read = (column: string): Float64Array => points.column(context.feature(column).index);
    const known = law.names.map(
      (name) =>
        this.#inputs.find((input) => input.name === name)?.expression.evaluate(read, points.rows) ??
        CONSTANTS.get(name) ??
        Number.NaN,
    );
    const places = this.#parameters.map(({ name }) => law.names.indexOf(name));
    return new Substitution(law, known, places, points.rows);
  }
}
