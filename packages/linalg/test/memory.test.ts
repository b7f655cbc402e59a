import fc from "fast-check";
import { expect, it } from "vitest";
import { allocate, free } from "../src/heap.ts";
import { memoryUsage, withWorkspace } from "../src/index.ts";

it("never hands out a byte twice, and joins what is freed", () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(5000), fc.option(fc.nat())), { maxLength: 60 }),
    (steps) => {
      const probe = allocate(2 ** 20);
      free({ ...probe });
      const held = [];
      for (const [bytes, victim] of steps) {
        const range = allocate(bytes);
        expect(range.end - range.start).toBeGreaterThanOrEqual(bytes);
        expect(held.some(({ start, end }) => start < range.end && range.start < end)).toBe(false);
        held.push(range);
        if (victim !== null) free(held.splice(victim % held.length, 1)[0]);
      }
      for (const range of held) free(range);
      const again = allocate(2 ** 20);
      expect(again).toEqual(probe);
      free(again);
    },
  );
  fc.assert(property, { seed: 1 });
});

it("keeps a block for as long as its job's promise is pending", async () => {
  const { used } = memoryUsage();
  const job = withWorkspace(async (workspace) => {
    const block = workspace.vector([1, 2, 3]);
    await Promise.resolve();
    return [...block.row(0)];
  });
  withWorkspace((workspace) => workspace.block(1000, 1000).fill(7));
  expect(await job).toEqual([1, 2, 3]);
  expect(memoryUsage().used).toBe(used);
});

it("refuses more than WebAssembly can hold", () => {
  expect(() => withWorkspace((workspace) => workspace.block(30_000, 30_000))).toThrow(
    /needs 6867 MB.*fewer rows/,
  );
});
