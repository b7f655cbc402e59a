import type { VNode } from "preact";
import {
  fidelityOf,
  ignoring,
  inputsOf,
  MATERIALS,
  namesOf,
  type Settings,
  targetOf,
  targetsOf,
} from "../settings.ts";
import { change, fitModel, openData } from "../work/actions.ts";
import { work } from "../work/store.ts";
import { Columns } from "./columns.tsx";
import { Button, Field, Notes, Select, Title } from "./controls.tsx";
import { FileButton, ReadingOptions } from "./files.tsx";
import { counted, FIELDS } from "./words.ts";

const MANY_INPUTS = 10;

export function DataStep(): VNode {
  const { data, settings } = work.value;
  const inputs = inputsOf(settings).map(({ name }) => name);
  const size = `${counted(data.rows, "row")}, ${counted(data.columns.length, "column")}`;
  return (
    <>
      <Title about={`${size}. Check what each column is for.`}>{data.file.name}</Title>
      <Notes notes={data.notes} />
      {inputs.length > MANY_INPUTS && (
        <Button onClick={() => change(ignoring(settings, inputs))}>
          Ignore all {inputs.length} inputs, to pick a few
        </Button>
      )}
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
      <Levels />
      <Field
        label={`Scale of ${targetsOf(settings).length > 1 ? targetOf(settings) : "the target"}`}
      >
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

const ordersOf = (items: readonly string[]): string[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, place) =>
        ordersOf(items.toSpliced(place, 1)).map((rest) => [first, ...rest]),
      );

/** The order is never guessed. */
function Levels(): VNode | null {
  const { data, settings } = work.value;
  const column = data.columns.find(({ name }) => name === fidelityOf(settings)?.column);
  if (!column) return null;
  const orders = ordersOf(column.levels);
  const inWords = (order: readonly string[]): string => order.join(" → ");
  return (
    <Field label={FIELDS.levels}>
      <Select<readonly string[] | undefined>
        value={orders.find((order) => inWords(order) === inWords(settings.levels ?? []))}
        options={[
          [undefined, "Choose"],
          ...orders.map((order) => [order, inWords(order)] as const),
        ]}
        onChange={(levels) => change({ levels })}
      />
    </Field>
  );
}

function lackOf(settings: Settings): string | undefined {
  if (targetsOf(settings).length === 0) return "Choose a column to predict.";
  if (inputsOf(settings).length === 0) return "Choose at least one input.";
  return fidelityOf(settings)?.levels.length === 0 ? "Choose the order of the levels." : undefined;
}

export function FitButton(): VNode {
  const lack = lackOf(work.value.settings);
  return (
    <>
      <Button look="primary" disabled={Boolean(lack)} onClick={() => fitModel()}>
        Fit the model
      </Button>
      {lack && <span class="caution">{lack}</span>}
    </>
  );
}
