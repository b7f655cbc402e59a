/// <reference types="vite/client" />
import { render } from "preact";
import "./style/base.css";
import "./style/layout.css";
import "./style/welcome.css";
import "./style/status.css";
import "./style/tables.css";
import "./style/figures.css";
import { App } from "./ui/app.tsx";
import { restore } from "./work/store.ts";

await restore();
render(<App />, document.body);
