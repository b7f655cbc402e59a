// What the user should know of a finished fit.
import { listSome } from "@matgpr/linalg";
import type { Posterior } from "../engine/posterior.ts";
import type { ComponentRecord } from "./component.ts";
import type { Dataset } from "./dataset.ts";
import { type Estimate, estimatesOf } from "./estimates.ts";

export function warnOfFit(
  { spec, frame, outputs }: Dataset,
  posterior: Posterior,
  records: readonly ComponentRecord[],
): string[] {
  const rows = outputs.flatMap((output) => output.rows);
  const doubted = new Set(
    records.flatMap((own) => own.doubted.map(({ point }) => frame.place(rows[point]))),
  );
  const jitter = Math.max(...posterior.components.map(({ latent }) => latent.jitter));
  return [
    ...warnOfEstimates(estimatesOf(posterior, records)),
    doubted.size > 0 &&
      `These rows disagree with the others, and count for little: ${listSome([...doubted], 10)}. Check them.`,
    posterior.inducingPoints > 0 &&
      spec.inducingPoints === undefined &&
      `The table is large, so the model is approximate: ${posterior.inducingPoints} inducing points stand for its rows. For a closer but slower fit, raise the inducingPoints option.`,
    jitter > 0 &&
      `The covariance was singular, so its diagonal was raised by a share of ${jitter}. Allow for more noise.`,
  ].filter((warning) => warning !== false);
}

function warnOfEstimates(estimates: readonly Estimate[]): string[] {
  const named = (wanted: Estimate["status"]): Estimate[] =>
    estimates.filter(({ status }) => status === wanted);
  let tangles: string[][] = [];
  for (const { name, confoundedWith } of named("undetermined")) {
    const own = [name, ...confoundedWith];
    const touching = tangles.filter((names) => names.some((one) => own.includes(one)));
    tangles = [
      ...tangles.filter((names) => !touching.includes(names)),
      [...new Set([...own, ...touching.flat()])],
    ];
  }
  return [
    ...named("bounded").map(
      ({ name }) => `Parameter ${name} stopped at its bound, so the data may not follow this term.`,
    ),
    ...tangles.map((names) =>
      names.length > 1
        ? `The data cannot tell these parameters apart: ${names.sort().join(", ")}. Fix one, or measure over a wider range.`
        : `The data do not determine parameter ${names[0]}. Fix it, or measure over a wider range.`,
    ),
  ];
}
