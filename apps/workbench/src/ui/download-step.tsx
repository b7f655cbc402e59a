import type { VNode } from "preact";
import { codeFor } from "../work/code.ts";
import { commandFor } from "../work/command.ts";
import { downloads, everything, recipe, save } from "../work/downloads.ts";
import { currentFit } from "../work/store.ts";
import { Button, Section, Title } from "./controls.tsx";
import { FitButton } from "./data-step.tsx";

export function DownloadStep(): VNode {
  const isFitted = currentFit.value !== undefined;
  return (
    <>
      <Title about="Your work is kept in this browser only. These files are yours to keep and share.">
        Download
      </Title>
      <ul class="downloads">
        {downloads.value.map((download) => (
          <li key={download.name}>
            <Button look="quiet" onClick={() => save(download)}>
              {download.name}
            </Button>
            <span>{download.about}</span>
          </li>
        ))}
      </ul>
      <div class="actions">
        {isFitted ? (
          <Button look="primary" onClick={() => save(everything)}>
            Download everything
          </Button>
        ) : (
          <FitButton />
        )}
      </div>
      {isFitted && (
        <>
          <Section title="The same from a terminal" about="Run these beside the downloaded tables.">
            <pre tabIndex={0}>{commandFor(recipe.value)}</pre>
          </Section>
          <Section title="The same in code">
            <pre tabIndex={0}>{codeFor(recipe.value)}</pre>
          </Section>
        </>
      )}
    </>
  );
}
