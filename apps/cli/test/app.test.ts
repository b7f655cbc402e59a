import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, expect, it } from "vitest";
import { COMMAND } from "../../../tools/paths.ts";
import { scratchFolder } from "./run.ts";

const { path, write, matgpr } = scratchFolder();
write("private.csv", "x\n1\n");
const server = spawn(process.execPath, [COMMAND, "app", "--port", "0"], { cwd: path });
afterAll(() => server.kill());
const address = new URL(String(await once(server.stdout, "data")));

it("serves the workbench on the loopback address, cross-origin isolated", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  const [, script] = /<script.* src="(.*?)"/.exec(await (await fetch(address)).text());
  const { headers } = await fetch(new URL(script, address), { method: "HEAD" });
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "text/javascript",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
});

it("serves nothing of the folder that it runs in", async () =>
  expect((await fetch(new URL("private.csv", address))).status).toBe(404));

it("says when its port is taken", () => {
  const { status, stderr } = matgpr("app --port", address.port);
  expect(status).toBe(2);
  expect(stderr).toMatch(/already in use.*--port/);
});
