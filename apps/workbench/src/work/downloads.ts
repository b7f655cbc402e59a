// The files that the page can give, each made when it is asked for.
import { computed } from "@preact/signals";
import type { Remote } from "comlink";
import type { Control } from "matgpr";
import type { Request, Settings } from "../settings.ts";
import type { Jobs } from "../worker/main.ts";
import type { Trial } from "../worker/model.ts";
import type { Sheet, Source } from "../worker/tables.ts";
import { codeFor } from "./code.ts";
import { commandFor } from "./command.ts";
import { run } from "./jobs.ts";
import {
  currentAssessment,
  currentBatch,
  currentEffects,
  currentFit,
  currentTrial,
  shownOf,
  work,
} from "./store.ts";

export interface Recipe {
  readonly settings: Settings;
  /** The target whose effects are shown. */
  readonly shown: string;
  readonly trial?: Trial;
  /** If there are candidates. */
  readonly request?: Request;
}

export interface Download {
  readonly name: string;
  readonly about: string;
  make(jobs: Remote<Jobs>, control: Control): Promise<Blob | string> | Blob | string;
}

export const recipe = computed((): Recipe => {
  const { settings, pool, request } = work.value;
  return {
    settings,
    shown: shownOf(work.value),
    trial: currentTrial.value,
    request: pool && (currentBatch.value?.request ?? request),
  };
});

const text = (name: string, about: string, content: string): Download => ({
  name,
  about,
  make: () => content,
});

export const table = (name: string, about: string, sheet: Sheet): Download => ({
  name,
  about,
  make: (jobs) => jobs.sheetAsCsv(sheet),
});

const copy = (name: string, about: string, source: Source): Download => ({
  name,
  about,
  make: (jobs) => jobs.sourceAsCsv(source, work.value.settings),
});

export const downloads = computed((): Download[] => {
  const { data, settings, pool } = work.value;
  const [fit, effects, batch] = [currentFit.value, currentEffects.value, currentBatch.value];
  const measurements = copy("measurements.csv", "Your table, with any results entered", data);
  const plots = currentAssessment.value;
  if (!fit || !plots) return [measurements];
  const all: (Download | undefined)[] = [
    {
      name: "report.html",
      about: "How far to trust the model, on one page",
      make: (jobs, control) => jobs.report(data, settings, control),
    },
    { name: "model.json", about: "The fitted model", make: () => fit.model },
    measurements,
    table("held-out.csv", "Each row, predicted without itself", fit.heldOut),
    pool && copy("candidates.csv", "The candidates", pool),
    pool && {
      name: "predictions.csv",
      about: "A prediction for every candidate",
      make: (jobs, control) => jobs.predict(fit.model, pool, settings, control),
    },
    batch && table("batch.csv", "The next experiments", batch.sheet),
    effects && table("shap-importance.csv", "How much each input matters", effects.importance),
    text("parity.svg", "Predicted against measured", plots.parity),
    text("calibration.svg", "How often the intervals hold", plots.calibration),
    effects && text("importance.svg", "What matters most", effects.bars),
    effects?.allCurves
      ? text("effects.svg", "The effect of each input", effects.allCurves)
      : undefined,
    text("run.sh", "The commands below", commandFor(recipe.value)),
    text("run.mjs", "The code below", codeFor(recipe.value)),
  ];
  return all.filter((one) => one !== undefined);
});

export const everything: Download = {
  name: "matgpr.zip",
  about: "Everything",
  async make(jobs, control) {
    const files: File[] = [];
    for (const { name, make } of downloads.value)
      files.push(new File([await make(jobs, control)], name));
    return jobs.zip(files);
  },
};

export async function save({ name, make }: Download): Promise<void> {
  const content = await run(`Preparing ${name}`, async (jobs, control) => make(jobs, control));
  if (content === undefined) return;
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
