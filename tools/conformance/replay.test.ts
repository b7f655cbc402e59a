// Closed-loop replay of published campaigns. `npm run bench:quality -- replay` sets BoTorch's beside them.
import { existsSync } from "node:fs";
import { average } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { experimentsNeeded, WITH_PHYSICS, WITHOUT_PHYSICS } from "../bench/replay-physics.ts";
import { openStudy, REPLAY_STUDIES, replayStudy } from "../bench/replay-studies.ts";
import { SHARED } from "../paths.ts";

describe.skipIf(!existsSync(SHARED))("published campaigns", () => {
  it.each([
    ["Crossed barrel", 600, 3],
    ["Silver nanoparticles", 164, 8],
    ["COF selectivity", 608, 8],
    ["Lipids, drug loading", 128, 8],
    ["Lipids, all three", 128, 8],
  ])(
    "%s has %i designs, and the search finds over twice what chance would",
    async (name, size, repeats) => {
      const study = await openStudy(REPLAY_STUDIES.find((own) => own.name === name));
      const { summary } = await replayStudy({ ...study, repeats });
      const runs = summary.objects().filter((run) => run.matgpr_strategy === "matgpr");
      expect(runs[0].matgpr_n_candidates).toBe(size);
      expect(average(runs.map((run) => run.matgpr_top_found))).toBeGreaterThan(
        (2 * study.budget) / size,
      );
    },
  );
});

it("the right rate law about halves the experiments that a campaign needs", async () => {
  const physics = await experimentsNeeded(WITH_PHYSICS, 20);
  // A budget that cuts campaigns short understates what they need, so only the plain model may miss.
  const plain = await experimentsNeeded(WITHOUT_PHYSICS, 30);
  expect(physics.misses).toBe(0);
  // The goal is 0.5, and docs/quality.md has the result. Over 20 campaigns its standard error is about 0.05.
  expect(average(physics.toBest) / average(plain.toBest)).toBeLessThan(0.55);
});
