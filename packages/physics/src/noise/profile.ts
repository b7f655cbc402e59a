// What a noise comes to on each row of a table, without fitting a model.
import {
  type FeatureChoice,
  type Featurizer,
  Frame,
  fitPreprocessor,
  readNumbers,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import {
  gp,
  type Model,
  type Noise,
  type Objection,
  partContext,
  refusalIn,
} from "@matgpr/gp-core";
import { checkOptionNames, MatgprError, pick, range } from "@matgpr/linalg";
import { combineNoise } from "./combined.ts";
import { labelsOf } from "./labels.ts";

export interface NoiseProfileOptions extends Pick<FeatureChoice, "features"> {
  /** The measured column, which replicates need. Without a group column they need the `features` too. */
  readonly target?: string;
}

/** A row for each of the table's, with `noise_std`, `noise_variance` and `label`. */
export async function noiseProfile(
  noise: Noise | readonly Noise[],
  table: TableLike,
  options: NoiseProfileOptions = {},
): Promise<Table> {
  checkOptionNames(options, ["target", "features"], "noiseProfile");
  const { target = "", features = [] } = options;
  const noises = [noise].flat();
  if (noises.some((one) => one.refine)) throw needsFit();
  const frame = Frame.from(table);
  const values = target ? readNumbers(frame, target) : new Float64Array(frame.rowCount);
  const rows = range(frame.rowCount).filter((row) => !Number.isNaN(values[row]));
  const measured = frame.subset(rows);

  const { encoders, inputs } = await fitPreprocessor(frame, { features, missing: "error" });
  const modelOf = (column: string): Model => gp({ target: column, features });
  const given = combineNoise(noises);
  const prepared =
    (await given.prepare?.({
      table: frame,
      target,
      measured,
      features: encoders,
      modelOf,
      control: {},
    })) ?? given;
  const wanted = [...encoders, ...(prepared.auxiliary?.() ?? []), ...(prepared.inputs?.() ?? [])];
  const preprocessor = await fitPreprocessor(frame, {
    features: distinct(wanted),
    missing: "error",
  });
  const { points } = await preprocessor.encode(frame);

  const context = { ...partContext(preprocessor, { centre: 0, scale: 1 }), columns: inputs };
  const initialized = prepared.initialize?.({
    ...context,
    points: points.selectRows(rows),
    targets: pick(values, rows),
    refusal: (objection: Objection) => refusalIn(measured, objection),
  });
  const bound = (initialized ?? prepared).bind(context);
  if (bound.parameters.some(({ fixed }) => !fixed)) throw needsFit();
  const at = Float64Array.from(bound.parameters, ({ start }) => start);
  const objection = bound.check?.(points, at);
  if (objection) throw refusalIn(frame, objection);
  const variances = bound.evaluate(points, at, { expected: values, latent: values });
  return toTable({
    noise_std: variances.map(Math.sqrt),
    noise_variance: variances,
    label: labelsOf(given, frame),
  });
}

const distinct = (featurizers: readonly Featurizer[]): Featurizer[] => [
  ...new Map(featurizers.map((one) => [JSON.stringify(one), one])).values(),
];

const needsFit = (): MatgprError =>
  new MatgprError(
    "This noise has a level that only a fit can learn: read noiseStd from a prediction. " +
      "A profile needs every level stated, or for replicates the target option and a group whose values differ.",
    { code: "not-fitted" },
  );
