// Shapley values between one row and one background row. A coalition's worth is the prediction at the point
// that has the row's values for the players in the coalition, and the background row's for all others.
// See Štrumbelj & Kononenko (2014), and for reversed orders Mitchell et al. (2022).
import type { Random } from "@matgpr/linalg";
import { move, type Player } from "./players.ts";

export interface Game {
  readonly isExact: boolean;
  /** How many points it needs predictions for. The first is that of the empty coalition. */
  readonly size: number;
  /** Writes those points, one after another. */
  write(out: Float64Array): void;
  /** Each player's share of the difference between the row's prediction and the first point's. */
  shares(worths: Float64Array, prediction: number): Float64Array;
}

/** φᵢ = Σ |S|! (m − |S| − 1)! / m! · (v(S ∪ i) − v(S)), over all coalitions S without i. Each is a mask of bits. */
export function exactGame(
  players: readonly Player[],
  row: Float64Array,
  other: Float64Array,
): Game {
  const count = players.length;
  const full = 2 ** count - 1;
  const weights = [1 / count];
  for (let size = 1; size < count; size++)
    weights.push((weights[size - 1] * size) / (count - size));
  return {
    isExact: true,
    size: Math.max(1, full),
    write(out) {
      const point = other.slice();
      out.set(point);
      for (let mask = 1; mask < full; mask++) {
        // Counting up clears the lowest bits and sets the next.
        let player = 0;
        while (!(mask & (1 << player))) move(players[player++], other, point);
        move(players[player], row, point);
        out.set(point, mask * point.length);
      }
    },
    shares(worths, prediction) {
      const shares = new Float64Array(count);
      const sizes = new Uint8Array(full);
      for (let mask = 0; mask < full; mask++) {
        sizes[mask] = sizes[mask >> 1] + (mask & 1);
        for (let player = 0, bit = 1; player < count; player++, bit *= 2) {
          if (mask & bit) continue;
          const joined = (mask | bit) === full ? prediction : worths[mask | bit];
          shares[player] += weights[sizes[mask]] * (joined - worths[mask]);
        }
      }
      return shares;
    },
  };
}

/** Players join in a random order, and again in its reverse. That is exact unless three or more interact. */
export function sampledGame(
  players: readonly Player[],
  row: Float64Array,
  other: Float64Array,
  random: Random,
): Game {
  const forward = random.shuffle(players.map((_, place) => place));
  const orders = [forward, forward.toReversed()];
  const steps = players.length - 1;
  return {
    isExact: false,
    size: 1 + 2 * steps,
    write(out) {
      out.set(other);
      orders.forEach((order, pass) => {
        const point = other.slice();
        for (let step = 0; step < steps; step++) {
          move(players[order[step]], row, point);
          out.set(point, (1 + pass * steps + step) * point.length);
        }
      });
    },
    shares(worths, prediction) {
      const shares = new Float64Array(players.length);
      orders.forEach((order, pass) => {
        let before = worths[0];
        order.forEach((player, step) => {
          const after = step < steps ? worths[1 + pass * steps + step] : prediction;
          shares[player] += (after - before) / 2;
          before = after;
        });
      });
      return shares;
    },
  };
}
