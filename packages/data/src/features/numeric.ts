import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { readNumbers } from "../cells.ts";
import type { Frame } from "../frame.ts";
import type { Encoder } from "./featurizer.ts";

const nameSchema = z.string();
const OTHER_FIX = ", or declare the column categorical if it holds labels";

/** A column of numbers, as it is. */
export function numeric(column: string): Encoder {
  const encoder: Encoder = Object.freeze({
    kind: "numeric",
    column: validate(nameSchema, column, "The name of a numeric column"),
    reads: () => [column],
    fit: () => encoder,
    features: () => [{ name: column, source: column, kind: "continuous" as const }],
    encode(frame: Frame) {
      const numbers = readNumbers(frame, column, OTHER_FIX);
      return { values: [numbers], identities: numbers };
    },
  });
  return encoder;
}
