/** 0, 1, …, length − 1 */
export function range(length: number): number[] {
  const indices = new Array<number>(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

/** The values in some of the rows. Those in all the rows, in order, are not copied. */
export function pick(values: Float64Array, rows: readonly number[]): Float64Array {
  let inPlace = 0;
  while (inPlace < rows.length && rows[inPlace] === inPlace) inPlace++;
  if (inPlace === values.length && inPlace === rows.length) return values;
  const picked = new Float64Array(rows.length);
  for (let place = 0; place < rows.length; place++) picked[place] = values[rows[place]];
  return picked;
}

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** sum += scale · term, in place. */
export function addScaled(sum: Float64Array, scale: number, term: ArrayLike<number>): Float64Array {
  for (let index = 0; index < term.length; index++) sum[index] += scale * term[index];
  return sum;
}
