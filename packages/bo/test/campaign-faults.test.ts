// Every write of init, ask and tell is cut short in turn: as a kill leaves it, and as a full disk does.
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { afterAll, describe, expect, it, vi } from "vitest";
import { initCampaign, openCampaign } from "../src/node.ts";

const disk = vi.hoisted(() => ({ beforeWrite: undefined }));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const watched =
    (write) =>
    async (path, text, ...rest) => {
      disk.beforeWrite?.(path, text);
      return write(path, text, ...rest);
    };
  return { ...real, writeFile: watched(real.writeFile), appendFile: watched(real.appendFile) };
});

const root = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(root, { recursive: true }));

/** Its locks are old, as they are by the time that anyone comes back to it. */
function copyOf(folder) {
  const copy = mkdtempSync(join(root, "copy-"));
  if (folder) cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy)) utimesSync(join(copy, name), 0, 0);
  return copy;
}

const open = (folder) => openCampaign(join(folder, "c.json"));
async function stateOf(folder) {
  const { observations, pending } = await (await open(folder)).status();
  return { values: Array.from(observations.array("y")).sort(), pending: pending.numRows() };
}

const init = (folder) =>
  initCampaign({
    path: join(folder, "c.json"),
    candidates: { x: range(12) },
    measured: { x: [0, 1], y: [0.125, 1.125] },
    model: gp({ target: "y" }),
    goal: "maximize",
    initial: 10,
  });
const ask = async (folder) => (await open(folder)).ask({ count: 2 });
const tell = (results) => async (folder) => (await open(folder)).tell(results);
const of = (number, y, more) => ({ matgpr_experiment_id: `c_00${number}`, y, ...more });

/** Each step with the results and the count of pending experiments that it leaves. */
const STEPS = [
  ["init", init, [0.125, 1.125], 0],
  ["the first ask", ask, [0.125, 1.125], 2],
  ["a later ask", ask, [0.125, 1.125], 4],
  ["tell", tell([of(3, 3.125), of(3, 3.25)]), [0.125, 1.125, 3.125, 3.25], 3],
  [
    "tell with a new column",
    tell([of(4, 4.125, { note: "a, b" })]),
    [0.125, 1.125, 3.125, 3.25, 4.125],
    2,
  ],
];
const starts = [copyOf()];
for (const [, step] of STEPS) {
  starts.push(copyOf(starts.at(-1)));
  await step(starts.at(-1));
}

async function watching(beforeWrite, job) {
  disk.beforeWrite = beforeWrite;
  return job().finally(() => (disk.beforeWrite = undefined));
}

describe.each(STEPS.map((own, place) => [...own, place]))(
  "%s",
  (_name, step, values, pending, place) => {
    const [, , earlier = [], waiting = 0] = STEPS[place - 1] ?? [];

    it("loses nothing to a kill, and can be taken up again", async () => {
      const [folder, remains] = [copyOf(starts[place]), []];
      await watching(
        (path, text) => {
          for (const share of path.endsWith(".part") ? [0.5] : [0, 0.2, 0.48, 0.7, 0.98, 0.999]) {
            remains.push(copyOf(folder));
            appendFileSync(
              join(remains.at(-1), basename(path)),
              text.slice(0, share * text.length),
            );
          }
        },
        () => step(folder),
      );
      expect(remains.length).toBeGreaterThan(0);
      for (const remain of remains) {
        if (step !== init) {
          const left = await stateOf(remain);
          expect(left.values).toEqual(
            values.slice(0, Math.max(earlier.length, left.values.length)),
          );
        }
        if (step === ask) {
          const { asked, pending: before } = await ask(remain);
          const { sheet } = await (await open(remain)).askAgain();
          expect(before.length).toBeGreaterThanOrEqual(waiting);
          expect(new Set(sheet.array("x")).size).toBe(before.length + asked.length);
        } else {
          await step(remain);
          expect(await stateOf(remain)).toEqual({ values, pending });
        }
      }
    });

    it("names a full disk, and logs nothing unless it says so", async () => {
      for (let failing = 0; ; failing++) {
        const folder = copyOf(starts[place]);
        let writes = 0;
        const fill = (path, text) => {
          if (writes++ < failing) return;
          appendFileSync(path, text.slice(0, 0.7 * text.length));
          throw Object.assign(new Error("no space"), { code: "ENOSPC", syscall: "write" });
        };
        const error = await watching(fill, () => step(folder)).then(() => {}, String);
        if (error === undefined) return expect([writes, writes > 0]).toEqual([failing, true]);
        expect(error).toMatch(/the disk is full/);
        if (step !== init && !error.includes("pending in the log"))
          expect(await stateOf(folder)).toEqual({ values: earlier, pending: waiting });
        if (!error.includes("pending in the log")) await step(folder);
        expect(await stateOf(folder)).toEqual({ values, pending });
      }
    });
  },
);
