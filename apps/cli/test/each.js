// Runs the command once for each list of arguments on standard input, and prints what each gave.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [node, , command] = process.argv;
const print = process.stdout.write.bind(process.stdout);
const results = [];
for (const name of ["stdout", "stderr"]) {
  process[name].setMaxListeners(0).write = (text, done) => {
    results.at(-1)[name] += text;
    done?.();
    return true;
  };
}
for (const words of await json(process.stdin)) {
  results.push({ stdout: "", stderr: "" });
  [process.argv, process.exitCode] = [[node, command, ...words], 0];
  await import(`${pathToFileURL(command)}?${results.length}`);
  results.at(-1).status = process.exitCode;
}
process.exitCode = 0;
print(JSON.stringify(results));
