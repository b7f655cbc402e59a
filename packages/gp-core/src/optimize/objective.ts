import { addScaled, MatgprError, type Steps, type Workspace } from "@matgpr/linalg";
import { MarginalLikelihood } from "../engine/likelihood.ts";
import type { Observations, Process } from "../engine/process.ts";
import type { Coordinates } from "./coordinates.ts";
import type { Derivatives, Problem } from "./problem.ts";

/** Minus the logarithm of marginal likelihood times prior. */
export class Objective implements Problem {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  evaluations = 0;
  readonly #likelihood: MarginalLikelihood;
  readonly #withCurvature: boolean;
  #values: Float64Array = new Float64Array();
  #priorGradient = new Float64Array();

  constructor(
    private readonly coordinates: Coordinates,
    process: Process,
    observations: Observations,
    workspace: Workspace,
  ) {
    this.lower = coordinates.lower;
    this.upper = coordinates.upper;
    this.#likelihood = new MarginalLikelihood(process, observations, workspace);
    // With many more parameters than rows, factoring the curvature would cost more than it saves.
    this.#withCurvature = coordinates.count <= Math.max(160, observations.points.rows);
  }

  *loss(point: Float64Array): Steps<number> {
    this.evaluations++;
    this.#values = this.coordinates.valuesAt(point);
    this.#priorGradient = new Float64Array(point.length);
    try {
      return (
        -(yield* this.#likelihood.evaluateInSteps(this.#values)) -
        this.coordinates.logPrior(point, this.#priorGradient)
      );
    } catch (error) {
      if (error instanceof MatgprError && error.code === "not-positive-definite") return Infinity;
      throw error;
    }
  }

  *derivatives(): Steps<Derivatives> {
    const curvature = this.#withCurvature
      ? this.coordinates.curvature(this.#values, yield* this.#likelihood.informationInSteps())
      : undefined;
    const uphill = addScaled(
      this.coordinates.chain(this.#values, yield* this.#likelihood.gradientInSteps()),
      1,
      this.#priorGradient,
    );
    return { gradient: uphill.map((slope) => -slope), curvature };
  }
}
