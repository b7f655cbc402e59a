import { MatgprError, type Random, seededRandom } from "@matgpr/linalg";

export interface Target<Result = unknown> {
  generate(random: Random): string;
  /** May refuse the input with a MatgprError, and in no other way. */
  read(input: string): Result | Promise<Result>;
  /** Throws if the result of an accepted input is wrong. */
  check(result: Result, input: string): void | Promise<void>;
}

/** A message that holds one of these was written from a value that was not there. */
const SLIP = /(?<!received )undefined|\[object Object\]/;

/** "accepted", "refused", or else what went wrong. */
export async function verdictOn(target: Target, input: string): Promise<string> {
  let isRead = false;
  try {
    const result = await target.read(input);
    isRead = true;
    await target.check(result, input);
    return "accepted";
  } catch (error) {
    const isRefusal = !isRead && error instanceof MatgprError;
    return isRefusal && !SLIP.test(error.message) ? "refused" : String(error);
  }
}

export const isFailure = (verdict: string): boolean => !["accepted", "refused"].includes(verdict);

/** A seed gives its input again, so a failure can be repeated from its number. */
export const inputOf = (target: Target, seed: number): string =>
  target.generate(seededRandom(seed));
