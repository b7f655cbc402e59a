import { gp } from "@matgpr/gp-core";
import { range, seededRandom } from "@matgpr/linalg";

export const pool = range(21).flatMap((i) => range(21).map((j) => ({ a: i / 20, b: j / 20 })));
export const some = (count, seed = 1) => seededRandom(seed).shuffle(pool).slice(0, count);
export const modelOf = (target, options = {}) => gp({ target, features: ["a", "b"], ...options });
export const distance = (p, q) => Math.hypot(p.a - q.a, p.b - q.b);
export const closest = (rows) =>
  Math.min(...rows.flatMap((p, place) => rows.slice(0, place).map((q) => distance(p, q))));
