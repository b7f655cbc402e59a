// Picks rows that lie apart in every column, and not only overall, so that a batch still covers the inputs
// that matter when others do not. It lowers Σ over pairs of rows of Π over columns of (distance + floor)^−power:
// the maximum projection criterion of Joseph, Gul & Ba (2015), with their (2020) floor for discrete columns.
import { addScaled, type Control, checkpoint, type Random, range } from "@matgpr/linalg";

/** How unlike two rows are in one column, from 0 to about 1. */
export interface Difference {
  between(a: number, b: number): number;
  /** About the least difference that the column's values can have. */
  readonly floor: number;
}

const MOST_SWEEPS = 4;
/** Larger batches are left as they were first picked. */
const MOST_EXCHANGED = 100;

/** Up to `count` of the first `open` rows, which also keep away from the `known` rows after them. */
export async function spreadOut(
  differences: readonly Difference[],
  { open, known, count }: { open: number; known: number; count: number },
  random: Random,
  control: Control,
): Promise<number[]> {
  // Few columns need a higher power, or rows would crowd to the edges.
  const power = Math.max(2, 12 / differences.length);
  function crowdingBy(other: number): Float64Array {
    const products = new Float64Array(open).fill(1);
    for (const { between, floor } of differences)
      for (let row = 0; row < open; row++) products[row] *= (between(row, other) || 0) + floor;
    return products.map((product) => product ** -power);
  }
  const fixed = new Float64Array(open);
  for (const place of range(known)) {
    await checkpoint(control, { stage: "suggest", fraction: place / (known + count) });
    addScaled(fixed, 1, crowdingBy(open + place));
  }
  const order = random.shuffle(range(open));
  const picks: number[] = [];
  const leastCrowded = (crowding: Float64Array, taken: ReadonlySet<number>): number =>
    order.reduce(
      (best, row) => (!taken.has(row) && !(crowding[best] <= crowding[row]) ? row : best),
      -1,
    );

  const exchanges = count <= MOST_EXCHANGED;
  const shares: Float64Array[] = [];
  for (const crowding = fixed.slice(); picks.length < Math.min(count, open); ) {
    await checkpoint(control, {
      stage: "suggest",
      fraction: (known + picks.length) / (known + count),
    });
    picks.push(leastCrowded(crowding, new Set(picks)));
    const share = crowdingBy(picks.at(-1) as number);
    addScaled(crowding, 1, share);
    if (exchanges) shares.push(share);
  }
  for (let sweep = 0; exchanges && known + count > 1 && sweep < MOST_SWEEPS; sweep++)
    for (const place of range(picks.length)) {
      const crowding = shares.reduce(
        (sum, share, other) => (other === place ? sum : addScaled(sum, 1, share)),
        fixed.slice(),
      );
      const row = leastCrowded(crowding, new Set(picks.toSpliced(place, 1)));
      if (crowding[row] < crowding[picks[place]])
        [picks[place], shares[place]] = [row, crowdingBy(row)];
    }
  return picks;
}
