import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { readNumbers } from "../cells.ts";
import type { Frame } from "../frame.ts";
import type { Encoder, Feature } from "./featurizer.ts";

const nameSchema = z.string();
const OTHER_FIX = ", or declare the column categorical if it holds labels";

export interface NumericOptions {
  /** The name of a fingerprint, if the column is one of its bits. */
  readonly bitOf?: string;
}

/** A column of numbers, as it is. */
export function numeric(column: string, { bitOf }: NumericOptions = {}): Encoder {
  const block =
    bitOf === undefined ? undefined : validate(nameSchema, bitOf, "The name of a fingerprint");
  const encoder: Encoder = Object.freeze({
    kind: "numeric",
    column: validate(nameSchema, column, "The name of a numeric column"),
    ...(block && { bitOf: block }),
    reads: () => [column],
    fit: () => encoder,
    features: (): Feature[] => [
      {
        name: column,
        source: column,
        ...(block ? { kind: "counts", block } : { kind: "continuous" }),
      },
    ],
    encode(frame: Frame) {
      const numbers = readNumbers(frame, column, OTHER_FIX);
      const negative = block ? numbers.findIndex((value) => value < 0) : -1;
      if (negative >= 0)
        throw frame.cellError(
          column,
          negative,
          "invalid-amount",
          "a bit of a fingerprint cannot be below 0. Correct the cell.",
        );
      return { values: [numbers], identities: numbers };
    },
  });
  return encoder;
}
