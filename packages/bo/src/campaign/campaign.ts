// Ask, measure, tell. A campaign holds no state of its own: every step starts from the log.
import { type ReadOptions, type Table, type TableLike, toTable } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { type Control, checkOptionNames, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Suggestion } from "../suggest.ts";
import { choose, type RoundOptions, recordsOfChoice } from "./ask.ts";
import type { History } from "./history.ts";
import type { Layout } from "./layout.ts";
import type { TellOptions } from "./match.ts";
import { historyOf, type Plan } from "./plan.ts";
import { EXPERIMENT } from "./records.ts";
import { frameOf, merged, only, type Row } from "./rows.ts";
import { idOf, sheetOf, typingOf } from "./sheet.ts";
import { stillOpenIn } from "./sheet-guard.ts";
import { type CampaignSpec, standingSchema } from "./spec.ts";
import { type CampaignStatus, statusOf } from "./status.ts";
import type { Log, SheetFile, Store } from "./store.ts";
import { recordsOfSheet, type TellReport } from "./tell.ts";

export interface AskOptions extends RoundOptions, Control {
  /** The sheet's file. By default each round gets its own, beside the spec. */
  readonly out?: string;
}

export interface CampaignSheet {
  /** To fill in and tell. */
  readonly sheet: Table;
  /** Where it was written, if the campaign is kept in files. */
  readonly path?: string;
  /** The experiments that are new, and those that were pending already. */
  readonly asked: readonly string[];
  readonly pending: readonly string[];
  /** What chose the new ones. A space-filling batch has neither. */
  readonly suggestion?: Suggestion;
  readonly models?: readonly FittedModel[];
  readonly warnings: readonly string[];
}

type SheetReading = Pick<ReadOptions, "sheet" | "delimiter" | "decimal" | "headerLine">;

const tellSchema = z.strictObject({ differing: z.optional(z.enum(["correct", "replicate"])) });

export class Campaign {
  readonly #plan: Plan;
  readonly #store: Store;

  constructor(plan: Plan, store: Store) {
    this.#plan = plan;
    this.#store = store;
  }

  get spec(): CampaignSpec {
    return this.#plan.spec;
  }

  /** The columns that set an experiment, the pool's others with the reason for each, and inputs that may be results. */
  get columns(): Pick<Layout, "inputs" | "leftOut" | "suspects"> {
    const { inputs, leftOut, suspects } = this.#plan.layout;
    return { inputs, leftOut, suspects };
  }

  /** Every record, of other campaigns too. */
  async log(): Promise<Table> {
    return toTable((await this.#store.read()).rows);
  }

  async status(): Promise<CampaignStatus> {
    return statusOf(this.#plan, await this.#history(this.#store));
  }

  /** Chooses the next experiments, logs them as pending, and gives their sheet. */
  async ask({
    out,
    hold,
    signal,
    onProgress,
    ...changes
  }: AskOptions = {}): Promise<CampaignSheet> {
    const stated = Object.entries(validate(standingSchema, changes, "The options for asking"));
    const options = Object.fromEntries(stated.filter(([, value]) => value !== undefined));
    // Fitting can take minutes, so the log is not held meanwhile. If it has grown by then, the choice is made anew.
    for (;;) {
      const history = await this.#history(this.#store);
      const file = this.#store.sheet(out, `round-${history.nextIteration + 1}`);
      await stillOpenIn(file, this.#plan, history);
      const choice = await choose(
        this.#plan,
        history,
        { ...options, hold },
        { signal, onProgress },
      );
      const { records, selected } = recordsOfChoice(this.#plan, history, choice);
      const handed = await this.#store.hold(async (log) => {
        if ((await this.#history(log)).records.length !== history.records.length) return undefined;
        const kept = await stillOpenIn(file, this.#plan, history);
        const { warnings } = await log.append(frameOf(records));
        return { ...(await this.#write(file, [...kept, ...selected])), warnings };
      });
      if (!handed) continue;
      return {
        ...handed,
        asked: selected.map(idOf),
        pending: history.pending.map(({ id }) => id),
        suggestion: choice.suggestion,
        models: choice.models,
        warnings: [...history.warnings, ...choice.warnings, ...handed.warnings],
      };
    }
  }

  /** A sheet of all the pending experiments, in place of one that was lost. The log stays as it is. */
  askAgain({ out }: Pick<AskOptions, "out"> = {}): Promise<CampaignSheet> {
    return this.#store.hold(async (log) => {
      const history = await this.#history(log);
      const file = this.#store.sheet(out, "pending");
      const kept = await stillOpenIn(file, this.#plan, history);
      const lost = history.pending
        .filter(({ id }) => !kept.some((row) => idOf(row) === id))
        .map(({ id, cells }) =>
          merged(
            only(cells, (name) => this.#plan.layout.shown.includes(name)),
            new Map([[EXPERIMENT, id]]),
          ),
        );
      const pending = history.pending.map(({ id }) => id);
      return {
        ...(await this.#write(file, [...kept, ...lost])),
        asked: [],
        pending,
        warnings: history.warnings,
      };
    });
  }

  /** Logs whatever is new in a sheet, or in any table of measurements; all of it, or on an error nothing. */
  async tell(
    results: string | TableLike,
    { differing, ...reading }: TellOptions & SheetReading = {},
  ): Promise<TellReport> {
    const options = validate(tellSchema, { differing }, "The options for telling");
    checkOptionNames(reading, ["sheet", "delimiter", "decimal", "headerLine"], "tell");
    const sheet = await this.#store.table(results, { ...reading, ...typingOf(this.#plan.layout) });
    // Checking materials can be slow, so it is done before the log is held, and again only if that has grown.
    const before = await this.#history(this.#store);
    const checked = await recordsOfSheet(this.#plan, before, sheet, options);
    return this.#store.hold(async (log) => {
      const history = await this.#history(log);
      const { records, report } =
        history.records.length === before.records.length
          ? checked
          : await recordsOfSheet(this.#plan, history, sheet, options);
      const written = await log.append(frameOf(records));
      const notes = [
        history.warnings,
        sheet.origin?.notes ?? [],
        report.warnings,
        written.warnings,
      ];
      return { ...report, warnings: notes.flat() };
    });
  }

  async #history(log: Pick<Log, "read">): Promise<History> {
    const { rows, warnings } = await log.read();
    const history = historyOf(this.#plan, rows);
    return { ...history, warnings: [...warnings, ...history.warnings] };
  }

  async #write(
    file: SheetFile | undefined,
    rows: readonly Row[],
  ): Promise<Pick<CampaignSheet, "sheet" | "path">> {
    const sheet = sheetOf(rows, this.#plan.layout);
    await file?.write(sheet);
    return { sheet: toTable(sheet), path: file?.path };
  }
}
