// What a fit has learned about the parameters of its mean, and how surely.
import type { Parameter } from "@matgpr/kernels";
import { total } from "@matgpr/linalg";
import type { Component, Posterior } from "../engine/posterior.ts";
import { byPart } from "../engine/process.ts";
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
    const [lower, upper] = [-reach, reach].map((t) => {
      // A prefactor's error is one of its logarithm; but near 0 a positive parameter's is not.
      const isFactor = parameter.step === undefined && standardError < value;
      return within(
        parameter,
        isFactor ? value * Math.exp((t * standardError) / value) : value + t * standardError,
      );
    });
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
}

function beliefsOf({ latent }: Component, { spreads }: ComponentRecord): Belief[] {
  const { parameters, linearTerms } = latent.process.mean;
  if (parameters.length === 0) return [];
  const { coefficients, coefficientCovariance: covariance } = latent;
  const values = byPart(latent.process, latent.values).mean;
  return parameters.map((parameter, p) => {
    const { name, fixed, prior } = parameter;
    const k = linearTerms.findIndex((term) => term.name === name);
    if (k < 0)
      return {
        parameter,
        value: values[p],
        variance: 0,
        status: fixed ? "fixed" : "bounded",
        confoundedWith: [],
      };
    const variance = covariance.get(k, k);
    const isOpen = !prior && variance > UNDETERMINED_SHARE * spreads[name] ** 2;
    const partners = linearTerms.filter(
      (_, other) =>
        other !== k &&
        covariance.get(k, other) ** 2 >
          CONFOUNDING_CORRELATION ** 2 * variance * covariance.get(other, other),
    );
    return {
      parameter,
      value: within(parameter, coefficients[k]),
      variance,
      status: isOpen ? "undetermined" : "learned",
      confoundedWith: isOpen ? partners.map((term) => term.name) : [],
    };
  });
}

const within = ({ lower, upper }: Parameter, value: number): number =>
  Math.min(upper, Math.max(lower, value));

export function warnOfEstimates(estimates: readonly Estimate[]): string[] {
  const warnings = estimates.flatMap(({ name, status, confoundedWith }) => {
    if (status === "bounded")
      return `Parameter ${name} stopped at its bound, so the data may not follow this term.`;
    if (status !== "undetermined") return [];
    return confoundedWith.length > 0
      ? `The data cannot tell these parameters apart: ${[name, ...confoundedWith].sort().join(", ")}. Fix one, or measure over a wider range.`
      : `The data do not determine parameter ${name}. Fix it, or measure over a wider range.`;
  });
  return [...new Set(warnings)];
}
