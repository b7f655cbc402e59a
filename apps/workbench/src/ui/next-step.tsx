import type { VNode } from "preact";
import { goalOf, type Request, targetsOf } from "../settings.ts";
import { suggestBatch, undoResults } from "../work/actions.ts";
import { currentFit, keyOf, update, work } from "../work/store.ts";
import { BatchTable } from "./batch.tsx";
import { Candidates } from "./candidates.tsx";
import { Button, Field, Form, Section, Select, Title } from "./controls.tsx";
import { FitButton } from "./data-step.tsx";
import { Plot } from "./figure.tsx";
import { useAside } from "./use-aside.ts";
import { counted } from "./words.ts";

export function NextStep(): VNode {
  const { data, settings, request, batch, added, undo } = work.value;
  return (
    <>
      <Title about="Choose a batch, run it, enter the results, and go round again.">
        Next experiments
      </Title>
      {added > 0 && (
        <div class="card trial">
          <p>
            You have added {counted(added, "result")}, and the table has {counted(data.rows, "row")}
            .
          </p>
          {undo && <Button onClick={undoResults}>Undo the last addition</Button>}
        </div>
      )}
      {currentFit.value ? (
        <div class="plan">
          <Candidates />
          <Goal />
        </div>
      ) : (
        <div class="actions">
          <FitButton />
          <span class="about">A batch is chosen by a model of the table as it now stands.</span>
        </div>
      )}
      {batch && <BatchTable batch={batch} />}
      {Object.keys(goalOf(settings, request)).length > 1 && <Front />}
    </>
  );
}

function Goal(): VNode {
  const { settings, request, pool } = work.value;
  const targets = targetsOf(settings);
  const hasGoal = Object.keys(goalOf(settings, request)).length > 0;
  const set = (changes: Partial<Request>): void => update({ request: { ...request, ...changes } });
  async function suggest(): Promise<void> {
    if (await suggestBatch())
      requestAnimationFrame(() =>
        document.querySelector(".batch")?.scrollIntoView({ block: "nearest" }),
      );
  }
  return (
    <Section title="Goal" about="The batch weighs likely gains against what is still unknown.">
      <Form class="row" onSubmit={suggest}>
        {targets.map((target) => (
          <Field key={target} label={`Make ${target}`}>
            <Select
              value={request.goals?.get(target) ?? "maximize"}
              options={[
                ["maximize", "As high as possible"],
                ["minimize", "As low as possible"],
                ["none", "Anything"],
              ]}
              onChange={(goal) => set({ goals: new Map(request.goals).set(target, goal) })}
            />
          </Field>
        ))}
        <Field label="Experiments">
          <input
            type="number"
            required
            min={1}
            max={100}
            defaultValue={request.count}
            onInput={({ currentTarget: { validity, valueAsNumber } }) =>
              validity.valid && set({ count: valueAsNumber })
            }
          />
        </Field>
        <Button look="primary" disabled={!pool || !hasGoal}>
          Suggest a batch
        </Button>
      </Form>
    </Section>
  );
}

function Front(): VNode | null {
  const { data, settings, request } = work.value;
  const key = keyOf(work.value) + JSON.stringify(goalOf(settings, request));
  const svg = useAside((jobs) => jobs.drawFront(data, settings, request), key);
  if (!svg) return null;
  return (
    <Section
      title="Best trade-offs so far"
      about="No measured row beats one on the front in every goal."
    >
      <Plot svg={svg} label="Measured rows, for each pair of goals" />
    </Section>
  );
}
