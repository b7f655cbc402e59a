/** The positive nodes of eight-point Gauss-Legendre quadrature on [−1, 1], and their weights. */
const NODES = [0.1834346424956498, 0.525532409916329, 0.7966664774136267, 0.9602898564975363];
const WEIGHTS = [0.362683783378362, 0.3137066458778873, 0.2223810344533745, 0.1012285362903763];

/** Visits the nodes of a composite rule on [from, to], in panels no wider than `width`. */
export function eachNode(
  from: number,
  to: number,
  width: number,
  visit: (node: number, weight: number) => void,
): void {
  const panels = Math.ceil((to - from) / width);
  const half = (to - from) / panels / 2;
  for (let panel = 0; panel < panels; panel++) {
    const middle = from + (2 * panel + 1) * half;
    for (let k = 0; k < NODES.length; k++) {
      visit(middle - half * NODES[k], half * WEIGHTS[k]);
      visit(middle + half * NODES[k], half * WEIGHTS[k]);
    }
  }
}
