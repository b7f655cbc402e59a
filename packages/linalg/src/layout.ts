// Sizes and flags on which the TypeScript side and the AssemblyScript core agree.

/** Terms summed in one pass over a tile. */
export const DEPTH = 256;
/** Most rows that one call of a routine may be given. */
export const MOST_ROWS = 192;
/** Bytes of packed columns that stay in the level-2 cache. */
export const PANEL_BYTES = 256 * 1024;
/** A spare tile, the packed rows and the packed columns. */
export const SCRATCH_BYTES = 128 + MOST_ROWS * DEPTH * 8 + PANEL_BYTES;

export const ADD = 1;
export const LOWER_RESULT = 2;
export const UPPER_LEFT_OPERAND = 4;
export const MANHATTAN = 8;
