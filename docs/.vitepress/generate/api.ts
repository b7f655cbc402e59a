// The API reference: a page for each package, from its types and comments.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "atomically";
import {
  Application,
  Comment,
  CommentTag,
  type Context,
  Converter,
  ReflectionKind,
  TSConfigReader,
  type TypeDocOptions,
} from "typedoc";
import { MarkdownPageEvent, type PluginOptions } from "typedoc-plugin-markdown";
import { ROOT } from "../../../tools/paths.ts";
import { DOCS, REFERENCE } from "./paths.ts";

const FOLDER = join(REFERENCE, "api");

const OPTIONS: TypeDocOptions & PluginOptions = {
  plugin: ["typedoc-plugin-markdown"],
  tsconfig: join(import.meta.dirname, "tsconfig.api.json"),
  out: FOLDER,
  router: "module",
  entryFileName: "index",
  readme: "none",
  logLevel: "Error",
  skipErrorChecking: true,
  disableSources: true,
  excludeExternals: true,
  groupOrder: ["Functions", "Variables", "Classes", "Interfaces", "Type Aliases", "*"],
  flattenOutputFiles: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  useCustomAnchors: true,
  expandObjects: true,
  expandParameters: true,
  sanitizeComments: true,
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeAliasPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  parametersFormat: "table",
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
};

const PACKAGES = readdirSync(join(ROOT, "packages")).map((folder) => {
  const inside = (file: string): string => join(ROOT, "packages", folder, file);
  const { name, description } = JSON.parse(readFileSync(inside("package.json"), "utf8"));
  const entry = inside(existsSync(inside("src/node.ts")) ? "src/node.ts" : "src/index.ts");
  return { folder, name, description, entry };
});

/** Sections that only repeat the signature above them. */
const REPEATS =
  /(?:^#+ (?:Type Parameters|Parameters|Returns|Inherited from)\n(?:(?!#|\*\*\*).*\n)*)+/gm;

/** Keeps just the links of those sections. */
function condense(page: string): string {
  return page
    .replace(REPEATS, (sections) => {
      const links = [...new Set(sections.match(/\[`\w+`\]\(.+?\)/g))];
      return links.length > 0 ? `See ${links.join(", ")}.\n\n` : "";
    })
    .replace(/^(#+ (Get|Call) Signature|\*\*\*)\n/gm, "")
    .replaceAll("__namedParameters", "options");
}

/** Sets apart the functions and values that the manual never names, which packages export for each other. */
function groupBuildingBlocks({ project }: Context): void {
  const pages = readdirSync(DOCS).filter((file) => file.endsWith(".md"));
  const manual = pages.map((file) => readFileSync(join(DOCS, file), "utf8")).join();
  const named = new Set(
    manual
      .match(/```ts.*?```|`[^`\n]+`/gs)
      ?.join()
      .match(/\w+/g),
  );
  for (const one of project.getReflectionsByKind(
    ReflectionKind.Function | ReflectionKind.Variable,
  )) {
    if (named.has(one.name) || !one.parent?.kindOf(ReflectionKind.Module)) continue;
    one.comment ??= new Comment();
    one.comment.blockTags.push(
      new CommentTag("@group", [{ kind: "text", text: "Building blocks" }]),
    );
  }
}

export async function writeApi(): Promise<void> {
  const entryPoints = PACKAGES.map(({ entry }) => entry);
  const typedoc = await Application.bootstrapWithPlugins({ ...OPTIONS, entryPoints }, [
    new TSConfigReader(),
  ]);
  typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, groupBuildingBlocks);
  const project = await typedoc.convert();
  if (!project) throw new Error("TypeDoc could not read the packages.");
  for (const module of project.children ?? []) [module.name] = module.name.split("/");
  typedoc.renderer.on(MarkdownPageEvent.END, (page) => {
    const own = PACKAGES.find(({ folder }) => folder === page.model.name);
    const title = own ? `# ${own.name}\n\n${own.description}.` : "$&";
    const body = condense(`${page.contents}\n`).replace(/^# .*/, title);
    page.contents = `---\npageClass: api\noutline: [2, 3]\n---\n\n${body}`;
  });
  await typedoc.generateOutputs(project);

  const index = [
    "---\npageClass: flags\n---",
    "# API",
    "Each package can be [installed alone](../../packages.md), and `matgpr` exports all but `@matgpr/tfjs` and the building blocks. Those, at the end of a page, are what the packages use of each other. Functions that take a path work in Node only.",
    "| Package | Holds |\n| --- | --- |\n" +
      PACKAGES.map((one) => `| [${one.name}](${one.folder}.md) | ${one.description} |`).join("\n"),
  ];
  const sidebar = PACKAGES.map(({ folder }) => ({ text: folder, link: `${folder}.md` }));
  await writeFile(join(FOLDER, "index.md"), index.join("\n\n"));
  await writeFile(join(FOLDER, "sidebar.json"), JSON.stringify(sidebar));
}
