/**
 * Bond-orientational order: q_l² = Σ_m |⟨C_lm⟩|², for m from −l to l. The mean is over a site's bonds,
 * and C_lm = √(4π / (2l + 1)) Y_lm is the spherical harmonic of a bond's direction.
 * @see Steinhardt, Nelson & Ronchetti (1983)
 */
import { total } from "@matgpr/linalg";
import { times } from "./geometry.ts";
import type { Neighbour } from "./neighbours.ts";

export const ORDER_DEGREES: readonly number[] = [2, 3, 4, 6];
const SIZE = Math.max(...ORDER_DEGREES) + 1;

export function bondOrders(bonds: readonly Neighbour[], strengths: readonly number[]): number[] {
  const real = new Float64Array(SIZE * SIZE);
  const imaginary = new Float64Array(SIZE * SIZE);
  bonds.forEach(({ offset, distance }, bond) => {
    const [x, y, z] = times(offset, 1 / distance);
    // C_mm is a multiple of (x + iy)^m, and each C_lm is C_mm times a polynomial in z.
    for (let m = 0, re = strengths[bond], im = 0; m < SIZE; m++) {
      for (let l = m, before = 0, now = 1; l < SIZE; l++) {
        real[l * SIZE + m] += now * re;
        imaginary[l * SIZE + m] += now * im;
        const next = (2 * l + 1) * z * now - Math.sqrt(l * l - m * m) * before;
        before = now;
        now = next / Math.sqrt((l + 1) ** 2 - m * m);
      }
      const scale = Math.sqrt((2 * m + 1) / (2 * m + 2));
      [re, im] = [scale * (re * x - im * y), scale * (re * y + im * x)];
    }
  });
  return ORDER_DEGREES.map((l) => {
    let sum = 0;
    for (let m = 0; m <= l; m++)
      sum += (m > 0 ? 2 : 1) * (real[l * SIZE + m] ** 2 + imaginary[l * SIZE + m] ** 2);
    return Math.sqrt(sum) / total(strengths);
  });
}
