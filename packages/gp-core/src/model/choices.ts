// What a default model chose for itself, in words.
import { listSome, toDigits } from "@matgpr/linalg";
import { parametersByName } from "../engine/latent.ts";
import type { SkewOptions } from "../transforms/skew.ts";
import type { Fit } from "./fit.ts";

/** A bend of 1 makes one end of an input's range count about seven times as much as the other. */
const CLEAR_BEND = 0.7;

export function choicesOf(fit: Fit): string[] {
  const { preprocessor, posterior, records, outputs, spec, hurdle, tails = 1, values } = fit;
  const fingerprints = preprocessor.encoders.flatMap((encoder) => {
    const { fingerprint } = encoder as { fingerprint?: string };
    const isInput = preprocessor.inputs.some(({ name }) => name === encoder.features()[0]?.name);
    return fingerprint && isInput ? `"${encoder.reads()[0]}" is described by ${fingerprint}.` : [];
  });
  const bends = Object.entries(parametersByName(posterior.components[0].latent));
  const stretched = ["low", "high"].map((end, place) => {
    const names = bends.flatMap(([name, bend]) =>
      (place ? -bend : bend) > CLEAR_BEND ? (/^matern\d*\.bend\.(.*)/s.exec(name)?.[1] ?? []) : [],
    );
    // At a level of fidelity, a parameter's name ends in that level.
    const columns = preprocessor.inputs
      .filter(({ name }) => names.some((own) => own === name || own.startsWith(`${name}.`)))
      .map(({ name, source }) => (name === source ? `"${name}"` : `some features of "${source}"`));
    const listed = listSome([...new Set(columns)], 5);
    return names.length > 0 && `Differences count for more at ${end} values of ${listed}.`;
  });
  const [{ link, target }] = outputs;
  const skew = !spec.transform && link?.kind === "skew" && (link as unknown as SkewOptions);
  const [{ widening = 1 }] = records;
  return [
    ...fingerprints,
    ...stretched,
    skew &&
      `"${target}" is skewed, so it is modelled by the logarithm of its distance ${skew.origin < skew.near ? "above" : "below"} ${toDigits(skew.origin, 3)}.`,
    hurdle !== undefined &&
      `"${target}" is exactly 0 in ${values.filter((value) => value === 0).length} of ${values.length} rows, so the chance of 0 has a model of its own.`,
    widening > 1 &&
      `Error bars are ${toDigits(100 * (Math.sqrt(widening) - 1), 2)}% wider than the fitted parameters imply, since those are uncertain too.`,
    tails > 1 &&
      `Intervals allow for heavy tails: some rows may scatter ${tails} times as much as the rest.`,
  ].filter((choice) => choice !== false);
}
