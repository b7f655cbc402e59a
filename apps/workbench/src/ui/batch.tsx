// The chosen experiments, with a place for each one's result.
import type { VNode } from "preact";
import { namesOf, targetOf } from "../settings.ts";
import { addResults, enter, hasResult } from "../work/actions.ts";
import { save, table } from "../work/downloads.ts";
import { type Batch, work } from "../work/store.ts";
import { Button, Form, Notes, Section } from "./controls.tsx";
import { Molecule } from "./figure.tsx";
import { cellText, rowNotes, withInterval } from "./words.ts";

export function BatchTable({ batch }: { readonly batch: Batch }): VNode {
  const { settings } = work.value;
  const { names, rows } = batch.sheet;
  const toEnter = namesOf(settings, "target", "noise", "group");
  const shown = names.filter((name) => !name.startsWith("matgpr_") && !toEnter.includes(name));
  const molecules = namesOf(settings, "molecule", "polymer");

  const rowOf = (cells: readonly unknown[], row: number): VNode => {
    const cell = (name: string): unknown => cells[names.indexOf(name)];
    const [mean, lower, upper] = ["mean", "lower", "upper"].map((end) =>
      Number(cell(`matgpr_predicted_${end}`)),
    );
    const [predicted, interval] = withInterval(mean, lower, upper);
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
        <td class="predicted" data-name="Predicted">
          <b>{predicted}</b> <small>{interval}</small>
        </td>
        {toEnter.map((name) => (
          <td key={name} class="entry" data-name={name === targetOf(settings) ? "Measured" : name}>
            <input
              aria-label={`${name} of experiment ${rank}`}
              value={batch.entries[row].get(name) ?? ""}
              required={hasResult(batch.entries[row]) && cellText(cell(name)) === ""}
              placeholder={name === targetOf(settings) ? "" : cellText(cell(name))}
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
      about={`Best first, with predictions of ${batch.target} and their 95% intervals. Rows with no result yet stay here.`}
    >
      <Notes notes={[...rowNotes(batch.missing), ...batch.warnings]} />
      <Form onSubmit={() => addResults(batch)}>
        <div class="scroller">
          <table class="batch">
            <thead>
              <tr>
                <th>#</th>
                {[...shown, "Predicted"].map((name) => (
                  <th key={name}>{name}</th>
                ))}
                {toEnter.map((name) => (
                  <th key={name}>{name === targetOf(settings) ? "Measured" : name}</th>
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
