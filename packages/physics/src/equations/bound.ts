// An equation whose inputs have their places among a model's points.
import { type BoundMean, kneesFor, type MeanContext, type PartContext } from "@matgpr/gp-core";
import type { Parameter } from "@matgpr/kernels";
import { concatenate, MatgprError, type Matrix } from "@matgpr/linalg";
import * as z from "zod/mini";
import { checkInputs, checkValues, type Origin } from "./check.ts";
import { type ColumnExpression, columnExpression } from "./column-expression.ts";
import { type Curve, Substitution } from "./curve.ts";
import { exponentsOf, withinReach, withPrior } from "./exponents.ts";
import { latentCurve, relaxKnees } from "./latent.ts";
import type { Law } from "./law.ts";
import { CONSTANTS } from "./operations.ts";
import { declarations, type EquationOptions, parametersOf } from "./options.ts";
import { pooledSpreads } from "./pooling.ts";
import { limitFor, restrain, restraintSchema } from "./restraint.ts";
import { polish, residualStd } from "./starts/polish.ts";
import { findStarts, type StartProblem } from "./starts/search.ts";

export const foundSchema = z.strictObject({
  starts: z.array(z.number()),
  /** Of the priors that hold weak terms near 0, by parameter. */
  spreads: z.optional(z.record(z.string(), z.number().check(z.positive()))),
  /** The exponents that get a prior against runaway values. */
  modest: z.optional(z.array(z.string())),
  restraint: z.optional(restraintSchema),
  knees: z.optional(
    z.strictObject({
      lower: z.optional(z.number()),
      upper: z.optional(z.number()),
      give: z.optional(z.number().check(z.positive())),
    }),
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

  search(training: MeanContext): Found {
    const { points, targets, link } = training;
    const curve = this.#at(points);
    const objection = checkInputs(curve, this.#inputs);
    if (objection) throw training.refusal(objection);
    const declared = declarations(this.law, this.options);
    const parameters = this.#parameters;
    const isStated = parameters.map(
      ({ name, prior }) => !!prior || declared.get(name)?.start !== undefined,
    );
    const knees = link && kneesFor(link, targets);
    const modest = exponentsOf(this.law).filter(
      (name) => Object.keys(declared.get(name) ?? {}).length === 0,
    );
    const ifModest = (change: (one: Parameter) => Parameter): Parameter[] =>
      parameters.map((one) => (modest.includes(one.name) ? change(one) : one));
    const all = this.#withStated(training);
    const { starts: rough, linear } = findStarts({
      ...all,
      parameters: ifModest(withinReach),
      isStated,
      link,
      knees,
    });
    const starts = link
      ? polish(latentCurve(all.curve, link, knees), ifModest(withPrior), rough, all.targets)
      : rough;
    if (link && knees) {
      // An equation levels off within the scatter of the rows, so that an interval beyond the edge keeps a width.
      const scatter = residualStd(latentCurve(curve, link, knees), starts, targets);
      const relaxed = knees.give
        ? { ...knees, give: Math.min(knees.give, scatter / 4 || Infinity) }
        : relaxKnees(knees, link, curve, starts);
      const canCancel = relaxed.lower === knees.lower || linear.length > 1;
      const isLogarithm = knees.lower !== undefined && knees.upper === undefined;
      const noiseStd = residualStd(latentCurve(curve, link, relaxed), starts, targets);
      const inputs = this.#inputsAt(all.points).map((input) => [...input]);
      const restraint = canCancel && isLogarithm && noiseStd > 0 ? { inputs, noiseStd } : undefined;
      return { starts: [...starts], modest, knees: relaxed, restraint };
    }
    const open = linear.filter((p) => declared.get(parameters[p].name)?.prior === undefined);
    const spreads = pooledSpreads(curve, targets, starts, open).map(([p, spread]) => [
      parameters[p].name,
      spread,
    ]);
    return { starts: [...starts], modest, spreads: Object.fromEntries(spreads) };
  }

  asMean(found?: Found): BoundMean {
    const spreads = new Map(Object.entries(found?.spreads ?? {}));
    const { link } = this.context;
    const latentAt = (points: Matrix): Curve => latentCurve(this.#at(points), link, found?.knees);
    const limitAt = (values: Float64Array): Matrix | undefined => {
      if (!found?.restraint) return undefined;
      const inputs = found.restraint.inputs.map((input) => Float64Array.from(input));
      const training = latentCurve(this.#with(inputs, inputs[0]?.length ?? 1), link, found.knees);
      return limitFor(training.slopes(values), this.#parameters, found.restraint.noiseStd);
    };
    return {
      parameters: this.#parameters.map((one, p) => {
        const spread = spreads.get(one.name);
        const pooled = spread === undefined ? {} : { step: spread, prior: { median: 0, spread } };
        const own = found?.modest?.includes(one.name) ? withPrior(one) : one;
        return { ...own, ...pooled, start: found?.starts[p] ?? one.start };
      }),
      linearTerms: [],
      evaluate: (points, values) => latentAt(points).evaluate(values),
      slopes: (points, values) => restrain(latentAt(points).slopes(values), limitAt(values)),
      check: (points, values) => {
        const curve = this.#at(points);
        return checkInputs(curve, this.#inputs) ?? checkValues(curve, this.#inputs, values);
      },
    };
  }

  /** The training rows, and the stated values if the equation can take their inputs. */
  #withStated({
    stated,
    link,
    ...own
  }: MeanContext): Pick<StartProblem, "curve" | "measured"> &
    Pick<MeanContext, "points" | "targets"> {
    const isUsable =
      stated?.targets.every(Number.isFinite) && !checkInputs(this.#at(stated.points), this.#inputs);
    const { points, targets } =
      stated && isUsable
        ? {
            points: own.points.stack(stated.points),
            targets: concatenate(own.targets, stated.targets),
          }
        : own;
    const measured = link ? targets.map((latent) => link.inverse(latent)) : targets;
    return { curve: this.#at(points), points, targets, measured };
  }

  #at(points: Matrix): Substitution {
    return this.#with(this.#inputsAt(points), points.rows);
  }

  #inputsAt(points: Matrix): Float64Array[] {
    const read = (column: string): Float64Array =>
      points.column(this.context.feature(column).index);
    return this.#inputs.map(({ expression }) => expression.evaluate(read, points.rows));
  }

  #with(inputs: readonly Float64Array[], rows: number): Substitution {
    const { law } = this;
    const known = law.names.map(
      (name) =>
        inputs[this.#inputs.findIndex((input) => input.name === name)] ??
        CONSTANTS.get(name) ??
        Number.NaN,
    );
    const places = this.#parameters.map(({ name }) => law.names.indexOf(name));
    return new Substitution(law, known, places, rows);
  }
}
