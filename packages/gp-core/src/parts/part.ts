// The contracts of the parts that a model is made of. Each is an immutable description whose fields
// are its JSON. A part that learns from data returns another part, which holds what it has learned.
import type { EncodedRows, Featurizer, Frame, Recognizer, RowPolicy, Scaling } from "@matgpr/data";
import type { InputColumn, KernelContext } from "@matgpr/kernels";
import type { Control, MatgprError, Matrix } from "@matgpr/linalg";
import type { Moments } from "../engine/latent.ts";
import type { Link } from "../engine/link.ts";
import type { BoundMean, BoundNoise, Objection, Observations } from "../engine/process.ts";
import type { Model } from "../model/gp.ts";

/** What a part can know of a table before any of it is encoded. */
export interface TableContext {
  /** All the rows that the fit was given, measured or not. */
  readonly table: Frame;
  readonly target: string;
  /** The rows that measure this target, at this level of fidelity. */
  readonly measured: Frame;
  /** The kernel's inputs. */
  readonly features: readonly Featurizer[];
  readonly recognize?: Recognizer;
  readonly transform?: Transform;
  /** A model of another column from the same features, less that column, with defaults for all its other parts. */
  modelOf(column: string): Model;
  readonly control: Control;
}

/** What means, noises and constraints have in common. Each output of a model gets its own copy. */
export interface Part<Self> {
  readonly kind: string;
  /** Values that it needs for each row. Their columns stay out of the default features. */
  auxiliary?(): readonly Featurizer[];
  /** The same, for values that the kernel may use as well. */
  inputs?(): readonly Featurizer[];
  /** Columns that it reads in training alone, and that stay out of the default features too. */
  claims?(frame: Frame): readonly string[];
  /** Whether it learns from rows without a target. Validation keeps those in every training set. */
  usesUnmeasured?(scored: Frame): boolean;
  /** This part for one table. Its `auxiliary` and `inputs` are the ones that get encoded. */
  prepare?(context: TableContext): Self | Promise<Self>;
}

export interface PartContext extends KernelContext {
  /** On the latent scale; starts, bounds and priors take their size from it. For a noise, `scale`
   * is that of what the mean leaves unexplained. */
  readonly target: Scaling;
  /** The target's transform, if it has one. */
  readonly link?: Link;
  /** An input or an auxiliary value, by its feature's name. */
  feature(name: string): InputColumn;
}

/** The measurements of one output, with latent targets. */
export interface TrainingContext extends PartContext, Observations {
  /** An error that names the point's row. */
  refusal(objection: Objection): MatgprError;
}

export interface MeanContext extends TrainingContext {
  /** Values that constraints state, such as a limit. They may lie outside the mean's domain. */
  readonly stated?: Observations;
}

export interface Mean extends Part<Mean> {
  /** A column of values from a cheaper source. A baseline does without the means that have one. */
  cheapColumn?(): string;
  /** The feature of a value that it takes from each row, though it may follow from the inputs. */
  givenFeature?(): string;
  /** This mean with no weight on those values, unless the user has said what it is. */
  readonly unrelated?: () => Mean;
  /** Whether it computes in float32, so that its slopes need wider differences. */
  readonly isFloat32?: boolean;
  /** This mean with starts found in the data. A saved model holds the result. */
  initialize?(context: MeanContext): Mean;
  bind(context: PartContext): BoundMean;
}

export interface NoiseContext extends TrainingContext {
  /** The mean at its starts, if it is more than a constant. */
  readonly expected?: Float64Array;
}

export interface RefinementContext extends TrainingContext {
  /** From 0. */
  readonly round: number;
  /** Each point as predicted from all the others, at the parameters found so far. */
  readonly leaveOneOut: Moments;
  /** Of the parameters of the noise that is asked. */
  readonly values: Float64Array;
  /** Each point's variance from that noise and from all its output's noises, whether or not it is doubted. */
  readonly variances: { readonly own: Float64Array; readonly total: Float64Array };
  readonly doubted: NonNullable<Refinement["doubted"]>;
  readonly control: Control;
}

export interface Refinement {
  /** Takes the place of the noise that was asked. */
  readonly noise?: Noise;
  /** All the points that are now taken for outliers, each with the variance that stands in for its noise. */
  readonly doubted?: ReadonlyMap<number, number>;
  /** A round whose parameters are to be taken up again, and kept without further search. */
  readonly hold?: number;
}

/** Gives a latent variance for each observation. */
export interface Noise extends Part<Noise> {
  /** Whether the fit finds all of its size, so that none is the user's statement. Only then may error bars be widened. */
  isEstimated?(): boolean;
  /** This noise in the shape that the data ask for. A saved model holds the result. */
  initialize?(context: NoiseContext): Noise;
  bind(context: PartContext): BoundNoise;
  /** Asked after each search for parameters, which is repeated until it returns nothing. */
  refine?(context: RefinementContext): Refinement | undefined | Promise<Refinement | undefined>;
}

export interface Transform {
  readonly kind: string;
  /** Learns what it needs from a target's values, passing over any that it objects to. One that has learned already ignores them. */
  learn(values: Float64Array): Link & Transform;
  /** What the user should know about how these values are treated. */
  notes?(values: Float64Array): string[];
}

export interface ConstraintContext extends PartContext {
  readonly targetName: string;
  /** The distinct rows that measure this target, and their points. */
  readonly frame: Frame;
  readonly points: Matrix;
  /** The rows that the fit was given, measured or not, less any from a cheaper source. */
  readonly table: Frame;
  /** The feature that holds a table column's numbers as they are. It must vary. */
  varyingInput(column: string): InputColumn;
  /** Further rows as points of this output. `policy` stands in for the model's own. */
  encode(frame: Frame, policy?: RowPolicy): Promise<Pick<EncodedRows, "points" | "rows">>;
  /** Refuses the first of a frame's points that the mean is not valid for, in a message about `what`. */
  check(points: Matrix, frame: Frame, what: string): void;
  /** Observations of a slope along a column, or of rows that were moved along it, allowing for a cheap value or a baseline that changes too. */
  along(column: InputColumn, observed: Required<Observations>): Promise<Required<Observations>>;
  /** Latent means, from a first fit. A constraint that asks is asked to observe again, with a better one. */
  expect(points: Matrix): Promise<Float64Array>;
}

/** direction · (y(b) − y(a)) ≥ minimumSlope · (b − a), for values a ≤ b − step of a column, within a noise. */
export interface Trend {
  readonly column: string;
  readonly direction: 1 | -1;
  readonly minimumSlope: number;
  readonly step: number;
  readonly noiseStd: number;
  readonly from?: number;
  readonly to?: number;
}

/** Knowledge that enters a model as observations that are not data. It holds at the target fidelity. */
export interface Constraint extends Part<Constraint> {
  /** Which of several targets it is about. */
  readonly target?: string;
  /** Latent values or slopes, each with its own noise. */
  observe?(context: ConstraintContext): Required<Observations> | Promise<Required<Observations>>;
  /** Whether those take part in the search for parameters. One value repeated over many rows should not:
   * it would pass for evidence that the other inputs do not matter. Beside an equation all do. */
  informsSearch?(): boolean;
  /** An inequality in the user's units. All of a model's are solved together, after the search. */
  trend?(): Trend;
}
