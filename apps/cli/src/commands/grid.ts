import { excludeExisting } from "@matgpr/bo";
import { isGridPath, readInput } from "../input.ts";
import { prepare } from "../job.ts";
import { GRID_FORMAT, type GridFlags, gridOf } from "../options/grids.ts";
import { checkChunkedOutput, emit, emitChunks, formatJson } from "../output.ts";
import { note, plural } from "../terminal.ts";
import { usageError } from "../usage.ts";

interface Flags extends GridFlags {
  readonly exclude?: string;
  readonly key?: readonly string[];
  readonly out?: string;
}

export async function grid(flags: Flags): Promise<void> {
  checkChunkedOutput("grid", flags.out);
  await prepare(flags);
  const pool = gridOf(flags);
  if (isGridPath(flags.out)) {
    const { out, exclude, key, ...recipe } = flags;
    if ((exclude ?? key) !== undefined)
      throw usageError("A .grid file holds no rows to leave out. Give --exclude to suggest.");
    await emit(formatJson({ format: GRID_FORMAT, ...recipe }), out);
    return note(`${plural(pool.size, "candidate")}, which are made when they are read.`);
  }
  const existing = flags.exclude === undefined ? undefined : await readInput(flags.exclude, {});
  let written = 0;
  await emitChunks(
    (function* () {
      for (const chunk of pool.chunks(2 ** 14)) {
        const rows = existing ? excludeExisting(chunk, existing, { keyColumns: flags.key }) : chunk;
        written += rows.numRows();
        yield rows;
      }
    })(),
    flags.out,
  );
  note(
    `${plural(written, "candidate")}${existing ? `, after leaving out ${pool.size - written} that ${flags.exclude} has` : ""}.`,
  );
}
