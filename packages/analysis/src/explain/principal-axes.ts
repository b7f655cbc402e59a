// The leading left singular vectors of a matrix, from the eigenvectors of the smaller of its two Gram matrices.
import {
  addScaled,
  type Control,
  checkpoint,
  cholesky,
  dot,
  Matrix,
  multiply,
  range,
  seededRandom,
  solveTriangular,
  symmetricEigen,
  symmetricUpdate,
  total,
} from "@matgpr/linalg";

/** Largest first, with a unit vector in each row. */
interface Eigenpairs {
  readonly values: readonly number[];
  readonly vectors: Matrix;
}

/** Vectors beyond those wanted. They speed up the iteration, which converges as λ of the last over λ of the wanted. */
const SPARE = 50;
const MOST_ITERATIONS = 1000;
/** Eigenvalues below this share of the largest are rounding errors. */
const NEGLIGIBLE = 1e-14;

/** The eigenpairs of X Xᵀ, for an X with a feature in each row. Each vector's largest entry is positive, as in scikit-learn. */
export async function principalAxes(
  x: Matrix,
  count: number,
  control: Control,
): Promise<Eigenpairs> {
  const isWide = x.rows > x.columns;
  const size = Math.min(x.rows, x.columns);
  const gram = symmetricUpdate(new Matrix(size, size), isWide ? x.transposed() : x);
  const found =
    (size > 2 * (count + SPARE) && (await iterate(gram, count, control))) || leading(gram, count);
  const values = found.values.map((value) => (value > NEGLIGIBLE * found.values[0] ? value : 0));
  const vectors = isWide ? multiply(found.vectors, x, { transposeB: true }) : found.vectors;
  values.forEach((value, index) => {
    const axis = vectors.row(index);
    const largest = axis.reduce((a, b) => (Math.abs(b) > Math.abs(a) * (1 + 1e-9) ? b : a));
    // The rows have no direction to give to a component without variance.
    const factor = isWide && value === 0 ? 0 : Math.sign(largest) / Math.sqrt(dot(axis, axis));
    axis.set(axis.map((entry) => entry * factor));
  });
  return { values, vectors };
}

/** By ml-matrix, in O(n³). */
function leading(symmetric: Matrix, count: number): Eigenpairs {
  const { values, vectors } = symmetricEigen(symmetric);
  const order = range(values.length)
    .sort((a, b) => values[b] - values[a])
    .slice(0, count);
  return {
    values: order.map((index) => values[index]),
    vectors: vectors.transposed().selectRows(order),
  };
}

/**
 * Subspace iteration with Rayleigh–Ritz steps, which leaves ml-matrix only a small matrix. Nothing if it does not converge.
 * @see Golub & Van Loan (2013), section 8.3.7
 */
async function iterate(
  gram: Matrix,
  count: number,
  control: Control,
): Promise<Eigenpairs | undefined> {
  const [width, size] = [count + SPARE, gram.rows];
  // Without a shift, a matrix of low rank would collapse the subspace.
  const shift = 1e-6 * total(range(size).map((index) => gram.get(index, index)));
  let image = new Matrix(width, size, new Float64Array(width * size).map(seededRandom().normal));
  for (let step = 1; step <= MOST_ITERATIONS; step++) {
    await checkpoint(control, { stage: "fit", fraction: step / (step + 20) });
    let basis = solveTriangular(cholesky(symmetricUpdate(new Matrix(width, width), image)), image);
    image = multiply(basis, gram);
    if (step % 5 === 0) {
      const { values, vectors } = leading(multiply(image, basis, { transposeB: true }), width);
      [basis, image] = [multiply(vectors, basis), multiply(vectors, image)];
      const isSettled = range(count).every((index) => {
        const residual = addScaled(image.row(index).slice(), -values[index], basis.row(index));
        return Math.sqrt(dot(residual, residual)) <= 2 * NEGLIGIBLE * values[0];
      });
      if (isSettled) return { values: values.slice(0, count), vectors: basis.rowRange(0, count) };
    }
    addScaled(image.data, shift, basis.data);
  }
  return undefined;
}
