// Choosing a file, and saying how to read it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Reading, Source } from "../worker/tables.ts";
import { Button, Field, Form, Select } from "./controls.tsx";
import { FIELDS } from "./words.ts";

interface Opener {
  open(source: Source): unknown;
}

interface FileButtonProps extends Opener {
  readonly look?: "primary";
  readonly children: ComponentChildren;
}

export function FileButton({ open, ...button }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function take(picker: HTMLInputElement): void {
    const [file] = picker.files ?? [];
    // Or choosing the same file again, once corrected, would do nothing.
    picker.value = "";
    if (file) open({ file });
  }
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

export function ReadingOptions({ source, open }: Opener & { readonly source: Source }): VNode {
  const reading = useSignal<Reading>(source.reading ?? {});
  const { sheet, encoding, decimal, headerLine } = reading.value;
  const set = (changes: Reading): void => void (reading.value = { ...reading.value, ...changes });
  return (
    <Form class="row" onSubmit={() => open({ file: source.file, reading: reading.value })}>
      {/\.xls/i.test(source.file.name) ? (
        <Field label={FIELDS.sheet}>
          <input
            value={sheet}
            placeholder="First with data"
            onInput={({ currentTarget }) => set({ sheet: currentTarget.value || undefined })}
          />
        </Field>
      ) : (
        <Field label={FIELDS.encoding}>
          <Select
            value={encoding}
            options={[
              [undefined, "utf-8"],
              ["windows-1252", "windows-1252"],
              ["utf-16le", "utf-16le"],
            ]}
            onChange={(value) => set({ encoding: value })}
          />
        </Field>
      )}
      <Field label={FIELDS.decimal}>
        <Select
          value={decimal}
          options={[
            [undefined, "Automatic"],
            [".", "Point"],
            [",", "Comma"],
          ]}
          onChange={(value) => set({ decimal: value })}
        />
      </Field>
      <Field label={FIELDS.headerLine}>
        <input
          type="number"
          min={1}
          value={headerLine}
          placeholder="Automatic"
          onInput={({ currentTarget }) =>
            set({ headerLine: currentTarget.valueAsNumber || undefined })
          }
        />
      </Field>
      <Button>Read again</Button>
    </Form>
  );
}
