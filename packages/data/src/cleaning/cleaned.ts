import type { Frame, Table } from "../frame.ts";
import { toTable } from "../table.ts";

/** An arquero table, whose `report` says what the last cleaning step did. */
export type Cleaned<Report> = Table & { readonly report: Report };

export const cleaned = <Report>(frame: Frame, report: Report): Cleaned<Report> =>
  Object.assign(toTable(frame), { report });
