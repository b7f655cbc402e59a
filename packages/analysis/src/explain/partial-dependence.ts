import { type Table, toTable } from "@matgpr/data";
import { checkProbability, DEFAULT_LEVEL, type FittedModel } from "@matgpr/gp-core";
import { average, checkpoint, MatgprError, Matrix, range } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type Band, exactBand, sampledBand } from "./bands.ts";
import {
  type GroupOptions,
  groupsOption,
  move,
  type Player,
  playersOf,
  unknownFeature,
  valueOf,
} from "./players.ts";
import { bends, predictedMeans } from "./predicted.ts";
import {
  anyOption,
  type BackgroundOptions,
  backgroundOptions,
  checkExplanation,
  chooseBackground,
  type ExplainOptions,
  type Samples,
  seedOption,
  trainingSamples,
} from "./samples.ts";

export interface PartialDependenceOptions extends ExplainOptions, BackgroundOptions, GroupOptions {
  /** By default, all that varied in the training rows. */
  readonly features?: readonly string[];
  /** The most values or labels for each; 20 by default. */
  readonly steps?: number;
  /** Of the band; 0.95 by default. */
  readonly level?: number;
  /** For the band under a transform. */
  readonly seed?: number;
}

const OPTIONS = {
  ...backgroundOptions,
  groups: groupsOption,
  features: z.optional(z.array(z.string()).check(z.minLength(1))),
  steps: z.optional(z.int().check(z.gte(2), z.lte(1000))),
  level: anyOption,
  seed: seedOption,
};

const MOST_BACKGROUND = 2000;

/** A value of a player, and a point that has it. */
interface Setting {
  readonly value: number | string;
  readonly point: Float64Array;
}

/**
 * The mean prediction over the background as one feature is set to each of its values, with the interval in
 * which that mean lies: `feature`, `value`, `mean`, `lower`, `upper`.
 * @see Friedman (2001), Greedy function approximation, section 8.2
 */
export async function partialDependence(
  fitted: FittedModel,
  options: PartialDependenceOptions = {},
): Promise<Table> {
  checkExplanation(fitted, options, OPTIONS);
  const { features, steps = 20, level = DEFAULT_LEVEL, seed } = options;
  checkProbability("level", level);
  const all = playersOf(fitted, options);
  const players =
    features?.map((name) => findPlayer(all, name)) ?? all.filter(({ type }) => type !== "mix");
  const training = trainingSamples(fitted, options);
  const { points: background } = await chooseBackground(fitted, options);
  if (background.rows > MOST_BACKGROUND) {
    throw new MatgprError(
      `The bands of partial dependence take the joint distribution of the background, which may have ${MOST_BACKGROUND} rows, not ${background.rows}. Set backgroundSize; 100 is plenty.`,
      { code: "too-large" },
    );
  }
  const { posterior } = fitted.fit;
  const { link } = fitted.output(options);

  async function bandAt(points: Matrix): Promise<Band> {
    if (!link || !bends(link)) return exactBand(posterior, link, points, level);
    const mean = average(await predictedMeans(fitted, options, points));
    return { mean, ...sampledBand(fitted.fit, link, points, level, seed) };
  }

  const rows = [];
  for (const [place, player] of players.entries()) {
    const settings = settingsOf(fitted, player, training, steps);
    if (settings.length < 2 && !features) continue;
    for (const [step, { value, point }] of settings.entries()) {
      const fraction = (place + step / settings.length) / players.length;
      await checkpoint(options, { stage: "predict", fraction });
      const points = new Matrix(background.rows, background.columns, background.data.slice());
      for (let row = 0; row < points.rows; row++) move(player, point, points.row(row));
      rows.push({ feature: player.name, value, ...(await bandAt(points)) });
    }
  }
  return toTable(rows);
}

function findPlayer(players: readonly Player[], name: string): Player {
  const found = players.find((player) => player.name === name);
  if (!found)
    throw unknownFeature(
      name,
      players.map((player) => player.name),
    );
  if (found.type !== "mix") return found;
  throw new MatgprError(
    `"${name}" is several inputs, so it has no one value to vary. Name one of them.`,
    {
      code: "invalid-option",
    },
  );
}

/** The commonest labels; or the numbers in the training rows, or if those are too many, even steps across them. */
function settingsOf(
  fitted: FittedModel,
  player: Player,
  training: Samples,
  steps: number,
): Setting[] {
  const seen = new Map<number | string, Setting & { count: number }>();
  for (const row of range(training.points.rows)) {
    const value = valueOf(fitted, player, training, row);
    if (value === null) continue;
    const setting = seen.get(value) ?? { value, point: training.points.row(row), count: 0 };
    setting.count++;
    seen.set(value, setting);
  }
  const distinct = [...seen.values()];
  if (player.type === "label") return distinct.sort((a, b) => b.count - a.count).slice(0, steps);
  const values = ([...seen.keys()] as number[]).sort((a, b) => a - b);
  const [least, most] = [values[0], values[values.length - 1]];
  const wanted =
    values.length <= steps
      ? values
      : range(steps).map((step) => least + ((most - least) * step) / (steps - 1));
  return wanted.map((value) => {
    // Whatever is derived from the column is taken from the nearest training row.
    const nearest = values.reduce((a, b) => (Math.abs(b - value) < Math.abs(a - value) ? b : a));
    return { value, point: (seen.get(nearest) as Setting).point.with(player.columns[0], value) };
  });
}
