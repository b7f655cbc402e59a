import { expect, it, vi } from "vitest";
import { getThreads, Matrix, multiply } from "../src/index.ts";
import * as board from "../src/threads/board.ts";

vi.mock("../src/threads/spawn.ts", async (original) => ({
  ...(await original()),
  availableThreads: () => 2,
  spawn: () => {},
}));
vi.mock("../src/threads/board.ts", { spy: true });

it("gives up on rows that a dead worker had claimed, and goes on with one thread", () => {
  const ones = new Matrix(300, 300, new Float64Array(90_000).fill(1));
  vi.mocked(board.work).mockImplementationOnce(({ counters }) => {
    counters[board.UNCLAIMED] = 0;
  });
  let clock = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (clock += 100));
  expect(() => multiply(ones, ones)).toThrow(/worker thread stopped.*Try again/);
  expect(getThreads()).toBe(1);
  expect(new Set(multiply(ones, ones).data)).toEqual(new Set([300]));
});
