import { defineClientComponent, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import "./style.css";

// Each demo, with the packages that it runs, is fetched only by the page that shows it.
const DEMOS = {
  KernelDemo: () => import("../demos/KernelDemo.vue"),
  ArrheniusDemo: () => import("../demos/ArrheniusDemo.vue"),
  FidelityDemo: () => import("../demos/FidelityDemo.vue"),
  TernaryDemo: () => import("../demos/TernaryDemo.vue"),
};

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    for (const [name, load] of Object.entries(DEMOS))
      app.component(name, defineClientComponent(load));
  },
} satisfies Theme;
