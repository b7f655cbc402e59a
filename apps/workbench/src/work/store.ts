// The user's work: one value, kept in this browser's database so that it survives a reload.
import { computed, signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { type Request, type Settings, targetOf, targetsOf } from "../settings.ts";
import type { Effects } from "../worker/effects.ts";
import type { Fit, Trial } from "../worker/model.ts";
import type { Entry, Suggestions } from "../worker/rounds.ts";
import type { OpenTable } from "../worker/tables.ts";
import { problem } from "./jobs.ts";

export const STEPS = ["Data", "Model", "Next experiments", "Download"] as const;

/** A result remembers what it was computed from, and counts only while that stands. */
type Keyed<Result> = Result & { readonly key: string };

export interface Batch extends Keyed<Suggestions> {
  readonly request: Request;
  readonly entries: readonly Entry[];
  /** What is in the table already, of experiments that still lack a target. */
  readonly told?: readonly Entry[];
}

export interface Work {
  readonly step: (typeof STEPS)[number];
  readonly data: OpenTable;
  readonly settings: Settings;
  readonly fit?: Keyed<Fit>;
  /** The target whose scores and effects are in view. */
  readonly shown?: string;
  readonly effects?: Keyed<Effects>;
  /** The equation as typed, which is no part of the settings until it is taken up. */
  readonly draft?: string;
  readonly trial?: Keyed<Trial>;
  /** The fields of the form that generates candidates, by column. */
  readonly space?: ReadonlyMap<string, string[]>;
  readonly pool?: OpenTable;
  readonly request: Request;
  /** Experiments take days, so a batch outlives any change of model. */
  readonly batch?: Batch;
  /** How many results were entered here, and so may exist nowhere else. */
  readonly added: number;
  readonly undo?: Pick<Work, "data" | "batch" | "added" | "fit" | "effects">;
}

/** The number goes up when `Work` changes so that stored work no longer fits. */
const KEY = "matgpr-workbench-1";
const otherTabs = new BroadcastChannel(KEY);

export const stored = signal<Work | undefined>();

/** For the parts of the page that exist only once a table is open. */
export const work = computed(() => stored.value as Work);

/** This one goes up when only results change their shape, which can be computed again. */
const RESULTS_VERSION = 2;

export const keyOf = ({ data, settings }: Pick<Work, "data" | "settings">): string =>
  JSON.stringify([RESULTS_VERSION, data.id, settings]);

export const shownOf = ({ settings, shown }: Work): string =>
  targetsOf(settings).find((target) => target === shown) ?? targetOf(settings);

export const effectsKeyOf = (now: Work): string => keyOf(now) + shownOf(now);

export const trialKeyOf = ({ data, settings }: Work): string =>
  keyOf({ data, settings: { ...settings, equation: undefined } });

export const batchKeyOf = (now: Work): string => keyOf(now) + now.pool?.id;

const ifCurrent = <Result>(result: Keyed<Result> | undefined, key: string): Result | undefined =>
  result?.key === key ? result : undefined;

export const currentFit = computed(() => ifCurrent(work.value.fit, keyOf(work.value)));
export const currentAssessment = computed(() =>
  currentFit.value?.assessments.find(({ target }) => target === shownOf(work.value)),
);
export const currentEffects = computed(() =>
  ifCurrent(work.value.effects, effectsKeyOf(work.value)),
);
export const currentTrial = computed(() => ifCurrent(work.value.trial, trialKeyOf(work.value)));
export const currentBatch = computed(() => ifCurrent(work.value.batch, batchKeyOf(work.value)));

export function replace(next: Work | undefined): void {
  stored.value = next;
  // Other tabs follow, or the next change in one of them would undo this one.
  set(KEY, next).then(() => otherTabs.postMessage("changed"), warnOfStorage);
}

export const update = (changes: Partial<Work>): void => replace({ ...work.value, ...changes });

export async function restore(): Promise<void> {
  stored.value = await get<Work>(KEY).catch(warnOfStorage);
}

function warnOfStorage({ name }: Error): undefined {
  problem.value = {
    message: `This browser will not store your work (${name}), so a reload would lose it. Download what you need.`,
  };
}

otherTabs.addEventListener("message", restore);
