import type { Block, Workspace } from "@matgpr/linalg";

/** Room in which tiles keep what does not depend on parameters, for the length of a fit. */
export interface TileStore {
  readonly workspace: Workspace;
  entriesLeft: number;
}

/**
 * A rectangle of a covariance matrix: each point of `left` against each point of `right`.
 * Kernels only ever see tiles, so their temporaries stay small however deeply they are nested.
 */
export class Tile {
  #kept: Map<object, Block> | undefined;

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

  /** A block that `fill` computes from the points alone: once for each `key`, while the store has room. */
  prepared(key: object, workspace: Workspace, fill: (out: Block) => void): Block {
    const kept = this.#kept?.get(key);
    if (kept) return kept;
    const entries = this.left.rows * this.right.rows;
    const store = this.store && this.store.entriesLeft >= entries ? this.store : undefined;
    const block = this.block(store?.workspace ?? workspace);
    fill(block);
    if (store) {
      store.entriesLeft -= entries;
      this.#kept = (this.#kept ?? new Map()).set(key, block);
    }
    return block;
  }
}
