// Python takes seconds to import a peer. So each has a server that imports it once, and forks for every order.
import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { pythonCall, runPython } from "../python.ts";
import { wallClock } from "../timing.ts";
import { type Order, PEER_MODULES, type PeerName, type PeerTiming } from "./job.ts";

const SERVER = "wide/server.py";

interface Server {
  readonly child: ChildProcess;
  readonly lines: AsyncIterator<string>;
  /** What a script takes that only imports the peer and exits. */
  readonly idleSeconds: number;
}

const servers = new Map<PeerName, Server>();

async function start(name: PeerName, { byCpuTime }: Order): Promise<Server> {
  const [python, args, env] = pythonCall(SERVER, [PEER_MODULES[name]]);
  const child = spawn(python, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  // A server that has ended is noticed by the end of its answers.
  child.stdin.on("error", () => {});
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const { value: cpuSeconds, done } = await lines.next();
  if (done) throw new Error("It did not start.");
  if (byCpuTime) return { child, lines, idleSeconds: Number(cpuSeconds) };
  // Its files have been read once by now. A server with no orders exits at once.
  const began = wallClock();
  runPython(SERVER, [PEER_MODULES[name]]);
  return { child, lines, idleSeconds: wallClock() - began };
}

/** A peer whose first run takes longer than `cap` seconds is stopped. */
export async function inPeer(name: PeerName, order: Order, cap: number): Promise<PeerTiming> {
  if (!servers.has(name)) servers.set(name, await start(name, order));
  const { child, lines, idleSeconds } = servers.get(name)!;
  child.stdin!.write(`${JSON.stringify({ ...order, cap })}\n`);
  const { value, done } = await lines.next();
  if (done) servers.delete(name);
  const { error, script, ...timing } = JSON.parse(done ? '{"error":"Its server ended."}' : value);
  if (error) throw new Error(error);
  return { name, ...timing, script: { ...script, seconds: idleSeconds + script.seconds } };
}

export function closePeers(): void {
  for (const { child } of servers.values()) child.stdin!.end();
  servers.clear();
}
