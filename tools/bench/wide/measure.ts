// One job at each of its sizes, through the interfaces asked for and then by its peers. A failure is recorded, not thrown.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getThreads } from "@matgpr/linalg";
import { writeInputs } from "./inputs.ts";
import { inChromium, inCommand, inLibrary } from "./interfaces.ts";
import type { Job, Measurement, Order, PeerName, PeerTiming, Timing } from "./job.ts";
import { inPeer } from "./peers.ts";

export const INTERFACES = { library: inLibrary, command: inCommand, chromium: inChromium };
type Interface = keyof typeof INTERFACES;

export interface Settings extends Pick<Order, "pace" | "byCpuTime"> {
  readonly interfaces: readonly Interface[];
  /** Seconds that a peer's first run may take. It gets longer where that is needed to show the goal. */
  readonly cap: number;
}

const LONGEST_CAP = 30;

export async function measure(job: Job, settings: Settings): Promise<Measurement[]> {
  const { interfaces, cap, pace, byCpuTime } = settings;
  const failures: string[] = [];
  function attempt<Value>(who: string, step: () => Promise<Value>): Promise<Value | undefined> {
    return step().catch((error: Error) => void failures.push(`${who}: ${error.message.trim()}`));
  }

  const root = mkdtempSync(join(tmpdir(), "matgpr-bench-"));
  const orders: Order[] = [];
  await attempt("inputs", async () => {
    for (const size of job.sizes) {
      const inputs = await writeInputs(job, size, mkdtempSync(join(root, "size-")));
      // The sizes share a process, in which the first has compiled most of the code.
      const warmUp = orders.length === 0 ? pace.warmUp : pace.warmUp / 2;
      orders.push({ ...inputs, pace: { ...pace, warmUp }, byCpuTime, threads: getThreads() });
    }
  });
  const ours: Partial<Record<Interface, Timing[]>> = {};
  for (const name of interfaces) ours[name] = await attempt(name, () => INTERFACES[name](orders));

  const peers = job.sizes.map((): PeerTiming[] => []);
  for (const [place, order] of orders.entries()) {
    const toShowGoal = 1.25 * (job.goal ?? 2) * (ours.library?.[place].seconds ?? 0);
    for (const name of place > 1 ? contenders(job, peers[place - 1]) : job.peers) {
      // Well past an earlier peer's time, even a peer that starts sooner cannot be the fastest.
      const useful = peers[place].map(({ seconds }) => 1.2 * seconds + 1.5);
      const limit = Math.min(Math.max(cap, toShowGoal), LONGEST_CAP, ...useful);
      const timing = await attempt(name, () => inPeer(name, order, limit));
      if (timing) peers[place].push(timing);
    }
  }
  rmSync(root, { recursive: true });
  return job.sizes.map((size, place) => ({
    job: job.name,
    size,
    order: job.order ?? 1,
    ...Object.fromEntries(interfaces.map((name) => [name, ours[name]?.[place]])),
    peers: peers[place],
    failures,
  }));
}

/** A peer that was far behind another at the usual size is not tried at the large one. */
function contenders(job: Job, usual: readonly PeerTiming[]): PeerName[] {
  const best = Math.min(...usual.map(({ seconds }) => seconds));
  const behind = usual.filter(({ seconds }) => seconds > 3 * best);
  return job.peers.filter((peer) => !behind.some(({ name }) => name === peer));
}
