import { isSameSetting } from "@matgpr/data";
import { toDigits } from "@matgpr/linalg";

/** A spreadsheet saves a number as it shows it, in 11 characters, which may leave six digits. */
const LONGEST_SHOWN = 11;
const FEWEST_KEPT = 6;
/** Nobody types so many digits. */
const COMPUTED = 10;

const digitsOf = (value: number): number => value.toExponential().replace(/e.*|\D/g, "").length;

/** Whether two numbers are one, which a spreadsheet may have shortened, as it does 1/6 to 0.166666667. */
export function isSameNumber(a: number, b: number): boolean {
  if (!(Math.abs(a - b) <= 10 ** (1 - FEWEST_KEPT) * Math.abs(a))) return false;
  if (isSameSetting(a, b)) return true;
  const [short, long] = digitsOf(a) < digitsOf(b) ? [a, b] : [b, a];
  const isLong = digitsOf(long) >= COMPUTED || String(Math.abs(long)).length > LONGEST_SHOWN;
  // Whole numbers below 10¹¹ are shown in full, with whatever zeros they end in.
  const whole = Math.abs(long) < 10 ** LONGEST_SHOWN ? Math.abs(long).toFixed().length : 0;
  return isLong && toDigits(long, Math.max(FEWEST_KEPT, whole, digitsOf(short))) === short;
}
