import type { Estimate, FittedModel } from "@matgpr/gp-core";
import { type Content, firstOf, html, joined, named, note, table } from "../html.ts";
import { number, within } from "../words.ts";

const MOST_PARAMETERS = 15;

export function estimatesTable(estimates: readonly Estimate[]): Content {
  const rows = estimates.map((estimate) => {
    const { name, unit, value, standardError, lower, upper } = estimate;
    return [
      [
        named(name),
        unit && ` (${unit})`,
        estimate.status !== "learned" && note(statusOf(estimate)),
      ],
      within(value, standardError),
      number(standardError, 2),
      Number.isNaN(lower)
        ? "–"
        : `${within(lower, standardError)} to ${within(upper, standardError)}`,
    ];
  });
  return (
    rows.length > 0 && [
      html`<h3>Parameters of the mean</h3>`,
      table(["Parameter", "Value", "Standard error", "95% interval"], rows),
    ]
  );
}

function statusOf({ status, confoundedWith }: Estimate): Content {
  if (status !== "undetermined") return status === "fixed" ? "Fixed" : "Stopped at its bound";
  return confoundedWith.length > 0
    ? ["Cannot be told from ", joined(confoundedWith.map(named))]
    : "Not determined by the data";
}

/** The length scales of single inputs are ranked in a table of their own. */
export function parameterTables({ parameters, estimates, fit }: FittedModel): Content {
  const spreads = new Map(fit.preprocessor.inputs.map(({ name, scale }) => [name, scale]));
  const all = Object.entries(parameters)
    .filter(([name]) => !estimates.some((estimate) => estimate.name === name))
    .map(([name, value]) => {
      const [, term, input] = /^([\w#]+)\.lengthscale\.(.+)$/s.exec(name) ?? [];
      const isInput = spreads.has(input) || fit.data.inputs.includes(input);
      return {
        name,
        value,
        term,
        input: isInput ? input : undefined,
        relative: value / (spreads.get(input) ?? 1),
      };
    });
  const lengths = all
    .filter(({ input }) => input !== undefined)
    .sort((a, b) => a.relative - b.relative);
  const hasTerms = new Set(lengths.map(({ term }) => term)).size > 1;
  return [
    html`<h3>Learned parameters</h3>`,
    fit.outputs.some(({ link }) => link) &&
      note("Variances, noise and constants are on the transformed scale."),
    firstOf(
      all
        .filter(({ input }) => input === undefined)
        .map(({ name, value }) => [named(name), number(value, 4)]),
      MOST_PARAMETERS,
      (rows) => table(["Parameter", "Value"], rows),
    ),
    lengths.length > 0 && [
      html`<h3>Length scales</h3>`,
      note(
        "Shortest first. The shorter it is beside the input's standard deviation, the faster predictions change along that input.",
      ),
      firstOf(
        lengths.map(({ input = "", term, value, relative }) => [
          [named(input), hasTerms && ` (${term})`],
          number(value),
          number(relative),
        ]),
        MOST_PARAMETERS,
        (rows) => table(["Input", "In its units", "In its std"], rows),
      ),
    ],
  ];
}
