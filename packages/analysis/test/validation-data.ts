import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";

export const wobble = (i) => Math.SQRT2 * Math.sin(i * i);
export const model = gp({ target: "y" });

export const sine = (count, noise = 0.05) =>
  range(count).map((i) => ({
    x: i / (count - 1),
    y: Math.sin((6 * i) / (count - 1)) + noise * wobble(i),
  }));

/** Twenty groups of five rows, which say nothing of one another. */
export const grouped = range(100).map((row) => ({
  g: Math.floor(row / 5),
  x: Math.floor(row / 5) / 19,
  y: wobble(Math.floor(row / 5)) + 0.01 * wobble(row),
}));

/** The positions of the predictions that pass a test. */
export const positions = (predictions, wanted) =>
  predictions
    .objects()
    .filter(wanted)
    .map((row) => row.sample_position);

/** A featurizer of materials that are written as numbers: "7" and "07" are one. */
export function material(column) {
  const encoder = {
    kind: "toy",
    column,
    reads: () => [column],
    fit: () => encoder,
    features: () => [{ name: `${column}_size`, source: column, kind: "continuous" }],
    encode(frame) {
      const sizes = Float64Array.from(frame.column(column), Number);
      return { values: [sizes], identities: Array.from(sizes, String) };
    },
  };
  return encoder;
}
