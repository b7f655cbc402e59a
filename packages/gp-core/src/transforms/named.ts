import { MatgprError, type Revivers } from "@matgpr/linalg";
import type { Mean, Transform } from "../parts/part.ts";

export const transformRevivers: Revivers<Transform | Mean> = {};

export function namedTransform(name: string): Transform {
  throw new MatgprError(`Unknown transform "${name}".`, { code: "unknown-part" });
}
