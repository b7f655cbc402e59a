import { firstBatch as choose, sampleSpace } from "@matgpr/bo";
import { Frame } from "@matgpr/data";
import { recognizeMaterial } from "@matgpr/fingerprints";
import { gp } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import type { SpaceFlags } from "../flags/space.ts";
import type { ChoiceFlags, PolicyFlags } from "../flags/suggest.ts";
import { passingThrough, readData, readInput, readUnfinished } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportWarnings } from "../notes.ts";
import { policiesOf } from "../options/goal.ts";
import { chooseInputs } from "../options/model.ts";
import { checkHeld, spaceOf } from "../options/space.ts";
import { conditionsOn, wherePossible } from "../options/where.ts";
import { checkTableOutput, emitTable, withMovedPaths } from "../output.ts";
import { note, plural } from "../terminal.ts";

interface Flags extends CommonFlags, ModelFlags, SpaceFlags, ChoiceFlags, PolicyFlags {
  readonly candidates?: string;
  readonly pretty?: boolean;
}

export async function firstBatch(path: string | undefined, flags: Flags): Promise<void> {
  const { count, seed, missing, skipInvalid, out } = flags;
  checkTableOutput(flags);
  await prepare(flags, [path]);
  const space = await spaceOf(flags);
  const measured = path === undefined ? undefined : await readData(path, flags);
  const { pending, failed } = await readUnfinished(flags);
  const pool = space
    ? Frame.from(sampleSpace(space, 1))
    : wherePossible(await readInput(flags.candidates as string, flags), flags.where);
  if (space) checkHeld(space, conditionsOn(pool, flags.where, { mayLack: true }));
  const { features, useOtherColumns, ignore } = chooseInputs(flags, pool, gp().spec, []);
  const options = {
    ...(space ? { space } : { candidates: pool, features, useOtherColumns, ignore }),
    ...(await policiesOf(flags, pool)),
    recognize: recognizeMaterial,
    measured,
    pending,
    failed,
    count,
    seed,
    missing,
    skipInvalid,
  };
  const { recommendations, indices, columns, warnings } = await withProgress((control) =>
    choose({ ...options, ...control }),
  );
  note(`Spread ${plural(indices.length, "experiment")} over ${columns.join(", ")}.`);
  reportWarnings(warnings);
  if (flags.candidates === undefined) return emitTable(recommendations, flags);

  // Only now is it known which columns are no inputs, and so must be written as they were.
  const written = await readInput(flags.candidates, flags, passingThrough(columns, out));
  const materials = Object.fromEntries((flags.structure ?? []).map((name) => [name, "crystal"]));
  const rows = written.subset(indices.map((row) => pool.position(row)));
  await emitTable(withMovedPaths(rows, pool, { materials }, out), flags);
}
