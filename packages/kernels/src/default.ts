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

/** The kernel on some columns, if there are any. */
const on = (names: readonly string[], kernel: Kernel): Kernel[] =>
  names.length > 0 ? [onColumns(names, kernel)] : [];

/**
 * A term for each block of bits, counts or fractions, and two for all other inputs. Where there are several
 * blocks, their product is a further term: what a solvent does, say, depends on the polymer.
 * It is twice differentiable in the `smooth` columns.
 */
export function defaultKernel(
  columns: readonly InputColumn[],
  smooth: readonly InputColumn[] = [],
): Kernel {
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
  const numbers = blocksOf("continuous", "category");
  const sloped = numbers.filter((name) => smooth.some(({ source }) => source === name));
  const rough = numbers.filter((name) => !sloped.includes(name));
  const nu = sloped.length > 0 ? 2.5 : 1.5;
  // The Matérn term follows smooth trends; holding its length scales close together keeps it from
  // overfitting a small table. The Laplacian term follows kinks and steps along single inputs.
  const kinks =
    sloped.length === 0 ? laplacian() : product(...on(rough, laplacian()), ...on(sloped, matern()));
  const forNumbers = [matern({ nu, ard: true, spread: 0.5 }), kinks];
  if (materials.length === 0) return sum(...forNumbers.map(nearTarget));

  const factors = [...materials, ...on(numbers, matern({ nu }))];
  const together = factors.length > 1 ? [product(...factors)] : [];
  return sum(
    ...[...materials, ...forNumbers.flatMap((kernel) => on(numbers, kernel)), ...together].map(
      nearTarget,
    ),
  );
}
