import type { Featurizer, Frame } from "@matgpr/data";
import { MATERIAL_FEATURIZERS, materialByHeader } from "./recognize.ts";

/** Where a table has several columns of one kind of material, each is prefixed with its name. */
export function defaultFeaturizer(frame: Frame, column: string): Featurizer | undefined {
  const kind = materialByHeader(frame, column);
  if (!kind) return undefined;
  const hasTwin = frame.names.some(
    (other) => other !== column && materialByHeader(frame, other) === kind,
  );
  return MATERIAL_FEATURIZERS[kind](column, hasTwin ? { prefix: column } : {});
}
