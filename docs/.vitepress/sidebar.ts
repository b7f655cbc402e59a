import { readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

type Item = DefaultTheme.SidebarItem;

const inDocs = (path: string): URL => new URL(`../${path}`, import.meta.url);

const group = (text: string, pages: Record<string, string>): Item => ({
  text,
  collapsed: false,
  items: Object.entries(pages).map(([page, title]) => ({ text: title, link: `/${page}` })),
});

function generated(text: string, folder: string): Item {
  const items: Item[] = JSON.parse(readFileSync(inDocs(`${folder}/sidebar.json`), "utf8"));
  return { text, base: `/${folder}/`, link: "index.md", items };
}

const MANUAL = [
  group("Getting started", {
    start: "Five-minute start",
    workbench: "The workbench",
    command: "The command",
    library: "The library",
    python: "Coming from Python",
    packages: "Packages",
  }),
  group("Worked studies", {
    "studies/formation-energy": "Formation energy from formulas",
    "studies/concrete": "A physics mean for concrete",
    "studies/hydration": "Molecules at two fidelities",
    "studies/campaign": "A campaign",
  }),
  group("Data", {
    tables: "Tables",
    cleaning: "Inspecting and cleaning",
    materials: "Materials as inputs",
    formulas: "Formulas",
    crystals: "Crystals",
    molecules: "Molecules and polymers",
  }),
  group("Models", {
    kernels: "Kernels",
    equations: "Equations",
    transforms: "Target transforms",
    constraints: "Trends, limits and slopes",
    noise: "Noise",
    multitask: "Several properties",
    multifidelity: "Cheap and expensive data",
    "large-tables": "Large tables",
    saving: "Saving and logging",
    tensorflow: "TensorFlow.js",
  }),
  group("Judging a model", {
    validation: "Validation",
    comparing: "Comparing models",
    report: "The report",
    explanations: "Explanations",
    plots: "Plots",
  }),
  group("What to measure next", {
    suggesting: "Suggestions",
    pools: "Pools of candidates",
    spaces: "Search spaces",
    screening: "Screening huge pools",
    campaigns: "Campaigns",
    "campaign-log": "The campaign's log",
    replay: "Replay",
  }),
  group("About", {
    troubleshooting: "Troubleshooting",
    limits: "Limits",
    promises: "What is promised",
    method: "The default model",
    quality: "Accuracy",
    benchmarks: "Benchmarks",
    architecture: "Architecture",
    "reference/data": "Example data",
  }),
];

export const SIDEBAR: DefaultTheme.Sidebar = {
  "/reference/commands/": [generated("Commands", "reference/commands")],
  "/reference/api/": [generated("API", "reference/api")],
  "/": MANUAL,
};
