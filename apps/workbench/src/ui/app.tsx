import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import logo from "../../../../docs/public/logo.svg";
import { openData, openPool, startOver } from "../work/actions.ts";
import { currentFit, STEPS, stored, update, work } from "../work/store.ts";
import { Button } from "./controls.tsx";
import { DataStep } from "./data-step.tsx";
import { DownloadStep } from "./download-step.tsx";
import { ModelStep } from "./model-step.tsx";
import { NextStep } from "./next-step.tsx";
import { Status } from "./status.tsx";
import { Welcome } from "./welcome.tsx";

const PAGES = {
  Data: DataStep,
  Model: ModelStep,
  "Next experiments": NextStep,
  Download: DownloadStep,
};

export function App(): VNode {
  const step = stored.value?.step;
  const Page = step ? PAGES[step] : Welcome;
  const isDragging = useSignal(false);
  // A file dropped among the candidates is a pool; anywhere else, measurements.
  const open = step === "Next experiments" && currentFit.value ? openPool : openData;

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = event.type === "dragover";
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") open({ file });
  }
  return (
    <div
      class="app"
      data-dragging={isDragging.value}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <header>
        <span class="brand">
          <img src={logo} alt="" />
          <b>matgpr</b> workbench
        </span>
        {step && <Steps />}
        {step && (
          <Button look="quiet" onClick={startOver}>
            Start over
          </Button>
        )}
      </header>
      <main>
        <Page />
      </main>
      <Status />
    </div>
  );
}

const Steps = (): VNode => (
  <nav aria-label="Steps">
    {STEPS.map((step) => (
      <button
        key={step}
        type="button"
        aria-current={step === work.value.step ? "step" : undefined}
        onClick={() => update({ step })}
      >
        {step}
      </button>
    ))}
  </nav>
);
