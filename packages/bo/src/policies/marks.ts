// The flags that policies leave on a table, whether it is fresh or was read back from a file.
import type { Frame } from "@matgpr/data";
import { range } from "@matgpr/linalg";

export interface Mark {
  readonly policy: string;
  readonly flag: string;
  readonly passes: boolean;
  /** What it means for a row that its flag is not `passes`, and the column that says why. */
  readonly failure: string;
  readonly reasons?: string;
}

export const MARKS: readonly Mark[] = [
  {
    policy: "constraints",
    flag: "matgpr_feasible",
    passes: true,
    failure: "against a constraint",
    reasons: "matgpr_constraint_violations",
  },
  {
    policy: "trust_region",
    flag: "matgpr_in_trust_region",
    passes: true,
    failure: "outside the trust region",
  },
  {
    policy: "duplicate_policy",
    flag: "matgpr_is_duplicate",
    passes: false,
    failure: "matching an existing row",
    reasons: "matgpr_duplicate_reason",
  },
];

/** For each row, whether its flag says that it fails. Without that column, none does. */
export function failing(frame: Frame, { flag, passes }: Mark): boolean[] {
  const cells = frame.find(flag) ? frame.column(flag) : [];
  return range(frame.rowCount).map((row) => String(cells[row]).toLowerCase() === String(!passes));
}

/** The rows that no policy has marked. */
export function eligibleIn(frame: Frame): Frame {
  const failures = MARKS.map((mark) => failing(frame, mark));
  return frame.subset(range(frame.rowCount).filter((row) => !failures.some((own) => own[row])));
}
