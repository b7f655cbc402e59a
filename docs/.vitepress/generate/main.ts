// Makes the parts of the site that nobody writes by hand. Name some of them to make only those.
import { writeApi } from "./api.ts";
import { writeCommands } from "./commands.ts";
import { writeData, writeWorkbench } from "./copies.ts";
import { writeOutputs } from "./outputs.ts";

const PARTS: Record<string, () => Promise<void>> = {
  outputs: writeOutputs,
  workbench: writeWorkbench,
  api: writeApi,
  commands: writeCommands,
  data: writeData,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.error(`Making the site's ${names.join(", ")}…`);
await Promise.all(names.map((name) => PARTS[name]()));
