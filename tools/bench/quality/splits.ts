// Training and test rows, the same for every method.
import { groupBy, range, seededRandom } from "@matgpr/linalg";
import type { OpenTask } from "./tables.ts";

export interface Split {
  readonly size: number;
  readonly train: readonly number[];
  readonly test: readonly number[];
}

export const SIZES = [20, 50, 100, 300];
const REPEATS = 10;
const MOST_TEST_ROWS = 400;
/** Of the distinct inputs. The rest are always left for testing. */
const TRAINING_SHARE = 0.8;

/** No test row has the inputs of a training row. A table too small for a size gives what it can, if that is over half. */
export function splitsOf({ table, inputs }: OpenTask): Split[] {
  const rows = range(table.numRows());
  const keys = rows.map((row) => inputs.map((name) => table.get(name, row)).join());
  const groups = groupBy(rows, (row) => keys[row]);
  const room = TRAINING_SHARE * rows.length;
  return range(REPEATS).flatMap((repeat) => {
    const random = seededRandom(repeat);
    const open = random.shuffle(groups).slice(0, Math.round(TRAINING_SHARE * groups.length));
    const [forTraining, forTesting] = [open.flat(), rows].map(random.shuffle);
    return SIZES.filter((size) => size < 2 * room).map((size) => {
      const train = forTraining.slice(0, size);
      const seen = new Set(train.map((row) => keys[row]));
      const test = forTesting.filter((row) => !seen.has(keys[row])).slice(0, MOST_TEST_ROWS);
      return { size, train, test };
    });
  });
}
