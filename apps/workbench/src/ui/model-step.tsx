import type { VNode } from "preact";
import { inputsOf, targetsOf } from "../settings.ts";
import { findEffects } from "../work/actions.ts";
import {
  currentAssessment,
  currentEffects,
  currentFit,
  effectsKeyOf,
  update,
  work,
} from "../work/store.ts";
import type { Assessment } from "../worker/model.ts";
import { Button, Field, Notes, Section, Select, Title } from "./controls.tsx";
import { FitButton } from "./data-step.tsx";
import { Equation } from "./equation.tsx";
import { Plot } from "./figure.tsx";
import { HeldOut } from "./held-out.tsx";
import { counted, countNotes, percent, rounded, rowNotes } from "./words.ts";

export function ModelStep(): VNode {
  const [{ settings }, fit, assessment] = [work.value, currentFit.value, currentAssessment.value];
  if (!fit || !assessment) return <Unfitted />;
  const targets = targetsOf(settings);
  const size = `${counted(fit.missing.outputRows, "row")} and ${counted(inputsOf(settings).length, "input")}`;
  return (
    <>
      <Title about={`Learned from ${size}, and scored on rows that it had not seen.`}>
        {assessment.target}
      </Title>
      {targets.length > 1 && (
        <div class="row">
          <Field label={`The ${targets.length} targets are learned together. Show`}>
            <Select
              value={assessment.target}
              options={targets.map((target) => [target, target])}
              onChange={(shown) => update({ shown })}
            />
          </Field>
        </div>
      )}
      <Scores {...assessment} />
      <Notes notes={[...countNotes(fit.counts), ...rowNotes(fit.missing), ...fit.warnings]} />
      <HeldOut key={effectsKeyOf(work.value)} {...assessment} />
      <Effects />
      <Equation estimates={fit.estimates} />
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={() => update({ step: "Next experiments" })}
        >
          Choose next experiments
        </button>
      </div>
    </>
  );
}

const Unfitted = (): VNode => (
  <>
    <Title about="Fit one to the table as it now stands, to see its scores and plots.">
      No model yet
    </Title>
    <div class="actions">
      <FitButton />
    </div>
  </>
);

function Scores({ scores, unseen }: Assessment): VNode {
  const cards = [
    [
      "R²",
      scores.R2.toFixed(3).replace("-", "−"),
      scores.R2 > 0 ? "of the variance is explained" : "no better than guessing the average",
    ],
    ["RMSE", rounded(scores.RMSE), "root mean square error"],
    ["MAE", rounded(scores.MAE), "mean absolute error"],
    [
      "Coverage",
      percent(scores.observed_coverage),
      `lie in their ${percent(scores.confidence_level)} interval`,
    ],
    ...unseen.map(({ column, seenShare, RMSE }) => [
      `RMSE, new ${column ?? "settings"}`,
      rounded(RMSE),
      `${percent(seenShare)} of rows share theirs with another`,
    ]),
  ];
  return (
    <dl class="scores">
      {cards.map(([name, value, meaning]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Effects(): VNode {
  const effects = currentEffects.value;
  return (
    <Section
      title="What matters"
      about="How far each input moves a prediction, and in which direction. This describes the model, and proves no cause."
    >
      {effects ? (
        <div class="effects">
          <Plot svg={effects.bars} label="Importance of each input" />
          <div>
            {effects.curves.map(({ feature, svg }) => (
              <Plot key={feature} svg={svg} label={`Effect of ${feature}`} />
            ))}
          </div>
        </div>
      ) : (
        <Button onClick={findEffects}>Find feature effects</Button>
      )}
    </Section>
  );
}
