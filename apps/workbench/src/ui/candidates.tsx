// Where the candidates come from: a file, the table's unmeasured rows, or ranges and lists.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Column, inputsOf } from "../settings.ts";
import { generatePool, openPool, poolUnmeasured } from "../work/actions.ts";
import { currentFit, update, work } from "../work/store.ts";
import { Button, Field, Form, Notes, Section } from "./controls.tsx";
import { FileButton, ReadingOptions } from "./files.tsx";
import { counted } from "./words.ts";

export function Candidates(): VNode {
  const { pool } = work.value;
  const unmeasured = currentFit.value?.missing.rowsWithMissingTarget ?? 0;
  const isGenerating = useSignal(!pool && unmeasured === 0);
  return (
    <Section
      title="Candidates"
      about={
        pool
          ? `${counted(pool.rows, "candidate")} in ${pool.file.name}.`
          : "The experiments that you could run, with the same input columns as your table."
      }
    >
      <div class="row">
        <FileButton open={openPool}>Load a file</FileButton>
        {unmeasured > 0 && (
          <Button onClick={poolUnmeasured}>Use the {counted(unmeasured, "unmeasured row")}</Button>
        )}
      </div>
      {pool && pool.notes.length > 0 && (
        <>
          <Notes notes={pool.notes} />
          <ReadingOptions key={pool.id} source={pool} open={openPool} />
        </>
      )}
      <details
        open={isGenerating.value}
        onToggle={({ currentTarget }) => (isGenerating.value = currentTarget.open)}
      >
        <summary>Generate them from ranges and lists</summary>
        <Generator />
      </details>
    </Section>
  );
}

/** What the user has typed for an input, or else what the table holds. */
function fieldsOf({ name, role }: Column): string[] {
  const { data, space } = work.value;
  const { range, isWhole, levels = [] } = data.columns.find((column) => column.name === name) ?? {};
  const initial =
    role === "number"
      ? [String(range?.min ?? ""), String(range?.max ?? ""), isWhole ? "1" : ""]
      : [levels.join("\n")];
  const typed = space?.get(name);
  return typed?.length === initial.length ? typed : initial;
}

function Generator(): VNode {
  const inputs = inputsOf(work.value.settings);
  return (
    <Form onSubmit={() => generatePool(inputs.map(fieldsOf))}>
      <div class="space">
        {inputs.map((column) => (
          <Input key={column.name} {...column} />
        ))}
      </div>
      <Button>Generate candidates</Button>
    </Form>
  );
}

function Input(column: Column): VNode {
  const { name, role } = column;
  const fields = fieldsOf(column);
  const bind = (place: number): object => ({
    value: fields[place],
    required: true,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      const space = new Map(work.value.space).set(name, fields.with(place, currentTarget.value));
      update({ space });
    },
  });
  if (role !== "number") {
    const hint =
      role === "composition" ? "one on each line, or elements to mix" : "one on each line";
    return (
      <Field label={`${name}: ${hint}`}>
        <textarea
          rows={Math.min(6, fields[0].split("\n").length + 1)}
          spellcheck={false}
          {...bind(0)}
        />
      </Field>
    );
  }
  return (
    <Field label={name}>
      <span class="range">
        <input aria-label={`Lowest ${name}`} {...bind(0)} /> to
        <input aria-label={`Highest ${name}`} {...bind(1)} /> by
        <input aria-label={`Step of ${name}`} placeholder="any" {...bind(2)} required={false} />
      </span>
    </Field>
  );
}
