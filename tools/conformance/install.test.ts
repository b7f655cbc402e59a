// What a new user gets from npm install git+file://…, as of the last commit.
import { pathToFileURL } from "node:url";
import { it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { ROOT } from "../paths.ts";
import { run } from "../release/workspace.ts";
import { expectMainJob } from "./main-job.ts";

const { path, write } = scratchFolder();

it("runs the main job from a git URL", () => {
  write("package.json", '{ "type": "module" }');
  run(path, "npm", "install", "--no-audit", `git+${pathToFileURL(ROOT)}`);
  expectMainJob(path);
}, 600_000);
