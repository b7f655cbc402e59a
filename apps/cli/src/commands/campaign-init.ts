import { firstBatch, initCampaign, type StandingOptions } from "@matgpr/bo";
import { Frame, isNamedLikeAFormula } from "@matgpr/data";
import { type Model, valueFor } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import type { SpaceFlags } from "../flags/space.ts";
import type { ChoiceFlags, GoalFlags, PolicyFlags } from "../flags/suggest.ts";
import { readData, readInput } from "../input.ts";
import { prepare } from "../job.ts";
import { listInputs, reportLeftOut, reportWarnings } from "../notes.ts";
import { choiceOf, goalOf, policiesOf } from "../options/goal.ts";
import { buildModel } from "../options/model.ts";
import { checkHeld, spaceOf } from "../options/space.ts";
import { conditionsOn } from "../options/where.ts";
import { note, plural } from "../terminal.ts";
import { usageError } from "../usage.ts";
import { type CampaignFlags } from "./campaign-open.ts";

interface Flags
  extends CommonFlags,
    CampaignFlags,
    ModelFlags,
    GoalFlags,
    ChoiceFlags,
    PolicyFlags,
    SpaceFlags {
  readonly candidates?: string;
  readonly earlier?: string;
  readonly id?: string;
  readonly log?: string;
  readonly initial?: number;
}

export async function init(path: string, data: string | undefined, flags: Flags): Promise<void> {
  const { id, log, initial, lastRow, encoding, delimiter, decimal } = flags;
  if (!/\.json$/i.test(path))
    throw usageError(`Name the spec first, with a name that ends in .json, and not ${path}.`);
  const space = await spaceOf(flags);
  await prepare(flags, [data]);
  const measured = data === undefined ? undefined : await readData(data, flags);
  const file = flags.candidates;
  const pool =
    file === undefined
      ? Frame.from((await firstBatch({ space })).recommendations)
      : await readInput(file, flags);
  const where = conditionsOn(pool, flags.where, { mayLack: measured !== undefined });
  if (space) checkHeld(space, where);
  const spell = (name: string): string => measured?.find(name) ?? pool.find(name) ?? name;
  const { goal, referencePoint } = goalOf(flags, spell);
  const targets = [...new Set([...Object.keys(goal), ...(flags.target ?? []).map(spell)])];
  // Measurements that give amounts and no formula are learned from those.
  const unwritten = pool.names.filter(
    (name) =>
      isNamedLikeAFormula(name) &&
      measured &&
      !measured.find(name) &&
      !measured.find("candidate_id") &&
      !flags.formula,
  );
  const ignore = [...(flags.ignore ?? []), ...unwritten];
  const model = await buildModel(
    { ...flags, ignore, target: targets },
    withResults(pool, targets, flags),
  );

  const reading = { encoding, delimiter, decimal };
  const campaign = await initCampaign({
    path,
    id,
    log,
    initial,
    lastRow,
    encoding,
    goal,
    measured,
    model: isShared(model, flags) ? model : targets.map((target) => model.alone(target) ?? model),
    space,
    candidates: file && {
      path: file,
      ...reading,
      where: where.size > 0 ? Object.fromEntries(where) : undefined,
    },
    earlier: flags.earlier && { path: flags.earlier, ...reading },
    suggest: {
      ...(Object.keys(referencePoint).length > 0 && { referencePoint }),
      ...(await optionsOf(flags, pool)),
    },
  });
  const { inputs, leftOut, suspects } = campaign.columns;
  const { observations, available, warnings } = await campaign.status();
  note(
    `Learning ${targets.join(", ")} from ${plural(inputs.length, "input")}: ${listInputs(inputs)}`,
  );
  reportLeftOut(leftOut);
  if (available !== undefined && where.size > 0)
    note(
      `--where holds for the pool in every round, and leaves ${plural(available, "untried candidate")}.`,
    );
  const doubts = suspects.map(
    (column) =>
      `Input "${column}" may be another measured outcome. If it is unknown before an experiment, remove it from the features in ${path}.`,
  );
  reportWarnings([...doubts, ...warnings]);
  note(
    `Wrote ${path}. Its log, ${campaign.spec.log}, has ${plural(observations.numRows(), "measurement")}.`,
  );
  note(`Next: matgpr campaign ask ${path}`);
}

/** The pool with the columns that results will bring, so that flags can name them. */
function withResults(pool: Frame, targets: readonly string[], flags: Flags): Frame {
  const named = [
    flags.noiseStd,
    flags.noiseBy,
    flags.lowFidelity,
    flags.fidelity,
    flags.ignore,
  ].flat();
  const names = [...targets, ...named.flatMap((text) => text?.replace(/^.*=/, "") ?? [])];
  const gaps = new Array(pool.rowCount).fill(null);
  const absent = names.filter((name) => pool.find(name) === undefined);
  return pool.withColumns(Object.fromEntries(absent.map((name) => [name, gaps])));
}

/** Each target gets its own model, unless they are to be learned together or share cheaper sources. */
const isShared = ({ spec, targets }: Model, { target, taskRank }: Flags): boolean =>
  (target ?? taskRank ?? spec.fidelity) !== undefined ||
  targets.some((own) =>
    [valueFor(spec.mean, { target: own })].flat().some((mean) => mean?.cheapColumn),
  );

async function optionsOf(flags: Flags, pool: Frame): Promise<StandingOptions> {
  const soFar = Frame.from([]);
  const { constraints = [], trustRegion, duplicates } = await policiesOf(flags, pool, soFar);
  return {
    ...choiceOf(flags, pool),
    duplicates,
    constraints: constraints.length > 0 ? constraints : undefined,
    trustRegion:
      trustRegion?.centers === soFar ? { ...trustRegion, centers: undefined } : trustRegion,
  };
}
