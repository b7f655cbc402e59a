import { type AcquisitionName, gp, matern, suggest } from "matgpr";
import { type Case, type Result, time } from "../case.ts";
import { friedman, type Sample } from "../friedman.ts";
import { timePeers } from "../python.ts";

const COLUMNS = 8;

/** Further objectives pull against the first: each falls with one of the inputs that raise it. */
function objectives(rows: number, count: number): Sample[] {
  const { x, y } = friedman(rows, COLUMNS, 1);
  const noise = friedman(rows, COLUMNS, 3).x;
  const rival = (input: number): Float64Array =>
    y.map((_, row) => {
      const own = x.row(row);
      return Math.cos(2 * own[input]) + own[input + 3] * own[0] + 0.3 * noise.get(row, input);
    });
  return [y, rival(3), rival(4)].slice(0, count).map((own) => ({ x, y: own }));
}

const ACQUISITIONS: Record<string, AcquisitionName[]> = {
  plain: ["log_expected_improvement", "q_log_expected_hypervolume_improvement"],
  noisy: ["log_noisy_expected_improvement", "q_log_noisy_expected_hypervolume_improvement"],
};

/** With several objectives, both of our forms meet BoTorch's noisy one: the one that it recommends for batches. */
const peerRuns = new Map<string, Result[]>();

function batchCase(
  kind: "plain" | "noisy",
  rows: number,
  targets: number,
  goal: number,
  poolRows = 10_000,
): Case {
  const count = targets === 1 ? 5 : 4;
  return {
    name: `${kind === "noisy" ? "Noisy batch" : "Batch"} of ${count} from ${poolRows.toLocaleString("en")}${targets > 1 ? `, ${targets} objectives` : ""}, n=${rows}, d=${COLUMNS}`,
    goal,
    async run() {
      const [samples, pool] = [objectives(rows, targets), friedman(poolRows, COLUMNS, 2)];
      const kernel = matern({ nu: 2.5, ard: true });
      const models = await Promise.all(
        samples.map(({ x, y }, place) => gp({ target: `y${place}`, kernel }).fit(x, y)),
      );
      const acquisition = ACQUISITIONS[kind][targets > 1 ? 1 : 0];
      const seconds = await time(() =>
        suggest(models, { candidates: pool.x, goal: "maximize", count, acquisition }),
      );
      const inputs = {
        ...Object.fromEntries(samples.map((one, place) => [`y${place}`, one])),
        pool,
      };
      const job = `${targets > 1 ? "noisy" : kind} ${count}`;
      const key = [job, rows, targets, poolRows].join();
      const peers = peerRuns.get(key) ?? timePeers(job, inputs, "suggest.py");
      peerRuns.set(key, peers);
      return { ours: { seconds }, peers };
    },
  };
}

export const suggestCases: Case[] = [
  batchCase("plain", 100, 1, 50),
  batchCase("plain", 300, 1, 50),
  batchCase("noisy", 100, 1, 50),
  batchCase("plain", 100, 2, 50),
  batchCase("noisy", 100, 2, 50),
  batchCase("plain", 100, 3, 10, 1000),
  batchCase("noisy", 100, 3, 10, 1000),
];
