import type { Estimate } from "matgpr";
import type { VNode } from "preact";
import { targetOf } from "../settings.ts";
import { fitModel, tryEquation } from "../work/actions.ts";
import { currentTrial, update, work } from "../work/store.ts";
import type { Trial } from "../worker/model.ts";
import { Button, Field, Form, Section } from "./controls.tsx";
import { rounded, withInterval } from "./words.ts";

const VERDICTS = {
  helps: "It helps.",
  hurts: "It makes predictions worse.",
  unclear: "These rows do not settle whether it helps.",
};

const STATUSES = { fixed: "fixed", bounded: "at its bound", undetermined: "not determined" };

export function Equation({ estimates }: { readonly estimates: readonly Estimate[] }): VNode {
  const [{ settings, draft = "" }, trial] = [work.value, currentTrial.value];
  const fitWith = (equation?: string): Promise<void> => fitModel({ ...settings, equation });
  return (
    <Section
      title="Add what you know"
      about={`Type an equation for ${targetOf(settings)}. Columns are its inputs, other names are learned, and the model makes up for what it misses. Put a name with spaces in quotes.`}
    >
      <Form class="row" onSubmit={() => tryEquation(draft.trim())}>
        <Field label="Equation">
          <input
            class="equation"
            value={draft}
            placeholder="A * exp(-Ea / (R * T))"
            spellcheck={false}
            autocapitalize="off"
            onInput={({ currentTarget }) => update({ draft: currentTarget.value })}
          />
        </Field>
        <Button disabled={draft.trim() === ""}>See whether it helps</Button>
      </Form>
      <div aria-live="polite">
        {trial?.equation === draft.trim() && (
          <div class="card trial" data-verdict={trial.verdict}>
            <Verdict {...trial} />
            {settings.equation !== trial.equation && (
              <Button onClick={() => fitWith(trial.equation)}>Use this equation</Button>
            )}
          </div>
        )}
      </div>
      {settings.equation && (
        <div class="card trial">
          <p>
            The model uses <code>{settings.equation}</code>
          </p>
          <Button onClick={() => fitWith()}>Remove it</Button>
        </div>
      )}
      {estimates.length > 0 && <Estimates estimates={estimates} />}
    </Section>
  );
}

const Verdict = ({ verdict, withEquation, without, lower, upper }: Trial): VNode => (
  <p>
    <strong>{VERDICTS[verdict]}</strong> Averaged over the same folds, RMSE is{" "}
    {rounded(withEquation)} with it and {rounded(without)} without. The 95% interval of the change
    is {rounded(lower)} to {rounded(upper)}.
  </p>
);

const Estimates = ({ estimates }: { readonly estimates: readonly Estimate[] }): VNode => (
  <table class="estimates">
    <thead>
      <tr>
        <th>Parameter</th>
        <th>Value</th>
        <th>95% interval</th>
      </tr>
    </thead>
    <tbody>
      {estimates.map(({ name, value, unit, status, lower, upper }) => {
        const [estimate, interval] = withInterval(value, lower, upper);
        return (
          <tr key={name}>
            <td>{name}</td>
            <td>
              {estimate} {unit}
            </td>
            <td>{status === "learned" ? interval : STATUSES[status]}</td>
          </tr>
        );
      })}
    </tbody>
  </table>
);
