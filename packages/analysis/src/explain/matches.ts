// Every row against every background row, as games whose points are predicted many at a time.
import { Matrix, type Random, range } from "@matgpr/linalg";
import { exactGame, type Game, sampledGame } from "./games.ts";
import { differs, move, type Player } from "./players.ts";

export interface Match {
  readonly game: Game;
  readonly row: number;
  /** Where the game's players are among all. */
  readonly places: readonly number[];
  /** The weights of a row's matches add up to 1. */
  readonly weight: number;
}

interface Effort {
  readonly exactUpTo: number;
  readonly permutations: number;
  readonly random: Random;
}

/** Each background row gets orders of its own, so their errors average out. */
export function* matches(
  players: readonly Player[],
  points: Matrix,
  background: Matrix,
  { exactUpTo, permutations, random }: Effort,
): Generator<Match> {
  const rounds = Math.ceil(permutations / (2 * background.rows));
  const others = range(background.rows).map((row) => background.row(row));
  for (const row of range(points.rows)) {
    const point = points.row(row);
    for (const other of others) {
      // A player that is equal in both adds nothing. What is no player, such as known noise, stays as the row has it.
      const places = range(players.length).filter((place) => differs(players[place], point, other));
      const own = places.map((place) => players[place]);
      const start = point.slice();
      for (const player of own) move(player, other, start);
      const games =
        own.length <= Math.max(2, exactUpTo)
          ? [exactGame(own, point, start)]
          : range(rounds).map(() => sampledGame(own, point, start, random));
      for (const game of games)
        yield { game, row, places, weight: 1 / (games.length * others.length) };
    }
  }
}

interface Batch {
  readonly batch: readonly Match[];
  /** The points of all its games. */
  readonly mixed: Matrix;
}

/** The most values in a batch's points, unless one game needs more. */
const BATCH_CELLS = 2 ** 17;

/** Each batch's points overwrite those of the one before. */
export function* inBatches(all: Iterable<Match>, columns: number): Generator<Batch> {
  let room = new Float64Array(BATCH_CELLS);
  let [batch, used] = [[] as Match[], 0];
  const filled = (): Batch => ({
    batch,
    mixed: new Matrix(used / columns, columns, room.subarray(0, used)),
  });
  for (const match of all) {
    const cells = match.game.size * columns;
    if (used > 0 && used + cells > BATCH_CELLS) {
      yield filled();
      [batch, used] = [[], 0];
    }
    if (cells > room.length) room = new Float64Array(cells);
    match.game.write(room.subarray(used, (used += cells)));
    batch.push(match);
  }
  yield filled();
}
