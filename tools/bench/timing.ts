// Pages and bare processes use this too, so it imports nothing.

export interface Pace {
  /** After a first run, seconds of warming up and then of runs that count. A run longer than the latter counts at once. */
  readonly warmUp: number;
  readonly measure: number;
  /** A first run that takes longer than this is the only one. */
  readonly long: number;
}

export const THOROUGH: Pace = { warmUp: 0.5, measure: 1, long: 3 };
export const BRISK: Pace = { warmUp: 0.4, measure: 0.2, long: 2.5 };

export const wallClock = (): number => performance.now() / 1000;

export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The median time of a job after warming up. */
export async function time(
  job: () => unknown,
  { warmUp, measure, long } = THOROUGH,
  clock = wallClock,
): Promise<number> {
  async function repeat(seconds: number): Promise<number> {
    const times: number[] = [];
    const end = clock() + seconds;
    do {
      const start = clock();
      await job();
      times.push(clock() - start);
    } while (clock() < end);
    return times.sort((a, b) => a - b)[(times.length - 1) >> 1];
  }
  const first = await repeat(0);
  if (first > long) return first;
  const warm = await repeat(warmUp);
  return warm > measure ? warm : repeat(measure);
}
