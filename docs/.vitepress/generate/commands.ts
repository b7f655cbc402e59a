// The command's reference, from the definitions that also give its --help.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "atomically";
import type { Argument, Command, Option } from "commander";
import { createProgram } from "../../../apps/cli/src/program.ts";
import { REFERENCE } from "./paths.ts";

const FOLDER = join(REFERENCE, "commands");

const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];
const nameOf = (command: Command): string =>
  command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
const fileOf = (command: Command): string => `${nameOf(command).replaceAll(" ", "-")}.md`;

/** Help text as a sentence of Markdown, with its flags set as code. */
const prose = (text: string): string =>
  text
    .replace(/[<>*_|\\[\]]/g, "\\$&")
    .replace(/--[a-z][a-z-]*/g, "`$&`")
    .replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
const code = (text: string): string => `\`${text.replaceAll("|", "\\|")}\``;

const table = (heading: string, rows: readonly (readonly string[])[]): string =>
  [[heading, "Meaning"], ["---", "---"], ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

/** What --help prints after the flags. */
function afterword(command: Command): string {
  let printed = "";
  command.configureOutput({ writeOut: (text) => (printed += text) }).outputHelp();
  const rest = printed.replace(command.helpInformation(), "").trim();
  return rest
    .split(/\n{2,}/)
    .map((part) => {
      const [first, ...lines] = part.split("\n").map((line) => line.trim());
      return first === "Examples:" ? `\`\`\`sh\n${lines.join("\n")}\n\`\`\`` : prose(part);
    })
    .join("\n\n");
}

function pageOf(command: Command): string {
  const help = command.createHelp();
  const argumentRow = (argument: Argument): string[] => [
    code(argument.required ? `<${argument.name()}>` : `[${argument.name()}]`),
    prose(help.argumentDescription(argument)),
  ];
  const flagRow = (option: Option): string[] => [
    code(option.flags),
    prose(help.optionDescription(option)) + (option.mandatory ? ". **Required**" : ""),
  ];
  const flags = help.visibleOptions(command).filter(({ long }) => long !== "--help");
  const groups = help.groupItems(flags, flags, (option) => option.helpGroupHeading ?? "Options:");
  const { registeredArguments } = command;
  const examples = afterword(command);
  return [
    "---\npageClass: flags\n---",
    `# matgpr ${nameOf(command)}`,
    `${prose(command.description())}.`,
    `\`\`\`text\n${help.commandUsage(command)}\n\`\`\``,
    registeredArguments.length > 0 && table("Argument", registeredArguments.map(argumentRow)),
    examples && `## Examples\n\n${examples}`,
    ...[...groups].flatMap(([heading, options]) => {
      const [, title, aside] = /^(.+?)(?: \((.+)\))?:?$/.exec(heading) ?? [];
      return [
        `## ${prose(title)}`,
        aside && `${prose(aside)}.`,
        table("Flag", options.map(flagRow)),
      ];
    }),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function writeCommands(): Promise<void> {
  const commands = leavesOf(createProgram());
  const rows = commands.map((command) => [
    `[${nameOf(command)}](${fileOf(command)})`,
    prose(command.description()),
  ]);
  const index = [
    "---\npageClass: flags\n---",
    "# Commands",
    "These pages hold what `matgpr COMMAND --help` prints. [The command](../../command.md) explains what all have in common.",
    table("Command", rows),
  ];
  const sidebar = commands.map((command) => ({ text: nameOf(command), link: fileOf(command) }));
  await rm(FOLDER, { recursive: true, force: true });
  await writeFile(join(FOLDER, "index.md"), index.join("\n\n"));
  await writeFile(join(FOLDER, "sidebar.json"), JSON.stringify(sidebar));
  for (const command of commands) await writeFile(join(FOLDER, fileOf(command)), pageOf(command));
}
