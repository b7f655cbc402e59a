// The kernel that a model gets when it names none.
import { elementFraction } from "./element-fraction.ts";
import type { InputColumn, Kernel } from "./kernel.ts";
import { laplacian } from "./laplacian.ts";
import { matern } from "./matern.ts";
import { onColumns } from "./on-columns.ts";
import { product } from "./product.ts";
import { scaled } from "./scaled.ts";
import { sum } from "./sum.ts";
import { tanimoto } from "./tanimoto.ts";

const nearTarget = (kernel: Kernel): Kernel =>
  scaled(kernel, { variance: { prior: { spread: 1.5 } } });

/**
 * The Matérn term follows smooth trends; holding its length scales close together keeps it from
 * overfitting a small table. The Laplacian term follows kinks and steps along single inputs.
 */
const forNumbers = (): Kernel[] => [matern({ nu: 1.5, ard: true, spread: 0.5 }), laplacian()];

/**
 * A term for each block of bits, counts or fractions, and two for all other inputs. Where there are several
 * blocks, their product is a further term: what a solvent does, say, depends on the polymer.
 */
export function defaultKernel(columns: readonly InputColumn[]): Kernel {
  const blocksOf = (...kinds: InputColumn["kind"][]): string[] => [
    ...new Set(
      columns
        .filter(({ kind, scale }) => scale > 0 && kinds.includes(kind))
        .map(({ block, source }) => block ?? source),
    ),
  ];
  const materials = [
    ...blocksOf("counts").map((block) => onColumns([block], tanimoto())),
    ...blocksOf("fractions").map((block) => onColumns([block], elementFraction())),
  ];
  if (materials.length === 0) return sum(...forNumbers().map(nearTarget));

  const numbers = blocksOf("continuous", "category");
  const onNumbers = (kernels: Kernel[]): Kernel[] =>
    numbers.length > 0 ? kernels.map((kernel) => onColumns(numbers, kernel)) : [];
  const factors = [...materials, ...onNumbers([matern({ nu: 1.5 })])];
  const together = factors.length > 1 ? [product(...factors)] : [];
  return sum(...[...materials, ...onNumbers(forNumbers()), ...together].map(nearTarget));
}
