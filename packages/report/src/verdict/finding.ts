import type { Content } from "../html.ts";

export type Grade = "good" | "neutral" | "caution" | "poor";

export interface Finding {
  readonly topic: string;
  readonly grade: Grade;
  /** The answer in a few words, and the figures behind it. */
  readonly answer: string;
  readonly evidence: Content;
  /** For the headline, if the grade is a warning: "its error bars are too narrow". */
  readonly caveat?: string;
}
