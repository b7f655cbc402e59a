// The chosen experiments, with a place for each one's result.
import type { VNode } from "preact";
import { inputsOf, namesOf, targetsOf } from "../settings.ts";
import { addResults, enter, hasResult } from "../work/actions.ts";
import { save, table } from "../work/downloads.ts";
import { type Batch, work } from "../work/store.ts";
import { Button, Form, Notes, Section } from "./controls.tsx";
import { Molecule } from "./figure.tsx";
import { cellText, rowNotes, withInterval } from "./words.ts";

const MOST_COLUMNS = 12;
/** Of the candidates' columns that are no inputs, the first are their names. */
const MOST_LABELS = 2;

/** The inputs, less those that are as in every row of the table, and a few labels. The download has all. */
function toShow({ sheet: { names, rows } }: Batch, toEnter: readonly string[]): string[] {
  const { data, settings } = work.value;
  const inputs = inputsOf(settings).map(({ name }) => name);
  const isAsEver = (name: string): boolean => {
    const { levels = [] } = data.columns.find((column) => column.name === name) ?? {};
    const place = names.indexOf(name);
    return levels.length === 1 && rows.every((cells) => String(cells[place]) === levels[0]);
  };
  const own = names.filter((name) => !name.startsWith("matgpr_") && !toEnter.includes(name));
  const labels = own.filter((name) => !inputs.includes(name)).slice(0, MOST_LABELS);
  return own.filter((name) => labels.includes(name) || (inputs.includes(name) && !isAsEver(name)));
}

export function BatchTable({ batch }: { readonly batch: Batch }): VNode {
  const { settings } = work.value;
  const { names, rows } = batch.sheet;
  const targets = targetsOf(settings);
  const toEnter = [...targets, ...namesOf(settings, "noise", "group")];
  const headingOf = (name: string): string =>
    targets.includes(name) ? `Measured ${targets.length > 1 ? name : ""}`.trim() : name;
  // With several targets, the columns of predictions end in _TARGET.
  const suffixes = names.flatMap((name) => /^matgpr_predicted_mean(.*)/s.exec(name)?.[1] ?? []);
  const predictedOf = (suffix: string): string => `Predicted ${suffix.slice(1)}`.trim();
  const shown = toShow(batch, toEnter);
  const headings = [...shown, ...suffixes.map(predictedOf), ...toEnter.map(headingOf)];
  const molecules = namesOf(settings, "molecule", "polymer");

  const rowOf = (cells: readonly unknown[], row: number): VNode => {
    const cell = (name: string): unknown => cells[names.indexOf(name)];
    const rank = cellText(cell("matgpr_rank"));
    return (
      <tr key={rank}>
        <th>{rank}</th>
        {shown.map((name) => (
          <td
            key={name}
            data-name={name}
            data-role={settings.columns.find((one) => one.name === name)?.role}
          >
            {molecules.includes(name) && (
              <Molecule smiles={cellText(cell(name))} width={160} height={80} />
            )}
            {cellText(cell(name))}
          </td>
        ))}
        {suffixes.map((suffix) => {
          const [mean, lower, upper] = ["mean", "lower", "upper"].map((end) =>
            Number(cell(`matgpr_predicted_${end}${suffix}`)),
          );
          const [predicted, interval] = withInterval(mean, lower, upper);
          return (
            <td key={suffix} class="predicted" data-name={predictedOf(suffix)}>
              <b>{predicted}</b> <small>{interval}</small>
            </td>
          );
        })}
        {toEnter.map((name) => (
          <td key={name} class="entry" data-name={headingOf(name)}>
            <input
              aria-label={`${name} of experiment ${rank}`}
              value={batch.told?.[row].get(name) ?? batch.entries[row].get(name) ?? ""}
              disabled={batch.told?.[row].has(name)}
              {...(!targets.includes(name) && {
                required: hasResult(batch.entries[row]) && cellText(cell(name)) === "",
                placeholder: cellText(cell(name)),
              })}
              onInput={({ currentTarget }) => enter(batch, row, name, currentTarget.value)}
            />
          </td>
        ))}
      </tr>
    );
  };
  return (
    <Section
      title="Batch"
      about={`Best first, with predictions of ${batch.target} and their 95% intervals. Rows stay here until they have all their results.`}
    >
      <Notes notes={[...rowNotes(batch.missing), ...batch.warnings]} />
      <Form onSubmit={() => addResults(batch)}>
        <div class="scroller" data-wide={headings.length > MOST_COLUMNS || targets.length > 1}>
          <table class="batch">
            <thead>
              <tr>
                <th>#</th>
                {headings.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>{rows.map(rowOf)}</tbody>
          </table>
        </div>
        <div class="actions">
          <Button look="primary" disabled={!batch.entries.some(hasResult)}>
            Add results and refit
          </Button>
          <Button onClick={() => save(table("batch.csv", "", batch.sheet))}>
            Download the batch
          </Button>
        </div>
      </Form>
    </Section>
  );
}
