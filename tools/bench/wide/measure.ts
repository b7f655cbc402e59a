// One job at one size, through the interfaces asked for and then by its peers. A failure is recorded, not thrown.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getThreads } from "@matgpr/linalg";
import { writeInputs } from "./inputs.ts";
import { inChromium, inCommand, inLibrary } from "./interfaces.ts";
import type { Job, Measurement, Order, PeerTiming } from "./job.ts";
import { inPeer } from "./peers.ts";

export const INTERFACES = { library: inLibrary, command: inCommand, chromium: inChromium };

export interface Settings extends Pick<Order, "pace" | "byCpuTime"> {
  readonly interfaces: readonly (keyof typeof INTERFACES)[];
  /** Seconds that a peer's first run may take. It gets longer where that is needed to show the goal. */
  readonly cap: number;
}

const LONGEST_CAP = 30;

export async function measure(job: Job, size: number, settings: Settings): Promise<Measurement> {
  const { interfaces, cap, ...clock } = settings;
  const failures: string[] = [];
  const peers: PeerTiming[] = [];
  let ours: Pick<Measurement, keyof typeof INTERFACES> = {};
  async function attempt<Value>(
    who: string,
    step: () => Promise<Value>,
  ): Promise<Value | undefined> {
    return step().catch((error: Error) => void failures.push(`${who}: ${error.message.trim()}`));
  }

  const folder = mkdtempSync(join(tmpdir(), "matgpr-bench-"));
  const inputs = await attempt("inputs", () => writeInputs(job, size, folder));
  if (inputs) {
    const order = { ...inputs, ...clock, threads: getThreads() };
    for (const name of interfaces)
      ours = { ...ours, [name]: await attempt(name, () => INTERFACES[name](order)) };
    const toShowGoal = 1.5 * (job.goal ?? 2) * (ours.library?.seconds ?? 0);
    for (const name of job.peers) {
      // Well past the time of an earlier peer's whole script, this one cannot be the fastest.
      const useful = peers.map(({ seconds }) => 1.2 * seconds + 1.5);
      const limit = Math.min(Math.max(cap, toShowGoal), LONGEST_CAP, ...useful);
      const timing = await attempt(name, () => inPeer(name, order, limit));
      if (timing) peers.push(timing);
    }
  }
  rmSync(folder, { recursive: true });
  return { job: job.name, size, order: job.order ?? 1, ...ours, peers, failures };
}
