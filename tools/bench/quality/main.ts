// npm run bench:quality [-- PATTERN]: the accuracy of the defaults beside their peers', as Markdown tables.
import { printMatbench } from "./matbench.ts";
import { printRegression } from "./regression.ts";
import { printReplays } from "./replay.ts";

const PARTS = { regression: printRegression, matbench: printMatbench, replay: printReplays };

const pattern = new RegExp(process.argv[2] ?? "", "i");
for (const [name, print] of Object.entries(PARTS)) if (pattern.test(name)) await print();
