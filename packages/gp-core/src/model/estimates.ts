// What a fit has learned about the parameters of its mean, and how surely.
import type { Parameter } from "@matgpr/kernels";
import { dot, type Matrix, total } from "@matgpr/linalg";
import type { Component, Posterior } from "../engine/posterior.ts";
import { type BoundMean, byPart } from "../engine/process.ts";
import { studentInterval } from "../student.ts";
import type { ComponentRecord } from "./component.ts";

export interface Estimate {
  readonly name: string;
  readonly value: number;
  readonly unit?: string;
  /** "bounded": it stopped at one of its bounds. "undetermined": the data leave even its size open. */
  readonly status: "learned" | "fixed" | "bounded" | "undetermined";
  /** This and the ends of the 95% interval are NaN unless it is learned. */
  readonly standardError: number;
  readonly lower: number;
  readonly upper: number;
  /** The parameters that can make up for almost any change in it. */
  readonly confoundedWith: readonly string[];
}

/** If the data remove less of a vague prior's variance than this leaves, the prior is what holds the parameter. */
const UNDETERMINED_SHARE = 0.04;
const CONFOUNDING_CORRELATION = 0.5;
const VALLEY_CORRELATION = 0.95;

/** A mixture's components are pooled by the law of total variance. */
export function estimatesOf(
  { components }: Posterior,
  records: readonly ComponentRecord[],
): Estimate[] {
  const all = components.map((component, index) => beliefsOf(component, records[index]));
  const [{ latent }] = components;
  const degrees = Math.max(
    1,
    latent.observations.points.rows - components[0].assumed - latent.coefficients.length,
  );
  const reach = all[0].length > 0 ? studentInterval(0.95, degrees) : 0;
  return all[0].map(({ parameter }, p) => {
    const own = all.map((beliefs) => beliefs[p]);
    const weighted = (of: (belief: Belief) => number): number =>
      total(own.map((belief, index) => components[index].weight * of(belief)));
    const value = weighted((belief) => belief.value);
    const { status, confoundedWith } = own.find((belief) => belief.status !== "learned") ?? own[0];
    const standardError =
      status === "learned"
        ? Math.sqrt(weighted((belief) => belief.variance + (belief.value - value) ** 2))
        : Number.NaN;
    // A prefactor's error is one of its logarithm; but near 0 a positive parameter's is not.
    const isFactor = own[0].isPrefactor || (parameter.step === undefined && standardError < value);
    const [lower, upper] = [-reach, reach].map((t) =>
      within(
        parameter,
        isFactor ? value * Math.exp((t * standardError) / value) : value + t * standardError,
      ),
    );
    return {
      name: parameter.name,
      value,
      unit: parameter.unit,
      status,
      standardError,
      lower,
      upper,
      confoundedWith,
    };
  });
}

interface Belief extends Pick<Estimate, "value" | "status" | "confoundedWith"> {
  readonly parameter: Parameter;
  readonly variance: number;
  readonly isPrefactor?: boolean;
}

function beliefsOf({ latent }: Component, { spreads }: ComponentRecord): Belief[] {
  const { parameters, linearTerms } = latent.process.mean;
  if (parameters.length === 0) return [];
  const { coefficients, coefficientCovariance: covariance } = latent;
  const values = byPart(latent.process, latent.values).mean;
  const places = parameters.map(({ name }) => linearTerms.findIndex((term) => term.name === name));
  const isOpen = parameters.map(
    ({ name, prior }, p) =>
      places[p] >= 0 &&
      !prior &&
      covariance.get(places[p], places[p]) > UNDETERMINED_SHARE * spreads[name] ** 2,
  );
  return parameters.map((parameter, p) => {
    const k = places[p];
    if (k < 0) {
      const status = parameter.fixed ? "fixed" : "bounded";
      return { parameter, value: values[p], variance: 0, status, confoundedWith: [] };
    }
    const variance = covariance.get(k, k);
    const partners = (correlation: number): string[] =>
      linearTerms
        .filter(
          (_, other) =>
            other !== k &&
            covariance.get(k, other) ** 2 >
              correlation ** 2 * variance * covariance.get(other, other),
        )
        .map((term) => term.name);
    return {
      parameter,
      // Along a valley, a straight step would leave values that no longer fit together.
      value: isOpen.includes(true) ? values[p] : within(parameter, coefficients[k]),
      variance,
      status: isOpen[p] ? "undetermined" : "learned",
      confoundedWith: isOpen[p] ? partners(CONFOUNDING_CORRELATION) : [],
      isPrefactor:
        partners(VALLEY_CORRELATION).length > 0 &&
        scalesTerm(latent.process.mean, latent.observations.points, values, p),
    };
  });
}

/** Whether a parameter sets a term's size but not its shape, as A does in A·exp(−B/T), without being simply linear. */
function scalesTerm(mean: BoundMean, points: Matrix, values: Float64Array, p: number): boolean {
  const [before, after] = [values, values.with(p, 2 * values[p])].map(
    (at) => mean.slopes?.(points, at) ?? [],
  );
  const isParallel =
    dot(before[p], after[p]) ** 2 >
    (1 - 1e-9) * dot(before[p], before[p]) * dot(after[p], after[p]);
  const hasChanged = before.some(
    (slopes, q) => Math.abs(dot(after[q], after[q]) / dot(slopes, slopes) - 1) > 0.01,
  );
  return isParallel && hasChanged;
}

const within = ({ lower, upper }: Parameter, value: number): number =>
  Math.min(upper, Math.max(lower, value));
