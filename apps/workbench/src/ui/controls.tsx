import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { running } from "../work/jobs.ts";
import { inPageTerms } from "./words.ts";

interface Parent {
  readonly children: ComponentChildren;
}

interface ButtonProps extends Parent {
  readonly look?: "primary" | "quiet";
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
}

/** It rests while a job runs. With `aria-disabled` it keeps the keyboard's focus meanwhile. */
export function Button({ look, disabled, onClick, children }: ButtonProps): VNode {
  const rests = disabled || running.value !== undefined;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-disabled={rests}
      onClick={(event) => (rests ? event.preventDefault() : onClick?.())}
    >
      {children}
    </button>
  );
}

export function Form(props: Parent & { readonly class?: string; onSubmit(): unknown }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return <form {...props} onSubmit={submit} />;
}

export const Field = ({ label, children }: Parent & { readonly label: string }): VNode => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

interface SelectProps<Value> {
  readonly value: Value;
  readonly options: readonly (readonly [value: NoInfer<Value>, text: string])[];
  readonly "aria-label"?: string;
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value>({ value, options, onChange, ...rest }: SelectProps<Value>): VNode {
  return (
    <select
      {...rest}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
    >
      {options.map(([own, text]) => (
        <option key={text} selected={own === value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A step's heading. It takes the focus, so that keyboards and screen readers start the step from its top. */
export function Title({ children, about }: Parent & { readonly about: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <hgroup>
      <h1 ref={heading} tabIndex={-1}>
        {children}
      </h1>
      <p>{about}</p>
    </hgroup>
  );
}

export function Section(
  props: Parent & { readonly title: string; readonly about?: string },
): VNode {
  return (
    <section aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.about && <p class="about">{props.about}</p>}
      {props.children}
    </section>
  );
}

export const Notes = ({ notes }: { readonly notes: readonly string[] }): VNode | null =>
  notes.length === 0 ? null : (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>{inPageTerms(note)}</li>
      ))}
    </ul>
  );
