import type { Block, Workspace } from "@matgpr/linalg";
import { type Run, rowsOf } from "./roles.ts";

/** Room in which tiles keep what kernels have prepared, for the length of a fit. */
export interface TileStore {
  readonly workspace: Workspace;
  entriesLeft: number;
}

/**
 * A rectangle of a covariance matrix: each point of `left` against each point of `right`.
 * Kernels only ever see tiles, so their temporaries stay small however deeply they are nested.
 */
export class Tile {
  readonly #kept = new Map<string, { block: Block; version: string }>();
  readonly #parts = new Map<string, Tile>();

  constructor(
    readonly left: Block,
    readonly right: Block,
    /** If the left points are right points too, where among them they start. */
    readonly diagonal?: number,
    private readonly store?: TileStore,
  ) {}

  /** A block of this tile's shape, with undefined contents. */
  block(workspace: Workspace): Block {
    return workspace.block(this.left.rows, this.right.rows);
  }

  /** What `map` makes of the left and the right points, row for row. Left points that are right points too are not mapped again. */
  sides(map: (points: Block) => Block): [left: Block, right: Block] {
    const { left, right, diagonal } = this;
    const mapped = map(right);
    return [
      diagonal === undefined ? map(left) : mapped.view(diagonal, 0, left.rows, mapped.columns),
      mapped,
    ];
  }

  /** The tile of some of the left points against some of the right ones. It keeps what it prepares, too. */
  part(rows: Run, columns: Run): Tile {
    const [left, right] = [rowsOf(this.left, rows), rowsOf(this.right, columns)];
    if (left.rows === this.left.rows && right.rows === this.right.rows) return this;
    const key = `${rows.start} ${rows.end} ${columns.start} ${columns.end}`;
    const first = (this.diagonal ?? Number.NaN) + rows.start - columns.start;
    const diagonal = first >= 0 && first + left.rows <= right.rows ? first : undefined;
    const part = this.#parts.get(key) ?? new Tile(left, right, diagonal, this.store);
    this.#parts.set(key, part);
    return part;
  }

  /**
   * A symmetric function of the points, which `fill` computes: once for each `key`, while the store has
   * room, and again whenever its `version` changes. Kernels that use the same key share the result.
   */
  prepared(key: string, workspace: Workspace, fill: (out: Block) => void, version = ""): Block {
    const kept = this.#kept.get(key);
    if (kept?.version === version) return kept.block;
    const entries = this.left.rows * this.right.rows;
    const store = !kept && this.store && this.store.entriesLeft >= entries ? this.store : undefined;
    const block = kept?.block ?? this.block(store?.workspace ?? workspace);
    fill(block);
    if (store) store.entriesLeft -= entries;
    if (store || kept) this.#kept.set(key, { block, version });
    return block;
  }

  /** What `prepared` has kept, if it is of this version. */
  kept(key: string, version: string): Block | undefined {
    const kept = this.#kept.get(key);
    return kept?.version === version ? kept.block : undefined;
  }
}

/** The first of some tiles of a lower triangle, widened to whole rows. The others hold the mirror image of its far side. */
export class WideTile extends Tile {
  constructor(private readonly lower: readonly Tile[]) {
    super(lower[0].left, lower[lower.length - 1].right, lower[0].diagonal);
  }

  override prepared(
    key: string,
    workspace: Workspace,
    fill: (out: Block) => void,
    version = "",
  ): Block {
    const [near, ...far] = this.lower.flatMap((tile) => tile.kept(key, version) ?? []);
    if (far.length + 1 < this.lower.length || !near)
      return super.prepared(key, workspace, fill, version);
    const block = this.block(workspace);
    const { data, offset, rows, stride } = block;
    for (let i = 0; i < rows; i++) block.row(i).set(near.row(i));
    for (const mirror of far) {
      const from = mirror.offset + near.columns - rows;
      const to = offset + mirror.columns - mirror.rows;
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < mirror.rows; j++)
          data[to + i * stride + j] = data[from + j * mirror.stride + i];
      }
    }
    return block;
  }
}
