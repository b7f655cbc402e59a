import type { VNode } from "preact";
import { inputsOf, MATERIALS, namesOf, targetOf } from "../settings.ts";
import { change, fitModel, openData } from "../work/actions.ts";
import { work } from "../work/store.ts";
import { Columns } from "./columns.tsx";
import { Button, Field, Notes, Select, Title } from "./controls.tsx";
import { FileButton, ReadingOptions } from "./files.tsx";
import { counted, FIELDS } from "./words.ts";

export function DataStep(): VNode {
  const { data } = work.value;
  const size = `${counted(data.rows, "row")}, ${counted(data.columns.length, "column")}`;
  return (
    <>
      <Title about={`${size}. Check what each column is for.`}>{data.file.name}</Title>
      <Notes notes={data.notes} />
      <Columns />
      <Options />
      <details>
        <summary>How the file is read</summary>
        <ReadingOptions key={data.id} source={data} open={openData} />
      </details>
      <div class="actions">
        <FitButton />
        <FileButton open={openData}>Open another file</FileButton>
      </div>
    </>
  );
}

function Options(): VNode {
  const { settings } = work.value;
  return (
    <div class="row">
      <Field label="Scale of the target">
        <Select
          value={settings.transform}
          options={[
            [undefined, "As it is"],
            ["log", "Logarithmic"],
          ]}
          onChange={(transform) => change({ transform })}
        />
      </Field>
      <Field label={FIELDS.missing}>
        <Select
          value={settings.missing}
          options={[
            [undefined, "Stop and tell me"],
            ["drop", "Drop the row"],
            ["impute", "Impute the median"],
          ]}
          onChange={(missing) => change({ missing })}
        />
      </Field>
      {namesOf(settings, "composition").length > 0 && (
        <Field label={FIELDS.basis}>
          <Select
            value={settings.basis}
            options={[
              [undefined, "As written"],
              ["weight", "Weight %"],
              ["atomic", "Atomic %"],
            ]}
            onChange={(basis) => change({ basis })}
          />
        </Field>
      )}
      {namesOf(settings, ...MATERIALS).length > 0 && (
        <Field label={FIELDS.skipInvalid}>
          <Select
            value={settings.skipInvalid}
            options={[
              [undefined, "Stop and tell me"],
              [true, "Drop the row"],
            ]}
            onChange={(skipInvalid) => change({ skipInvalid })}
          />
        </Field>
      )}
    </div>
  );
}

export function FitButton(): VNode {
  const { settings } = work.value;
  const lack =
    targetOf(settings) === undefined
      ? "Choose a column to predict."
      : inputsOf(settings).length === 0 && "Choose at least one input.";
  return (
    <>
      <Button look="primary" disabled={Boolean(lack)} onClick={() => fitModel()}>
        Fit the model
      </Button>
      {lack && <span class="caution">{lack}</span>}
    </>
  );
}
