import type { Command } from "commander";
import { wholeNumber } from "../flags/kinds.ts";
import { examples } from "./shared.ts";

/** A browser keeps a page's work by its address, so the port stays the same from day to day. */
const PORT = 4747;

export function addApp(program: Command): void {
  program
    .command("app")
    .description("serve the workbench, a page that fits and suggests in your browser")
    .addOption(wholeNumber("--port <n>", "on 127.0.0.1; 0 takes any free one", 0).default(PORT))
    .addHelpText("after", examples("app", "app --port 8080"))
    .action(async (flags) => (await import("../commands/app.ts")).app(flags));
}
