// The kernel that a model gets when it names none. docs/method.md gives the reasons.
import { groupBy, type Matrix, total } from "@matgpr/linalg";
import { elementFraction } from "./element-fraction.ts";
import type { InputColumn, Kernel } from "./kernel.ts";
import { laplacian } from "./laplacian.ts";
import { matern } from "./matern.ts";
import { onColumns } from "./on-columns.ts";
import { product } from "./product.ts";
import { scaled } from "./scaled.ts";
import { sum } from "./sum.ts";
import { tanimoto } from "./tanimoto.ts";
import { evenWarp, type Warp } from "./warp.ts";

/** A material with more numeric features than this has them compared as a whole: a small table cannot weigh each. */
const MOST_WEIGHED = 48;
/** Among more numbers than this, warps slow the search and gain nothing. */
const MOST_WARPED = 64;
/** How far the log length scales may stray from their shared value. */
const SPREAD = 0.6;

const nearTarget = (kernel: Kernel): Kernel =>
  scaled(kernel, { variance: { prior: { spread: 2.5 } } });

const nameOf = ({ block, source }: InputColumn): string => block ?? source;

/** The kernel on some columns, if there are any. */
const on = (columns: readonly InputColumn[], kernel: Kernel): Kernel[] =>
  columns.length > 0 ? [onColumns([...new Set(columns.map(nameOf))], kernel)] : [];

/**
 * A term for each fingerprint, and two for all other inputs. Where there are several of those parts, their
 * product is a further term: what a solvent does, say, depends on the polymer.
 * It is twice differentiable in the `smooth` columns. Given the training `points`, it warps numbers.
 */
export function defaultKernel(
  columns: readonly InputColumn[],
  smooth: readonly InputColumn[] = [],
  points?: Matrix,
): Kernel {
  const blocks = groupBy(
    columns.filter(({ scale }) => scale > 0),
    nameOf,
  );
  const ofKind = (...kinds: InputColumn["kind"][]): InputColumn[][] =>
    blocks.filter(([{ kind }]) => kinds.includes(kind));
  const isSloped = ({ source }: InputColumn): boolean =>
    smooth.some((own) => own.source === source);
  const wide = ofKind("continuous").filter((own) => own.length > MOST_WEIGHED && !isSloped(own[0]));
  const materials = [
    ...ofKind("counts").flatMap((block) => on(block, tanimoto())),
    ...ofKind("fractions").flatMap((block) => on(block, forFractions(block, points))),
    ...wide.flatMap((block) => on(block, laplacian())),
  ];

  const numbers = ofKind("continuous", "category")
    .filter((block) => !wide.includes(block))
    .flat();
  const [sloped, rough] = [numbers.filter(isSloped), numbers.filter((own) => !isSloped(own))];
  const weighed = { nu: sloped.length > 0 ? 2.5 : 1.5, ard: true, spread: SPREAD } as const;
  // The Matérn term follows smooth trends, and the Laplacian term kinks and steps along single inputs.
  const forNumbers =
    sloped.length > 0
      ? [matern(weighed), product(...on(rough, laplacian()), ...on(sloped, matern()))]
      : [matern({ ...weighed, warps: points && warpsOf(numbers, points) }), laplacian()];
  if (materials.length === 0) return sum(...forNumbers.map(nearTarget));

  // Weighing descriptors a second time would slow the search and gain nothing.
  const shared = numbers.some(({ block }) => block) ? { nu: weighed.nu } : weighed;
  const factors = [...materials, ...on(numbers, matern(shared))];
  const terms = [
    ...materials,
    ...wide.flatMap((block) => on(block, matern({ nu: 1.5 }))),
    ...forNumbers.flatMap((kernel) => on(numbers, kernel)),
    ...(factors.length > 1 ? [product(...factors)] : []),
  ];
  return sum(...terms.map(nearTarget));
}

function warpsOf(columns: readonly InputColumn[], points: Matrix): Record<string, Warp> {
  const numbers = columns.filter(({ kind }) => kind === "continuous");
  const warps = (numbers.length > MOST_WARPED ? [] : numbers).map(({ name, index }) => [
    name,
    evenWarp(points.column(index)),
  ]);
  return Object.fromEntries(warps.filter(([, warp]) => warp));
}

/** Square roots give a trace element its due. One family of alloys lies far closer together than compounds at large. */
function forFractions(block: readonly InputColumn[], points?: Matrix): Kernel {
  const distance =
    points && total(block.map(({ index }) => meanGap(points.column(index).map(Math.sqrt))));
  const lengthscale = distance ? { prior: { median: 2 * distance, spread: 1 } } : undefined;
  return elementFraction({ root: true, lengthscale });
}

/** The mean of |a − b| over all pairs, from the sorted values. */
function meanGap(values: Float64Array): number {
  const { length } = values;
  const weighted = values.sort().map((value, rank) => (2 * rank + 1 - length) * value);
  return (2 * total(weighted)) / (length * (length - 1));
}
