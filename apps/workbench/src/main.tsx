import { render } from "preact";

render(<h1>matgpr workbench</h1>, document.body);
