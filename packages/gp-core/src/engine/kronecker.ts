// T tasks measured on the same n points, with noise that depends only on the task: K = B ⊗ C + D ⊗ I.
// There is an M with MᵀB M = Λ and MᵀD M = I, which turns the tasks into T independent ones with
// covariances λₜ C + I. That costs T n³ in place of T³ n³.
// See Rakitsch et al. (2013), "It is all in the noise: efficient multi-task Gaussian process inference".
import { type BoundKernel, divideAmong, roleColumn, runsOf } from "@matgpr/kernels";
import {
  addScaled,
  type Block,
  blocks,
  dot,
  Matrix,
  range,
  type Steps,
  stepsWithWorkspace,
  total,
  type Workspace,
} from "@matgpr/linalg";
import { type Covariance, factorWithJitter } from "./covariance.ts";
import { jacobiEigen } from "./jacobi.ts";
import { invertInPanels } from "./panels.ts";
import { diagonalOf, type Factor, keptCovariance, type System } from "./system.ts";

type Separable = NonNullable<BoundKernel["separable"]>;

/** Whether every task has the same points in the same order, and each of `perPoint` is constant within a task. */
export function isFullGrid(points: Matrix, perPoint: readonly Float64Array[]): boolean {
  const runs = runsOf(points, "output");
  const size = runs[0].end;
  const [stride, output] = [size * points.columns, roleColumn(points, "output")];
  return (
    runs.every(({ value, start, end }, task) => value === task && end - start === size) &&
    points.data.every(
      (own, at) => at % points.columns === output || own === points.data[at % stride],
    ) &&
    perPoint.every((values) => values.every((value, i) => value === values[i - (i % size)]))
  );
}

export class KroneckerSystem implements System, Factor {
  readonly #tasks: number;
  readonly #size: number;
  readonly #covariance: Covariance;
  /** C, in full. */
  readonly #shared: Block;
  /** For each independent task, in turn: its covariance, its factor and its inverse. */
  readonly #factors: Block[];
  #values: Float64Array[] = [];
  #noise: number[] = [];
  #eigenvalues: number[] = [];
  /** M */
  #rotation = new Matrix(0, 0);

  constructor(
    private readonly kernel: Separable,
    points: Matrix,
    workspace: Workspace,
  ) {
    this.#tasks = runsOf(points, "output").length;
    const size = points.rows / this.#tasks;
    this.#size = size;
    this.#covariance = keptCovariance(kernel.shared, points.rowRange(0, size), workspace);
    this.#shared = workspace.block(size, size);
    this.#factors = range(this.#tasks).map(() => workspace.block(size, size));
  }

  *factor(values: Float64Array, noise: Float64Array): Steps<Factor> {
    this.#values = divideAmong([this.kernel.mixing, this.kernel.shared], values);
    // The rotation divides by the noise, so none counts as a rounding error's worth.
    const coupling = this.#coupling();
    this.#noise = range(this.#tasks).map((t) =>
      Math.max(noise[t * this.#size], 1e-12 * coupling.get(t, t)),
    );
    const stds = this.#noise.map(Math.sqrt);
    const { values: eigenvalues, vectors } = jacobiEigen(
      this.#byTasks((a, b) => coupling.get(a, b) / (stds[a] * stds[b])),
    );
    this.#eigenvalues = eigenvalues.map((value) => Math.max(0, value));
    this.#rotation = this.#byTasks((task, t) => vectors.get(task, t) / stds[task]);

    yield* this.#covariance.fill(this.#values[1], new Float64Array(this.#size), this.#shared);
    blocks.mirrorLower(this.#shared);
    for (const [t, factor] of this.#factors.entries()) {
      yield* factorWithJitter(factor, 0, () => {
        blocks.addMultiple(this.#shared, this.#eigenvalues[t], blocks.clear(factor));
        for (let i = 0; i < this.#size; i++) factor.data[factor.diagonalAt(i)] += 1;
      });
    }
    return this;
  }

  whiten(rows: Block): void {
    this.#mix(rows, this.#rotation.transposed());
    this.#factors.forEach((factor, t) => blocks.solveRows(factor, this.#ofTask(rows, t)));
  }

  whitenTransposed(rows: Block): void {
    this.#factors.forEach((factor, t) => blocks.solveRowsTransposed(factor, this.#ofTask(rows, t)));
    this.#mix(rows, this.#rotation);
  }

  logDeterminant(): number {
    return (
      total(this.#factors.map(blocks.logDeterminant)) +
      this.#size * total(this.#noise.map(Math.log))
    );
  }

  /** (∂B ⊗ C) α, and then (B ⊗ ∂C) α. */
  slopesTimes(alpha: Block, out: Block): Steps {
    return stepsWithWorkspace((workspace) => this.#slopesTimes(alpha, out, workspace));
  }

  traces(rows: Block): ReturnType<System["traces"]> {
    return stepsWithWorkspace((workspace) => this.#traces(rows, workspace));
  }

  *#slopesTimes(alpha: Block, out: Block, workspace: Workspace): Steps {
    const [mixed, shared] = this.#values;
    const spread = this.#timesShared(alpha, workspace);
    const coupled = workspace.copy(alpha.toMatrix());
    this.#mix(coupled, this.#coupling());
    for (let p = 0; p < mixed.length; p++) {
      out.row(p).set(spread.row(0));
      this.#mix(out.view(p, 0, 1, out.columns), this.#coupling(p));
    }
    const rest = out.view(mixed.length, 0, shared.length, out.columns);
    for (let t = 0; t < this.#tasks; t++)
      yield* this.#covariance.slopesTimes(shared, this.#ofTask(coupled, t), this.#ofTask(rest, t));
  }

  *#traces(rows: Block, workspace: Workspace): ReturnType<System["traces"]> {
    const [mixed, shared] = this.#values;
    const [tasks, rotation] = [range(this.#tasks), this.#rotation];
    for (const factor of this.#factors) {
      yield* invertInPanels(factor);
      blocks.mirrorLower(factor);
    }
    // tr(Q_ab C) for each block of Q.
    const overlaps = this.#factors.map((inverse) => total(blocks.rowDots(inverse, this.#shared)));
    const spread = this.#timesShared(rows, workspace);
    const blockTraces = this.#byTasks(
      (a, b) =>
        total(tasks.map((t) => rotation.get(a, t) * rotation.get(b, t) * overlaps[t])) -
        total(blocks.rowDots(this.#ofTask(rows, a), this.#ofTask(spread, b))),
    );

    // Σ B_ab Q_ab, which is what C's parameters see.
    const weights = blocks.clear(workspace.block(this.#size, this.#size));
    const coupled = workspace.copy(rows.toMatrix());
    this.#mix(coupled, this.#coupling());
    for (const t of tasks) {
      blocks.addMultiple(this.#factors[t], this.#eigenvalues[t], weights);
      const product = { transposeA: true, scale: -1, add: true, lower: true };
      blocks.multiply(this.#ofTask(rows, t), this.#ofTask(coupled, t), weights, product);
    }

    const diagonal = new Float64Array(rows.columns);
    this.#factors.map(diagonalOf).forEach((own, t) => {
      for (const a of tasks)
        addScaled(diagonal.subarray(a * this.#size), rotation.get(a, t) ** 2, own);
    });
    for (const k of range(rows.rows)) rows.row(k).forEach((w, i) => (diagonal[i] -= w * w));
    return {
      kernel: Float64Array.from([
        ...mixed.map((_, p) => dot(this.#coupling(p).data, blockTraces.data) / 2),
        ...(yield* this.#covariance.traces(shared, weights)),
      ]),
      diagonal,
    };
  }

  /** B, or its derivative in one parameter. */
  #coupling(parameter?: number): Matrix {
    return this.#byTasks((a, b) => {
      const entry = this.kernel.mixing.couple(this.#values[0], 0, a, b);
      return (parameter === undefined ? entry?.weight : entry?.slopes[parameter]) ?? 0;
    });
  }

  #byTasks(entry: (a: number, b: number) => number): Matrix {
    const tasks = range(this.#tasks);
    return Matrix.fromRows(tasks.map((a) => tasks.map((b) => entry(a, b))));
  }

  #ofTask(rows: Block, task: number): Block {
    return rows.view(0, task * this.#size, rows.rows, this.#size);
  }

  /** Overwrites each row b with (A ⊗ I) b. */
  #mix(rows: Block, among: Matrix): void {
    for (let k = 0; k < rows.rows; k++) {
      const row = rows.row(k);
      const before = new Matrix(this.#tasks, this.#size, row.slice());
      row.fill(0);
      among.data.forEach((weight, at) => {
        const [a, b] = [Math.floor(at / this.#tasks), at % this.#tasks];
        if (weight !== 0) addScaled(row.subarray(a * this.#size), weight, before.row(b));
      });
    }
  }

  /** (I ⊗ C) b for each row b. */
  #timesShared(rows: Block, workspace: Workspace): Block {
    const out = workspace.block(rows.rows, rows.columns);
    for (let t = 0; t < this.#tasks; t++)
      blocks.multiply(this.#ofTask(rows, t), this.#shared, this.#ofTask(out, t));
    return out;
  }
}
