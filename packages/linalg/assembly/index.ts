// The numeric core. It keeps no state and allocates nothing, so threads can share one memory.
//
// Every routine starts with (first, last, scratch): it computes rows first ≤ i < last of its
// result, and may overwrite its thread's scratch. `first` is a multiple of 4. No row depends on how
// the rows were split, which is why any number of threads gives the same bits.
// Matrices are row-major; addresses and strides are in bytes.

// The inner functions that src never calls are exported so that they stay functions of their own, which
// engines optimise as soon as they are hot.

export { countCommon, distancesToOverlaps, fillPanels, hammingDistances, listOnes } from "./bits";
export { addDecay, fillSlots, weighDecay } from "./decay";
export { manhattanDistances, squaredDistances } from "./distances";
export { addElementProducts, clear, gatherColumns, rowDots } from "./elementwise";
export { exponentiate } from "./exp";
export { multiply } from "./product";
export { addRoughDecay, sumUp } from "./rough-decay";
export { addProducts, roughSumsOnGrid, walkTo } from "./rough-grid";
export { measureRow, roughSumsAtPoints } from "./rough-points";
export { manhattanTile, pack, productTile } from "./tile";
export { backSubstitute, factorSmall, packTriangle, solvePacked } from "./triangular";
