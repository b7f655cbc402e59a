import { expect, it, vi } from "vitest";
import { getThreads } from "../src/index.ts";

it("takes the number of threads from the environment, and refuses what is none", () => {
  vi.stubEnv("MATGPR_THREADS", "all");
  expect(getThreads).toThrow(/MATGPR_THREADS must be a whole number/);
  vi.stubEnv("MATGPR_THREADS", "1");
  expect(getThreads()).toBe(1);
});
