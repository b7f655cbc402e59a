// Picks rows that cover a set evenly: those with the least maximum mean discrepancy from it, by kernel herding
// (Chen, Welling & Smola, 2010) and then exchanges. The kernel exp(−rate × Σ differences) is a product over
// columns, so each column is covered on its own too. Maximin designs, by contrast, crowd the edges.
import { addScaled, type Control, checkpoint, forStep, range, total } from "@matgpr/linalg";

/** Adds to each sum how unlike one row its own is in one column, from 0 to about 1. */
export type Difference = (other: number, sums: Float64Array) => void;

/** So many rows stand for the whole set, or four for each pick. */
const REFERENCES = 512;
/** Rows that differ by less than this in the average column are nearly alike. */
const ALIKE = 0.05;
const MOST_SWEEPS = 5;
/** Larger batches are left as they were first picked. */
const MOST_EXCHANGED = 100;
/** Known rows never cover more than this share of a set. */
const MOST_COVERED = 0.75;
/** A grid has many exact ties, which rounding must not decide. */
const TIE = 1e-9;

/** Up to `count` of the `open` rows, which come in random order. `differences` numbers the rows that it is given from 0. */
export async function spreadOut(
  differences: (rows: readonly number[]) => Difference[],
  { open, known, count }: { open: readonly number[]; known: readonly number[]; count: number },
  control: Control,
): Promise<number[]> {
  let rows = open;
  if (known.length > 0) {
    // Known rows cover their fair share of the set, which is the part nearest to them.
    const all = differences([...open, ...known]);
    const gaps = new Float64Array(open.length).fill(Infinity);
    for (const place of range(known.length)) {
      await checkpoint(control, { stage: "suggest", fraction: place / known.length / 2 });
      distancesTo(all, open.length + place, open.length).forEach(
        (own, row) => (gaps[row] = Math.min(gaps[row], own)),
      );
    }
    const covered = Math.min(MOST_COVERED, known.length / (known.length + count));
    const least = gaps.toSorted().at(-Math.max(count, Math.ceil((1 - covered) * open.length))) ?? 0;
    rows = open.filter((_, row) => gaps[row] >= least - TIE);
  }
  // The other rows stay in view, so that differences keep their scale.
  const ofRows = differences([...new Set([...rows, ...open, ...known])]);
  const picks = await herd(
    ofRows,
    rows.length,
    Math.min(count, rows.length),
    forStep(control, "suggest", 1, 2),
  );
  return picks.map((pick) => rows[pick]);
}

function distancesTo(
  differences: readonly Difference[],
  other: number,
  rows: number,
): Float64Array {
  const sums = new Float64Array(rows);
  for (const add of differences) add(other, sums);
  return sums;
}

async function herd(
  differences: readonly Difference[],
  rows: number,
  count: number,
  control: Control,
): Promise<number[]> {
  const references = Math.min(rows, Math.max(REFERENCES, 4 * count));
  const rate = 3 / Math.sqrt(differences.length || 1);
  const likenessTo = (other: number): Float64Array =>
    distancesTo(differences, other, rows).map((distance) => Math.exp(-rate * distance));

  // Rows that are nearly alike share one vote, so that a crowded corner of a pool does not draw the whole batch.
  const alike = Math.exp(-rate * ALIKE * differences.length);
  const pull = new Float64Array(rows);
  const votes: number[] = [];
  for (const reference of range(references)) {
    await checkpoint(control, { stage: "suggest", fraction: reference / references });
    const likeness = likenessTo(reference);
    votes.push(1 / likeness.subarray(0, references).filter((own) => own >= alike - TIE).length);
    addScaled(pull, votes[reference], likeness);
  }

  const crowding = new Float64Array(rows);
  /** Takes the row that lowers the discrepancy most, beside the others. */
  async function pickBeside(others: readonly number[]): Promise<number> {
    await checkpoint(control, { stage: "suggest", fraction: 1 });
    const costs = addScaled(crowding.slice(), -(others.length + 1) / total(votes), pull);
    for (const row of others) costs[row] = Infinity;
    const pick = costs.reduce((least, cost, row) => (cost < costs[least] - TIE ? row : least), 0);
    addScaled(crowding, 1, likenessTo(pick));
    return pick;
  }
  const picks: number[] = [];
  while (picks.length < count) picks.push(await pickBeside(picks));
  for (let sweep = 0; count <= MOST_EXCHANGED && sweep < MOST_SWEEPS; sweep++)
    for (const place of range(count)) {
      addScaled(crowding, -1, likenessTo(picks[place]));
      picks[place] = await pickBeside(picks.toSpliced(place, 1));
    }
  return picks;
}
