import type { VNode } from "preact";
import { openData, openDemo } from "../work/actions.ts";
import { DEMOS } from "../work/demos.ts";
import { FileButton } from "./files.tsx";

export const Welcome = (): VNode => (
  <div class="welcome">
    <hgroup>
      <h1>From a spreadsheet to your next experiments</h1>
      <p>
        Get predictions with honest error bars, see what drives a property, and choose what to
        measure next. It all runs in this tab: your data never leaves your computer.
      </p>
    </hgroup>
    <div class="drop">
      <strong>Drop a CSV or Excel file here</strong>
      <span>One row for each experiment, with numbers, categories, formulas or SMILES</span>
      <FileButton look="primary" open={openData}>
        Choose a file
      </FileButton>
    </div>
    <h2>Or try a published table</h2>
    <div class="demos">
      {DEMOS.map((demo) => (
        <button key={demo.title} type="button" onClick={() => openDemo(demo)}>
          <strong>{demo.title}</strong>
          <span>{demo.about}</span>
          <small>{demo.credit}</small>
        </button>
      ))}
    </div>
  </div>
);
